package invent

import (
	"context"
	"slices"
	"strings"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

// A table is where a bot plays one scenario's games: the same as a playtest's of that seed, and counted for what makes them good.
type table struct {
	game   *salamamba.Game
	player *bot.Salamamba
	seed   uint64
	// headStart is the space where the witch begins, if not on the star of the level.
	stars, headStart int
	// effort is what a turn costs this bot, and spent is charged with it.
	effort int
	spent  *work

	state  *salamamba.State
	events []salamamba.Event
	moves  []salamamba.Action
	tally
}

// work is about the microseconds that something takes on one core.
type work int

const (
	millisecond work = 1000
	second           = 1000 * millisecond
)

type tally struct {
	games, wins, turns int
	// outrun counts the games that were lost to the witch's track, and narrow those that ended closely either way.
	outrun, narrow, stuckTurns int
	// acted has the games in which a rule fired or a token served, by key, and trodden those in which the snake lay on a cell.
	acted   map[string]int
	trodden []int
}

func (t tally) winRate() float64   { return share(t.wins, t.games) }
func (t tally) meanTurns() float64 { return share(t.turns, t.games) }

func casualTable(g *salamamba.Game, seed uint64, spent *work) *table {
	const practiceGames = 40
	player, _ := bot.NewSalamamba(g, bot.Casual) // fails only for an unknown name
	*spent += work(practiceGames*g.Track.Last*effortOf(g) + bot.PracticeWork(g))
	return newTable(g, player, effortOf(g), seed, spent)
}

// expertTable seats the expert in a hurry, who is a little weaker and never thinks for long.
func expertTable(g *salamamba.Game, seed uint64, spent *work) *table {
	player := bot.QuickSalamamba(g)
	return newTable(g, player, effortOf(g)+50+g.Cells()/5, seed, spent)
}

// effortOf is the work of one of the casual bot's turns, as fitted to measurements. Figures make her redraw her maps.
func effortOf(g *salamamba.Game) int {
	return (4 + g.Cells()/20) * (10 + 2*len(g.Rules) + 14*len(g.Figures) + 3*len(g.Terrains)) / 10
}

func newTable(g *salamamba.Game, player *bot.Salamamba, effort int, seed uint64, spent *work) *table {
	t := &table{game: g, player: player, stars: 1, effort: effort, spent: spent, state: g.NewState(1)}
	return t.anew(seed, 0)
}

// anew is a table with the same player for other games. Only one of the two may play at a time.
func (t table) anew(seed uint64, headStart int) *table {
	t.seed, t.headStart, t.tally = seed, headStart, tally{acted: map[string]int{}, trodden: make([]int, t.game.Cells())}
	t.events = nil
	t.state.Watch(&t.events)
	return &t
}

// playTo plays on until it has had so many games, or has spent an allowance on more than a few.
func (t *table) playTo(ctx context.Context, games int, allowance work) error {
	const few = 16
	for until := *t.spent + allowance; t.games < games && (t.games < few || *t.spent < until); {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := t.player.Work()
		t.play()
		*t.spent += work(t.state.Turn()*t.effort + t.player.Work() - before)
	}
	return nil
}

func (t *table) play() {
	s, chance := t.state, bot.NewChance(t.seed, t.games)
	acted, trodden := map[string]bool{}, make([]bool, len(t.trodden))
	if s.Reset(t.stars); t.headStart > 0 {
		s.SupposeWitch(t.headStart)
	}
	for t.player.Forget(); s.Ending() == salamamba.NotOver; {
		if a, acts := t.player.Choose(s, &chance.Minds); acts {
			a = chance.Throw(s, a)
			s.Deal(a, &chance.Bags)
			s.Apply(a)
		} else {
			t.endTurn()
		}
		t.readEvents(acted)
		for _, segment := range s.Snake() {
			trodden[segment.Cell] = true
		}
	}
	for key := range acted {
		t.acted[key]++
	}
	for cell, was := range trodden {
		if was {
			t.trodden[cell]++
		}
	}
	t.count()
}

// endTurn counts the snake as stuck if she has no way to grow, as a playtest does.
func (t *table) endTurn() {
	if s := t.state; s.Phase() == salamamba.Moving {
		if t.moves = s.AppendGrows(t.moves[:0], salamamba.Grow); len(t.moves) == 0 {
			t.stuckTurns++
		}
	}
	t.state.FinishTurn()
}

func (t *table) readEvents(acted map[string]bool) {
	for _, event := range t.events {
		switch event.Type { //nolint:exhaustive // only these show an idea
		case salamamba.RuleFired:
			acted[t.game.Rules[event.N].Name] = true
		case salamamba.ItemUsed:
			acted[t.game.Kinds[event.Kind].Key] = true
		case salamamba.Collected:
			if kind := &t.game.Kinds[event.Kind]; kind.Class != salamamba.ItemClass {
				acted[kind.Key] = true
			}
		}
	}
	t.events = t.events[:0]
}

// count calls an ending close if the witch was in the last fifth of his track, or only one thing was left to do.
func (t *table) count() {
	s, last := t.state, t.game.Track.Last
	t.games, t.turns = t.games+1, t.turns+s.Turn()
	isClose := t.missing() <= 1
	if s.Result() == rules.Won {
		t.wins, isClose = t.wins+1, last-s.Witch() <= max(3, (last-t.headStart)/5)
	} else if s.Ending() == salamamba.WitchHome {
		t.outrun++
	}
	if isClose {
		t.narrow++
	}
}

func (t *table) missing() (steps int) {
	for _, condition := range t.game.Goal {
		if !t.state.Holds(condition) {
			steps += max(1, condition.N-t.state.Measure(condition))
		}
	}
	return steps
}

// showing is the share of games in which the rarest of some keys acted. An idea's keys may have been numbered on.
func (t tally) showing(keys []string) float64 {
	rarest := t.games
	for _, key := range keys {
		games := 0
		for other, n := range t.acted {
			if strings.TrimRight(other, "-0123456789") == key {
				games = max(games, n)
			}
		}
		rarest = min(rarest, games)
	}
	return share(rarest, t.games)
}

// beatenPath names the cells that the snake lay on most often.
func (t *table) beatenPath(cells int) []string {
	all := make([]salamamba.Cell, 0, len(t.trodden))
	for cell, games := range t.trodden {
		if games > 0 && t.game.SectionAt(salamamba.Cell(cell)) != salamamba.NoSection {
			all = append(all, salamamba.Cell(cell))
		}
	}
	slices.SortStableFunc(all, func(a, b salamamba.Cell) int { return t.trodden[b] - t.trodden[a] })
	return t.game.LocalNames(all[:min(cells, len(all))]...)
}
