package rules_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/salamamba"
)

func TestOutcomesAreThoseOfTheDiceTheCardsAndTheBags(t *testing.T) {
	game, err := editor.Read([]byte(playground + `  a: {when: start, do: [give book, give orb, give glasses]}
  b: {when: roll storm, do: [draw weather, choose fairy]}
  c: {when: turn 4, do: [show b]}`)).Rules("")
	require.NoError(t, err)
	const draws = 300
	byChance := map[salamamba.Verb]bool{}
	for number := range uint64(6) {
		s, random := game.(*salamamba.Game).NewState(1), rules.NewRand(5, number)
		for next := s.Copy(); s.Result() == rules.Open && s.Turn() < 8; {
			actions := s.AppendDecisions(nil)
			if s.MayFinishTurn() && random.IntN(len(actions)+1) == 0 {
				s.FinishTurn()
				continue
			}
			a, chances, total := actions[random.IntN(len(actions))], map[uint64]float64{}, 0.0
			for _, chance := range s.Outcomes(a, next) {
				chances[next.Key()], total = chances[next.Key()]+chance, total+chance
			}
			require.InDelta(t, 1, total, 1e-9)
			seen := map[uint64]float64{}
			for range draws {
				next.CopyFrom(s)
				thrown := next.Throw(a, &random)
				next.Deal(thrown, &random)
				next.Apply(thrown)
				seen[next.Key()]++
			}
			for key, times := range seen {
				p := min(chances[key], 1)
				require.InDelta(t, p, times/draws, 5*math.Sqrt(p*(1-p)/draws)+1e-9, "%s", s.Notation(a))
			}
			byChance[a.Verb] = byChance[a.Verb] || len(chances) > 1
			s.CopyFrom(next)
		}
	}
	for _, verb := range []salamamba.Verb{salamamba.Roll, salamamba.UseBook, salamamba.DrawCard, salamamba.UseGlasses, salamamba.Show} {
		require.True(t, byChance[verb], verb.String())
	}
}
