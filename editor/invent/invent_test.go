package invent_test

import (
	"context"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/invent"
	"coil/editor/playtest"
	"coil/editor/sheet"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func made(t testing.TB, wish invent.Wish, o invent.Options) *invent.Chapter {
	t.Helper()
	c, err := invent.Invent(t.Context(), wish, o)
	require.NoError(t, err)
	require.Empty(t, editor.Check(editor.Read(c.Scenario.YAML())))
	return c
}

func played(t testing.TB, s *editor.Scenario, levels, games int, seed uint64) []playtest.Result {
	t.Helper()
	report, err := playtest.Run(t.Context(), s, playtest.Options{Bots: []bot.Name{bot.Casual}, Settings: playtest.Settings(s)[:levels], Games: games, Seed: seed})
	require.NoError(t, err)
	return report.Results
}

func gaveWay(c *invent.Chapter) string { return message.Sentences(c.GaveWay...).String() }

func TestAChapterIsWhatWasWishedOnFreshGames(t *testing.T) {
	t.Parallel()
	var sketches []invent.Sketch
	c := made(t, invent.Wish{Win: new(0.7), Turns: 6, Setting: "forest", Ideas: []string{"Fairy-Well"}, Seed: 4},
		invent.Options{Progress: func(s invent.Sketch) { sketches = append(sketches, s) }})
	assert.Empty(t, c.GaveWay)
	assert.NotNil(t, sketches[0].Game, "a board shows before any step is done")
	assert.Zero(t, sketches[0].Done)

	fresh := played(t, c.Scenario, 3, 2000, 5)
	assert.InDelta(t, 0.7, fresh[0].WinRate, playtest.Tolerance)
	assert.InEpsilon(t, 6, fresh[0].MeanTurns, playtest.LengthTolerance)
	assert.Greater(t, fresh[0].WinRateLow, fresh[1].WinRateHigh)
	assert.Greater(t, fresh[1].WinRateLow, fresh[2].WinRateHigh)
	for _, rule := range fresh[0].Salamamba.Rules {
		if rule.Name == "at-the-well" {
			assert.InDelta(t, c.Merits.InPlay["fairy-well"], float64(rule.Games)/2000, 0.05)
		}
	}
	assert.Greater(t, c.Merits.InPlay["fairy-well"], 0.5)
	assert.Greater(t, c.Merits.Expert, c.Merits.Casual)

	again := played(t, c.Scenario, 1, c.Games, c.GamesSeed)[0]
	assert.Equal(t, [2]float64{c.WinRate, c.MeanTurns}, [2]float64{again.WinRate, again.MeanTurns}, "its figures are a playtest's")
	story := strings.Join(sheet.Opening(c.Scenario), " ")
	assert.Contains(t, story, "a fairy")
	assert.NotRegexp(t, `[{}]| [,.]`, story)
}

// It changes the number of cores, so it runs alone.
func TestASeedGivesTheSameChapterOnAnyCoresAndInAnyLanguage(t *testing.T) {
	german, _ := languages.Get("de")
	for _, wish := range []invent.Wish{{Turns: 3, Seed: 2}, {Game: "serpent", Turns: 20, Surprise: true}} {
		before := runtime.GOMAXPROCS(1)
		one := made(t, wish, invent.Options{})
		runtime.GOMAXPROCS(5)
		five := made(t, wish, invent.Options{Language: german})
		runtime.GOMAXPROCS(before)
		assert.Equal(t, one.Scenario.Fingerprint(""), five.Scenario.Fingerprint(""))
		assert.Equal(t, one.Merits, five.Merits)
		assert.Equal(t, "de", five.Scenario.Language)
		assert.NotEqual(t, one.Scenario.Text, five.Scenario.Text)
	}
}

func terrainOf(t *testing.T, c *invent.Chapter) (all []salamamba.Terrain) {
	game, err := c.Scenario.Rules("")
	require.NoError(t, err)
	g := game.(*salamamba.Game)
	for cell := range salamamba.Cell(g.Cells()) {
		all = append(all, g.Terrain(cell))
	}
	return all
}

func TestWhatIsLockedStays(t *testing.T) {
	t.Parallel()
	wish := invent.Wish{Turns: 4, Seed: 3}
	first := made(t, wish, invent.Options{})
	wish.Like, wish.Keep = &first.Recipe, []invent.Part{invent.Board}
	second := made(t, wish, invent.Options{Number: 1})
	assert.Equal(t, terrainOf(t, first), terrainOf(t, second))
	assert.NotEqual(t, first.Title, second.Title)
	assert.NotEqual(t, first.Recipe.Treasure, second.Recipe.Treasure)
}

func TestSerpentIsFairBetweenItsSeats(t *testing.T) {
	t.Parallel()
	c := made(t, invent.Wish{Ideas: []string{"oasis", "sent-home"}, Players: 3, Minutes: 6, Seed: 2}, invent.Options{})
	assert.Empty(t, c.GaveWay)
	fresh := played(t, c.Scenario, 1, 6000, 5)[0]
	assert.InEpsilon(t, 60, fresh.MeanTurns, playtest.LengthTolerance)
	require.Len(t, fresh.Serpent.Seats, 3)
	for _, seat := range fresh.Serpent.Seats {
		assert.InDelta(t, 1.0/3, seat.WinRate, playtest.SeatTolerance)
	}
	assert.Equal(t, c.WinRate, played(t, c.Scenario, 1, c.Games, c.GamesSeed)[0].WinRate)
}

func TestAWishOutOfReachSaysWhatGaveWay(t *testing.T) {
	t.Parallel()
	c := made(t, invent.Wish{Turns: 0.5, Box: true, Setting: "meadow", Ideas: []string{"seven-league-boots"}}, invent.Options{})
	assert.Contains(t, gaveWay(c), "The length gave way: you asked for 1 turn")
	assert.Contains(t, gaveWay(c), "it lacks the parts for “Seven-league boots”")
	assert.Less(t, math.Abs(c.WinRate-0.75), 0.1)

	c = made(t, invent.Wish{Turns: 20, Win: new(0.9), Ideas: []string{"quick-game", "lion", "head-start"}}, invent.Options{})
	assert.Contains(t, gaveWay(c), "“Home, and then the lion” gave way, as it does not go with “A quick game”")
	assert.Contains(t, gaveWay(c), "Fairness gave way")
	assert.Contains(t, gaveWay(c), "the win rate gave way to fair seats")
}

func TestInventingCanBeCancelled(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"salamamba", "serpent"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := invent.Invent(ctx, invent.Wish{Game: game, Turns: 40}, invent.Options{Progress: func(invent.Sketch) { cancel() }})
		assert.ErrorIs(t, err, context.Canceled)
	}
}

func TestAWrongWishIsRefused(t *testing.T) {
	for want, wish := range map[string]invent.Wish{
		`no game "chess"`:               {Game: "chess"},
		"the idea teams is for serpent": {Ideas: []string{"wolf", "teams"}},
		"choose forest, meadow":         {Setting: "moon"},
		"between 0 and 100%":            {Win: new(math.NaN())},
		"must be above 0":               {Minutes: -1},
		"from 2 to 6 players":           {Game: "serpent", Players: 7},
		`asks for "age"`:                {Answers: map[string]string{"age": "4"}},
		"has no letters":                {Ideas: []string{"name-letters"}, Answers: map[string]string{"name": "123"}},
		"choose board, rules or story":  {Keep: []invent.Part{"dice"}},
		"not invented for such a wish":  {Box: true, Like: &invent.Recipe{Size: 9, Setting: "forest", Quest: "home", Treasure: "gnome"}},
	} {
		_, err := wish.Check()
		assert.ErrorContains(t, err, want)
	}
}

func TestAWinRateIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]float64{"0.75": 0.75, "0,75": 0.75, "75": 0.75, "75 %": 0.75, "3/4": 0.75, "¾": 0.75, "７５％": 0.75, "1": 1, "1%": 0.01, "0": 0} {
		got, err := invent.ParseWin(text)
		require.NoError(t, err, text)
		assert.InDelta(t, want, got, 1e-9, text)
	}
	for _, text := range []string{"", "often", "101", "1.5", "-3", "NaN", "3/0", "4/3"} {
		_, err := invent.ParseWin(text)
		assert.ErrorContains(t, err, "is not a win rate", text)
	}
}
