package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coil/replay/record"
)

// awkwardText draws text full of what the notation gives a meaning.
var awkwardText = rapid.Custom(func(t *rapid.T) string {
	parts := []string{"{", "}", `\`, `"`, "”", "]", "[", `[Stars "2"]`, "|", "\n", "\n1. ", " ", "\u00a0", "(", ")", "...", "é", "word"}
	return strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 8).Draw(t, "parts"), ""))
})

func TestAnyCommentTagOrScenarioSurvivesWritingAndReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		action := record.NewAction("6 enter")
		action.Comment = awkwardText.Draw(t, "comment")
		written := &record.Record{
			Tags:     record.Tags{{Name: record.TagScenario, Value: "serpent"}},
			Comment:  awkwardText.Draw(t, "opening comment"),
			Main:     record.Line{{Number: 1, Actions: []record.Action{action}}},
			Scenario: []byte("text: |\n\n  " + awkwardText.Draw(t, "scenario") + "\n"),
		}
		written.Tags.Set("Note", awkwardText.Draw(t, "tag"))

		got, err := record.ReadOne([]byte(written.String()))
		require.NoError(t, err)
		require.Nil(t, got.Fault)
		require.Equal(t, written.Tags.Get("Note"), got.Tags.Get("Note"))
		require.Equal(t, written.Comment, got.Comment)
		require.Equal(t, action.Comment, got.Main[0].Actions[0].Comment)
		require.Equal(t, string(written.Scenario), string(got.Scenario))
	})
}
