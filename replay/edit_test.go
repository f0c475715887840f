package replay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
)

func yard(t testing.TB, turns string) *replay.Game {
	return open(t, []byte(turns), editor.Read(readCase(t, "yard.yaml")))
}

func at(t *testing.T, game *replay.Game, address replay.Address) *replay.Step {
	step, found := game.Find(address)
	require.True(t, found, address)
	return step
}

func actions(t *testing.T, text string) []record.Action {
	read, err := replay.ReadActions(text)
	require.NoError(t, err)
	return read
}

func text(change replay.Change) string { return strings.TrimSpace(change.Game.Clean().String()) }

const twoTurns = "1. roll eye 2; grow N {up}; grow N\n2. roll hat1 1; grow E"

func TestEdits(t *testing.T) {
	type edit func(*replay.Game, *replay.Step) (replay.Change, error)
	with := func(f func(*replay.Game, *replay.Step, []record.Action) (replay.Change, error), text string) edit {
		return func(g *replay.Game, s *replay.Step) (replay.Change, error) { return f(g, s, actions(t, text)) }
	}
	play := func(text string) edit {
		return func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Play(s, record.NewAction(text)) }
	}
	fill := func(text string) edit {
		return func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Fill(s, record.NewAction(text)) }
	}
	gapped := "1. roll eye 1\n3. roll eye 3\n4. roll eye 2"
	forked := "1. roll eye 2; grow N\n  (1. roll eye 2; grow S\n   2. roll eye 1)\n2. roll hat1 1"

	for name, c := range map[string]struct {
		before   string
		from, to replay.Address
		edit     edit
		after    string
	}{
		"a first action":          {"{Hello}", "start", "1.2", play("ROLL eye 1"), "{Hello}\n\n1. roll eye 1; keep; ..."},
		"a new turn":              {twoTurns, "2", "3.1", play("roll eye 1"), twoTurns + "\n3. roll eye 1; ..."},
		"the end of a turn":       {"1. roll eye 2; ...", "1.1", "1", play(""), "1. roll eye 2"},
		"the way it already goes": {twoTurns, "1.1", "1.2", play("grow n"), twoTurns},
		"into a side line":        {forked, "1.1", "1s1-1.2", play("grow S"), forked},
		"a side line": {twoTurns, "1.2", "1s1-1.3", play("grow E"),
			"1. roll eye 2; grow N {up}; grow N\n  (1. roll eye 2; grow N; grow E; ...)\n2. roll hat1 1; grow E"},
		"a second side line": {forked, "1s1-1.1", "1s2-1.2", play("grow SS"),
			"1. roll eye 2; grow N\n  (1. roll eye 2; grow S\n   2. roll eye 1)\n  (1. roll eye 2; grow SS; ...)\n2. roll hat1 1"},
		"promote": {forked, "1s1-2.1", "2.1", (*replay.Game).Promote,
			"1. roll eye 2; grow S\n  (1. roll eye 2; grow N\n   2. roll hat1 1)\n2. roll eye 1"},
		"delete a side line": {forked, "1s1-2", "start", (*replay.Game).DeleteLine, "1. roll eye 2; grow N\n2. roll hat1 1"},
		"cut":                {twoTurns, "1.2", "1.2", (*replay.Game).Cut, "1. roll eye 2; grow N {up}; ..."},
		"replace": {twoTurns, "1.2", "1.2", with((*replay.Game).Replace, "grow s"),
			"1. roll eye 2; grow S {up}; grow N\n2. roll hat1 1; grow E"},
		"insert": {twoTurns, "2", "2.3", with((*replay.Game).Insert, "grow E*"), twoTurns + "; grow E*"},
		"insert a turn": {twoTurns, "2.2", "2", with((*replay.Game).InsertTurn, "roll arc 1, shrink"),
			"1. roll eye 2; grow N {up}; grow N\n2. roll arc 1; shrink\n3. roll hat1 1; grow E"},
		"remove a turn": {forked, "1.2", "start", (*replay.Game).RemoveTurn, "1. roll hat1 1\n  (1. roll eye 2; grow S\n   2. roll eye 1)"},
		"a gap outlives a comment": {gapped, "1.1", "1.1", func(g *replay.Game, s *replay.Step) (replay.Change, error) { return g.Comment(s, "hm") },
			"1. roll eye 1 {hm}\n3. roll eye 3\n4. roll eye 2"},
		"a gap outlives an earlier turn": {gapped, "1.1", "1", with((*replay.Game).InsertTurn, "roll arc 1"), "1. roll arc 1\n2. roll eye 1\n4. roll eye 3\n5. roll eye 2"},
		"a gap outlives a removed turn":  {gapped, "2.1", "1", (*replay.Game).RemoveTurn, "1. roll eye 1\n3. roll eye 2"},
		"a turn takes the gap":           {gapped, "2.1", "2", with((*replay.Game).InsertTurn, "roll arc 1"), "1. roll eye 1\n2. roll arc 1\n3. roll eye 3\n4. roll eye 2"},
		"play into the gap":              {gapped, "2.1", "2", fill("roll arc 1"), "1. roll eye 1\n2. roll arc 1; ...\n3. roll eye 3\n4. roll eye 2"},
		"end a turn among others":        {"1. roll eye 1; ...\n3. roll eye 2", "1", "1", fill(""), "1. roll eye 1\n3. roll eye 2"},
		"remove a turn written twice":    {"1. roll eye 1\n1. roll eye 1\n2. roll eye 2", "2.1", "1", (*replay.Game).RemoveTurn, "1. roll eye 1\n2. roll eye 2"},
		"promote takes the comments along": {"1. {early} roll eye 2 {two}; grow N {up}\n  (1. roll eye 2; grow S)", "1s1-1", "1", (*replay.Game).Promote,
			"1. {early} roll eye 2 {two}; grow S\n  (1. roll eye 2; grow N {up})"},
		"a deleted line leaves shared comments": {"1. roll eye 2\n  (1. roll eye 2 {two}; grow S {down}; grow S {far})\n  (1. roll eye 2; grow S; grow E)",
			"1s1-1", "start", (*replay.Game).DeleteLine, "1. roll eye 2 {two}\n  (1. roll eye 2; grow S {down}; grow E)"},
		"a cut leaves shared comments": {"1. roll eye 2; grow N {up}; grow N\n  (1. roll eye 2; grow N; grow E)", "1.1", "1.1", (*replay.Game).Cut,
			"1. roll eye 2; ...\n  (1. roll eye 2; grow N {up}; grow E)"},
		"number the turns anew": {"1. roll eye 1; ...\n3. roll eye 2", "2.1", "2.1", (*replay.Game).Renumber, "1. roll eye 1\n2. roll eye 2"},
	} {
		t.Run(name, func(t *testing.T) {
			game := yard(t, c.before)
			unchanged := game.Record.String()
			change, err := c.edit(game, at(t, game, c.from))
			require.NoError(t, err)
			assert.Equal(t, c.after, text(change))
			assert.Equal(t, c.to, change.At)
			assert.Equal(t, unchanged, game.Record.String())
		})
	}
}

func TestLaterTurnsStayAndAreCheckedAgain(t *testing.T) {
	game := yard(t, "1. roll eye 2; grow S\n2. roll eye 1; grow S\n3. roll hat1 1; grow S")
	require.Equal(t, replay.Address("3.2"), game.Err.At)
	change, err := game.Replace(at(t, game, "2.2"), nil)
	require.NoError(t, err)
	assert.Nil(t, change.Game.Err)
	assert.Equal(t, 3, change.Game.Status.Turn)
}

func TestAnIllegalPlayChangesNothing(t *testing.T) {
	game := yard(t, twoTurns)
	_, err := game.Play(game.Last, record.NewAction("shrink"))
	var violation *rules.Violation
	require.ErrorAs(t, err, &violation)
	assert.Equal(t, "not-rolled", violation.Code)
}

func TestARecordWithAFlawIsNotRewritten(t *testing.T) {
	game := yard(t, "1. roll eye 1 {never closed\n2. roll eye 1")
	_, err := game.Comment(game.Start, "Hello")
	assert.ErrorIs(t, err, replay.ErrCannotEdit)
	assert.ErrorContains(t, err, "line 1 ")
}

func TestAThrowKeepsItsCommentWhenTheMoveCompletesIt(t *testing.T) {
	game := open(t, []byte("1. 6 {Lucky}; ..."), editor.Read(readCase(t, "serpent1.yaml")))
	change, err := game.Play(game.Last, record.NewAction("enter"))
	require.NoError(t, err)
	assert.Equal(t, "1. 6 enter {Lucky}", text(change))
}

func TestASideLineKnowsTheTokensThatTheGameHasShown(t *testing.T) {
	game := yard(t, `1. roll eye 1; grow E B3=acorn
  (1. roll arc 1; keep; broom B3>F5)
  (1. roll eye 2; peek H5=gnome)
2. roll eye 1; peek H1=gnome`)
	require.Nil(t, game.Err)
	shown := map[string]string{"B3": "acorn", "H1": "gnome", "H5": "gnome"}
	assert.Equal(t, shown, replay.Hindsight(at(t, game, "1s1-1.1")))
	assert.Equal(t, shown, replay.Dealt(game.Start))
	assert.Equal(t, map[string]string{"F5": "acorn", "H1": "gnome", "H5": "gnome"}, replay.Hindsight(at(t, game, "1s1-1")))
	assert.Equal(t, map[string]string{"B3": "acorn", "H1": "gnome"}, replay.Hindsight(game.Start))
}

func TestTheSeatsTag(t *testing.T) {
	serpent := editor.Read(readCase(t, "serpent1.yaml"))
	const game = "[Players \"Ann, Bo, Cy\"]\n1. 2 pass\n2. 2 pass\n3. 2 pass"
	old := open(t, []byte(game), serpent)
	assert.Equal(t, "Ann throws a 2 and passes.", old.Last.Previous.Story)
	assert.Contains(t, old.Warnings[0], "Cy never plays")

	three := open(t, []byte("[Seats \"3\"]\n"+game), serpent)
	assert.Equal(t, "Cy throws a 2 and passes.", three.Last.Previous.Story)
	assert.Empty(t, three.Warnings)

	written, err := record.ReadOne([]byte("[Seats \"7\"]\n" + game))
	require.NoError(t, err)
	_, err = replay.Open(written, serpent)
	assert.EqualError(t, err, `line 1, column 9: Seats is "7", but must be a number from 2 to 6.`)
}

func TestHindsightFollowsTheBroom(t *testing.T) {
	game := yard(t, "1. roll arc 1; keep; broom B3>F5 H1>B3; reveal F5=gnome; grow E B3=acorn\n2. roll eye 1; peek H5")
	require.Nil(t, game.Err)
	assert.Equal(t, map[string]string{"B3": "gnome", "H1": "acorn"}, replay.Hindsight(game.Start))
	assert.Empty(t, replay.Hindsight(at(t, game, "1")))
}

func TestAFingerprintThatDiffersIsReported(t *testing.T) {
	scenario := editor.Read(readCase(t, "yard.yaml"))
	written := &record.Record{Tags: replay.Tags("yard.yaml", scenario, "one", 2)}
	assert.Empty(t, open(t, []byte(written.String()), scenario).Warnings)

	changed := editor.Read([]byte(strings.Replace(string(readCase(t, "yard.yaml")), "last: 8", "last: 9", 1)))
	warnings := open(t, []byte(written.String()), changed).Warnings
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], changed.Fingerprint("one"))
}

// FuzzRecord holds that any text is refused or walked, and that what can be walked keeps its meaning when written.
func FuzzRecord(f *testing.F) {
	for _, name := range []string{"yard-09-broom-to-empty-space.coil", "yard-07-tunnel.coil", "portals1-01-won.coil", "track-03-swap-on-head.coil"} {
		f.Add(readCase(f, name))
	}
	f.Add([]byte("Sunday\n[Stars “2”]\n1) Roll eye 2, grow N* {a \\} b} (1. roll arc 1; ...)\n2. orb eye 1; book snake=2; ...\n| format: 1"))
	var scenarios []*editor.Scenario
	for _, name := range []string{"yard.yaml", "portals1.yaml", "track.yaml"} {
		scenarios = append(scenarios, editor.Read(readCase(f, name)))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		records, _ := record.Read(source)
		for _, written := range records {
			for _, scenario := range scenarios {
				game, err := replay.Open(written, scenario)
				if err != nil || written.Fault != nil {
					continue
				}
				clean := game.Clean()
				clean.Tags.Set(record.TagScenario, "any")
				again := open(t, []byte(clean.String()), scenario)
				require.Nil(t, again.Record.Fault, clean.String())
				require.Equal(t, game.Status, again.Status, clean.String())
				if game.Err == nil { // words that are no action have no clean form
					require.Equal(t, clean.String(), again.Clean().String())
				}
			}
		}
	})
}
