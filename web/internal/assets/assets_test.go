package assets

import (
	"maps"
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
