package analysis_test

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/editor"
	"coil/replay/analysis"
	"coil/rules/bot"
)

func TestEveryStoryKeepsToItsNumbers(t *testing.T) {
	kinds := map[string]int{}
	for _, scenario := range []*editor.Scenario{
		small(t, "mud-1001"), small(t, "door-34"), small(t, "lamp-1003"), small(t, "door-62"),
		read(t, "{format: 1, game: serpent, title: Two, squares: 8, animals: 1}"),
		read(t, "{format: 2, game: serpent, title: Hit, squares: 5, animals: 2, win: divine 1, hit: home}"),
	} {
		for number := range 15 {
			game := botGame(t, scenario, 1, number, bot.Names()[number%2])
			result := analyse(t, game)
			holdsTogether(t, result)
			for _, moment := range result.Story {
				kinds[moment.Kind]++
			}
		}
	}
	for _, kind := range []string{"lucky", "unlucky", "choice", "turning-point"} {
		assert.Greater(t, kinds[kind], 10, kind)
	}
}

var (
	praisesAll   = regexp.MustCompile(`Good choices|choices were good|No choice did|Everybody chose well`)
	praisesLuck  = regexp.MustCompile(`good luck|Luck lent`)
	blamesLuck   = regexp.MustCompile(`would not help|was bad luck|Luck was no help`)
	praisesOne   = regexp.MustCompile(`(?:, and (.*) chose|^(.*) had the kindest sticks, and chose) most carefully`)
	risesOrFalls = map[string]string{"lucky": " rises ", "unlucky": " falls "}
)

// holdsTogether checks that the numbers of an analysis add up, and that its story says nothing against them or itself.
func holdsTogether(t *testing.T, a *analysis.Analysis) {
	t.Helper()
	told, last := a.String(), a.Points[len(a.Points)-1]
	for seat, side := range a.Sides {
		assert.InDelta(t, last.Chances[seat], a.Points[0].Chances[seat]+side.Luck-side.Loss, 1e-9, told)
	}
	luckOf := map[int]string{}
	worst := analysis.Mistake{Seat: -1}
	for _, m := range a.Mistakes {
		if m.Loss > worst.Loss {
			worst = m
		}
	}
	for _, moment := range a.Story {
		index := slices.IndexFunc(a.Points, func(p analysis.Point) bool { return p.At == moment.At })
		switch side := a.Sides[0]; moment.Kind {
		case "lucky", "unlucky":
			turn := a.Turns[a.Points[index].Turn-1]
			assert.Equal(t, moment.Kind == "lucky", turn.Luck > 0, told)
			assert.Contains(t, moment.Text, risesOrFalls[moment.Kind])
			assert.False(t, moment.Kind == "unlucky" && turn.Grade != "", "plain bad luck and a mistake:\n%s", told)
			assert.Contains(t, []string{"", moment.Kind}, luckOf[turn.Turn], told)
			luckOf[turn.Turn] = moment.Kind
		case "turning-point":
			seat := max(a.Winner-1, 0)
			for _, later := range a.Points[index:] {
				assert.Less(t, math.Abs(later.Chances[seat]-last.Chances[seat]), 0.5, told)
			}
		case "unused":
			assert.False(t, strings.Contains(moment.Text, "never got round") && praisesAll.MatchString(told), told)
		case "verdict":
			assert.False(t, praisesAll.MatchString(moment.Text) && len(a.Mistakes) > 0, told)
			assert.False(t, praisesLuck.MatchString(moment.Text) && side.Luck <= 0, told)
			assert.False(t, blamesLuck.MatchString(moment.Text) && side.Luck >= 0, told)
			assert.False(t, strings.Contains(moment.Text, "luck had little") && len(luckOf) > 0, told)
			if found := praisesOne.FindStringSubmatch(moment.Text); found != nil && worst.Seat >= 0 {
				assert.NotEqual(t, a.Sides[worst.Seat].Name, found[1]+found[2], told)
			}
		}
	}
}
