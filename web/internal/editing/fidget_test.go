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
			webtest.Eval[bool](d.Browser, fmt.Sprintf("Boolean(window.fidget = (%s)(%d))", strings.TrimSpace(fidget), len(name)))
			for step := range 100 {
				webtest.Eval[bool](d.Browser, fmt.Sprintf("fidget(%t)", step == 50))
			}
			d.Until(`(document.querySelector("dialog")?.close(), !document.querySelector("dialog, .editor[data-editing]"))`)
			undone := 0
			for webtest.Eval[bool](d.Browser, `(undo => !undo.disabled && !undo.click())(document.querySelector(".editor-bar [aria-label^=Undo]"))`) {
				undone++
			}
			assert.Equal(t, string(editor.Read([]byte(source)).YAML()), d.savedText())
		})
	}
}
