package analysis_test

import (
	"bytes"
	"context"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/playtest"
	"coil/replay"
	"coil/replay/analysis"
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

func walk(t testing.TB, scenario *editor.Scenario, text string) *replay.Game {
	t.Helper()
	written, err := record.ReadOne([]byte(text))
	require.NoError(t, err)
	game, err := replay.Open(written, scenario)
	require.NoError(t, err)
	require.Nil(t, game.Err, text)
	return game
}

func botGame(t testing.TB, scenario *editor.Scenario, stars, number int, name bot.Name) *replay.Game {
	t.Helper()
	played, err := playtest.Play(t.Context(), scenario, "test", playtest.Game{
		Setting: playtest.Setting{Stars: stars}, Bots: []bot.Name{name}, Seed: 2024, Number: number,
	})
	require.NoError(t, err)
	return walk(t, scenario, played.String())
}

func analyse(t testing.TB, game *replay.Game) *analysis.Analysis {
	t.Helper()
	result, err := analysis.Run(t.Context(), game, analysis.Thrifty(analysis.Options{Seed: 1}))
	require.NoError(t, err)
	return result
}

const smallSerpent = "{format: 1, game: serpent, title: Small, squares: 14, animals: 2, players: 3}"

func TestTheStartPlusLuckLessLossIsTheResult(t *testing.T) {
	for name, player := range map[string]bot.Name{"pond": bot.Random, "portals": bot.Casual, "forest": bot.Casual} {
		scenario := puzzle(t, name)
		game := botGame(t, scenario, 1, 1, player)
		result := analyse(t, game)
		require.Len(t, result.Turns, game.Status.Turn)
		require.Len(t, result.Points, 1+len(analysis.Line(game, nil)))

		holdsTogether(t, result)
		chance := result.StartWinChance
		for _, turn := range result.Turns {
			chance += turn.Luck - turn.Loss
			assert.InDelta(t, turn.WinChance, chance, 1e-9)
			assert.GreaterOrEqual(t, turn.Loss, 0.0)
			assert.NotEmpty(t, turn.Best)
		}
		end := result.Turns[len(result.Turns)-1]
		assert.Equal(t, map[rules.Result]float64{rules.Won: 1}[game.Status.Result], end.WinChance, name)
		assert.Zero(t, end.Noise)
		for _, m := range result.Mistakes {
			assert.Greater(t, m.Loss, m.Noise)
		}

		annotated := walk(t, scenario, result.Annotate(game).String())
		assert.Equal(t, game.Status, annotated.Status)
		assert.Contains(t, annotated.Record.Comment, result.Story[0].Text)
		assert.Equal(t, len(result.Mistakes), strings.Count(annotated.Record.String(), "\n  ("))
	}
}

func TestSerpentIsSeenFromTheMoversSide(t *testing.T) {
	scenario := read(t, smallSerpent)
	game := botGame(t, scenario, 1, 0, bot.Random)
	result := analyse(t, game)
	require.Len(t, result.Sides, 3)
	assert.InDelta(t, 1, result.Points[len(result.Points)-1].Chances[result.Winner-1], 0)
	for i, turn := range result.Turns {
		before, after := result.Points[2*i], result.Points[2*i+2]
		assert.InDelta(t, after.Chances[turn.Seat]-before.Chances[turn.Seat], turn.Luck-turn.Loss, 1e-9)
	}
	holdsTogether(t, result)
	var gifts, losses float64
	for _, side := range result.Sides {
		gifts, losses = gifts+side.Gifts, losses+side.Loss
	}
	assert.InDelta(t, losses, gifts, 0.001, "what one side gives away, the others get")
	require.NotEmpty(t, result.Mistakes)
	assert.Len(t, walk(t, scenario, result.Annotate(game).String()).Main.Turns[result.Mistakes[0].Turn-1].Sides, 1)
}

func TestAChoiceIsJudgedByWhatWasKnown(t *testing.T) {
	const opening = "1. roll hat2 1; grow SS\n2. roll hat1 2; grow E B4="
	good := analyse(t, walk(t, puzzle(t, "pond"), opening+"gnome; ...")).Turns[1]
	bad := analyse(t, walk(t, puzzle(t, "pond"), opening+"animal1; ...")).Turns[1]
	assert.Positive(t, good.Loss)
	assert.InDelta(t, good.Loss, bad.Loss, 0)
	assert.Equal(t, good.Best, bad.Best)
	assert.Greater(t, good.Luck, bad.Luck+0.1)
}

func TestTheSameSeedGivesTheSameAnswerOnAnyNumberOfWorkers(t *testing.T) {
	game := botGame(t, puzzle(t, "pond"), 1, 2, bot.Casual)
	run := func(o analysis.Options) *analysis.Analysis {
		result, err := analysis.Run(t.Context(), game, analysis.Thrifty(analysis.Unsolved(o)))
		require.NoError(t, err)
		return result
	}
	alone := run(analysis.Options{Seed: 7, Workers: 1})
	assert.Equal(t, alone, run(analysis.Options{Seed: 7, Workers: 3, Progress: func(*analysis.Analysis, float64) {}}))
	assert.NotEqual(t, alone.Points, run(analysis.Options{Seed: 8}).Points)

	// The noise is itself an estimate, so one seed says little.
	var usual, deeper float64
	for seed := range uint64(4) {
		usual += run(analysis.Options{Seed: 7 + seed}).Points[0].Noise
		deeper += run(analysis.Options{Seed: 7 + seed, Effort: 4}).Points[0].Noise
	}
	assert.Less(t, deeper, 0.6*usual)
}

func TestSideLinesUnfinishedGamesAndAllowedActions(t *testing.T) {
	game := walk(t, puzzle(t, "pond"), "1. roll hat1 1; grow EE\n2. roll hat1 1\n(2. roll hat1 1; grow E; grow EN* E1=gnome; ...)")
	main := analyse(t, game)
	assert.Equal(t, rules.Open, main.Result)
	assert.Equal(t, "ending the turn", strings.Split(strings.SplitAfter(main.String(), "Turn 2, ")[1], " ?")[0])

	through, _ := game.Find("2s1-2.1")
	side, err := analysis.Run(t.Context(), game, analysis.Options{Through: through})
	require.NoError(t, err)
	assert.Equal(t, replay.Address("2s1-2.3"), side.Turns[1].At)
	assert.True(t, side.Turns[1].Allowed)
	assert.Greater(t, side.Turns[1].WinChance, main.Turns[1].WinChance)

	for _, name := range []string{"pond", "portals"} {
		empty := analyse(t, walk(t, puzzle(t, name), `[Stars "3"]`))
		assert.Empty(t, empty.Turns)
		assert.Positive(t, empty.StartWinChance)
		assert.Contains(t, empty.String(), "not over yet")
	}
}

// Whatever a table allows must leave a position that the bots can play on.
func TestPositionsAfterAllowedActionsCanBePlayedOut(t *testing.T) {
	scenario := puzzle(t, "portals")
	compiled, err := scenario.Rules("")
	require.NoError(t, err)
	tries := strings.Split("grow N,grow E,grow S,grow W,grow EEEEE,grow SSE,jug NN,balloon S,reverse,shrink,shovel E,star book,"+
		"roll 3,roll hat3 5,orb eye 9,portal pink A1 N,portal blue J1 W,reveal A1=key,reveal E1=crystal,peek N2,broom A1>D1", ",")
	for seed := range uint64(40) {
		state, random := compiled.Start(1), rules.NewRand(seed, 0)
		for steps := 0; state.Status().Result == rules.Open && steps < 400; steps++ {
			words, err := bot.Suggest(state, bot.Names()[steps%3], &random)
			require.NoError(t, err)
			if steps < 40 && random.IntN(2) == 0 {
				words = strings.Fields(tries[random.IntN(len(tries))])
				_, _ = state.Play(rules.Attempt{Words: state.Draw(words, &random), Allowed: true})
				_, err := analysis.Hint(state)
				require.NoError(t, err)
				continue
			}
			var violation *rules.Violation
			if len(words) == 0 {
				_, violation = state.EndTurn()
			} else {
				_, violation = state.Play(rules.Attempt{Words: state.Draw(words, &random)})
			}
			require.Nil(t, violation, "%v in\n%s", words, state.Diagram())
		}
	}
}

func TestItFillsInAsItGoesAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var first *analysis.Analysis
	_, err := analysis.Run(ctx, botGame(t, puzzle(t, "castle"), 1, 0, bot.Casual), analysis.Options{
		Progress: func(sofar *analysis.Analysis, _ float64) { first = sofar; cancel() },
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, first.Complete)
	assert.Less(t, len(first.Points), first.Length)
}

func TestTheStoryNamesUnusedItemsAndThePageKeepsNamesAsText(t *testing.T) {
	scenario := puzzle(t, "pond", "animal1: 1", "book: 1", "last: 7", "last: 4")
	game := walk(t, scenario, "[Title \"<b>Ours</b>\"]\n[Players \"<i>Ann</i>\"]\n1. roll hat1 2; grow SS; grow E B4=book\n2. roll hat2 1\n3. roll hat1 1")
	result := analyse(t, game)
	assert.Contains(t, result.String(), "never got round to using the magic book")

	var page bytes.Buffer
	require.NoError(t, result.WritePage(&page, game, scenario.Title))
	assert.Contains(t, page.String(), "&lt;b&gt;Ours")
	assert.NotContains(t, page.String(), "<i>Ann")
	assert.Contains(t, page.String(), "The end")
}

func TestAHintStopsAtTheFirstUnseenToken(t *testing.T) {
	game := walk(t, puzzle(t, "pond"), "1. roll hat1 3; ...")
	state := game.State(game.Last)
	advice, err := analysis.Hint(state)
	require.NoError(t, err)
	require.NotEmpty(t, advice.Choices)
	for i, choice := range advice.Choices {
		if i < len(advice.Choices)-1 {
			assert.Empty(t, choice.Hidden)
		}
		random := rules.NewRand(1, 1)
		_, violation := state.Play(rules.Attempt{Words: state.Draw(strings.Fields(choice.Action), &random)})
		require.Nil(t, violation)
	}
	assert.Contains(t, advice.Text, "grow to ")
}

func TestATeamSharesItsChanceAndItsWin(t *testing.T) {
	scenario := read(t, "{format: 2, game: serpent, title: T, squares: 6, animals: 1, players: 4, teams: [[1, 3], [2, 4]], way_home: true, special: [1, 2, 3]}")
	result := analyse(t, botGame(t, scenario, 1, 0, bot.Random))
	holdsTogether(t, result)
	for _, point := range result.Points {
		assert.Equal(t, point.Chances[:2], point.Chances[2:])
	}
	assert.InDelta(t, 1, result.Points[len(result.Points)-1].Chances[result.Winner+1], 0)
	assert.Contains(t, result.String(), "win together!")

	report, err := playtest.Run(t.Context(), scenario, playtest.Options{Bots: []bot.Name{bot.Casual}, Games: 200})
	require.NoError(t, err)
	seats := report.Results[0].Serpent.Seats
	assert.Equal(t, seats[:2], seats[2:])
	assert.NotContains(t, report.String(), "the chase then lasts")
}
