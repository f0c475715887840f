package sheet_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func wolfWood(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../testdata/printing/wolf-wood.yaml")
	require.NoError(t, err)
	return string(source)
}

func TestASheetExplainsEachThingThatAScenarioMakesUp(t *testing.T) {
	text := told(t, wolfWood(t), sheet.Options{})
	for heading, wants := range map[string][]string{
		"How to win":        {"Gold. If ", "Silver. Any other win. Read aloud: “Well done.”"},
		"Setting up":        {"Stand the wolf on F4, the hare on A4 and the guard on E1.", "Set hearts to 3 and sleep to 0.", "from 1 to 3"},
		"What you need":     {"3 figures: wolf, hare and guard", "3 cards for the deck “weather”", "3 tiles that show water", "adds them: 2 × SS"},
		"The dice":          {"Storm. The players draw"},
		"House rules":       {"One arm. She carries one gnome at a time.", "Read aloud: “Ouch!”"},
		"Keeping count":     {"Hearts. Start at 3. It never goes below 0 or above 3. Sleep.", "at the very end of each turn"},
		"Who else is about": {"Guard. Starts on E1. The snake may not be laid", "To walk toward", "To walk away", "meets a figure"},
		"Special places":    {"Mud. It counts as ground", "Hedge. It counts as an obstacle", "Home. The cells from A1 to B2"},
		"Cards and choices": {"Sun. Nothing happens. (2 cards)", "Wish. The players get"},
		"Variants":          {"deal them face up", "no magic die. The witch moves 2 spaces every turn", "Hearts: Start at 2."},
	} {
		for _, want := range wants {
			assert.Contains(t, part(text, heading, "Rulings"), want)
		}
	}
	simple := told(t, wolfWood(t)+"goal_text: Bring them all home.\n", sheet.Options{Variant: "little"})
	assert.True(t, strings.HasPrefix(part(simple, "How to win", "Setting up"), "Bring them all home. You"))
	assert.NotRegexp(t, "them face down\\.|token, face down", part(simple, "Setting up", "What you need"))

	file, warnings := printed(t, wolfWood(t), sheet.Options{})
	assert.Empty(t, warnings)
	tidy(t, pdftest.Pages(t, file))
}

func TestASheetExplainsSerpentsSwitches(t *testing.T) {
	text := told(t, race+`players: 4
teams: [[1, 3], [2, 4]]
way_home: true
lion: 1
marks: {5: [safe, miss]}
seats: {1: {name: hare, plural: hares, bonus: 1}}
variants: {plain: {teams: null}}
`, sheet.Options{})
	for _, want := range []string{
		"turn round and run home", "Player 1, with the hares,", "1 × lion", "Players 1 and 3 are a team.", "go 1 square farther",
		"that stands on 5", "ends on 5, you miss", "This does not apply: “Players 1 and 3",
	} {
		assert.Contains(t, text, want)
	}
}
