package editing_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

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
