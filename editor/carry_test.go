package editor_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

// changed is a scenario with some texts of its JSON replaced, as the editor's panels would.
func changed(t *testing.T, s *editor.Scenario, replacements ...string) *editor.Scenario {
	t.Helper()
	document := string(s.TidyJSON())
	for i := 0; i < len(replacements); i += 2 {
		require.Contains(t, document, replacements[i])
		document = strings.Replace(document, replacements[i], replacements[i+1], 1)
	}
	return editor.Read([]byte(document))
}

// carry carries the changes from one version to the next, up to the last.
func carry(t *testing.T, versions ...*editor.Scenario) editor.Edited {
	t.Helper()
	var earlier []string
	for _, s := range versions[:len(versions)-1] {
		earlier = append(earlier, string(s.TidyJSON()))
	}
	carried, err := versions[len(versions)-1].Carry(earlier...)
	require.NoError(t, err)
	return carried
}

func revert(t *testing.T, s *editor.Scenario, says string) *editor.Scenario {
	t.Helper()
	for _, d := range s.VariantDifferences() {
		if strings.Contains(d.Text, says) {
			return apply(t, s, editor.Edit{Op: "revert", Variant: d.Variant, Path: d.Path, Cells: d.Cells}).Scenario
		}
	}
	require.Failf(t, "no such difference", "%q is not in %q", says, texts(s.VariantDifferences()))
	return nil
}

const hallMap = `"...\n...\n..F\n"`

func hungryHall(t *testing.T, s *editor.Scenario) string {
	return at(t, s, "variants", "hungry", "sections", "hall", "map")
}

func TestARiverReachesAVariantWithATree(t *testing.T) {
	s := inHungry(t, `sections: {hall: {map: "...\n...\nT.F\n"}}`)
	carried := carry(t, s, changed(t, s, hallMap, `"...\n...\n~~F\n"`))
	assert.Equal(t, `"...\n...\nT~F\n"`, hungryHall(t, carried.Scenario))
	assert.Equal(t, []string{"hungry In Hall, the variant keeps its own terrain on A3."}, told(carried.Costs))
	assert.Nil(t, carry(t, s, changed(t, s, "The cottage", "Home")).Source)
}

func TestListsAreCarriedItemByItem(t *testing.T) {
	s := inHungry(t, "sections: {yard: {spaces: [D3, D1, A1, C1]}}", "exits: [yard.A3 W, yard.A1 W]", "rules: {unlock: {do: [open yard.E2, witch +1]}}")
	carried := carry(t, s, changed(t, s,
		`["B1","D1","D3"]`, `["B1","D3","C3"]`, `["yard.A3 W"]`, `["yard.B3 S"]`, `["open yard.E2"]`, `["open yard.E2","moves +1"]`,
		`["have 1 egg","head out"]`, `["have 1 gnome","head out","turn <= 9"]`))
	assert.JSONEq(t, `{
		"sections": {"yard": {"spaces": ["D3", "C3", "A1", "C1"]}}, "exits": ["yard.A1 W", "yard.B3 S"],
		"rules": {"unlock": {"do": ["open yard.E2", "witch +1", "moves +1"]}}, "goal": ["have 2 acorn from yard", "head out", "turn <= 9"]
	}`, at(t, carried.Scenario, "variants", "hungry"))
	assert.Equal(t, []string{"hungry The goal stays as the variant has it."}, told(carried.Costs))
}

func TestAValueThatAVariantSpellsOutStays(t *testing.T) {
	s := editor.Read([]byte("{format: 1, game: serpent, title: x, variants: {die: {throw: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}}, coin: {throw: {1: 1, 6: 1}}}}"))
	carried := carry(t, s, changed(t, s, `"variants"`, `"throw":{"1":1,"2":1,"3":2,"4":5,"5":1,"6":2},"variants"`)).Scenario
	assert.Equal(t, s.Fingerprint("die"), carried.Fingerprint("die"))
	assert.Equal(t, s.Fingerprint("coin"), carried.Fingerprint("coin"))
}

func TestChangesReachAVariantThatResizedTheSection(t *testing.T) {
	s := apply(t, editor.Read(cottage(t)), editor.Edit{Op: "resize", Variant: "hungry", Key: "hall", Top: 1, Right: 1}).Scenario
	carried := carry(t, s, changed(t, s, hallMap, `"...\n...\n~.F\n"`, `"hall.C1":"egg"`, `"hall.C1":"egg","hall.B3":"key"`)).Scenario
	assert.Equal(t, `"....\n....\n....\n~.F.\n"`, hungryHall(t, carried))
	assert.JSONEq(t, `{"hall.C1": null, "hall.B3": null, "hall.C2": "egg", "hall.B4": "key"}`, at(t, carried, "variants", "hungry", "placed"))
}

func TestCarryingFollowsTheOrderOfEditsMadeOffline(t *testing.T) {
	s := editor.Read(cottage(t))
	river := changed(t, s, hallMap, `"...\n...\n~~F\n"`)
	ford := changed(t, river, `"hungry":{`, `"hungry":{"sections":{"hall":{"map":"...\n...\n~.F\n"}},`)
	stone := changed(t, ford, `"...\n...\n~~F\n"`, `"...\n..o\n~~F\n"`)
	assert.Equal(t, `"...\n..o\n~.F\n"`, hungryHall(t, carry(t, s, river, ford, stone).Scenario))
	assert.Equal(t, `"...\n...\n~.F\n"`, hungryHall(t, carry(t, s, ford).Scenario))
}

func TestTwoNewSectionsWithOneKeyStayTwo(t *testing.T) {
	s := inHungry(t, "sections: {section-2: {name: Section 2, map: ..T}}", "layout: {section-2: {at: A4}}", "placed: {section-2.A1: key}")
	carried := carry(t, s, changed(t, s, `"hall":{"map"`, `"section-2":{"name":"Section 2","map":"~.."},"hall":{"map"`, `"layout":{`, `"layout":{"section-2":{"at":"F4"},`)).Scenario
	require.NoError(t, carried.Err())
	left := apply(t, carried, editor.Edit{Op: "delete", Thing: editor.Section, Key: "section-2"}).Scenario
	assert.Equal(t, `"..T"`, at(t, left, "variants", "hungry", "sections", "section-2-2", "map"))
	assert.JSONEq(t, `{"section-2-2.A1": "key"}`, at(t, left, "variants", "hungry", "placed"))
}

func TestRevertingTakesBackOneDifference(t *testing.T) {
	s := inHungry(t, `sections: {hall: {map: "...\n...\nT~F\n"}}`)
	assert.Equal(t, `"...\n...\nT.F\n"`, hungryHall(t, revert(t, s, "water")))
	assert.Empty(t, at(t, revert(t, revert(t, s, "water"), "tree"), "variants", "hungry", "sections"))
}

func TestRevertingALogTakesItsPassageAlong(t *testing.T) {
	s := inHungry(t, `sections: {hall: {map: "...\n.=.\nT.F\n", passages: [A2-C2]}}`)
	for _, says := range []string{"passages of Hall gain", "body of a passage"} {
		assert.JSONEq(t, `{"hall": {"map": "...\n...\nT.F\n"}}`, at(t, revert(t, s, says), "variants", "hungry", "sections"), says)
	}
}

func TestRevertingUndoesAStructuralEditOfAVariant(t *testing.T) {
	s := editor.Read(cottage(t))
	for says, change := range map[string]editor.Edit{
		"“Hall” is gone":  {Op: "delete", Thing: editor.Section, Key: "hall"},
		"“Acorn” is gone": {Op: "delete", Thing: editor.Token, Key: "acorn"},
		"3 by 2 cells":    {Op: "resize", Key: "hall", Bottom: -1},
		"2 by 3 cells":    {Op: "resize", Key: "hall", Right: -1},
		"4 by 3 cells":    {Op: "resize", Key: "hall", Left: 1},
		"5 by 5 cells":    {Op: "resize", Key: "yard", Top: 2},
		"“Garden”":        {Op: "rename", Thing: editor.Section, Key: "yard", Name: "Garden"},
		"“Sesame”":        {Op: "rename", Thing: "rule", Key: "unlock", Name: "Sesame"},
		"“Wichtel”":       {Op: "rename", Thing: editor.Token, Key: "gnome", Name: "Wichtel"},
	} {
		change.Variant = "hungry"
		assert.JSONEq(t, at(t, s, "variants"), at(t, revert(t, apply(t, s, change).Scenario, says), "variants"), says)
	}
}

func TestRevertingEveryDifferenceGivesTheStandardGame(t *testing.T) {
	all := []*editor.Scenario{inHungry(t,
		"sections: {shed: {map: .., spaces: [A1]}, yard: {theme: marsh}}", "layout: {shed: {at: A4}, hall: {rotate: 90}}", "bags: {shed: {jug: 1}, hall: null}",
		"portals: {blue: {entrance: hall.B2 N}}", "tokens: {portal-blue: {name: Well}, animal1: {hats: 3}}", "start: {hat1: yard.A3 E, eye: yard.A1 E}",
		"rules: {unlock: null, late: {when: turn 9, do: [lose]}}", "rulings: {crawl_from_mouth: false}", "exits: []", "tunnels: [1]", "placed: null")}
	for _, name := range content.Names() {
		s, _ := content.Load(name)
		all = append(all, s)
	}
	for _, s := range all {
		for left := len(s.VariantDifferences()); left > 0; {
			s = revert(t, s, "")
			require.Less(t, len(s.VariantDifferences()), left)
			left = len(s.VariantDifferences())
		}
		for _, variant := range s.Variants() {
			assert.Equal(t, s.Fingerprint(""), s.Fingerprint(variant), "%s: %s", s.Title, at(t, s, "variants"))
		}
	}
}

func TestDifferencesKnowTheDefaults(t *testing.T) {
	s := editor.Read([]byte("{format: 1, game: serpent, title: x, variants: {die: {squares: 88, special: [], players: 3, rulings: {swap_divine: true}," +
		"throw: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}}}}"))
	assert.Equal(t, []string{
		"The set of special scores is empty, not [1, 6].", "The number of players is 3, not 2.",
		"The weight of a throw of 3 is 1, not 2.", "The weight of a throw of 6 is 1, not 2.",
	}, texts(s.VariantDifferences()))
	one := revert(t, s, "throw of 3")
	assert.JSONEq(t, `{"1": 1, "2": 1, "3": 2, "4": 1, "5": 1, "6": 1}`, at(t, one, "variants", "die", "throw"))
	assert.Empty(t, at(t, revert(t, one, "throw of 6"), "variants", "die", "throw"))

	assert.Equal(t, []string{"The number of hats of the token “one-hat animal” is 2, not 1.", "The turn limit is 9, not 500."},
		texts(revert(t, inHungry(t, "turn_limit: 9", "tokens: {animal1: {hats: 2}, orb: {star: true}}", "layout: {hall: {rotate: 0}}",
			"rules: {unlock: {once: no, if: []}}", "bags: {hall: {egg: 0}}", "dust: {}"), "goal").VariantDifferences()))
}
