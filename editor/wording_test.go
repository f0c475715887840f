package editor_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules/salamamba"
)

const wordedPond = `format: 2
game: salamamba
title: Pond
sections: {pond: {map: "....\n....\n", spaces: [C1, B2]}}
layout: {pond: {at: A1}}
bags: {pond: {cake: 2}}
tokens: {cake: {}}
pieces: {S: 2, L: 2}
dice: {magic: [hat1], snake: [2]}
track: {last: 9, stars: [0]}
start: pond.A1 E
goal: [have 2 cake]
rules:
  crumbs: {when: collect cake, do: [witch -2, moves +1], text: "{{icon cake}} sends him {{number 1}} back, and you one on."}
`

func saidOf(s *editor.Scenario) (said []string) {
	for _, problem := range editor.Check(s) {
		said = append(said, problem.Message)
	}
	return said
}

func rewritten(t *testing.T, s *editor.Scenario, from, to string) *editor.Scenario {
	t.Helper()
	document := string(s.TidyJSON())
	require.Contains(t, document, from)
	source, err := s.Rewrite([]byte(strings.Replace(document, from, to, 1)))
	require.NoError(t, err)
	return editor.Read(source)
}

func TestOwnWordsHaveTheirValuesWhereverTheyAreShown(t *testing.T) {
	s := editor.Read([]byte(wordedPond))
	assert.Empty(t, saidOf(s))
	game, err := s.Rules("")
	require.NoError(t, err)
	assert.Equal(t, "[cake] sends him 2 back, and you one on.", game.(*salamamba.Game).Rules[0].Text)
	rule := s.Wordings("")[1]
	assert.Equal(t, []string{"rules", "crumbs", "text"}, rule.Path)
	assert.Equal(t, []string{"2", "1"}, rule.Numbers)
	assert.Contains(t, rule.Sentence.String(), "When the snake collects")

	for typed, want := range map[string]string{"{{number 3}}": `no rule that has a number "3"`, "{{count cak}}": `did you mean "cake"`, "{{goal}}": "only in the story"} {
		said := saidOf(editor.Read([]byte(strings.Replace(wordedPond, "{{number 1}}", typed, 1))))
		require.Len(t, said, 1, typed)
		assert.Regexp(t, "^In the wording of the rule “[Cc]rumbs”, .*"+want, said[0])
	}
}

func TestWordsAreFlaggedOnceTheirRuleHasChanged(t *testing.T) {
	s := editor.Read([]byte(wordedPond))
	assert.Empty(t, saidOf(rewritten(t, s, "witch -2", "witch -3")), "the words show that number live")
	assert.NotContains(t, string(rewritten(t, s, `"last":9`, `"last":12`).YAML()), "written_for")

	changed := rewritten(t, s, "moves +1", "moves +2")
	want := []string{`The wording of the rule “Crumbs” may be out of date: it was written for "collect cake; witch -2; moves +1", which has changed since.`}
	assert.Equal(t, want, saidOf(changed))
	assert.True(t, changed.Wordings("")[1].Outdated)
	assert.Equal(t, want, saidOf(rewritten(t, changed, `"last":9`, `"last":12`)), "the flag outlives the next edit")
	assert.Empty(t, saidOf(rewritten(t, changed, "moves +2", "moves +1")), "and goes when the rule is as it was")
	assert.Empty(t, saidOf(rewritten(t, changed, "witch -2; moves +1", "witch -2; moves +2")), "or when the designer says that the words still hold")
	assert.Len(t, saidOf(rewritten(t, s, "witch -2", "witch +2")), 1, "a sign is not shown live")

	unworded, _, _ := strings.Cut(strings.Replace(wordedPond, "moves +1", "moves +2", 1), ", text:")
	assert.Equal(t, editor.Read([]byte(unworded+"}\nsheet: {look: plain}\n")).Fingerprint(""), changed.Fingerprint(""))
}

func TestASheetsArrangementIsChecked(t *testing.T) {
	said := saidOf(editor.Read([]byte(wordedPond + "sheet: {look: Large Print, order: [goal, ruling], leave_out: [story]}\n")))
	assert.Equal(t, []string{`A part of the sheet is "ruling", which Coil does not have. Did you mean "rulings"?`}, said)
	assert.Len(t, saidOf(editor.Read([]byte(wordedPond+"sheet: {leave_out: ruling}\n"))), 1, "one word is a list too")
}

func TestARenameFollowsIntoOwnWords(t *testing.T) {
	source, err := editor.Read([]byte(wordedPond)).Rename("token", "cake", "pie")
	require.NoError(t, err)
	assert.Contains(t, string(source), "{{icon pie}} sends")
	assert.Empty(t, saidOf(editor.Read(source)))
}
