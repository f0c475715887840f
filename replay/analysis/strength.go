package analysis

import (
	"context"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"coil/replay"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
)

// MostStrengthGames is how many games an estimate of strength goes by.
const MostStrengthGames = 40

// Strength is the setting at which a bot chooses as well as some people did, from 0 to 100.
type Strength struct {
	Strength int `json:"strength"`
	// Low and High are its 95% interval.
	Low  int `json:"low"`
	High int `json:"high"`
	// Bot plays at that strength.
	Bot bot.Name `json:"bot"`
	// Games and Turns count those in which the people had a choice that tells the bots apart, or them from the bots.
	Games int `json:"games"`
	Turns int `json:"turns"`
	// Text says all that.
	Text string          `json:"text"`
	Said message.Message `json:"-" says:"Text"`
}

// ErrNoChoices is for games that say nothing about anybody's strength.
var ErrNoChoices = message.Errorf("there is no game yet in which people had a real choice; record one first")

// Played walks a game and says which of its seats people had, or gives nil to pass it by. It is called once, on any goroutine.
type Played func() (game *replay.Game, people []bool, err error)

// People tells for each seat whether a person had it, and not a bot that the record's Bots tag names.
func People(game *replay.Game) []bool {
	people := slices.Repeat([]bool{true}, game.Rules.Seats())
	for entry := range strings.SplitSeq(game.Record.Tags.Get(record.TagBots), ",") {
		number, _, _ := strings.Cut(strings.TrimSpace(entry), " ")
		if seat, _ := strconv.Atoi(number); seat >= 1 && seat <= len(people) {
			people[seat-1] = false
		}
	}
	return people
}

// EstimateStrength compares the choices in up to MostStrengthGames games with those of the careless, the casual and the
// expert bot in the same positions. Every choice is judged before chance has its say, so luck hardly counts, and a good
// move counts whether or not a bot would have made it. progress, if set, is told how many games are done.
func EstimateStrength(ctx context.Context, games []Played, seed uint64, progress func(done int)) (*Strength, error) {
	if len(games) > MostStrengthGames {
		return nil, message.Errorf("an estimate of strength takes {most} games at most", MostStrengthGames)
	}
	const mostAtOnce = 4 // each has bots of its own, which are large on a large board
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	byGame := make([][]edge, len(games))
	var counting sync.Mutex
	done := 0
	for i, played := range games {
		group.Go(guarded(func() error {
			game, people, err := played()
			if err == nil && game != nil {
				byGame[i], err = edgesOf(ctx, game, people, seed+uint64(i)<<32, len(games))
			}
			counting.Lock()
			defer counting.Unlock()
			if done++; progress != nil {
				progress(done)
			}
			return err
		}))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var all []edge
	found := &Strength{}
	for _, edges := range byGame {
		all, found.Games = append(all, edges...), found.Games+min(len(edges), 1)
	}
	if found.Turns = len(all); found.Turns == 0 {
		return nil, ErrNoChoices
	}
	found.fit(all)
	found.Bot, found.Said = bot.AtStrength(found.Strength), found.say()
	found.Text = found.Said.String()
	return found, nil
}

// The strengths at which bots are asked. Two slips in a turn do less than twice the harm of one,
// so that part of the scale is not straight, and needs a bot in its middle.
const carelessAt, halfCarelessAt, casualAt, expertAt = 0, 25, 50, 100

// edge is by how much the choices of one turn were better than the casual bot's.
type edge struct{ people, careless, halfCareless, expert float64 }

// at is what a bot of some strength can be expected to make of it.
func (e edge) at(strength int) float64 {
	between := func(low, high int, atLow, atHigh float64) float64 {
		return atLow + (atHigh-atLow)*float64(strength-low)/float64(high-low)
	}
	switch {
	case strength < halfCarelessAt:
		return between(carelessAt, halfCarelessAt, e.careless, e.halfCareless)
	case strength < casualAt:
		return between(halfCarelessAt, casualAt, e.halfCareless, 0)
	}
	return between(casualAt, expertAt, 0, e.expert)
}

// fit finds the strength whose edges add up to the people's, and all that chance could have mistaken for it.
func (s *Strength) fit(edges []edge) {
	const z = 1.96
	// Even people who have always agreed with one bot might surprise in the next turn.
	var surprise float64
	for _, e := range edges {
		surprise += (e.expert*e.expert + e.careless*e.careless) / float64(len(edges))
	}
	s.Low, s.High = expertAt, carelessAt
	nearest := math.Inf(1)
	for strength := range expertAt + 1 {
		ahead, variance := 0.0, surprise
		for _, e := range edges {
			off := e.people - e.at(strength)
			ahead, variance = ahead+off, variance+off*off
		}
		offTheScale := strength == carelessAt && ahead < 0 || strength == expertAt && ahead > 0
		if offTheScale || math.Abs(ahead) <= z*math.Sqrt(variance) {
			s.Low, s.High = min(s.Low, strength), max(s.High, strength)
		}
		if math.Abs(ahead) < nearest {
			s.Strength, nearest = strength, math.Abs(ahead)
		}
	}
	s.Low, s.High = min(s.Low, s.Strength), max(s.High, s.Strength)
}

func (s *Strength) say() message.Message {
	const vague = 50
	said := message.New("You choose about as well as a bot of strength {strength}, most likely from {low} to {high}. That goes by {turns, plural, one {# turn} other {# turns}} of {games, plural, one {# game} other {# games}}.",
		s.Strength, s.Low, s.High, s.Turns, s.Games)
	if s.High-s.Low > vague {
		return message.Sentences(said, message.New("It is a rough guess so far, and more games will sharpen it."))
	}
	return said
}
