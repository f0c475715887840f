package analysis_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// solver finds a Salamamba position's exact win chance under perfect play. It knows moves and tokens, but no magic.
type solver struct {
	game  *salamamba.Game
	known map[uint64]float64
}

func (v *solver) value(s *salamamba.State) (value float64) {
	if result := s.Result(); result != rules.Open {
		return map[rules.Result]float64{rules.Won: 1}[result]
	}
	key := s.KeyOf(^salamamba.PartTurn)
	if value, known := v.known[key]; known {
		return value
	}
	switch s.Phase() {
	case salamamba.BeforeRoll:
		for _, face := range v.game.MagicDie {
			for _, score := range v.game.SnakeDie {
				value += v.after(s, salamamba.Action{Verb: salamamba.Roll, Face: face, Score: int8(score)})
			}
		}
		value /= float64(len(v.game.MagicDie) * len(v.game.SnakeDie))
	case salamamba.Rolled:
		value = v.after(s, salamamba.Action{Verb: salamamba.Keep})
	case salamamba.SettingUp, salamamba.Moving:
		stopped := s.Copy()
		stopped.FinishTurn()
		value = v.value(stopped)
		for _, move := range s.AppendMoves(nil) {
			value = max(value, v.after(s, move))
		}
	}
	v.known[key] = value
	return value
}

// after averages over the tokens that an action may show.
func (v *solver) after(s *salamamba.State, a salamamba.Action) float64 {
	hidden := s.AppendHidden(nil, a)
	if len(hidden) == 0 {
		next := s.Copy()
		next.Apply(a)
		return v.value(next)
	}
	var sum, tokens float64
	for _, lot := range s.AppendUnseen(nil, v.game.SectionAt(hidden[0])) {
		next := s.Copy()
		next.Learn(hidden[0], lot.Kind)
		sum, tokens = sum+float64(lot.Count)*v.after(next, a), tokens+float64(lot.Count)
	}
	return sum / tokens
}

func TestSalamambaAgreesWithPerfectPlay(t *testing.T) {
	pond := puzzle(t, "pond")
	var exact *solver
	var off float64
	var points, mistakes int
	for number := range 16 {
		game := botGame(t, pond, 1, number, []bot.Name{bot.Casual, bot.Expert}[number%2])
		if exact == nil {
			exact = &solver{game.Rules.(*salamamba.Game), map[uint64]float64{}}
			assert.InDelta(t, 0.7594, exact.value(exact.game.NewState(1)), 0.00005, "the solver itself")
		}
		valueAt := func(at replay.Address) float64 {
			step, _ := game.Find(at)
			return exact.value(game.State(step).(*salamamba.State))
		}
		result := analyse(t, game)
		assert.InDelta(t, 0.7594, result.StartWinChance, 0.04)
		for _, turn := range result.Turns {
			off, points = off+max(turn.WinChance-valueAt(turn.At), valueAt(turn.At)-turn.WinChance), points+1
		}
		for _, m := range result.Mistakes {
			mistakes++
			assert.InDelta(t, exactLoss(exact, game, m.Turn), result.Turns[m.Turn-1].Loss, 0.12, "%s in\n%s", m.Played, game.Record)
			assert.Positive(t, exactLoss(exact, game, m.Turn))
		}
	}
	assert.Less(t, off/float64(points), 0.025)
	assert.Greater(t, mistakes, 3)
}

// exactLoss is what the moves of a turn gave away against perfect play.
func exactLoss(exact *solver, game *replay.Game, number int) (loss float64) {
	for _, step := range game.Main.Turns[number-1].Steps[1:] {
		s := game.State(step.Previous).(*salamamba.State)
		if s.Phase() == salamamba.Rolled {
			s.Apply(salamamba.Action{Verb: salamamba.Keep})
		}
		if a, acts := exact.game.ParseAction(step.Written.Fields()); acts {
			loss += exact.value(s) - exact.after(s, a)
		} else {
			loss += exact.value(s) - exact.value(game.State(step).(*salamamba.State))
		}
	}
	return loss
}

// solveSerpent is player 1's exact chance when both players play for the win and would sooner draw than lose.
func solveSerpent(s *serpent.State, known map[[2]uint64][2]float64) [2]float64 {
	if s.Over() {
		return [...][2]float64{{}, {1, 0}, {0, 1}}[s.Winner()]
	}
	key := [2]uint64{s.Key(), uint64(s.Turn())}
	if value, found := known[key]; found {
		return value
	}
	g, me := s.Game().(*serpent.Game), s.Seat()
	var value [2]float64
	for _, throw := range g.Throws {
		var ways [][2]float64
		for _, move := range s.AppendMoves(nil, throw.Score) {
			next := s.Copy()
			next.Apply(throw.Score, move)
			ways = append(ways, solveSerpent(next, known))
		}
		best := slices.MaxFunc(ways, func(a, b [2]float64) int { return int(1e9 * (a[me] - a[1-me] - b[me] + b[1-me])) })
		value[0], value[1] = value[0]+g.Chance(throw.Score)*best[0], value[1]+g.Chance(throw.Score)*best[1]
	}
	known[key] = value
	return value
}

func TestSerpentAgreesWithPerfectPlay(t *testing.T) {
	tiny := read(t, "{format: 1, game: serpent, title: Tiny, squares: 7, animals: 1, throw: {1: 2, 2: 1, 3: 1}, special: [1], turn_limit: 200}")
	known := map[[2]uint64][2]float64{}
	var off float64
	var points int
	for number := range 4 {
		game := botGame(t, tiny, 1, number, bot.Expert)
		for _, point := range analyse(t, game).Points {
			if step, _ := game.Find(point.At); step.Turn == nil || step.EndsTurn() {
				exact := solveSerpent(game.State(step).(*serpent.State), known)
				assert.InDelta(t, exact[0], point.Chances[0], 0.08)
				assert.InDelta(t, exact[1], point.Chances[1], 0.08)
				off, points = off+max(exact[0]-point.Chances[0], point.Chances[0]-exact[0]), points+1
			}
		}
	}
	assert.Less(t, off/float64(points), 0.025)
}
