package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/rules"
)

func TestBuiltInsHaveNoProblems(t *testing.T) {
	for _, name := range content.Names() {
		s, _ := content.Load(name)
		assert.Empty(t, editor.Check(s), name)
	}
}

func TestDeepCheck(t *testing.T) {
	const addRule = "rules:\n"
	rule := func(text string) []string { return []string{addRule, addRule + "  extra: {" + text + "}\n"} }
	for _, c := range []struct {
		severity     rules.Severity
		says         string
		replacements []string
	}{
		{rules.Error, "there can only be 2", []string{"have 2 acorn", "have 3 acorn"}},
		{rules.Error, "there is none to be found", []string{"have 1 egg", "have 1 crystal"}},
		{rules.Error, "opens the door at E2 in the yard lies out of reach itself", []string{"{gnome: 1}", "{key: 1}", "key from yard", "key from hall"}},
		{rules.Error, "the board has no exit", []string{"exits: [yard.A3 W]\n", ""}},
		{rules.Error, "that cell is furniture", []string{"egg, head out", "egg, head at hall.C3"}},
		{rules.Error, "cannot hold together", []string{"egg, head out", "egg, head out, head in hall"}},
		{rules.Error, "no move from her start", []string{"{S: 2, L: 2, SS: 2}", "{SSSSSS: 1}", "open yard.E2", "witch +1"}},
		{rules.Warning, "Only a rule or an item can win", append(rule("when: collect egg, do: [win]"), "have 1 egg", "have 1 crystal")},
		{rules.Warning, "when the snake starts at A1 in hall", []string{"start: yard.A3 E", "start: {hat1: yard.A3 E, eye: hall.A1 S}"}},
		{rules.Warning, "An unlucky deal", []string{"....#\n      .==.D", "...#.\n      .==.D", "B1, D1", "B1, E1"}},
		{rules.Warning, "token on C2 in hall cannot be reached", []string{"...\n      ...\n      ..F", "..F\n      .F.\n      ..F", "[B1]", "[C2]", "hall.C1", "hall.A1"}},
		{rules.Warning, "exit at C3 in hall cannot be reached", []string{"...\n      ..F", "..F\n      .F.", "A3 W]", "A3 W, hall.C3 S]"}},
		{rules.Warning, "passage at A2 in the yard cannot be used", []string{"S: 2, L: 2, ", "SL: 2, "}},
		{rules.Warning, "No rule or item opens the door", []string{"open yard.E2", "witch +1"}},
		{rules.Warning, "jug needs a fairy-dust piece", []string{"gnome: 1", "jug: 1"}},
		{rules.Warning, "no mushroom", rule("when: witch finds gnome, do: [lose]")},
		{rules.Warning, "walks from space 0 to space 60", rule("when: witch reaches 61, do: [lose]")},
		{rules.Warning, "no such token lies face down", rule("when: uncover egg, do: [lose]")},
		{rules.Warning, "the box holds only 6", rule("when: turn 1, if: [length >= 7], do: [lose]")},
		{rules.Warning, "cannot all hold at once", rule("when: turn 1, if: [witch >= 7, witch <= 6], do: [lose]")},
		{rules.Warning, "always holds: it asks for at least 0 gnomes", rule("when: turn 1, if: [have 0 gnome], do: [lose]")},
		{rules.Warning, "always holds: it only asks that the witch is on space 60 or before it", []string{"egg, head out", "egg, head out, witch <= 60"}},
		{rules.Warning, `The rule "Für Große" can never fire`, rule("name: Für Große, when: turn 600, do: [lose]")},
		{rules.Warning, `did you mean "acorn"`, []string{"count acorn", "count acron"}},
	} {
		s := editor.Read(cottage(t, c.replacements...))
		require.NoError(t, s.Err(), c.says)
		problems := editor.Check(s)
		found := slices.ContainsFunc(problems, func(p editor.Problem) bool { return p.Severity == c.severity && strings.Contains(p.Message, c.says) })
		assert.True(t, found, "no %s says %q among %v", c.severity, c.says, problems)
	}
}

func TestItemsAndGiftsWidenTheReach(t *testing.T) {
	hedge := []string{".==.D", ".==.T", "open yard.E2", "witch +1"}
	assert.True(t, hasError(editor.Read(cottage(t, hedge...))))
	assert.False(t, hasError(editor.Read(cottage(t, append(hedge, "key: 1", "balloon: 1")...))))
	assert.False(t, hasError(editor.Read(cottage(t, append(hedge, "witch +1", "give egg")...))))
}

func hasError(s *editor.Scenario) bool {
	return slices.ContainsFunc(editor.Check(s), func(p editor.Problem) bool { return p.Severity == rules.Error })
}

func randomScenario(random *rules.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	cell := func() string { return pick(".", ".", ".", "T", "#") }
	token := func() string { return pick("gnome", "key", "balloon", "jug", "shovel", "broom", "portal-p") }
	return fmt.Sprintf(`{format: 1, game: salamamba, title: x, layout: {a: {at: A1}}, start: a.A1 E, exits: [a.E3 E], turn_limit: 40,
sections: {a: {map: "..%s..\n.%sD%s.\n.%s%s..", spaces: [B1, A3, D1, E2]}}, bags: {a: {crystal: 1, %s: 1, egg: 1}}, placed: {a.D3: %s},
portals: {p: {entrance: a.E1 W, needs: [have %s crystal]}}, pieces: {%s: 2, SS: 1, SL: 1}, dust: {SS: 1}, tunnels: [1],
dice: {magic: [eye], snake: [3]}, track: {last: 9, stars: [0]}, goal: [have 1 %s, %s],
rules: {r: {when: collect %s, do: [%s]}}}`,
		pick("T", "#"), cell(), cell(), cell(), pick("T", "#"), token(), token(), pick("0", "1", "2"), pick("S", "L", "LL"),
		pick("egg", "gnome", "key"), pick("head out", "head at a.E1", "have 1 crystal"), token(), pick("open a.C2", "give key", "give jug"))
}

// Whatever the check calls impossible, random play never wins.
func TestImpossibleIsNeverWon(t *testing.T) {
	random := new(rules.NewRand(1, 0))
	condemned, won := 0, 0
	for range 150 {
		source := randomScenario(random)
		s := editor.Read([]byte(source))
		game, err := s.Rules("")
		require.NoError(t, err)
		impossible := hasError(s)
		if impossible {
			condemned++
		}
		for range 10 {
			if status, _ := playAtRandom(t, game, random); status.Result == rules.Won {
				require.False(t, impossible, source)
				won++
			}
		}
	}
	assert.Greater(t, condemned, 25)
	assert.Greater(t, won, 50)
}

// playAtRandom plays a game to its end, and lists the rules that fired.
func playAtRandom(t *testing.T, game rules.Game, random *rules.Rand) (status rules.Status, fired []string) {
	t.Helper()
	state := game.Start(1)
	fired = slices.Clone(rules.Opening(state).Rules)
	const mostSteps = 1000 // an item that gives itself can be used for ever
	for steps := 0; steps < mostSteps && state.Status().Result == rules.Open; steps++ {
		var step rules.Step
		var violation *rules.Violation
		if legal := state.Legal(); len(legal) > 0 {
			words := state.Draw(strings.Fields(legal[random.IntN(len(legal))].Action), random)
			step, violation = state.Play(rules.Attempt{Words: words})
		} else {
			step, violation = state.EndTurn()
		}
		require.Nil(t, violation)
		fired = append(fired, step.Rules...)
	}
	return state.Status(), fired
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range content.Names() {
		source, _ := content.Source(name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				editor.Check(editor.Read(source))
			}
		})
	}
}
