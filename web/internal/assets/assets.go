// Package assets bundles the browser code when the server starts, so that running Coil needs no Node.js.
package assets

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

// Prefix is where the assets are served.
const Prefix = "/assets/"

const (
	entrySuffix = ".page.ts"
	namespace   = "embedded"
)

// oldestBrowsers are those that Coil supports. eslint.config.mjs holds the code to the same ones.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.0"}, {Name: api.EngineIOS, Version: "16.0"},
	{Name: api.EngineChrome, Version: "108"}, {Name: api.EngineFirefox, Version: "121"},
}

// mediaTypes are Coil's own. Any program may have changed those of Windows, and browsers refuse a style called plain text.
var mediaTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// Bundle holds every file that a browser may ask for, by its path below Prefix.
type Bundle map[string]file

type file struct {
	data []byte
	etag string
}

// Build bundles each FEATURE/NAME.page.ts into NAME.js and, if it imports styles, NAME.css.
// Pictures are served as they are.
func Build(sources fs.FS) (Bundle, error) {
	bundle := Bundle{}
	var entries []api.EntryPoint
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if page, isEntry := strings.CutSuffix(path.Base(name), entrySuffix); isEntry {
			entries = append(entries, api.EntryPoint{InputPath: name, OutputPath: page})
		} else if err == nil && !entry.IsDir() && !isSource(name) {
			var data []byte
			data, err = fs.ReadFile(sources, name)
			bundle[name] = newFile(data)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: entries, Outdir: "out", Bundle: true, Splitting: true, Format: api.FormatESModule, Engines: oldestBrowsers,
		MinifyWhitespace: true, MinifySyntax: true, TsconfigRaw: "{}", Plugins: []api.Plugin{embedded(sources)},
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("cannot bundle the browser code:\n%s", strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	for _, output := range result.OutputFiles {
		bundle[output.Path[strings.LastIndexAny(output.Path, `/\`)+1:]] = newFile(output.Contents)
	}
	return bundle, nil
}

func isSource(name string) bool { return path.Ext(name) == ".ts" || path.Ext(name) == ".css" }

// embedded makes esbuild read from sources and never from the disk.
func embedded(sources fs.FS) api.Plugin {
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			name := path.Join(path.Dir(args.Importer), args.Path)
			switch {
			case args.Kind == api.ResolveCSSURLToken && strings.HasPrefix(args.Path, "."):
				return api.OnResolveResult{Path: Prefix + name, External: true}, nil
			case args.Kind == api.ResolveCSSURLToken:
				return api.OnResolveResult{Path: args.Path, External: true}, nil
			case !isSource(name):
				name += ".ts"
			}
			return api.OnResolveResult{Path: name, Namespace: namespace}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			data, err := fs.ReadFile(sources, args.Path)
			loader := api.LoaderTS
			if path.Ext(args.Path) == ".css" {
				loader = api.LoaderCSS
			}
			return api.OnLoadResult{Contents: new(string(data)), Loader: loader}, err
		})
	}}
}

func newFile(data []byte) file { return file{data, fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))} }

// Has reports whether there is such a file.
func (b Bundle) Has(name string) bool {
	_, found := b[name]
	return found
}

// Text is what a file holds.
func (b Bundle) Text(name string) string { return string(b[name].data) }

func (b Bundle) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, Prefix)
	asset, found := b[name]
	if !found {
		asset, found = messagesScript(name)
	}
	if !found {
		http.NotFound(w, r)
		return
	}
	if mediaType, known := mediaTypes[path.Ext(name)]; known {
		w.Header().Set("Content-Type", mediaType)
	}
	w.Header().Set("ETag", asset.etag)
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(asset.data))
}
