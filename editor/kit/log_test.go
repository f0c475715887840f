package kit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/rules"
)

func TestTheLogSheetsExamplesAreNotation(t *testing.T) {
	for name, more := range map[string]string{"serpent": "", "where-is-the-egg": "tokens: {boots: {use: [moves +1]}}\n"} {
		source, _ := content.Source(name)
		game, err := editor.Read(append(source, more...)).Rules("")
		require.NoError(t, err)
		box, err := boxOf(game)
		require.NoError(t, err)
		for _, entry := range box.log(map[string]bool{"reroll": true}).crib {
			if entry.idle {
				continue
			}
			for action := range strings.SplitSeq(entry.notation, ";") {
				if _, violation := game.Start(1).Play(rules.Attempt{Words: strings.Fields(action)}); violation != nil {
					assert.NotEqual(t, rules.CodeSyntax, violation.Code, "%s: %s", action, violation.Message)
				}
			}
		}
	}
}
