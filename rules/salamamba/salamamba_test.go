package salamamba_test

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
	"coil/rules/salamamba"
)

const glade = `
format: 1
game: salamamba
title: Glade
sections:
  glade:
    name: The glade
    map: |
      ..T.....
      ....==..
      ..~~..#D
      ........
    spaces: [C2, B4, E4, H1]
    passages: [D2-G2]
  cave: {map: "..\n..\n"}
layout: {glade: {at: A1}, cave: {at: A5}}
bags: {glade: {gnome: 2, animal2: 1, portal-blue: 1}}
placed: {glade.A1: egg}
tokens: {boots: {name: Boots, use: [moves +2]}}
portals: {blue: {entrance: cave.B2 W, needs: [have 1 gnome]}}
pieces: {S: 4, L: 4, SS: 2, SL: 2, SSS: 1}
dust: {SS: 1}
tunnels: [1]
dice: {magic: [hat1, hat2, eye, arc], snake: [1, 2, 3]}
track: {last: 12, stars: [0, 3, 6], mushrooms: {5: glade}}
start: glade.A2 E
exits: [glade.A2 W]
goal: [have 2 gnome]
variants:
  it: `

const kit = `rules: {kit: {when: turn 1, do: [give book, give orb, give broom, give balloon, give jug, give shovel, give boots]}}`

// play plays turns, with " | " between them, on the glade with some changes. The last turn stays under way.
func play(t *testing.T, changes, turns string) (state rules.State, last rules.Step, violation *rules.Violation) {
	game, err := editor.Read([]byte(glade + "{" + changes + "}")).Rules("it")
	require.NoError(t, err)
	state = game.Start(1)
	for i, turn := range strings.Split(turns, " | ") {
		if i > 0 {
			require.Nil(t, violation)
			last, violation = state.EndTurn()
		}
		for action := range strings.SplitSeq(turn, "; ") {
			if action == "" {
				continue
			}
			require.Nil(t, violation, "before %s", action)
			action, allowed := strings.CutSuffix(action, "*")
			last, violation = state.Play(rules.Attempt{Words: strings.Fields(action), Allowed: allowed, Players: []string{"Ann", "Bo"}})
		}
	}
	return state, last, violation
}

func TestTheSnakeCrawlsShrinksAndReverses(t *testing.T) {
	state, _, violation := play(t, "", "roll hat1 3; grow EEE C2=animal2; grow E; grow EN H1=gnome | roll eye 2; shrink; reverse")
	require.Nil(t, violation)
	assert.Equal(t, `    A B C D E F G H
  1 ! . T . . . . +
  2 . . < * = = * *
  3 . . ~ ~ . . # D
  4 . ? . . ? . . .
  5 . .
  6 . .
Witch: 3 of 12
Known (!): A1=egg
Collected: 1 gnome, 1 animal2
`, state.Diagram())
}

func TestViolations(t *testing.T) {
	for _, c := range []struct{ changes, turns, code, says string }{
		{"", "grow E", "not-rolled", "rolled before grow E"},
		{"", "roll hat3 1", "no-such-face", "hat1, hat2, eye or arc"},
		{"", "roll 2", "wrong-dice", "Both dice"},
		{"", "roll eye 1; grow E; grow N", "no-moves-left", "this turn has 1 move"},
		{"", "roll eye 3; grow ES; grow W; grow N", "self-crossing", "grow N would cross the snake at A2. From A3 she can grow S or SS."},
		{"", "roll eye 3; grow N; grow EE", "obstacle", "a tree at C1"},
		{"", "roll eye 3; grow EEE C2=gnome; grow EE", "covers-link", "one-cell piece"},
		{"", "roll eye 3; grow EEE C2=gnome; grow E; grow S", "wall", "G3"},
		{"", "roll eye 3; grow EEE C2=gnome; grow E; grow ES", "door", "H3"},
		{"", "roll eye 1; reverse", "tail-off-board", "tail is off the board"},
		{"", "roll eye 1; grow EE", "token-not-named", "gnome, animal2 or portal-blue"},
		{"", "roll eye 1; grow EE C2=egg", "not-in-bag", "none is left face down in the glade"},
		{"", "roll eye 1; grow E C2=gnome", "no-token-there", "meets no token at C2"},
		{"", "roll eye 1; peek C2=gnome; grow EE C2=animal2", "token-differs", "known to be a gnome"},
		{"", "roll eye 1; grow E; peek C2", "no-spell", "before the first move"},
		{"", "roll eye 2; grow EE C2=portal-blue; shrink", "owed-portal", "must be placed"},
		{"", "roll eye 2; grow EE C2=portal-blue; portal blue A2 W", "portal-side", "already an exit"},
		{"", "roll eye 2; grow EE C2=portal-blue; portal blue A5 W", "portal-side", "where it was found"},
		{"", "roll eye 3; grow EE C2=portal-blue; portal blue D1 N; grow EN; grow N", "portal-inactive", "does not work yet"},
		{"", "roll hat2 1 | roll hat2 1 | roll hat2 1 | ", "owed-pick", "before the turn's end"},
		{"goal: [have 1 gnome, head out]", "roll eye 3; grow S; shrink; shrink", "nothing-to-shrink", "no piece left"},
		{kit, "roll eye 1; keep; broom C2>B4", "broom", "two tokens at B4"},
		{kit, "roll eye 1; keep; broom A1>C2", "broom", "A1 is not one of them"},
		{kit, "roll eye 1; grow ES; shovel E", "no-tunnel-tile", "length 2"},
		{kit, "roll eye 1; keep; star boots", "no-star", "no star"},
		{kit, "roll eye 1; keep; use book", "no-use", "own items"},
		{"", "roll eye 1; grow EX", rules.CodeSyntax, `"EX" is not a path`},
		{"", "roll eye 1; peek Z9", rules.CodeSyntax, "the board runs from A1 to H6"},
		{"", "roll eye 1 shrink", rules.CodeSyntax, "a semicolon is missing"},
	} {
		t.Run(c.turns, func(t *testing.T) {
			_, _, violation := play(t, c.changes, c.turns)
			require.NotNil(t, violation)
			assert.Equal(t, c.code, violation.Code)
			assert.Contains(t, violation.Message, c.says)
		})
	}
}

func TestAViolationPointsAtCellsAndOffersTheNearestActions(t *testing.T) {
	_, _, violation := play(t, "", "roll eye 3; grow N; grow EE")
	assert.Equal(t, []string{"C1", "A1", "B1"}, violation.Cells)
	assert.Equal(t, "grow E", violation.Instead[0])
	assert.Equal(t, 1, violation.Word)
}

func TestHouseRules(t *testing.T) {
	rule := func(text string) string { return "rules: {it: {" + text + "}}" }
	for _, c := range []struct{ changes, turns, story string }{
		{rule("when: collect animal, do: [witch -1]"), "roll eye 1; grow EE C2=animal2", "The witch moves to 2. The witch goes back to 1."},
		{rule("when: collect gnome from cave, do: [win]"), "roll eye 1; grow EE C2=gnome", "She finds a gnome at C2."},
		{rule("when: uncover gnome, do: [witch +3]"), "roll arc 1; reveal E4=gnome", "There is a gnome at E4. The witch moves to 3."},
		{rule("when: witch finds gnome, do: [lose]"), "roll hat2 1 | roll hat2 1 | roll hat1 1; pick E4=gnome", "The players lose by a house rule."},
		{rule("when: witch reaches 1, do: [give orb, give book]"), "roll hat2 1; keep", "The players get a magic orb and a magic book."},
		{rule("when: enter cave, do: [open glade.H3]"), "roll eye 2; grow S; grow SS", "The door at H3 opens."},
		{rule("when: turn 2, do: [close glade.B2, close glade.A2]"), "roll eye 1 | roll eye 1; keep", "A door closes at B2."},
		{rule("when: every 2 turns, if: [length <= 0], do: [moves +1]"), "roll eye 1 | roll eye 1; grow S; grow S", "Bo's snake grows to A4."},
		{rule("when: turn 1, do: [pace 3]"), "roll eye 1 | roll 2; keep", "The witch moves to 3."},
		{rule("when: every turn, once: true, do: [witch +2]"), "roll eye 1 | roll hat1 1; keep", "The witch moves to 3."},
		{rule("when: collect egg, do: [win, witch +12]"), "roll eye 1; grow N", "the players lose."},
		{"goal: [head in cave, turn >= 1, witch <= 0]", "roll eye 2; grow S; grow SS", "The goal is met: the players win."},
		{"turn_limit: 1", "roll eye 1 | ", "time is up after 1 turn."},
		{"rulings: {crawl_from_mouth: false}", "roll eye 2; grow EE C2=gnome; grow EE", "crawls through and comes out at G2."},
		{"", "roll eye 3; grow EE C2=portal-blue; portal blue D1 N; grow EN | roll arc 1; reveal B4=gnome; grow N*", "comes out at B6."},
	} {
		t.Run(c.changes, func(t *testing.T) {
			_, step, violation := play(t, c.changes, c.turns)
			require.Nil(t, violation)
			assert.True(t, strings.HasSuffix(step.Story, c.story), step.Story)
		})
	}
}

func TestRulesThatFeedEachOtherEndWithAShortStory(t *testing.T) {
	var chain []string
	for space := 1; space < 900; space++ {
		chain = append(chain, fmt.Sprintf("r%d: {when: witch reaches %[1]d, once: true, do: [witch +1]}", space))
	}
	state, last, violation := play(t, "track: {last: 1000, mushrooms: null}, rules: {"+strings.Join(chain, ", ")+"}", "roll hat1 1; keep")
	require.Nil(t, violation)
	assert.Equal(t, 900, state.(*salamamba.State).Witch())
	assert.True(t, state.(*salamamba.State).Spent(898))
	assert.Len(t, last.Rules, 24)
	assert.Less(t, len(last.Story), 1000)
}

func TestTheBroomsListStaysShortAmongManySpaces(t *testing.T) {
	var spaces []string
	for i := range 900 {
		spaces = append(spaces, salamamba.CellName(i%30, i/30))
	}
	cave := fmt.Sprintf("sections: {cave: {map: %q, spaces: [%s]}}, bags: {glade: null, cave: {gnome: 2}}, portals: null, ",
		strings.Repeat(strings.Repeat(".", 30)+"\n", 30), strings.Join(spaces, ", "))
	state, _, violation := play(t, cave+kit, "roll eye 1; keep")
	require.Nil(t, violation)
	sweeps := slices.DeleteFunc(state.Legal(), func(c rules.Choice) bool { return c.Verb != "broom" })
	assert.Len(t, sweeps, 2*254+1, "each gnome to an empty one of the first 256 spaces, and their swap")
	_, violation = state.Play(rules.Attempt{Words: []string{"broom", "A5>AD34"}})
	assert.Nil(t, violation, "a sweep that is not listed is still legal")
}

func TestWhatATableMayAllow(t *testing.T) {
	for turns, code := range map[string]string{
		"roll eye 1; grow S; grow S*":                      "no-moves-left",
		"roll eye 1; grow ESS B4=gnome*":                   "no-such-piece",
		"roll eye 2; grow N; grow EEE*":                    "obstacle",
		"roll hat2 1 | roll hat2 1 | roll hat1 1; grow S*": "owed-pick",
		"roll hat1 1; glasses C2=gnome*":                   "item-not-held",
		"roll eye 3; grow EEE C2=gnome; grow E; grow ESS*": "door",
	} {
		_, step, violation := play(t, "", turns)
		require.Nil(t, violation, turns)
		assert.Equal(t, code, step.Bent.Code, turns)
	}
	for _, senseless := range []string{
		"roll eye 3; grow ES; grow W; grow N*", "roll eye 3; grow EEE C2=gnome; grow E; grow SS*", "roll eye 3; grow N; grow N*", "shrink*",
	} {
		_, _, violation := play(t, "", senseless)
		require.NotNil(t, violation, senseless)
		assert.False(t, violation.Allowable, senseless)
	}
}

func TestActionsReadAsPeopleTypeThem(t *testing.T) {
	for typed, clean := range map[string]string{
		"ROLL Hat 2 3":                        "roll hat2 3",
		"roll eye 1; Grow e e c2=GNOME":       "grow EE C2=gnome",
		"roll eye 1; grow n":                  "grow N A1=egg",
		"roll eye 1; keep; broom c2>b4 B4>c2": "broom C2>B4 B4>C2",
	} {
		_, step, violation := play(t, kit, typed)
		require.Nil(t, violation, typed)
		assert.Equal(t, clean, step.Action)
	}
}

func builtIn(t testing.TB, name string) *salamamba.Game {
	scenario, _ := content.Load(name)
	game, err := scenario.Rules("")
	require.NoError(t, err)
	return game.(*salamamba.Game)
}

// randomTurn plays a turn of random moves on the typed path.
func randomTurn(s *salamamba.State, random *rules.Rand, actions []salamamba.Action) {
	if s.Ending() != salamamba.NotOver {
		s.Reset(1)
	}
	for !s.SetupDone() {
		s.Apply(s.RollDice(random))
	}
	s.FinishTurn()
	s.Apply(s.RollDice(random))
	s.Apply(salamamba.Action{Verb: salamamba.Keep})
	for {
		if actions = s.AppendMoves(s.AppendPayments(actions[:0])); len(actions) == 0 {
			return
		}
		action := actions[random.IntN(len(actions))]
		s.Deal(action, random)
		s.Apply(action)
	}
}

func TestMovesAllocateNothing(t *testing.T) {
	state, random, actions := builtIn(t, "hide-and-seek").NewState(1), rules.NewRand(1, 0), make([]salamamba.Action, 0, 256)
	twin := state.Copy()
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 500 {
			randomTurn(state, &random, actions)
			twin.CopyFrom(state)
		}
	}))
}

func BenchmarkRandomTurn(b *testing.B) {
	state, random, actions := builtIn(b, "hide-and-seek").NewState(1), rules.NewRand(1, 0), make([]salamamba.Action, 0, 256)
	for b.Loop() {
		randomTurn(state, &random, actions)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "turns/s")
}
