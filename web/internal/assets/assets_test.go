package assets

import (
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABundleHasOnlyPagesAndIsWrittenForOldBrowsers(t *testing.T) {
	bundle, err := Build(fstest.MapFS{
		"shelf/shelf.page.ts": {Data: []byte(`import "./shelf.css"; class Shelf { static { document.title = "" } }`)},
		"shelf/shelf.css":     {Data: []byte(`@media (width <= 40rem) { p { margin: 0 } }`)},
		"shelf/shelf.test.ts": {Data: []byte(`alert("a test")`)},
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"shelf.css", "shelf.js"}, slices.Sorted(maps.Keys(bundle)))
	// Safari reads these two from 16.4.
	assert.NotContains(t, string(bundle["shelf.js"].data), "static")
	assert.Contains(t, string(bundle["shelf.css"].data), "max-width:40rem")
}

func TestMediaTypesDoNotComeFromTheSystem(t *testing.T) {
	for extension, want := range map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"} {
		require.NoError(t, mime.AddExtensionType(extension, "text/plain"))
		answer := httptest.NewRecorder()
		Bundle{"a" + extension: newFile(nil)}.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, Prefix+"a"+extension, nil))
		assert.Contains(t, answer.Header().Get("Content-Type"), want)
	}
}
