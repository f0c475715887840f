package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
)

// wolf is the test scenario of the larger language, with some texts replaced.
func wolf(t *testing.T, replacements ...string) *editor.Scenario {
	t.Helper()
	s := editor.Read(replaced(t, "testdata/wolf.yaml", replacements))
	require.NoError(t, s.Err())
	return s
}

var wolfsThings = map[editor.Thing]string{
	"counter": "hearts", "terrain": "mud", "area": "home", "figure": "wolf", "face": "storm", "deck": "weather",
	"card": "rain", "choice": "fairy", "option": "wish", "ending": "gold", "section": "wood",
}

func TestEveryThingCanBeRenamed(t *testing.T) {
	s := wolf(t)
	require.Empty(t, editor.Check(s))
	for thing, key := range wolfsThings {
		renamed := apply(t, s, editor.Edit{Op: "rename", Thing: thing, Key: key, Name: "Großer Bär"})
		assert.Equal(t, "grosser-bar", renamed.Key)
		assert.Empty(t, editor.Check(renamed.Scenario), thing)
		changes := texts(editor.Difference(s, renamed.Scenario))
		require.Len(t, changes, 1, thing)
		assert.Contains(t, changes[0], "is now called “Großer Bär”.")

		inVariant := apply(t, s, editor.Edit{Op: "rename", Variant: "wild", Thing: thing, Key: key, Name: "Großer Bär"}).Scenario
		assert.Equal(t, s.Fingerprint("wild"), inVariant.Fingerprint("wild"), thing)
		assert.Equal(t, "{}", at(t, revert(t, inVariant, "Großer Bär"), "variants", "wild"), thing)
	}
}

func TestARenameNeverTakesAKeyThatMeansSomethingElse(t *testing.T) {
	s := wolf(t)
	for _, c := range []struct {
		thing     editor.Thing
		name, key string
	}{{"counter", "Witch", "witch-2"}, {"section", "Water", "water-2"}, {"area", "Wolf", "wolf-2"}, {"figure", "Gnome", "gnome-2"}, {"face", "Eye", "eye-2"}} {
		renamed := apply(t, s, editor.Edit{Op: "rename", Thing: c.thing, Key: wolfsThings[c.thing], Name: c.name})
		assert.Equal(t, c.key, renamed.Key)
		require.NoError(t, renamed.Scenario.Err())
	}
	both := wolf(t, "counters:", "tokens: {wolf: {}}\ncounters:", "[hearts -1,", "[give wolf, hearts -1,")
	renamed := apply(t, both, editor.Edit{Op: "rename", Thing: editor.Token, Key: "wolf", Name: "Fur"}).Scenario
	assert.Equal(t, `["remove wolf"]`, at(t, renamed, "rules", "rested", "do"), "that is the figure")
	assert.Contains(t, at(t, renamed, "rules", "bitten", "do"), "give fur")
}

func TestDeletingAThingOfTheLargerLanguage(t *testing.T) {
	s := wolf(t)
	costs := func(thing editor.Thing) []string {
		return told(apply(t, s, editor.Edit{Op: "delete", Thing: thing, Key: wolfsThings[thing]}).Costs)
	}
	assert.Equal(t, []string{
		"error The rule “Sticky” names Mud, so it must be mended.", "error The rule “Flood” names Mud, so it must be mended.",
		"In the wood there will be ground on B2, C2.",
	}, costs("terrain"))
	assert.Equal(t, []string{"error The rule “Flood” names Heavy rain, so it must be mended."}, costs("card"))
	assert.Contains(t, costs("face"), "The side of the magic die that shows “Storm” is lost.")
	assert.Contains(t, costs("counter"), "error What the ending “Gold” needs names Hearts, so it must be mended.")
	assert.Len(t, costs("deck"), 3, "the rule that draws, and the two that wait for its cards")
	assert.Empty(t, costs("ending"))
	assert.Empty(t, at(t, apply(t, s, editor.Edit{Op: "delete", Thing: "deck", Key: "weather"}).Scenario, "names"))

	for thing, key := range wolfsThings {
		gone := apply(t, s, editor.Edit{Op: "delete", Variant: "wild", Thing: thing, Key: key}).Scenario
		for len(gone.VariantDifferences()) > 0 {
			gone = revert(t, gone, "")
		}
		assert.Equal(t, "{}", at(t, gone, "variants", "wild"), thing)
	}
}

func TestResizingShrinksRectangles(t *testing.T) {
	resized := apply(t, wolf(t, "wood.A1 E", "wood.B1 E"), editor.Edit{Op: "resize", Key: "wood", Left: -1, Right: -1, Top: 1})
	assert.Equal(t, `["wood.A2:A3"]`, at(t, resized.Scenario, "areas", "home"))
	assert.Equal(t, `["set wood.C2:C3 mud"]`, at(t, resized.Scenario, "rules", "flood", "do"))
	assert.Equal(t, `"...\n...\nmm.\n...\n.t.\n"`, at(t, resized.Scenario, "sections", "wood", "map"))
	assert.Subset(t, told(resized.Costs), []string{
		"The rule “Flood” loses some of its cells.",
		"The part A1:B2 in the wood of the area “Home” loses some of its cells.",
		"The part A4 in the wood of the area “Home” is cut off.",
		"error The first place of the figure “Wolf” needs the cell E3, which is cut off, so it must be mended.",
	})
	emptied := apply(t, wolf(t, "wood.A1:B2, ", ""), editor.Edit{Op: "resize", Key: "wood", Bottom: -1}).Scenario
	assert.Equal(t, "[]", at(t, emptied, "areas", "home"))
}

func TestAreasAreCarriedAndComparedCellByCell(t *testing.T) {
	s := wolf(t, "wild: {}", "wild: {areas: {home: [wood.A1:C2, wood.A4]}}")
	assert.Equal(t, []string{"The area “Home” gains C1:C2 in the wood."}, texts(s.VariantDifferences()))
	carried := carry(t, s, changed(t, s, `["wood.A1:B2","wood.A4"]`, `["wood.A1:B1","wood.B2","wood.A4:B4"]`)).Scenario
	assert.Equal(t, `["wood.A1:C1","wood.B2:C2","wood.A4:B4"]`, at(t, carried, "variants", "wild", "areas", "home"))
	assert.Empty(t, editor.Difference(wolf(t), wolf(t, "wood.A1:B2", "wood.A1:A2, wood.B2:B1")))
}

func TestHistoryTellsTheLargerLanguage(t *testing.T) {
	after := wolf(t, "title: The wolf", "title: The wolf\nplayers: 2", ".mm..", ".mmm.", "start: 3, max: 3", "start: 2, max: 3, ticks: false", "like: obstacle", "like: wall",
		"{at: wood.E3}", "{at: wood.E2, blocks: true}", "sun: 1", "sun: 3", "wish, rest", "wish, rest, sing", "Ouch!", "Ow!",
		"  one-arm:", "  ahead: {forbid: reverse}\n  one-arm:", "  gold: {if: [hearts = 3]}\n  silver: {}", "  silver: {}\n  gold: {if: [hearts = 3]}")
	assert.Equal(t, []string{
		"The number of players is 2, not 1.",
		"In the wood there is now “Mud” on D2.",
		"The first value of the counter “Hearts” is 2, not 3.",
		"The behaviour of “Thorns” is like a wall, not like an obstacle.",
		"The first place of the figure “Wolf” is E2 in the wood, not E3 in the wood.",
		"Blocking by the figure “Wolf” is on, not off.",
		"The number of “Sun” cards in the deck “Weather” is 3, not 1.",
		"The choice “Fairy” is now: “Wish”, “Rest” or “Sing”. It was: “Wish” or “Rest”.",
		"What is read aloud for “Bitten” is “Ow!”, not “Ouch!”.",
		"The rule “Ahead” is new: The snake may not reverse.",
		"The endings are tried in another order.",
	}, texts(editor.Difference(wolf(t), after)))
}

func TestWhatIsOutsideTheFingerprintInTheLargerLanguage(t *testing.T) {
	plain := wolf(t).Fingerprint("")
	assert.Equal(t, plain, wolf(t, "Ouch!", "Ow!, text: Bite", "saved: {}", "saved: {name: Safe, picture: heart}", "Heavy rain", "Drizzle",
		"goal:", "goal_text: Save them\ngoal:", "silver: {}", "silver: {say: Well done, text: Silver}", ".mm..", ".MM..").Fingerprint(""))
	assert.NotEqual(t, plain, wolf(t, "..t.T", "..T.t").Fingerprint(""), "t is thorns here, and T a tree")
	assert.NotEqual(t, plain, wolf(t, "  gold: {if: [hearts = 3]}\n  silver: {}", "  silver: {}\n  gold: {if: [hearts = 3]}").Fingerprint(""))
	assert.Equal(t, "2", at(t, editor.Read(editor.Read(cottage(t, "open yard.E2", "open yard.E2, stop")).YAML()), "format"))
}
