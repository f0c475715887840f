package replay_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
)

func repeated(turn string, times int) string {
	var text strings.Builder
	for i := range times {
		fmt.Fprintf(&text, "%d. %s\n", i+1, turn)
	}
	return text.String()
}

func journal(t testing.TB, text string, scenario *editor.Scenario) *replay.Journal {
	j, err := replay.OpenJournal(t.Context(), text, scenario)
	require.NoError(t, err)
	return j
}

// told is all that a turn has to say, its side lines included.
func told(turn *replay.Turn) string {
	text := fmt.Sprint(turn.Number, turn.Seat, turn.Comment)
	for _, step := range turn.Steps {
		text += fmt.Sprint(step.Address(), step.Notation(), step.Story, step.Played, step.Written.Comment, step.Err != nil)
	}
	for _, side := range turn.Sides {
		for _, turn := range side.Turns {
			text += told(turn)
		}
	}
	return text
}

func allTold(j *replay.Journal) (turns []string) {
	for turn := range j.MainLine(0, j.Turns()) {
		turns = append(turns, told(turn))
	}
	return turns
}

func anyStep(line *replay.Line, random *rand.Rand) *replay.Step {
	turn := line.Turns[max(random.IntN(len(line.Turns)), random.IntN(2)*(len(line.Turns)-1))]
	if branched := slices.DeleteFunc(slices.Clone(line.Turns), func(t *replay.Turn) bool { return t.Sides == nil }); len(branched) > 0 && random.IntN(3) == 0 {
		sides := branched[random.IntN(len(branched))].Sides
		return anyStep(sides[random.IntN(len(sides))], random)
	}
	return turn.Steps[random.IntN(len(turn.Steps))]
}

// TestAJournalIsEditedLikeAWholeGame makes the same random edits of a game that is walked whole and of its journal.
func TestAJournalIsEditedLikeAWholeGame(t *testing.T) {
	serpent, _ := content.Load("serpent")
	for name, c := range map[string]struct {
		scenario   *editor.Scenario
		text, turn string
	}{
		"serpent":   {serpent, repeated("2 pass", 170), "3 pass"},
		"salamamba": {editor.Read(readCase(t, "yard.yaml")), repeated("roll eye 1", 169) + "170. roll eye 1; grow E B3=gnome\n", "roll eye 2"},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(3) {
				editAtRandom(t, c.scenario, "[Players \"Ann, Bo\"]\n\n"+c.text, c.turn, seed)
			}
		})
	}
}

func editAtRandom(t *testing.T, scenario *editor.Scenario, text, turn string, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	j, whole := journal(t, text, scenario), open(t, []byte(text), scenario)
	for round := range 30 {
		address, pick, word := anyStep(whole.Main, random).Address(), random.IntN(1000), fmt.Sprint("note ", round, "\n7. or so")
		play := func(g *replay.Game, s *replay.Step) (replay.Change, error) {
			s = g.Resume(s)
			state, dice := g.State(s), rules.NewRand(uint64(pick), 0)
			legal := append(state.Legal(), rules.Choice{})
			return g.Play(s, record.NewAction(strings.Join(state.Draw(strings.Fields(legal[pick%len(legal)].Action), &dice), " ")))
		}
		edits := []func(*replay.Game, *replay.Step) (replay.Change, error){
			play, play, play, play, (*replay.Game).Promote, (*replay.Game).DeleteLine, (*replay.Game).RemoveTurn, (*replay.Game).Renumber, (*replay.Game).Cut,
			func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Comment(s, word) },
			func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.InsertTurn(s, actions(t, turn)) },
			func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Replace(s, actions(t, turn)) },
			func(g *replay.Game, s *replay.Step) (replay.Change, error) {
				return g.Describe(s, record.Tags{{Name: []string{record.TagTitle, record.TagPlayers}[pick%2], Value: word}})
			},
		}
		kind := random.IntN(len(edits))
		where := fmt.Sprintf("seed %d, round %d, edit %d at %s", seed, round, kind, address)
		near := j.Around(address)
		require.Equal(t, replay.Hindsight(at(t, whole, address)), replay.Hindsight(at(t, near, address)), where)
		want, wantErr := edits[kind](whole, at(t, whole, address))
		got, gotErr := edits[kind](near, at(t, near, address))
		require.Equal(t, wantErr, gotErr, where)
		if wantErr != nil {
			continue
		}
		next := got.Game.Journal()
		require.Equal(t, want.Game.Clean().String(), next.Text(), where)
		reread := open(t, []byte(next.Text()), scenario)
		require.Equal(t, reread.Nearest(want.At).Address(), got.At, where)
		require.Equal(t, []any{reread.Status, reread.Err, reread.Last.Address()}, []any{next.Status, next.Err, next.Last}, where)

		before, after := allTold(j), allTold(next)
		from, to := next.ChangedSince(j)
		for i, turn := range reread.Main.Turns {
			require.Equal(t, told(turn), after[i], where)
			require.True(t, from <= i && i < to || before[i] == after[i], "%s: turn %d changed unsaid", where, i)
		}
		undone, err := next.Patched(t.Context(), next.PatchTo(j))
		require.NoError(t, err, where)
		require.Equal(t, []any{j.Text(), j.Status, j.Err, before}, []any{undone.Text(), undone.Status, undone.Err, allTold(undone)}, where)
		if len(after) > 100 {
			j, whole = next, reread
		}
	}
}

func TestAnEditLeavesTheRestOfALongJournalAlone(t *testing.T) {
	scenario := editor.Read([]byte("{format: 1, game: serpent, title: Limited, turn_limit: 2000}"))
	j := journal(t, "[Title \"Long\"]\n\n"+repeated("2 pass", 1999), scenario)
	for address, edit := range map[replay.Address]func(*replay.Game, *replay.Step) (replay.Change, error){
		"1999": func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Play(s, record.NewAction("2")) },
		"900":  func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Play(s, record.NewAction("6")) },
		"40.1": func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Comment(s, "Early") },
	} {
		g := j.Around(address)
		change, err := edit(g, at(t, g, address))
		require.NoError(t, err)
		next := change.Game.Journal()
		from, to := next.ChangedSince(j)
		assert.Less(t, to-from, 100, address)
		assert.Less(t, len(next.PatchTo(j).Middle), 10, address)
		if address == "1999" {
			assert.Equal(t, "drawn", next.Tags.Get(record.TagResult))
		}
	}
}

func TestAJournalKeepsToTheLimitOfTurns(t *testing.T) {
	serpent, _ := content.Load("serpent")
	j := journal(t, repeated("2 pass", record.MaxTurns), serpent)
	g := j.Around("5")
	_, err := g.Play(at(t, g, "5"), record.NewAction("6"))
	assert.ErrorContains(t, err, "the limit is 50000 turns")
}

func TestAJournalOfATypedTextFollowsTheCursor(t *testing.T) {
	serpent, _ := content.Load("serpent")
	typed := strings.ReplaceAll("Sunday\n[Players \"Ann, Bo\"]\n"+repeated("2  PASS {a\nb}", 150)+"151. 2 pass )\n", "\n", "\r\n")
	j := journal(t, typed, serpent)
	assert.Equal(t, open(t, []byte(typed), serpent).Err, j.Err)
	_, step := j.StepAt(record.Position{Line: 2 + 2*120, Column: 1})
	assert.Equal(t, "Bo throws a 2 and passes.", step.Previous.Story)
	assert.Equal(t, replay.Address("120"), step.Address())
}
