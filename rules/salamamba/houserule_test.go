package salamamba_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content/languages"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/salamamba"
)

func TestRecordedCasesOfTheLargerLanguage(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join("..", "..", "replay", "testdata", "cases-2", name))
		require.NoError(t, err)
		return data
	}
	type answer struct {
		Valid          bool
		Turns          int
		Result, Ending string
		State          salamamba.Summary
		Legal          []string
		Error          struct{ Turn, Line int }
	}
	var answers map[string]answer
	require.NoError(t, json.Unmarshal(read("ideas.json"), &answers))
	require.NotEmpty(t, answers)
	for name, want := range answers {
		written, err := record.ReadOne(read(name))
		require.NoError(t, err)
		game, err := replay.Open(written, editor.Read(read(written.Tags.Get(record.TagScenario))))
		require.NoError(t, err)
		report, err := json.Marshal(game.Report(game.Last))
		require.NoError(t, err)
		var got answer
		require.NoError(t, json.Unmarshal(report, &got))
		if assert.Equal(t, []any{want.Valid, want.Error}, []any{got.Valid, got.Error}, name); !want.Valid {
			continue
		}
		assert.Equal(t, fmt.Sprint(want.Turns, want.Result, want.Ending, want.State),
			fmt.Sprint(got.Turns, got.Result, game.State(game.Last).Status().Ending, got.State), name)
		if want.Legal != nil {
			assert.ElementsMatch(t, want.Legal, slices.DeleteFunc(got.Legal, func(action string) bool {
				return !strings.HasPrefix(action, "grow") && action != "shrink" && action != "reverse"
			}), name)
		}
	}
}

// The cases leave out these words, and say nothing of stories.
func TestLaterWords(t *testing.T) {
	const ice = `areas: {ice: ["glade.B4:C4"]}, start: glade.A4 E, bags: {glade: null}, rules: {r: {when: grow, if: [head in ice], do: [slide]}}`
	for _, c := range []struct{ changes, turns, story, code string }{
		{ice, "roll hat1 2; grow E; grow E; grow E; grow E", "Ann's snake grows to E4.", ""},
		{ice, "roll hat1 1; grow E; grow E", "Ann's snake slides on to C4.", ""},
		{ice, "roll hat1 2; grow E; grow N", "The snake must slide on with grow E before grow N.", "owed-slide"},
		{"players: 2, rules: {r: {when: dice rolled, if: [player 2], do: [reroll]}}", "roll hat1 1 | roll hat2 1; reroll eye 3", "Bo rolls again and gets the eye and a 3.", ""},
		{"players: 2, rules: {r: {when: dice rolled, if: [player 2], do: [reroll]}}", "roll hat2 1; reroll eye 3", "No rule lets the dice be rolled again now.", "no-reroll"},
		{"face_up: true", "roll hat1 1", `Some tokens must be turned face up before roll hat1 1. Write "show", and what lies where.`, "owed-show"},
		{"face_up: true", "show C2=gnome B4=animal2 E4=gnome; roll hat1 1; grow EE", "The witch moves to 1. Ann's snake grows to C2. She finds a gnome at C2.", ""},
		{"dice: {magic: null}, track: {pace: 2}", "roll 1; keep", "The witch moves to 2.", ""},
		{"rules: {r: {when: roll 2, do: [spell arc, witch = 4]}}", "roll hat1 2; pick B4=gnome; reveal C2=gnome", "Ann casts the twilight spell. There is a gnome at C2.", ""},
		{"rules: {r: {when: crawl, do: [shrink, witch picks glade]}}", "roll hat1 2; grow EEE C2=gnome; grow E", "Ann's snake crawls through and comes out at G2. The snake's last piece goes back to the supply.", ""},
		{"rules: {r: {when: witch moves, do: [witch +snake die]}}", "roll hat1 3; keep", "The witch moves to 1. The witch moves to 4.", ""},
		{"rules: {r: {when: face down in glade < 4, do: [witch +face down]}}", "roll hat1 1; grow EE C2=gnome", "The witch moves to 1. Ann's snake grows to C2. She finds a gnome at C2. The witch moves to 4.", ""},
		{"rules: {quiet: {name: Hush, forbid: spells, if: [turn < 3]}}", "roll eye 1; peek C2", `peek C2 is forbidden by the rule "Hush". While the turn's number is less than 3, the eye and the arc do nothing.`, "banned"},
		{"players: 2, rules: {a: {when: start, do: [give boots]}, b: {forbid: use item, if: [player 2], text: Not for you!}}", "roll hat1 1 | use boots", `use boots is forbidden by the rule "B". Not for you!`, "banned"},
		{"figures: {wolf: {at: glade.B2, blocks: true}}", "roll hat1 1; grow E", "grow E would be laid on the wolf, who blocks B2. From A2 she can grow N, S or SS.", "blocked"},
		{"figures: {wolf: {at: glade.A4}, hare: {at: glade.C4}}, rules: {a: {when: turn ends, do: [move wolf 9 toward hare]}, b: {when: wolf in hare, do: [remove hare]}}",
			"roll hat1 1; keep | ", "The wolf goes to C4. The hare leaves the board.", ""},
		{"placed: {glade.C4: key, glade.A1: key}, figures: {wolf: {at: glade.A4}}, rules: {a: {when: grow, do: [move wolf 2 east]}, b: {when: face up key in wolf > 0, do: [remove key from wolf, witch +face up key in glade]}}",
			"roll eye 1; grow E", "Ann's snake grows to B2. The wolf goes to C4. Every face-up key on the cell of the wolf leaves the game. The witch moves to 1.", ""},
		{"figures: {wolf: {at: glade.B1}}, rules: {a: {when: grow, do: [move wolf 3 S]}, b: {when: meet wolf, do: [witch +snake cells in glade]}}",
			"roll eye 1; grow E", "Ann's snake grows to B2. The wolf bumps into the snake. The witch moves to 2.", ""},
		{"figures: {duck: {at: glade.C4}}, rules: {a: {when: grow, do: [move duck 2 toward tail]}}", "roll eye 1; grow E", "Ann's snake grows to B2. The duck goes to B3.", ""},
		{"rules: {a: {when: start, do: [set glade.C1 water, spread water over ground]}}", "roll eye 1; grow EE", "grow EE would run into water at C2. From A2 she can grow E, N, S or SS.", "obstacle"},
		{"rules: {a: {when: collect anything, do: [witch +found anything]}}", "roll eye 1; grow EE C2=gnome", "Ann's snake grows to C2. She finds a gnome at C2. The witch moves to 1.", ""},
		{"tokens: {anything: {}}, rules: {a: {when: collect anything, do: [witch +1]}}", "roll eye 1; grow EE C2=gnome", "Ann's snake grows to C2. She finds a gnome at C2.", ""},
		{"rules: {a: {when: enter glade.B2, do: [restart at glade.B4 E]}}", "roll eye 2; grow E", "Ann's snake grows to B2. The snake starts anew on B4.", ""},
		{"rules: {a: {when: enter glade.B2, do: [restart at glade.B4 E]}}", "roll eye 2; grow E; grow E B4=gnome", "Ann's snake grows to C4. She finds a gnome at B4.", ""},
		{"start: glade.B1 E, rules: {a: {when: roll 3, do: [reverse]}}", "roll eye 3; grow S", "The snake's head and tail change places. Ann's snake grows to A2. She finds the golden egg at A1.", ""},
		{"rules: {dark: {forbid: spells in glade.A1:C2}}", "roll eye 1; peek C2", `peek C2 is forbidden by the rule "Dark". The eye and the arc do nothing for the tokens on a cell from A1 to C2.`, "banned"},
		{"rules: {dark: {forbid: spells in glade.A1:C2}}", "roll arc 1; reveal B4=gnome", "Ann casts the twilight spell. There is a gnome at B4.", ""},
		{"rules: {ice: {forbid: bend on glade.B2}}", "roll eye 2; grow E; grow S", `grow S is forbidden by the rule "Ice". The snake may only go straight ahead on B2. From B2 she can grow E or EE.`, "banned"},
		{"rules: {baby: {forbid: grow, if: [length >= 1]}}", "roll eye 2; grow E; grow S", `grow S is forbidden by the rule "Baby". While the snake has at least 1 piece, the snake may not grow. From B2 she cannot grow at all.`, "banned"},
		{"rules: {shed: {when: length >= 2, do: [shrink length]}}", "roll eye 2; grow E; grow S", "Ann's snake grows to B3. The snake's last 2 pieces go back to the supply.", ""},
		{"decks: {d: {x: 1, y: 1}}, rules: {a: {when: every turn, do: [refill d, draw d]}}", "roll eye 1; draw x | roll eye 1; draw x", `The card is "x".`, ""},
		{"rules: {a: {when: grow, do: [show nearby]}}", "roll eye 1; grow E; show C2=gnome", "The tokens are turned face up.", ""},
		{"rules: {a: {when: grow, do: [set ahead water]}}", "roll eye 2; grow E; grow E", "grow E would run into water at C2. From B2 she can grow N, S or SS.", "obstacle"},
		{"start: glade.B3 N, figures: {wolf: {at: glade.B4}}, rules: {a: {when: wolf in behind, do: [witch +2]}}", "roll eye 2; grow N; shrink", "Ann's snake shrinks. The witch moves to 2.", ""},
		{"decks: {d: {x: 1}}, rules: {a: {when: start, do: [draw d]}, again: {when: card x, do: [draw d]}}", strings.Repeat("draw x; ", salamamba.MaxOwed),
			`The card is "x". The game is stopped, since the rule "Again" sets off more than Coil can follow.`, ""},
	} {
		_, step, violation := play(t, c.changes, c.turns)
		if violation != nil {
			assert.Equal(t, []string{c.code, c.story}, []string{violation.Code, violation.Message}, c.turns)
		} else {
			assert.Equal(t, []string{c.code, c.story}, []string{"", step.Story}, c.turns)
		}
	}
}

func TestRulesThatSetEachOtherOffEnd(t *testing.T) {
	var tangle []string
	for i := range 30 {
		tangle = append(tangle, fmt.Sprintf("r%d: {when: meet wolf, do: [move wolf 1 toward head]}", i))
	}
	state, step, violation := play(t, "figures: {wolf: {at: glade.B2}}, rules: {go: {when: turn 1, do: [move wolf 1 toward head]}, "+strings.Join(tangle, ", ")+"}", "roll hat1 1; keep")
	require.Nil(t, violation)
	assert.Equal(t, rules.Lost, state.Status().Result)
	assert.Regexp(t, `stopped, since the rule "R\d+" sets off more than Coil can follow.$`, step.Story)
}

func TestExplain(t *testing.T) {
	state, _, _ := play(t, `counters: {hearts: {start: 3}}, rules: {
      begin: {when: start, do: [hearts -1], say: Once upon a time},
      late: {when: grow, if: [hearts = 2, turn > 1], do: [lose]},
      first: {when: collect gnome, do: [hearts +1]},
      idle: {when: shrink, do: [win]}}`, "roll hat1 1")
	var said []string
	for _, firing := range rules.Explain(state, strings.Fields("grow EE C2=gnome")) {
		said = append(said, fmt.Sprintf("%s %t: %s", firing.Rule, firing.Fired, firing.Why))
	}
	assert.Equal(t, []string{
		"first true: When the snake collects a gnome, the hearts counter goes up by 1.",
		"late false: It fires only if the hearts counter is exactly 2, and that was not so.",
		"begin false: Its moment did not come: it fires at the start of the game.",
		"idle false: Its moment did not come: it fires when the snake shrinks.",
	}, said)
	opening := rules.Opening(state)
	assert.Equal(t, []string{"The hearts counter is now 2.", "Once upon a time"}, append([]string{opening.Story}, opening.Aloud...))
}

func TestANewWordIsStillAnOldFilesName(t *testing.T) {
	state, _, violation := play(t, `sections: {water: {map: "..\n"}}, layout: {water: {at: C5}}, tokens: {or: {}, not: {}},
      rules: {a: {when: enter water, if: [have 0 or from water], do: [give not]}}`, "roll hat1 3; grow SS; grow SE; grow E")
	require.Nil(t, violation)
	assert.Equal(t, 1, state.Game().(*salamamba.Game).Format())
	assert.Equal(t, map[string]int{"not": 1}, state.Summary().(salamamba.Summary).Collected)
}

func TestABirthdayChapterInGerman(t *testing.T) {
	state, _, _ := play(t, `sections: {glade: {name: Lichtung, gender: die}}, bags: {glade: {kuchen: 1, kerze: 3, gnome: 0, animal2: 0, portal-blue: 0}},
      tokens: {kuchen: {name: Kuchen, gender: der}, kerze: {name: Kerze, plural: Kerzen, gender: die}},
      figures: {hase: {name: Hase, gender: der, at: glade.H4}}, areas: {x: [glade.A1]},
      rules: {
        a: {when: collect kuchen, if: [have 3 kerze from glade], do: [witch -2, give kerze]},
        b: {when: meet hase, if: [not head in x], do: [move hase 1 away from head, move hase 2 toward glade]}}`, "")
	german, err := languages.Get("de")
	require.NoError(t, err)
	g := state.Game().(*salamamba.Game)
	assert.Equal(t, "Wenn die Schlange den Kuchen einsammelt, falls ihr drei Kerzen in der Lichtung gefunden habt: "+
		"Der Hexer geht zwei Felder zurück und ihr bekommt eine Kerze.", german.Say(g.SayRule(g.Rules[0])))
	assert.Equal(t, "Wenn die Schlange den Hasen trifft, falls der Kopf nicht im Bereich „x“ ist: "+
		"Der Hase geht einen Schritt vom Kopf weg und der Hase geht zwei Schritte zur Lichtung hin.", german.Say(g.SayRule(g.Rules[1])))
}

func TestAFigureWalksOnlyByTheCompass(t *testing.T) {
	for _, way := range []string{"home", "sideways"} {
		s := editor.Read([]byte(glade + "{figures: {wolf: {at: glade.B1}}, rules: {a: {when: grow, do: [move wolf 2 " + way + "]}}}"))
		assert.ErrorContains(t, s.Err(), "is no way for a figure to walk")
	}
}
