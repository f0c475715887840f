package playtest_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
)

func read(t testing.TB, source string) *editor.Scenario {
	t.Helper()
	scenario := editor.Read([]byte(source))
	require.NoError(t, scenario.Err())
	return scenario
}

// puzzle reads one of the bots' boards, with pairs of old and new text replaced.
func puzzle(t testing.TB, name string, changes ...string) *editor.Scenario {
	t.Helper()
	source, err := os.ReadFile("../../rules/bot/testdata/" + name + ".yaml")
	require.NoError(t, err)
	return read(t, strings.NewReplacer(changes...).Replace(string(source)))
}

func run(t *testing.T, scenario *editor.Scenario, name bot.Name, games int) *playtest.Report {
	t.Helper()
	report, err := playtest.Run(t.Context(), scenario, playtest.Options{
		Bots: []bot.Name{name}, Settings: playtest.Settings(scenario), Games: games, Seed: 1,
	})
	require.NoError(t, err)
	return report
}

func TestTheReportIsTheSameOnAnyNumberOfWorkers(t *testing.T) {
	for _, name := range []string{"forest", "portals", "serpent"} {
		for _, player := range bot.Names() {
			o := playtest.Options{Bots: []bot.Name{player}, Games: 30, Seed: 9, Workers: 1}
			alone, err := playtest.Run(t.Context(), puzzle(t, name), o)
			require.NoError(t, err)
			o.Workers, o.Progress = 5, func(*playtest.Report) {}
			together, err := playtest.Run(t.Context(), puzzle(t, name), o)
			require.NoError(t, err)
			assert.Equal(t, alone, together, "%s on %s", player, name)
		}
	}
}

func TestRandomSerpentMatchesAnIndependentSimulation(t *testing.T) {
	result := run(t, puzzle(t, "serpent"), bot.Random, 40_000).Results[0]
	assert.InDelta(t, 0.508, result.WinRate, 0.008)
	assert.InDelta(t, 369.6, result.MeanTurns, 2.5)
	assert.Equal(t, result.Games, result.Serpent.Seats[0].Wins+result.Serpent.Seats[1].Wins+result.Serpent.Draws.Wins)
	assert.InDelta(t, result.MeanTurns, result.Serpent.Race.Mean+result.Serpent.Chase.Mean, 0.01)
}

func TestEveryGameOfAPlaytestIsALegalRecordWithTheSameEnd(t *testing.T) {
	scenarios := map[string]*editor.Scenario{"forest": puzzle(t, "forest"), "castle": puzzle(t, "castle"), "portals": puzzle(t, "portals")}
	for _, name := range content.Names() {
		scenarios[name], _ = content.Load(name)
	}
	const games = 5
	for name, scenario := range scenarios {
		for _, player := range bot.Names() {
			var wins, turns int
			for number := range games {
				game := playtest.Game{Setting: playtest.Setting{Stars: 1}, Bots: []bot.Name{player}, Seed: 1, Number: number}
				played, err := playtest.Play(t.Context(), scenario, name, game)
				require.NoError(t, err, "%s on %s", player, name)
				reread, err := record.ReadOne([]byte(played.String()))
				require.NoError(t, err)
				walked, err := replay.Open(reread, scenario)
				require.NoError(t, err)
				require.Nil(t, walked.Err, played.String())
				require.NotEqual(t, rules.Open, walked.Status.Result)
				if turns += walked.Status.Turn; walked.Status.Result == rules.Won && walked.Status.Winner < 2 {
					wins++
				}
			}
			report, err := playtest.Run(t.Context(), scenario, playtest.Options{Bots: []bot.Name{player}, Games: games, Seed: 1})
			require.NoError(t, err)
			assert.Equal(t, wins, report.Results[0].Wins, "%s on %s", player, name)
			assert.InDelta(t, float64(turns)/games, report.Results[0].MeanTurns, 1e-9, "%s on %s", player, name)
		}
	}
}

func TestExamplesAreWhatTheySay(t *testing.T) {
	scenario := puzzle(t, "forest")
	result := run(t, scenario, bot.Casual, 300).Results[0]
	require.GreaterOrEqual(t, len(result.Examples), 4)
	for _, example := range result.Examples {
		played, err := playtest.Play(t.Context(), scenario, "forest", playtest.Game{
			Setting: result.Setting, Bots: []bot.Name{bot.Casual}, Seed: 1, Number: example.Number,
		})
		require.NoError(t, err)
		assert.Equal(t, strings.HasSuffix(example.Kind, "-win"), played.Tags.Get(record.TagResult) == "won", example.Kind)
	}
}

func TestTheDetailsAddUp(t *testing.T) {
	result := run(t, puzzle(t, "forest"), bot.Casual, 400).Results[0]
	d := result.Salamamba
	lost := 0
	for _, loss := range d.Losses {
		lost += loss.Games
	}
	assert.Equal(t, result.Games-result.Wins, lost)
	assert.Equal(t, result.Wins, d.Spare.Games)
	assert.Equal(t, result.Games, d.Visited["D1"], "the start")
	assert.Len(t, d.Spaces, 24)
	for _, rule := range d.Rules {
		if rule.Name == "gift" {
			assert.Positive(t, rule.Games)
			assert.Equal(t, rule.Games, rule.Times, "it fires once")
		}
	}
}

func TestNoWinIsNeverCalledImpossible(t *testing.T) {
	report := run(t, puzzle(t, "pond", "last: 7, stars: [0, 1, 2]", "last: 1, stars: [0]"), bot.Expert, 200)
	assert.Contains(t, report.String(), "no win found in 200 games")
	assert.NotContains(t, report.String(), "impossible")
	assert.Contains(t, report.String(), "a win rate of up to 2%,")
	report = run(t, puzzle(t, "pond", "last: 7, stars: [0, 1, 2]", "last: 1, stars: [0]"), bot.Random, 2000)
	assert.Contains(t, report.String(), "a win rate of up to 0.2%,")
}

func TestMemoryDoesNotGrowWithTheNumberOfGames(t *testing.T) {
	allocated := func(games int) uint64 {
		var before, after runtime.MemStats
		scenario := puzzle(t, "pond")
		runtime.ReadMemStats(&before)
		run(t, scenario, bot.Casual, games)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	assert.Less(t, allocated(10_000), 2*allocated(500))
}

func TestFirstResultsComeAtOnceAndCancelStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var first int
	_, err := playtest.Run(ctx, puzzle(t, "forest"), playtest.Options{
		Bots: []bot.Name{bot.Expert}, Games: playtest.MaxGames, Workers: 2,
		Progress: func(r *playtest.Report) { first = r.Games; cancel() },
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 2, first)
}

func TestWrongOptionsAreNamed(t *testing.T) {
	casual := []bot.Name{bot.Casual}
	for want, o := range map[string]playtest.Options{
		"number of games":      {Bots: casual},
		"no star level 4":      {Bots: casual, Games: 1, Settings: []playtest.Setting{{Stars: 4}}},
		`no variant "hard"`:    {Bots: casual, Games: 1, Settings: []playtest.Setting{{Variant: "hard", Stars: 1}}},
		"2 bots for 1 seat":    {Bots: []bot.Name{bot.Casual, bot.Expert}, Games: 1},
		`there is no bot "me"`: {Bots: []bot.Name{"me"}, Games: 1},
	} {
		assert.ErrorContains(t, o.Check(puzzle(t, "pond")), want)
	}
}

func TestCSVKeepsAVariantsNameAsText(t *testing.T) {
	variants := `variants: {"a;=1+1": {}, "=1+1": {}, ages: {name: 3-5}, big: {name: 'Für "Große"'}, old-mill: {}}` + "\ngoal:"
	var out bytes.Buffer
	require.NoError(t, run(t, puzzle(t, "pond", "goal:", variants, "[0, 1, 2]", "[0]"), bot.Casual, 10).WriteCSV(&out))
	text := strings.TrimPrefix(out.String(), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 7)
	assert.Equal(t, []string{"variant", "stars", "bots", "seed", "games"}, rows[0][:5])
	for i, want := range []string{"", "a;=1+1", "'=1+1", "'3-5", `Für "Große"`, "old-mill"} {
		assert.Equal(t, []string{want, "1", "casual", "1", "10"}, rows[i+1][:5])
	}
	assert.Contains(t, text, "\n\"a;=1+1\",", "or a spreadsheet that splits at semicolons would find a formula")
}

func TestVariantsAndRulesGoByTheirTypedNames(t *testing.T) {
	scenario := puzzle(t, "pond", "goal:", "rules: {r: {name: Späte Hexe, when: turn 90, do: [win]}}\nvariants: {v: {name: Для малышей}}\ngoal:")
	said := run(t, scenario, bot.Casual, 100).String()
	for _, want := range []string{"Для малышей, 2 stars", "The variant “Для малышей” is not", "The rule “Späte Hexe” never"} {
		assert.Contains(t, said, want)
	}
}

func TestCompareTellsAChangeFromChance(t *testing.T) {
	before := run(t, puzzle(t, "pond"), bot.Casual, 1000)
	assert.Equal(t, "no clear change", playtest.Compare(before, before)[0].Verdict)
	longer := run(t, puzzle(t, "pond", "last: 7", "last: 10"), bot.Casual, 1000)
	assert.Contains(t, playtest.Compare(before, longer)[0].Verdict, "points easier")
	assert.Contains(t, playtest.Compare(longer, before)[0].Verdict, "points harder")
}
