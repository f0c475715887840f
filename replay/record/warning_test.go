package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/replay/record"
)

const serpent = "[Scenario \"serpent\"]\n"

func TestACommentMayHoldWhatLooksLikeSomethingElse(t *testing.T) {
	for _, comment := range []string{
		"Same start as\n[Title \"Sunday\"]\nlast week",
		"As in\n[Scenario \"other\"]",
		"Scores:\n| Ann | 3 |\n| Bo | 2 |\n",
		"Plan:\n1. enter\n[Date \"today\"] or so",
	} {
		r := read(t, serpent+"1. 6 enter {"+comment+"}\n2. 2 pass\n| format: 1\n")
		require.Nil(t, r.Fault, comment)
		assert.Len(t, r.Main, 2)
		assert.Len(t, r.Tags, 1)
		assert.Equal(t, "format: 1\n", string(r.Scenario))
		assert.Contains(t, comment, r.Main[0].Actions[0].Comment)
		assert.Contains(t, r.Main[0].Actions[0].Comment, "\n")
		assert.Empty(t, r.Warnings)
	}
}

func TestAForgottenBraceSwallowsNoOtherGame(t *testing.T) {
	for _, second := range []string{"{A rematch}\n1. 6 enter\n", "1. 6 enter {fine}\n", "1. 6 enter\n| marks: {}\n", "1. 6 enter\n"} {
		records, err := record.Read([]byte(serpent + "1. 6 enter {oops\n" + serpent + second))
		require.NoError(t, err)
		require.Len(t, records, 2, second)
		assert.ErrorContains(t, records[0].Fault, "never closed")
		assert.Nil(t, records[1].Fault)
	}
}

func TestTurnsWithoutTheirFullStopsAreNoTitle(t *testing.T) {
	for _, turns := range []string{"1 6 enter\n2 2 pass\n", "Turn 1: 6 enter\n", "#1 - 6 enter\n"} {
		r := read(t, "Sunday\n"+turns+serpent)
		assert.ErrorContains(t, r.Fault, "line 2, column 1: this looks like a turn")
		assert.Equal(t, "Sunday\n"+turns+serpent, r.Typed)
	}
}

func TestWarningsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		serpent + "[Players \"\xc0\xed\xff\"]\n1. 6 enter":           `Line 2: The file's encoding is not UTF-8`,
		"6 enter\n2 pass\n" + serpent:                                `Line 1: "6 enter 2 pass" was read as the title, and the game has no turns.`,
		serpent + "1. 6 enter\n\n2 2 pass\n" + serpent + "1. 2 pass": `Line 4: "2 2 pass" was read as this game's title.`,
		serpent + "1. 6\nenter\n" + serpent + "1. 2 pass":            `Line 3: "enter" was read as this game's title.`,
		"[Stars \"1\"]\n[stars \"3\"]\n1. 6 enter":                   `Line 2: The tag Stars is given twice. The first one counts, which says "1".`,
		serpent + "[Varinat \"hard\"]\n1. 6 enter":                   `Line 2: The tag Varinat is kept, but has no effect. Did you mean Variant?`,
		serpent + "[Star \"2\"]\n1. 6 enter":                         `Did you mean Stars?`,
		serpent + "1. 6 enter {good\n2. 2 pass bad}":                 `Line 2: The comment that opens here takes in a line that looks like turn 2.`,
	} {
		records, err := record.Read([]byte(text))
		require.NoError(t, err)
		warnings := records[len(records)-1].Warnings
		require.Len(t, warnings, 1, text)
		assert.Contains(t, warnings[0].String(), want)
	}
	for _, text := range []string{clean, "1 fine day\n" + clean, "[Start \"noon\"]\n[Players \"Zo\xeb\"]\n1. 6 enter"} {
		assert.Empty(t, read(t, text).Warnings, text)
	}
}

func TestAGapInTheNumbersIsKeptAsWritten(t *testing.T) {
	const text = "1. 6 enter\n2.\n4. 2 pass\n"
	assert.Equal(t, text, read(t, text).String())
}
