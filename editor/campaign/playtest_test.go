package campaign_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/campaign"
	"coil/editor/playtest"
	"coil/rules/bot"
)

func trial(journeys, tries int) campaign.Trial {
	return campaign.Trial{Setting: playtest.Setting{Stars: 1}, Bot: bot.Casual, Journeys: journeys, Tries: tries, Seed: 7}
}

func run(t *testing.T, text string, trial campaign.Trial) *campaign.Report {
	report, err := campaign.Playtest(t.Context(), open(text), trial, nil)
	require.NoError(t, err)
	return report
}

func TestOneChapterGoesAsItsOwnPlaytestDoes(t *testing.T) {
	for _, name := range []string{"hide-and-seek", "serpent"} {
		text := "format: 2\nchapters: [{scenario: " + name + "}]"
		alone, err := playtest.Run(t.Context(), open(text).Chapters[0].Scenario, playtest.Options{Bots: []bot.Name{bot.Casual}, Games: 30, Seed: 7})
		require.NoError(t, err)
		report := run(t, text, trial(30, 1))
		assert.Equal(t, alone.Results[0].MeanTurns, report.Chapters[0].MeanTurns, name)
		if name != "serpent" {
			assert.Equal(t, alone.Results[0].Wins, report.Finished.Wins)
		}
	}
}

// On the lane the first roll decides: hat9 loses, hat1 is the bright ending, and hat2 leaves the witch a lead of 1.
func TestChancesAreThoseOfTheDice(t *testing.T) {
	text := lanterns(t, "won: {next: end, story: Cake for all.}\n    lost: {next: hill}", "won: {next: end}\n    lost: {next: end}")
	once, thrice := run(t, text, trial(4000, 1)), run(t, text, trial(4000, 3))
	lane, feast, hill := once.Chapters[0], once.Chapters[1], once.Chapters[2]
	assert.InDelta(t, 2.0/3, lane.WinRate, 0.025)
	assert.InDelta(t, 1.0/3, feast.Reached, 0.025)
	assert.InDelta(t, 1.0/3, hill.Reached, 0.025)
	assert.InDelta(t, 1-1.0/27, thrice.Chapters[1].Reached+thrice.Chapters[2].Reached, 0.012)
	assert.Equal(t, feast.Wins+hill.Wins, once.Finished.Wins)
	assert.Equal(t, once.Finished, once.Unbeaten)
	assert.Equal(t, once.Unbeaten, thrice.Unbeaten, "the same dice")
	assert.Greater(t, thrice.Finished.Wins, once.Finished.Wins)

	assert.Equal(t, []campaign.Mean{{Key: "book", Name: "magic books", Mean: 1}}, hill.Items)
	assert.Equal(t, []campaign.Mean{{Key: "candles", Name: "Candles", Mean: 3}}, hill.Counters)
	assert.Equal(t, 1.0, hill.Lead)
	assert.Zero(t, feast.Lead)

	bare := run(t, lanterns(t, "items: true", "items: false"), trial(4000, 1))
	assert.InDelta(t, 2.0/3, bare.Chapters[1].WinRate, 0.04)
	assert.InDelta(t, 8.0/9, feast.WinRate, 0.04, "the carried book rolls a hat9 again")
}

func TestWorkersMakeNoDifference(t *testing.T) {
	one, three := trial(200, 2), trial(200, 2)
	one.Workers, three.Workers = 1, 3
	assert.Equal(t, run(t, lanterns(t), one), run(t, lanterns(t), three))
}

func TestAPlaytestStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	_, err := campaign.Playtest(ctx, open(lanterns(t)), trial(playtest.MaxGames, 3), func(int) { stop() })
	assert.ErrorIs(t, err, context.Canceled)

	circle := run(t, lanterns(t, "won: {next: hill,", "won: {next: lane,", "{ending: bright, next: feast", "{ending: never, next: end", "hat2, hat9", "hat2", "lead: 4", "lead: 0"), trial(2, 3))
	assert.Equal(t, 2*campaign.MaxGames, circle.Chapters[0].Games)
	assert.Zero(t, circle.Finished.Wins)
}
