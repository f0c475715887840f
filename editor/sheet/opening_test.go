package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/editor"
	"coil/editor/sheet"
)

func TestTheOpeningIsTheFirstParagraphsInPlainWords(t *testing.T) {
	const race = "format: 1\ngame: serpent\ntitle: Race\nsquares: 30\n"
	text := `text: "# Race\n\nIt is **{{squares}}**\nsquares.\n\nOff we go.\n\n## Later\n\nMore."`
	assert.Equal(t, []string{"It is 30 squares.", "Off we go."}, sheet.Opening(editor.Read([]byte(race+text))))
	assert.Empty(t, sheet.Opening(editor.Read([]byte(race))))
	assert.Empty(t, sheet.Opening(editor.Read([]byte(race+"playres: 2\n"+text))))
}
