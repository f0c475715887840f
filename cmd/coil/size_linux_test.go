package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/db"
)

// fill stores 1,000 different copies of the built-ins, each with 20 games, and returns their ids.
func fill(b *testing.B, database string) (scenarios, games []string) {
	store, err := db.Open(b.Context(), database)
	require.NoError(b, err)
	defer func() { require.NoError(b, store.Close()) }()
	for i := range 1000 {
		name := content.Names()[i%len(content.Names())]
		builtIn, _ := content.Load(name)
		sample, _ := content.SampleGame(name)
		scenario, err := store.CreateScenario(b.Context(), builtIn.Copy(fmt.Sprintf("%s %d", builtIn.Title, i), name))
		require.NoError(b, err)
		arrivals, err := store.ImportGames(b.Context(), scenario.ID, []byte(strings.Repeat(string(sample)+"\n", 20)))
		require.NoError(b, err)
		require.Len(b, arrivals, 20)
		scenarios = append(scenarios, scenario.ID)
		for _, arrival := range arrivals {
			require.True(b, arrival.Valid)
			games = append(games, arrival.ID)
		}
	}
	return scenarios, games
}

// BenchmarkAtSize has 20 clients browse a real server process without a pause. Each visit opens
// the library, lists, and a game that it steps through. It reports the 95th percentile of each
// kind of request, and the server's peak resident memory.
func BenchmarkAtSize(b *testing.B) {
	database := filepath.Join(b.TempDir(), "coil.db")
	scenarios, games := fill(b, database)
	s := serve(b, database)
	var mu sync.Mutex
	times := map[string][]time.Duration{}
	get := func(kind, path string) {
		began := time.Now()
		status, _, err := s.call(http.MethodGet, path, "")
		took := time.Since(began)
		assert.NoError(b, err)
		assert.Equal(b, http.StatusOK, status, path)
		mu.Lock()
		defer mu.Unlock()
		times[kind] = append(times[kind], took)
	}
	for b.Loop() {
		var clients sync.WaitGroup
		for client := range uint64(20) {
			clients.Go(func() {
				random := rand.New(rand.NewPCG(client, 0))
				for range 40 {
					scenario, game := scenarios[random.IntN(len(scenarios))], games[random.IntN(len(games))]
					get("library", fmt.Sprintf("/?sort=title&page=%d", 1+random.IntN(40)))
					get("library", "/?search="+strconv.Itoa(random.IntN(100)))
					get("library", "/api/v1/scenarios/"+scenario+"/thumbnail.svg")
					get("lists", fmt.Sprintf("/games?page=%d", 1+random.IntN(800)))
					get("lists", "/games?result=won&search=ann")
					get("lists", "/scenarios/"+scenario+"/games")
					get("replay", "/games/"+game)
					for turn := range 5 {
						get("step", fmt.Sprintf("/api/v1/games/%s/positions/%d", game, turn+1))
					}
				}
			})
		}
		clients.Wait()
	}
	for kind, all := range times {
		slices.Sort(all)
		b.ReportMetric(all[len(all)*95/100].Seconds()*1000, kind+"-p95-ms")
	}
	b.ReportMetric(s.megabytes(b, "VmHWM"), "peak-MB")
}
