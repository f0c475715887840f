package editing_test

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/content"
	"coil/editor"
	"coil/web/internal/webtest"
)

//go:embed testdata/fidget.js
var fidget string

// A draft may hold anything anywhere.
const muddle = `{format: 1, game: salamamba, sections: {a: {map: "?.\n.", spaces: [Z99, x], passages: [A1-A1]}, b: 7}, layout: {a: {at: 0}, c: []},
bags: {a: {ghost: -1}}, placed: [1], tokens: {x: []}, portals: {p: {entrance: {9: a}}}, pieces: {Q: x, "": 1}, dice: 1, track: {last: far, stars: x},
start: [], goal: {a: b}, rules: {r: 1}, variants: {v: 3}}`

func TestWhateverIsDoneCanBeUndone(t *testing.T) {
	sources := map[string]string{"muddle": muddle}
	for _, name := range []string{"midnight-picnic", "river-race"} {
		source, _ := content.Source(name)
		sources[name] = string(source)
	}
	for name, source := range sources {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := webtest.Start(t)
			d := open(t, s, s.Post("/api/v1/scenarios?draft=true", source).ID())
			undone := webtest.Eval[int](d.Browser, fmt.Sprintf("(%s)(%d, %d)", strings.TrimSpace(fidget), len(name), 100))
			assert.Greater(t, undone, 10)
			assert.Equal(t, string(editor.Read([]byte(source)).YAML()), d.savedText())
		})
	}
}
