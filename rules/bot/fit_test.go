package bot_test

import (
	"flag"
	"math"
	"reflect"
	"testing"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/bot/internal/salamambabot"
	"coil/rules/salamamba"
)

var fitGames = flag.Int("fit", 0, "fit the expert's weights on so many games of each board")

// TestFit is the tool for salamambabot.Fitted. It tries each weight a third higher and a quarter lower on the same dice,
// and keeps a change that wins more by two standard errors twice, the second time on fresh games.
func TestFit(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("a tool: run it with -fit 200")
	}
	var boards []*salamamba.Game
	for _, name := range []string{"forest", "portals", "castle"} {
		boards = append(boards, board[*salamamba.Game](t, name))
	}
	var small []*salamamba.Game
	for seed := range uint64(len(twists)) {
		small = append(small, compile[*salamamba.Game](t, smallBoard(seed)))
	}
	best := salamambabot.Fitted
	results := func(w salamambabot.Weights, seed uint64) []float64 {
		return append(selfPlay(boards, w, seed, *fitGames), selfPlay(small, w, seed, *fitGames/20)...)
	}
	base := results(best, 1)
	for field := range reflect.TypeOf(best).Fields() {
		for _, factor := range []float64{4.0 / 3, 3.0 / 4} {
			tried := best
			weight := reflect.ValueOf(&tried).Elem().FieldByIndex(field.Index)
			weight.SetFloat(weight.Float() * factor)
			scores := results(tried, 1)
			gain, noise := difference(scores, base)
			t.Logf("%s %.3g: %+.1f ± %.1f points", field.Name, weight.Float(), 100*gain, 100*noise)
			if gain <= noise {
				continue
			}
			if gain, noise = difference(results(tried, 2), results(best, 2)); gain > noise {
				best, base = tried, scores
				break
			}
		}
	}
	t.Logf("%+v", best)
}

// selfPlay has 1 for each game that is won, and 0 for the others.
func selfPlay(boards []*salamamba.Game, w salamambabot.Weights, seed uint64, games int) (results []float64) {
	for _, g := range boards {
		player := salamambabot.NewPlayer(salamambabot.NewExpert(g, salamambabot.Full, w))
		for number := range games {
			s, chance := g.NewState(1), bot.NewChance(seed, number)
			for player.Forget(); s.Result() == rules.Open; {
				if a, acts := player.Choose(s, &chance.Minds); acts {
					a = chance.Throw(s, a)
					s.Deal(a, &chance.Bags)
					s.Apply(a)
				} else {
					s.FinishTurn()
				}
			}
			if results = append(results, 0); s.Result() == rules.Won {
				results[len(results)-1] = 1
			}
		}
	}
	return results
}

// difference is the mean by which a is above b, and two standard errors of that.
func difference(a, b []float64) (mean, noise float64) {
	var squares float64
	n := float64(len(a))
	for i := range a {
		mean, squares = mean+(a[i]-b[i])/n, squares+(a[i]-b[i])*(a[i]-b[i])/n
	}
	return mean, 2 * math.Sqrt((squares-mean*mean)/n)
}
