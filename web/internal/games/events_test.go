package games_test

import (
	"net/http"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// seating is what a game's answer says about its table.
type seating struct {
	Version           int
	Stamp, Dice, Last string
	Bots, Seats       []string
	CanTakeBack       bool `json:"can_take_back"`
	Guest, Veiled     bool
	Watched, Undoable bool
	Places            []struct{ Taken, Mine bool }
}

func seatingOf(s *webtest.Server, id string) (game seating) {
	s.Get("/api/v1/games/" + id).Want(http.StatusOK).Into(&game)
	return game
}

// send makes an edit at the end of a game as it now is.
func send(s *webtest.Server, id, op, text string) webtest.Reply {
	game := seatingOf(s, id)
	return s.Post("/api/v1/games/"+id+"/edits", fields{"version": game.Version, "op": op, "at": game.Last, "text": text})
}

func turnsOf(s *webtest.Server, id string) string {
	_, turns, _ := strings.Cut(s.Get("/api/v1/games/"+id+"/export").Want(http.StatusOK).Body, "]\n\n")
	return strings.TrimSpace(turns)
}

func TestEveryKindOfChangeIsAnEvent(t *testing.T) {
	s := webtest.Start(t)
	id, other := s.AddGame("serpent", "1. 6 enter\n"), s.AddGame("serpent", "1. 6 enter\n")
	path := "/api/v1/games/" + id
	stream, both := s.Stream(path+"/events"), s.Stream(path+"/events?also="+other)
	last := stream.Next()
	assert.Equal(t, 1, last.Version)
	assert.Equal(t, []string{id, other}, []string{both.Next().ID, both.Next().ID})

	send(s, other, "play", "2 pass").Want(http.StatusOK)
	assert.Equal(t, other, both.Next().ID)
	for _, change := range []struct {
		name    string
		version int
		make    func()
	}{
		{"move", 2, func() { send(s, id, "play", "2 pass") }},
		{"comment", 3, func() { send(s, id, "comment", "Hm") }},
		{"undo", 4, func() { send(s, id, "undo", "") }},
		{"text", 5, func() { send(s, id, "text", "1. 6 enter\n") }},
		{"dice", 5, func() { s.Do(http.MethodPatch, path+"/table", fields{"dice": "table"}) }},
		{"bot", 6, func() { s.Do(http.MethodPatch, path+"/table", fields{"seat": 1, "bot": "casual"}) }},
		{"join", 6, func() { s.Guest(id, 0) }},
		{"end of a seat", 6, func() { s.Do(http.MethodDelete, path+"/seats/0", nil) }},
		{"trash", 6, func() { s.Do(http.MethodDelete, path, nil) }},
		{"restore", 6, func() { s.Post(path+"/restore", nil) }},
	} {
		change.make()
		event := stream.Next()
		assert.Equal(t, webtest.Event{ID: id, Version: change.version, Stamp: seatingOf(s, id).Stamp}, event, change.name)
		assert.NotEqual(t, last.Stamp, event.Stamp, change.name)
		last = event
	}
	s.Get("/api/v1/games/nothing/events").Want(http.StatusNotFound)
	assert.Contains(t, s.Get(path+"/events?also="+strings.Repeat(other+",", 100)).Want(http.StatusBadRequest).Body, "limit of 100 games")
}

func TestAHundredStreamsEndWithTheServerAndCatchUpAfterIt(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame("serpent", "1. 6 enter\n")
	streams := make([]*webtest.Stream, 100)
	for i := range streams {
		streams[i] = s.Stream("/api/v1/games/" + id + "/events")
		streams[i].Next()
	}
	send(s, id, "play", "2 pass").Want(http.StatusOK)
	for _, stream := range streams {
		require.Equal(t, 2, stream.Next().Version)
	}
	s.Restart()
	for _, stream := range streams {
		stream.Ends() // a server that had waited in vain would have cut them, which is an error
	}
	send(s, id, "undo", "").Want(http.StatusOK)
	assert.Equal(t, 3, s.Stream("/api/v1/games/"+id+"/events").Next().Version)
}

// BenchmarkIdleStreams reports the processor time of a second in which a hundred streams hear nothing, and then stops the server.
func BenchmarkIdleStreams(b *testing.B) {
	s := webtest.Start(b)
	id := s.AddGame("serpent", "1. 6 enter\n")
	for range 100 {
		s.Stream("/api/v1/games/" + id + "/events").Next()
	}
	before := processorTime()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric((processorTime()-before)*1000/float64(b.N), "cpu-ms/s")
	began := time.Now()
	s.Stop()
	b.ReportMetric(time.Since(began).Seconds()*1000, "ms/stop")
}

// processorTime is in seconds. The runtime brings its count up to date when it collects, which adds a little.
func processorTime() float64 {
	runtime.GC()
	samples := []metrics.Sample{{Name: "/cpu/classes/user:cpu-seconds"}}
	metrics.Read(samples)
	return samples[0].Value.Float64()
}
