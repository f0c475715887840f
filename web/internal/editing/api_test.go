package editing_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/tilemap"
	"coil/web/internal/webtest"
)

func TestBadRequestsAreRefusedWithTheirCause(t *testing.T) {
	type fields = map[string]string
	const serpent = "{format: 1, game: serpent}"
	s := webtest.Start(t)
	for _, c := range []struct {
		route string
		body  any
		says  string
	}{
		{"inspect", fields{"json": "[]"}, "must be a JSON object"},
		{"rename", fields{"source": serpent, "thing": "section", "from": "a", "to": "b"}, "no section"},
		{"rename", fields{"source": "[", "thing": "castle"}, "no castle"},
		{"inspect", map[string]any{"source": "{format: 1, game: serpent, variants: {a: {}}}", "before": []string{"3"}}, "must be a JSON object"},
		{"edit", fields{"source": serpent, "op": "resize", "key": "a"}, "no section"},
		{"picture", fields{"source": serpent, "part": "track"}, "no part"},
		{"picture", fields{"part": "board"}, "empty"},
		{"tiled", "<map", "line 1"},
		{"cells", "", "no cells"},
	} {
		assert.Contains(t, s.Post("/api/v1/editor/"+c.route, c.body).Want(http.StatusUnprocessableEntity).Body, c.says)
	}
	s.Post("/api/v1/editor/tiled", strings.Repeat(" ", tilemap.MaxSize+1)).Want(http.StatusRequestEntityTooLarge)
	assert.Contains(t, s.Get("/api/v1/editor/schema").Want(http.StatusOK).Body, "Coil scenario")
}

func TestABuiltInOffersACopy(t *testing.T) {
	page := webtest.Start(t).Get("/scenarios/serpent/edit").Want(http.StatusOK).Body
	assert.Contains(t, page, "Make my own copy")
	assert.NotContains(t, page, `id="editor"`)
}

func TestInspectingCarriesAndAnEditSaysItsCosts(t *testing.T) {
	const source = `{format: 1, game: salamamba, title: x, sections: {a: {map: "...", spaces: [B1]}}, layout: {a: {at: A1}}, bags: {a: {gnome: 1}}, pieces: {S: 3},
		dice: {magic: [hat1], snake: [1]}, track: {last: 9, stars: [0]}, start: a.A1 east, goal: [have 1 gnome], variants: {v: {name: Für Große, sections: {a: {map: "..T"}}}}}`
	s := webtest.Start(t)
	var read, carried, previewed struct {
		Source, JSON string
		Kept, Costs  []editor.Remark
	}
	s.Post("/api/v1/editor/inspect", map[string]any{"source": source}).Want(http.StatusOK).Into(&read)
	assert.Contains(t, read.JSON, `"a.A1 E"`)
	draft := map[string]any{"source": source, "json": strings.Replace(read.JSON, `"..."`, `"o.~"`, 1), "before": []string{read.JSON}}
	s.Post("/api/v1/editor/inspect?language=de", draft).Want(http.StatusOK).Into(&carried)
	assert.Contains(t, carried.JSON, `"o.T\n"`)
	assert.Contains(t, carried.Source, "a.A1 east")
	require.Len(t, carried.Kept, 1)
	assert.Equal(t, "Im Gebiet „A“ behält die Variante auf C1 ihr eigenes Gelände.", carried.Kept[0].Text)

	s.Post("/api/v1/editor/edit", map[string]any{"source": source, "op": "resize", "key": "a", "right": -1, "preview": true}).Want(http.StatusOK).Into(&previewed)
	assert.Empty(t, previewed.Source)
	assert.Equal(t, []editor.Remark{{
		Text: "1 cell that the variant has painted is cut off.", Variant: "v", VariantName: "Für Große", Path: []string{"sections", "a", "map"}, Cells: []string{"a.C1"},
	}}, previewed.Costs)
}
