package content_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/salamamba"
)

func TestBuiltInsPassTheCheckAndHaveASampleGame(t *testing.T) {
	for _, name := range content.Names() {
		t.Run(name, func(t *testing.T) {
			scenario, _ := content.Load(name)
			assert.Empty(t, editor.Check(scenario))
			assert.NotEmpty(t, scenario.Text)

			source, found := content.SampleGame(name)
			require.True(t, found)
			written, err := record.ReadOne(source)
			require.NoError(t, err)
			assert.NotEmpty(t, written.Tags.Get(record.TagTitle))
			game, err := replay.Open(written, scenario)
			require.NoError(t, err)
			assert.Nil(t, game.Err)
			assert.Empty(t, game.Warnings)
			assert.NotEqual(t, rules.Open, game.Status.Result)
		})
	}
}

func TestTheRulebooksChaptersKeepToItsBox(t *testing.T) {
	for name, tokens := range map[string]int{"hide-and-seek": 32, "where-is-the-egg": 32, "four-keys": 24} {
		scenario, _ := content.Load(name)
		require.Equal(t, []string{"beginner", "expert"}, scenario.Variants())
		for _, variant := range []string{"", "beginner", "expert"} {
			compiled, err := scenario.Rules(variant)
			require.NoError(t, err)
			game := compiled.(*salamamba.Game)
			var plain, dust, inBags int
			for _, piece := range game.Pieces {
				if piece.Dust {
					dust += piece.Count
				} else {
					plain += piece.Count
				}
			}
			for _, section := range game.Sections {
				for _, lot := range section.Bag {
					inBags += lot.Count
				}
			}
			assert.Equal(t, 3, game.Levels())
			assert.Equal(t, 14, plain)
			assert.LessOrEqual(t, dust, 2)
			assert.LessOrEqual(t, len(game.Tunnels), 3)
			assert.LessOrEqual(t, inBags, tokens)
		}
	}
}
