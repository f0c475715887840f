package web_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// TestUnits runs the tests in every NAME.test.ts of the browser code, each file on a fresh page of Coil's.
func TestUnits(t *testing.T) {
	t.Parallel()
	b := webtest.Start(t).Browser(webtest.Laptop)
	require.NoError(t, fs.WalkDir(os.DirFS("assets"), ".", func(name string, _ fs.DirEntry, err error) error {
		if unit, isTest := strings.CutSuffix(name, ".test.ts"); isTest {
			t.Run(strings.ReplaceAll(unit, "/", "."), func(t *testing.T) { runUnit(t, b.For(t), name) })
		}
		return err
	}))
}

func runUnit(t *testing.T, b *webtest.Browser, name string) {
	entry := fmt.Sprintf(`import "./%s"; export { runTests } from "./lib/testing";`, name)
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: entry, ResolveDir: "assets"},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "unit", Loader: map[string]api.Loader{".css": api.LoaderEmpty},
	})
	require.Empty(t, api.FormatMessages(built.Errors, api.FormatMessagesOptions{}))

	b.Open(webtest.MissingPage)
	results := webtest.Eval[[][2]string](b, string(built.OutputFiles[0].Contents)+"unit.runTests()")
	assert.NotEmpty(t, results, "the file has no test")
	for _, result := range results {
		if test, failure := result[0], result[1]; failure != "" {
			t.Errorf("%s:\n%s", test, failure)
		}
	}
}
