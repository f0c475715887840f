package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"

	"coil/content"
	"coil/editor"
	"coil/editor/tilemap"
	"coil/replay/record"
)

const mostMegabytes = 400

var onlyRoutes = flag.String("routes", "", "measure only the routes that match this")

// megabytes reads a figure about a process's memory: VmRSS is what it has now, and VmHWM its peak.
func (s server) megabytes(b *testing.B, figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	require.NoError(b, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(b, err)
	return kibibytes * 1024 / 1e6
}

func hideAndSeek() (scenario, game string) {
	source, _ := content.Source("hide-and-seek")
	sample, _ := content.SampleGame("hide-and-seek")
	return string(editor.Read(source).YAML()), regexp.MustCompile(`(?m)^\[(Scenario|Fingerprint).*\n`).ReplaceAllString(string(sample), "")
}

// withText puts a rule text in the place of a scenario's own.
func withText(scenario, text string) string {
	return regexp.MustCompile(`(?m)^text:.*\n(( .*)?\n)*`).ReplaceAllString(scenario, "") + "text: " + strconv.Quote(text) + "\n"
}

// withPictures adds pictures to a scenario, and shows them in its text.
func withPictures(b *testing.B, scenario string, count byte, draw func(n byte) image.Image) string {
	text, images := "", "images:\n"
	for n := range count {
		var file bytes.Buffer
		require.NoError(b, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, draw(n)))
		text += fmt.Sprintf("![Photo](photo%d)\n\n", n)
		images += fmt.Sprintf("  photo%d: %s\n", n, editor.Image{MediaType: "image/png", Data: file.Bytes()}.DataURI())
	}
	return withText(scenario, text) + images
}

// photo does not compress, so that five fill a file.
func photo(n byte) image.Image {
	noise := image.NewGray(image.Rect(0, 0, 3150, 3150))
	_, _ = rand.NewChaCha8([32]byte{n}).Read(noise.Pix)
	return noise
}

// poster is small as a file, and has as many pixels as a picture may.
func poster(n byte) image.Image {
	flat := image.NewNRGBA(image.Rect(0, 0, 8000, editor.MaxImagePixels/8000))
	flat.Pix[0] = n
	return flat
}

func largestBoard() string {
	file := "format: 1\ngame: salamamba\ntitle: A Wide Forest\nsections:\n  grove:\n    map: |\n" +
		strings.Repeat("      "+strings.Repeat(".", 128)+"\n      "+strings.Repeat(".T.~", 32)+"\n", 64) +
		"    spaces: [C1, E1]\nlayout: {grove: {at: A1}}\nbags: {grove: {gnome: 2}}\npieces: {S: 2, L: 2}\n" +
		"dice: {magic: [hat1], snake: [1, 2]}\ntrack: {last: 10, stars: [0]}\nstart: {hat1: grove.A1 E}\ngoal: [have 2 gnome]\nvariants:\n"
	for n := range editor.MaxVariants {
		file += fmt.Sprintf("  v%d: {track: {last: %d}}\n", n, 11+n)
	}
	return file
}

func longestRecord() string {
	var text strings.Builder
	for turn := range record.MaxTurns - 1 {
		fmt.Fprintf(&text, "%d. 2 pass {%s}\n", turn+1, strings.Repeat("word ", 12))
	}
	return text.String()
}

// A subject is a scenario and a record on it, one of which is just below a limit.
type subject struct {
	name, scenario, game string
	// routes matches those that the limit bears on.
	routes string
}

func subjects(b *testing.B) []subject {
	scenario, game := hideAndSeek()
	photos := withPictures(b, scenario, 5, photo)
	const nearly = editor.MaxSize - 16<<10
	const sentence = "The snake *finds* a gnome.\n\n"
	return []subject{
		{"photos", photos, game, "."},
		{"photos-in-JSON", string(editor.Read([]byte(photos)).JSON()), game, "scenarios$|revisions|editor/(inspect|edit)|copy"},
		{"most-pixels", withPictures(b, scenario, 2, poster), game, "sheet|kit|publication|thumbnail"},
		{"longest-text", withText(scenario, strings.Repeat(sentence, nearly/len(strconv.Quote(sentence)))), game, "scenarios$|revisions|editor/inspect|sheet|publication"},
		{"most-values", scenario + "notes: [" + strings.Repeat("[abcd],", 124_000) + "0]\n", "", "scenarios$|revisions|editor/(inspect|edit)|preview"},
		{"largest-board", largestBoard(), "setup start hat1\n", "."},
		{"longest-record", spiral("Race"), longestRecord(), "games|impact"},
		{"most-games", spiral("Race"), strings.Repeat("[Title \"Short\"]\n1. 6 enter {"+strings.Repeat("word ", 75)+"}\n\n", record.MaxGames), "games$|impact|results"},
	}
}

// gauge sends requests to a server process, and notes its peak memory during each.
type gauge struct {
	server
	b        *testing.B
	database string
	// alone starts a new server when an earlier request has left much behind.
	alone bool
	peak  float64
}

func (g *gauge) send(method, path string, body []byte) (id string) {
	if g.alone && g.megabytes(g.b, "VmRSS") > 120 {
		require.NoError(g.b, g.Process.Signal(os.Interrupt))
		require.NoError(g.b, g.Wait())
		g.server = serve(g.b, g.database)
	}
	require.NoError(g.b, os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", g.Process.Pid), []byte("5"), 0)) // which forgets the peak
	request, err := http.NewRequestWithContext(g.b.Context(), method, g.url+path, bytes.NewReader(body))
	require.NoError(g.b, err)
	response, err := client.Do(request)
	require.NoError(g.b, err)
	defer func() { _ = response.Body.Close() }()
	start, _ := io.ReadAll(io.LimitReader(response.Body, 200))
	_, err = io.Copy(io.Discard, response.Body)
	require.NoError(g.b, err)
	if found := regexp.MustCompile(`"id":"([\w-]+)"`).FindSubmatch(start); found != nil {
		id = string(found[1])
	}
	if response.StatusCode == http.StatusAccepted {
		g.follow(id)
	}

	peak := g.megabytes(g.b, "VmHWM")
	g.peak = max(g.peak, peak)
	if response.StatusCode < http.StatusBadRequest {
		start = nil
	}
	if testing.Verbose() {
		fmt.Printf("%4.0f MB  %d %s %s %.110s\n", peak, response.StatusCode, method, path, bytes.Join(bytes.Fields(start), []byte(" ")))
	}
	assert.Less(g.b, response.StatusCode, http.StatusInternalServerError, "%s %s", method, path)
	if peak > mostMegabytes {
		g.b.Errorf("%s %s took %.0f MB", method, path, peak)
	}
	return id
}

// follow lets a job run for a while, and cancels it if that is not enough.
func (g *gauge) follow(job string) {
	for began, method := time.Now(), http.MethodGet; ; time.Sleep(100 * time.Millisecond) {
		_, status, err := g.call(method, "/api/v1/jobs/"+job, "")
		require.NoError(g.b, err)
		if !strings.Contains(status, `"state":"running"`) && !strings.Contains(status, `"state":"waiting"`) {
			return
		}
		if time.Since(began) > 5*time.Second {
			method = http.MethodDelete
		}
	}
}

// operation is what the API's description says of a route.
type operation struct {
	RequestBody struct {
		Content map[string]any
	}
}

// bodyFor has the largest body of the kind that a route takes.
func (s subject) bodyFor(b *testing.B, path string, op operation) []byte {
	takes := func(mediaType string) bool { _, found := op.RequestBody.Content[mediaType]; return found }
	switch {
	case takes("application/yaml"):
		return []byte(s.scenario)
	case takes("text/plain"):
		return []byte(s.game)
	case takes("font/sfnt"):
		return slices.Concat(goregular.TTF, make([]byte, 64<<20-len(goregular.TTF)))
	case strings.HasSuffix(path, "/tiled"):
		layer := `{"type": "tilelayer", "width": 128, "height": 128, "data": [` + strings.Repeat("1,", 128*128-1) + `1]}`
		return []byte(`{"width": 128, "height": 128, "layers": [` + strings.Repeat(layer+",", tilemap.MaxSize/(len(layer)+1)-2) + layer + `]}`)
	case strings.HasSuffix(path, "/cells"), strings.HasSuffix(path, "/sheets"):
		return []byte(strings.Repeat(strings.Repeat("T,", 127)+"water"+strings.Repeat(" ", 9000)+"\n", 128))
	case !takes("application/json"):
		return nil
	}
	fields := map[string]any{"games": 20, "targets": []float64{0.5}, "game": "serpent"}
	switch edited := strings.Replace(s.scenario, "Forest", "Woods", 1); {
	case strings.HasSuffix(path, "/track"):
		fields = map[string]any{"base": 3, "last": 40, "stars": []int{0}}
	case strings.HasSuffix(path, "/revisions"):
		fields = map[string]any{"source": edited, "base": 1}
	case strings.HasSuffix(path, "/inspect"), strings.HasSuffix(path, "/edit"):
		fields = map[string]any{
			"source": s.scenario, "json": string(editor.Read([]byte(edited)).JSON()), "op": "resize", "thing": "section", "key": "grove", "bottom": -1,
		}
	case strings.Contains(path, "/editor/"):
		fields = map[string]any{"source": s.scenario, "thing": "section", "from": "grove", "to": "wood", "name": "grove", "part": "board"}
	case strings.HasSuffix(path, "/edits"), strings.HasSuffix(path, "/preview"):
		fields = map[string]any{"version": 1, "op": "text", "text": s.game + "{One more word.}\n", "line": 1, "column": 1}
	}
	body, err := json.Marshal(fields)
	require.NoError(b, err)
	return body
}

var pages = []string{
	"/", "/games", "/games/{id}", "/scenarios/{id}", "/scenarios/{id}/edit", "/scenarios/{id}/history", "/scenarios/{id}/playtest",
	"/scenarios/{id}/games", "/scenarios/{id}/play", "/scenarios/{id}/sheet",
}

// tryEveryRoute takes the routes from the API's description, so that a new one is measured too.
func (g *gauge) tryEveryRoute(s subject) {
	scenario := g.send(http.MethodPost, "/api/v1/scenarios?draft=true", []byte(s.scenario))
	require.NotEmpty(g.b, scenario)
	game := g.send(http.MethodPost, "/api/v1/games?scenario="+scenario, []byte(s.game))
	fill := strings.NewReplacer("scenarios/{id}", "scenarios/"+scenario, "games/{id}", "games/"+game, "{revision}", "2", "{at}", "start").Replace

	_, description, err := g.call(http.MethodGet, "/api/v1/openapi.json", "")
	require.NoError(g.b, err)
	var api struct {
		Paths map[string]map[string]operation
	}
	require.NoError(g.b, json.Unmarshal([]byte(description), &api))
	for _, page := range pages {
		api.Paths[page] = map[string]operation{"get": {}}
	}
	queries := map[string][]string{
		"post /api/v1/games":               {"?scenario=" + scenario},
		"get /api/v1/games/{id}/export":    {"", "?carry=true"},
		"get /api/v1/scenarios/{id}/sheet": {"", "?format=html"},
	}
	for _, method := range []string{"post", "put", "get"} {
		for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
			op, found := api.Paths[path][method]
			wanted := regexp.MustCompile(s.routes).MatchString(path) && regexp.MustCompile(*onlyRoutes).MatchString(path)
			if !found || !wanted || strings.Contains(fill(path), "{") {
				continue
			}
			if queries[method+" "+path] == nil {
				queries[method+" "+path] = []string{""}
			}
			for _, query := range queries[method+" "+path] {
				g.send(strings.ToUpper(method), fill(path)+query, s.bodyFor(g.b, path, op))
			}
		}
	}
}

// BenchmarkMemory sends input just below the limits to every route of a real server process, and reports the most
// resident memory that it had during a request. With -v it lists each request. "In a row" keeps one process
// for all of them, with what its caches hold.
func BenchmarkMemory(b *testing.B) {
	all := subjects(b)
	for _, way := range []string{"alone", "in-a-row"} {
		for _, s := range all {
			b.Run(way+"/"+s.name, func(b *testing.B) {
				for b.Loop() {
					g := gauge{b: b, database: filepath.Join(b.TempDir(), "coil.db"), alone: way == "alone"}
					g.server = serve(b, g.database)
					g.tryEveryRoute(s)
					b.ReportMetric(g.peak, "peak-MB")
				}
			})
		}
	}
}
