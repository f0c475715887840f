package playtesting_test

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor/playtest"
	"coil/replay"
	"coil/web/internal/webtest"
)

type object = map[string]any

func pond(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../../../rules/bot/testdata/pond.yaml")
	require.NoError(t, err)
	return string(source)
}

type job struct {
	ID, State string
	Done      int
	Result    db.Playtest
}

func await(t *testing.T, s *webtest.Server, id string, until func(job) bool) (j job) {
	t.Helper()
	require.Eventually(t, func() bool {
		j = job{} // or a field that the next answer leaves out would keep its old value
		s.Get("/api/v1/jobs/" + id).Want(http.StatusOK).Into(&j)
		return until(j)
	}, time.Minute, 10*time.Millisecond)
	return j
}

func ended(j job) bool { return j.State != "waiting" && j.State != "running" }

func play(t *testing.T, s *webtest.Server, path string, request object) db.Playtest {
	t.Helper()
	j := await(t, s, s.Post("/api/v1/scenarios/"+path, request).Want(http.StatusAccepted).ID(), ended)
	require.Equal(t, "finished", j.State)
	return j.Result
}

func TestAReportIsKeptWithItsRevision(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t))
	first := play(t, s, id+"/playtests", object{"games": 500, "seed": uint64(1<<64 - 1)})
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/track", object{"base": 1, "last": 12, "stars": []int{0, 2, 4}}).Want(http.StatusOK)
	second := play(t, s, id+"/playtests", object{"games": 500, "seed": first.Seed})
	s.Restart()

	var kept db.Playtest
	s.Get("/api/v1/playtests/" + first.ID).Want(http.StatusOK).Into(&kept)
	assert.Equal(t, []int{1, 2}, []int{kept.Revision, second.Revision})
	assert.Equal(t, uint64(1<<64-1), kept.Seed)
	assert.Equal(t, first.Report, kept.Report)
	assert.Equal(t, first.Report, play(t, s, id+"/playtests?revision=1", object{"games": 500, "seed": first.Seed}).Report)

	var differences []playtest.Difference
	s.Get("/api/v1/playtests/" + second.ID + "/comparison?since=" + first.ID).Want(http.StatusOK).Into(&differences)
	assert.Contains(t, differences[0].Verdict, "easier")
	assert.Equal(t, 4, strings.Count(s.Get("/api/v1/playtests/"+first.ID+"/export").Want(http.StatusOK).Body, "\n"))

	example := object{"variant": "", "stars": 2, "kind": "narrow-loss"}
	game := s.Post("/api/v1/playtests/"+first.ID+"/examples", example).Want(http.StatusOK).ID()
	assert.Equal(t, game, s.Post("/api/v1/playtests/"+first.ID+"/examples", example).Want(http.StatusOK).ID())
	opened, err := s.Store.Replay(t.Context(), game)
	require.NoError(t, err)
	assert.Equal(t, []any{1, 2, true, "lost"}, []any{opened.On.Revision.Number, opened.Game.Stars, opened.Game.Valid, string(opened.Game.Result)})

	sheet := "/api/v1/scenarios/" + id + "/sheet/preview"
	assert.NotContains(t, s.Get(sheet).Want(http.StatusOK).Body, "How hard is it?")
	assert.Contains(t, s.Get(sheet+"?difficulty=true").Want(http.StatusOK).Body, "How hard is it?")
}

func TestAnExampleOfEarlierBotsIsStillOfItsKind(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t))
	made := play(t, s, id+"/playtests", object{"games": 200})
	edition, err := s.Store.Edition(t.Context(), id, 1)
	require.NoError(t, err)
	// Earlier bots lost the game that today's win.
	examples := made.Report.Results[0].Examples
	won := examples[slices.IndexFunc(examples, func(e playtest.Example) bool { return e.Kind == "typical-win" })]
	made.Report.BotVersion, made.Report.Results[0].Examples = 0, []playtest.Example{{Kind: "narrow-loss", Number: won.Number}}
	kept, err := s.Store.SavePlaytest(t.Context(), edition.Revision, made.Report)
	require.NoError(t, err)

	game := s.Post("/api/v1/playtests/"+kept.ID+"/examples", object{"stars": 1, "kind": "narrow-loss"}).Want(http.StatusOK).ID()
	opened, err := s.Store.Replay(t.Context(), game)
	require.NoError(t, err)
	assert.Equal(t, "lost", string(opened.Game.Result))
}

func TestAKeptReportReadsInEitherLanguage(t *testing.T) {
	s := webtest.Start(t)
	made := play(t, s, s.AddScenario(pond(t))+"/playtests?language=de", object{"games": 200})
	s.Restart()
	path := "/api/v1/playtests/" + made.ID
	assert.Contains(t, s.Get(path).Want(http.StatusOK).Body, "The casual bot wins")
	german := s.Get(path + "?language=de").Want(http.StatusOK).Body
	for _, want := range []string{"Der Bot „Gemütlich“ gewinnt", "Ein knapper Sieg", "Der Hexer war schneller", "Wichtel", `"bots":["casual"]`} {
		assert.Contains(t, german, want)
	}
	assert.Contains(t, s.Get(path+"/comparison?language=de&since="+made.ID).Body, "kein klarer Unterschied")
	assert.Equal(t, s.Get(path+"/export").Body, s.Get(path+"/export?language=de").Body)
}

func TestShowMeFindsTheStepInWhichARuleFires(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t) + `rules: {late: {name: Zu spät, when: turn 90, do: [win]}}
variants: {v: {rules: {third: {when: turn 3, do: [moves +1]}, first: {when: start, do: [moves +1]}}}}`)
	path := "/api/v1/scenarios/" + id + "/rule-examples"
	var found struct {
		Game, Link, Never string
		At                replay.Address
	}
	s.Post(path, object{"rule": "third", "variant": "v"}).Want(http.StatusOK).Into(&found)
	s.Get(found.Link).Want(http.StatusOK)
	opened, err := s.Store.Replay(t.Context(), found.Game)
	require.NoError(t, err)
	step, _ := opened.Walked.Find(found.At)
	assert.Equal(t, []any{3, []string{"third"}}, []any{step.Turn.Number, step.Rules})

	s.Post(path, object{"rule": "first", "variant": "v"}).Want(http.StatusOK).Into(&found)
	assert.Equal(t, replay.StartAddress, found.At)

	s.Post(path, object{"rule": "late"}).Want(http.StatusOK).Into(&found)
	assert.Equal(t, "“Zu spät” never came into play in 300 games of the bots.", found.Never)
	s.Post(path, object{"rule": "third"}).Want(http.StatusUnprocessableEntity)
}

func TestVariantsMayDifferInTheirSeats(t *testing.T) {
	s := webtest.Start(t)
	first := play(t, s, "river-race/playtests", object{"games": 20})
	assert.Len(t, first.Report.Results[1].Serpent.Seats, 4)
	assert.Equal(t, first.Report, play(t, s, "river-race/playtests", object{"games": 20, "bots": first.Bots}).Report)
	assert.Contains(t, s.Get("/api/v1/playtests/"+first.ID+"/export").Want(http.StatusOK).Body, "wins_player_4")
	s.Post("/api/v1/playtests/"+first.ID+"/examples", object{"variant": "regatta", "stars": 1, "kind": "typical-game"}).Want(http.StatusOK)
}

func start(s *webtest.Server, path string, request object) string {
	return s.Post("/api/v1/scenarios/"+path, request).Want(http.StatusAccepted).ID()
}

func revise(s *webtest.Server, id string, base int, source string) {
	s.Post("/api/v1/scenarios/"+id+"/revisions", object{"base": base, "source": source}).Want(http.StatusOK)
}

func TestACancelledPlaytestKeepsWhatItHasAndReplacesNothing(t *testing.T) {
	s := webtest.Start(t)
	finished := play(t, s, "serpent/playtests", object{"games": 10})
	id := start(s, "serpent/playtests", object{"games": playtest.MaxGames})
	await(t, s, id, func(j job) bool { return j.Done > 0 })
	s.Do(http.MethodDelete, "/api/v1/jobs/"+id, nil).Want(http.StatusOK)
	j := await(t, s, id, ended)
	assert.Equal(t, "cancelled", j.State)
	var kept db.Playtest
	s.Get("/api/v1/playtests/" + j.Result.ID).Want(http.StatusOK).Into(&kept)
	assert.Equal(t, []any{j.Done, true}, []any{kept.Report.Games, kept.Unfinished})

	var listing struct{ Latest string }
	s.Get("/api/v1/scenarios/serpent/playtests").Want(http.StatusOK).Into(&listing)
	assert.Equal(t, finished.ID, listing.Latest)
}

func TestOnlyTheVerySameWorkSharesAJobAndTheTrashEndsIt(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t))
	revise(s, id, 1, strings.Replace(pond(t), "last: 7", "last: 9", 1))
	const endless = playtest.MaxGames
	requests := []struct {
		path string
		body object
	}{
		{"/playtests", object{"games": endless}},
		{"/playtests?revision=1", object{"games": endless}},
		{"/playtests", object{"games": endless - 1}},
		{"/playtests", object{"games": endless, "seed": 2}},
		{"/playtests", object{"games": endless, "bots": []string{"expert"}}},
		{"/tunings", object{"targets": []float64{0.8}, "bot": "expert"}},
		{"/tunings", object{"targets": []float64{0.7}, "bot": "expert"}},
		{"/tunings", object{"targets": []float64{0.8}}},
	}
	var started []string
	for _, request := range requests {
		job := start(s, id+request.path, request.body)
		assert.NotContains(t, started, job, request)
		assert.Equal(t, job, start(s, id+request.path, request.body), request)
		started = append(started, job)
	}
	older := await(t, s, started[1], func(j job) bool { return j.Done > 0 })
	assert.Equal(t, 1, older.Result.Revision)

	s.Do(http.MethodDelete, "/api/v1/scenarios/"+id, nil).Want(http.StatusNoContent)
	for _, job := range started[:5] {
		assert.Equal(t, "cancelled", await(t, s, job, ended).State)
	}
}

func TestATrackFitsAnyRevisionWithTheRulesThatWereTuned(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t))
	revise(s, id, 1, pond(t)+"text: A story.\n")
	track := object{"base": 1, "last": 12, "stars": []int{0}}
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/track", track).Want(http.StatusOK)
	assert.Contains(t, s.Get("/api/v1/scenarios/"+id+"/export").Body, "A story.")
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/track", track).Want(http.StatusConflict)
}

func TestWrongRequestsAreRefusedAndChangeNothing(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(pond(t))
	root := "/api/v1/scenarios/" + id
	for _, request := range []object{{"games": -1}, {"bots": []string{"clever"}}, {"bots": []string{}}, {"bots": []string{"casual", "expert"}}} {
		s.Post(root+"/playtests", request).Want(http.StatusUnprocessableEntity)
	}
	s.Post(root+"/tunings", object{"targets": []float64{0.4, 0.6}}).Want(http.StatusUnprocessableEntity)
	s.Post("/api/v1/scenarios/serpent/tunings", object{"targets": []float64{0.5}}).Want(http.StatusUnprocessableEntity)
	s.Do(http.MethodPut, root+"/track", object{"base": 7, "last": 9, "stars": []int{0}}).Want(http.StatusConflict)
	for _, last := range []int{-3, 0, 2, 5000} {
		s.Do(http.MethodPut, root+"/track", object{"base": 1, "last": last, "stars": []int{0, 4}}).Want(http.StatusUnprocessableEntity)
		s.Do(http.MethodPut, "/api/v1/scenarios/hide-and-seek/track", object{"base": 1, "last": last, "stars": []int{0, 4}}).Want(http.StatusUnprocessableEntity)
	}
	s.Get("/api/v1/playtests/none").Want(http.StatusNotFound)
	own, err := s.Store.Scenarios(t.Context(), db.ScenarioQuery{Shelf: db.Own})
	require.NoError(t, err)
	require.Len(t, own.Items, 1)
	assert.Equal(t, 1, own.Items[0].Head)

	draft := s.Post("/api/v1/scenarios?draft=true", strings.Replace(pond(t), "pond.A2", "pond.Z9", 1)).Want(http.StatusCreated).ID()
	s.Post("/api/v1/scenarios/"+draft+"/playtests", nil).Want(http.StatusUnprocessableEntity)
	assert.Contains(t, s.Get("/scenarios/"+draft+"/playtest").Want(http.StatusOK).Body, "still has errors")
}

func TestABuiltInsReportHasEachReadersNames(t *testing.T) {
	s := webtest.Start(t)
	kept := play(t, s, "four-keys/playtests?language=de", object{"games": 20, "bots": []string{"40"}})
	english, german := s.Get("/api/v1/playtests/"+kept.ID).Body, s.Get("/api/v1/playtests/"+kept.ID+"?language=de").Body
	assert.Contains(t, english, `"variant_name":"Beginner"`)
	assert.NotRegexp(t, "[äöüß]", english)
	assert.NotContains(t, german, "Beginner")
	assert.Contains(t, german, "Stärke 40")
}
