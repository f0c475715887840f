package campaign

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"coil/content/languages"
	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// How often bots may lose one chapter before they give the campaign up.
const (
	DefaultTries = 3
	MaxTries     = 20
)

// Trial says how to playtest a campaign.
type Trial struct {
	// The Variant is played in every chapter that has it.
	playtest.Setting
	Bot bot.Name `json:"bot"`
	// Journeys is how often the campaign is played from its beginning.
	Journeys int    `json:"journeys"`
	Tries    int    `json:"tries"`
	Seed     uint64 `json:"seed"`
	// Workers is how many journeys are played at once. With 0, every core is used.
	Workers int `json:"-"`
}

// Check says what is wrong with a trial of a campaign, if anything is.
func (t Trial) Check(c *Campaign) error {
	_, noBot := bot.ParseName(string(t.Bot))
	_, noVariant := c.InVariant(t.Variant)
	switch {
	case t.Journeys < 1 || t.Journeys > playtest.MaxGames:
		return message.Errorf("the number of games must be from 1 to {most, number}, not {games}", playtest.MaxGames, t.Journeys)
	case t.Tries < 1 || t.Tries > MaxTries:
		return message.Errorf("the number of tries must be from 1 to {most}, not {tries}", MaxTries, t.Tries)
	}
	return cmp.Or(c.Err(), noBot, noVariant, c.CheckStars(t.Stars))
}

// Settings lists every star level of the standard game and of each variant.
func (c *Campaign) Settings() (settings []playtest.Setting) {
	for _, variant := range append([]string{""}, c.Variants().Keys()...) {
		for stars := 1; stars <= c.Levels(); stars++ {
			settings = append(settings, playtest.Setting{Variant: variant, Stars: stars})
		}
	}
	return settings
}

// Playtest has bots play a campaign many times. The report does not depend on the number of workers.
// progress, which may be nil, is told how many journeys are done, by one worker at a time.
func Playtest(ctx context.Context, c *Campaign, t Trial, progress func(done int)) (*Report, error) {
	if err := t.Check(c); err != nil {
		return nil, err
	}
	t.Bot, _ = bot.ParseName(string(t.Bot)) // the check has tried both
	c, _ = c.InVariant(t.Variant)
	t.Variant = c.Variant
	room := playtest.MaxWorkers * MaxChapters
	for _, chapter := range c.Chapters {
		most, err := bot.MostAtOnce(chapter.Rules)
		if err != nil {
			return nil, err
		}
		room = min(room, most)
	}
	workers := min(cmp.Or(t.Workers, runtime.GOMAXPROCS(0)), room)

	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	var counting sync.Mutex
	counts := newTally(c)
	for range workers {
		w := &traveller{campaign: c, Trial: t, room: room / workers, players: map[int]player{}}
		group.Go(func() error {
			for number := int(taken.Add(1)) - 1; number < t.Journeys; number = int(taken.Add(1)) - 1 {
				games, end, err := w.travel(ctx, number)
				if err != nil {
					return err
				}
				counting.Lock()
				if counts.add(games, end); progress != nil {
					progress(counts.journeys)
				}
				counting.Unlock()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	report := counts.report(c, t)
	report.Name(c, languages.Of(ctx))
	return report, nil
}

// traveller plays journey after journey.
type traveller struct {
	Trial
	campaign *Campaign
	// players are kept by chapter, as many as there is room for: what they learn of a board takes much memory.
	players map[int]player
	room    int
}

// played is one game of a journey.
type played struct {
	chapter int
	began   salamamba.Carried
	status  rules.Status
}

func (w *traveller) travel(ctx context.Context, number int) (games []played, at Position, err error) {
	// A panic in a goroutine of our own would take the whole server down.
	defer func() {
		if fault := recover(); fault != nil {
			err = message.Errorf("game {number} of seed {seed} ran into a fault in Coil: {fault}", number, w.Seed, fault)
		}
	}()
	chance := bot.NewChance(w.Seed, number)
	var losses [MaxChapters]int
	for !at.Over && losses[at.Chapter] < w.Tries && len(games) < MaxGames {
		play, err := w.playerOf(at.Chapter)
		if err != nil {
			return nil, at, err
		}
		began := at.Begins(w.campaign.Chapters[at.Chapter].Rules, w.Stars)
		end, err := play(ctx, began, &chance)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, at, err
		}
		game := played{at.Chapter, began, end.Status()}
		if games = append(games, game); game.status.Result != rules.Won {
			losses[at.Chapter]++
		}
		at, _ = w.campaign.File.After(at, end)
	}
	return games, at, nil
}

func (w *traveller) playerOf(chapter int) (play player, err error) {
	if play = w.players[chapter]; play != nil {
		return play, nil
	}
	if len(w.players) >= w.room {
		clear(w.players)
	}
	play, err = newPlayer(w.campaign, chapter, w.Trial)
	w.players[chapter] = play
	return play, err
}
