package games_test

import (
	"fmt"
	"net/http"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// circling is a game on a field in which the snake goes round and round, with so many grows and shrinks in a turn.
func circling(turns, grows int) string {
	var text strings.Builder
	for turn := range turns {
		fmt.Fprintf(&text, "%d. roll eye %d", turn+1, 2*grows)
		for i := range grows {
			fmt.Fprintf(&text, "; grow %c; shrink", "ESWN"[(turn*grows+i)%4])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func field(side int) string {
	return "format: 1\ngame: salamamba\ntitle: Field\nsections:\n  field:\n    map: |\n" +
		strings.Repeat("      "+strings.Repeat(".", side)+"\n", side) + `    spaces: [H9]
layout: {field: {at: A1}}
bags: {field: {gnome: 1}}
pieces: {S: 9, L: 9}
dice: {magic: [eye, arc, hat1], snake: [2, 6]}
track: {last: 9, stars: [0]}
turn_limit: 50000
start: field.A3 E
goal: [have 1 gnome]
`
}

// BenchmarkEdit does what the page does: an edit that asks for the changes, and then the position that it leads to.
// Each round is a move, a comment in the middle of the game, a side line, and the undoing of all three.
func BenchmarkEdit(b *testing.B) {
	s := webtest.Start(b)
	for _, game := range []struct {
		name, scenario, move string
		record               func(turns int) string
	}{
		{"serpent", s.AddScenario("{format: 1, game: serpent, title: Endless, turn_limit: 50000}"), "6 enter", passes},
		{"salamamba", s.AddScenario(field(12)), "roll arc 6", func(turns int) string { return circling(turns, 1) }},
	} {
		for _, turns := range []int{100, 10_000} {
			b.Run(fmt.Sprint(game.name, "/", turns), func(b *testing.B) {
				c, bytes := follow(s, s.AddGame(game.scenario, game.record(turns))), 0
				c.edit(fields{"op": "describe", "title": "The first edit cuts an imported record into pieces"})
				round := []fields{
					{"op": "play", "at": fmt.Sprint(turns), "text": game.move}, {"op": "comment", "at": fmt.Sprint(turns / 2), "text": "Hm"},
					{"op": "play", "at": fmt.Sprint(turns - 2), "text": game.move}, {"op": "undo"}, {"op": "undo"}, {"op": "undo"},
				}
				for b.Loop() {
					for _, edit := range round {
						bytes += c.edit(edit)
						s.Get(c.path + "/positions/" + c.at).Want(http.StatusOK)
					}
				}
				edits := float64(b.N * len(round))
				b.ReportMetric(b.Elapsed().Seconds()*1000/edits, "ms/edit")
				b.ReportMetric(float64(bytes)/edits, "answer-B/edit")
			})
		}
	}
}

// peakOf is the most memory that the process holds while it works, beyond what it held before, in MB. The test's client
// is in the same process, so this overstates the server's.
func peakOf(work func()) float64 {
	held := func() float64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) / 1e6
	}
	runtime.GC()
	before, peak, done := held(), 0.0, make(chan struct{})
	var watching sync.WaitGroup
	watching.Go(func() {
		for tick := time.Tick(2 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-tick:
				peak = max(peak, held())
			}
		}
	})
	work()
	close(done)
	watching.Wait()
	return max(0, peak-before)
}

// BenchmarkMemory gives the heap's peak for the costliest requests about records just below the limits.
func BenchmarkMemory(b *testing.B) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(200 << 20)) // as coil serve does
	for _, c := range []struct {
		name, scenario string
		record         func() string
	}{
		{"50,000 turns on the largest board", field(128), func() string { return circling(49_990, 3) }},
		{"one long side line", field(128), func() string { return "1. roll eye 2\n(" + circling(33_000, 1) + ")" }},
		{"33,000 side lines", field(128), func() string { return "1. roll eye 2\n" + strings.Repeat("("+circling(1, 1)+")\n", 33_000) }},
		{"10,000 games", field(128), func() string { return strings.Repeat("[Title \"a\"]\n"+circling(5, 3), 10_000) }},
		{"a carried scenario of 60 MB", yard(b), func() string {
			return won + "| " + strings.ReplaceAll(withPhotos(b, strings.Replace(yard(b), "last: 9", "last: 8", 1), 45), "\n", "\n| ")
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, text := webtest.Start(b), c.record()
			scenario := s.AddScenario(c.scenario)
			for b.Loop() {
				var game *client
				var id string
				report := func(what string, work func()) { b.ReportMetric(peakOf(work), what+"-MB") }
				report("import", func() {
					arrival := arrive(s, scenario, text)
					require.True(b, arrival.Valid, arrival.Error)
					id = arrival.ID
				})
				report("open", func() { s.Get("/api/v1/games/" + id).Want(http.StatusOK) })
				game = &client{server: s, path: "/api/v1/games/" + id, Version: 1}
				report("edit", func() { game.try(fields{"op": "replace", "at": "1.1", "text": "roll arc 6"}).Want(http.StatusOK) })
				report("preview", func() { s.Post(game.path+"/preview", fields{"text": game.text() + " ", "line": 9}).Want(http.StatusOK) })
				report("export", func() { s.Get(game.path + "/export?carry=true").Want(http.StatusOK) })
			}
		})
	}
}

// BenchmarkStep steps around turn 5,000 of a Serpent game and in the middle of a Salamamba one. In the browser,
// step-ms runs from the click until the page is laid out again, with a pause between clicks for the animation.
func BenchmarkStep(b *testing.B) {
	s := webtest.Start(b)
	for name, game := range map[string]struct{ id, at string }{
		"serpent":   {s.AddGame("serpent", passes(5000)), "4999.1"},
		"salamamba": {s.Post("/api/v1/scenarios/hide-and-seek/sample", nil).ID(), "15.1"},
	} {
		b.Run(name+"/server", func(b *testing.B) {
			for b.Loop() {
				s.Get("/api/v1/games/" + game.id + "/positions/" + game.at).Want(http.StatusOK)
			}
		})
		b.Run(name+"/browser", func(b *testing.B) {
			page, total := table{s.Browser(webtest.Laptop), s}, 0.0
			page.Open("/games/" + game.id + "?at=" + game.at)
			page.settle()
			for i := 0; b.Loop(); i++ {
				total += webtest.Eval[float64](page.Browser, `new Promise(done => setTimeout(() => {
					const [game, began] = [document.querySelector(".game"), performance.now()];
					const watch = new MutationObserver(() => {
						if (game.hasAttribute("data-busy") || game.offsetHeight === 0) return;
						watch.disconnect();
						done(performance.now() - began);
					});
					watch.observe(game, {attributes: true});
					document.querySelector("`+[]string{"#previous", "#next"}[i%2]+`").click();
				}, 350))`)
			}
			b.ReportMetric(total/float64(b.N), "step-ms")
		})
	}
}
