package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

func TestResizingThereAndBackChangesNothing(t *testing.T) {
	for name, section := range map[string]string{"where-is-the-egg": "grove", "midnight-picnic": "garden"} {
		s, _ := content.Load(name)
		grown := apply(t, s, editor.Edit{Op: "resize", Key: section, Top: 2, Left: 1}).Scenario
		assert.NotEqual(t, s.Fingerprint(""), grown.Fingerprint(""))
		back := apply(t, grown, editor.Edit{Op: "resize", Key: section, Top: -2, Left: -1}).Scenario
		assert.Empty(t, texts(editor.Difference(s, back)), name)
	}
}

func TestResizingMovesEverySpellingOfACell(t *testing.T) {
	s := editor.Read(cottage(t, "yard.A3 E", "Yard.a3 east", "open yard.E2", "open yard. e2", "A2-D2", "a2 – d2"))
	resized := apply(t, s, editor.Edit{Op: "resize", Key: "yard", Top: 1})
	assert.Empty(t, resized.Costs)
	assert.Equal(t, []string{`"yard.A4 E"`, `["open yard.E3"]`, `["A3-D3"]`, `["B2","D2","D4"]`, `{"yard":{"at":"A1"},"hall":{"at":"F2"}}`}, []string{
		at(t, resized.Scenario, "start"), at(t, resized.Scenario, "rules", "unlock", "do"),
		at(t, resized.Scenario, "sections", "yard", "passages"), at(t, resized.Scenario, "sections", "yard", "spaces"), at(t, resized.Scenario, "layout"),
	})
	assert.Equal(t, []string{"The yard is 5 by 4 cells, not 5 by 3.", "The place of Hall on the table is F2, not F1."}, texts(editor.Difference(s, resized.Scenario)))
}

func TestResizingSaysWhatEachVariantLoses(t *testing.T) {
	s := inHungry(t, `sections: {hall: {map: "...\n...\nT.F\n", spaces: [B1, B3]}}`, "start: hall.B3 N")
	assert.Equal(t, []string{
		"1 painted cell is cut off.",
		"hungry 1 cell that the variant has painted is cut off.",
		"hungry The token space on B3 is cut off.",
		"hungry error The start needs the cell B3, which is cut off, so it must be mended.",
	}, told(apply(t, s, editor.Edit{Op: "resize", Key: "hall", Bottom: -1}).Costs))
}

func TestResizingForetellsAnOverlap(t *testing.T) {
	s := editor.Read(cottage(t))
	costs := apply(t, s, editor.Edit{Op: "resize", Key: "yard", Right: 1}).Costs
	require.Len(t, costs, 1)
	assert.Regexp(t, "^error .* overlap", told(costs)[0])

	pushed := apply(t, s, editor.Edit{Op: "resize", Key: "hall", Left: 1})
	assert.Empty(t, pushed.Costs, "there is room on its other side")
	assert.Equal(t, at(t, s, "layout"), at(t, pushed.Scenario, "layout"))
}

func TestATurnedSectionGrowsOnItsOwnSide(t *testing.T) {
	s := editor.Read(cottage(t, "{at: F1}", "{at: F1, rotate: 90}"))
	resized := apply(t, s, editor.Edit{Op: "resize", Key: "hall", Left: 2}).Scenario
	assert.JSONEq(t, `{"yard": {"at": "A3"}, "hall": {"at": "F1", "rotate": 90}}`, at(t, resized, "layout"))
}

func TestACutOffCellIsLeftToMend(t *testing.T) {
	s := editor.Read(cottage(t, "rules:\n", "portals: {blue: {entrance: hall.C2 W}}\nrules:\n  trap: {when: every turn, if: [head at hall.C2], do: [lose]}\n"))
	resized := apply(t, s, editor.Edit{Op: "resize", Key: "hall", Right: -1})
	assert.Equal(t, []string{
		"1 painted cell is cut off.",
		"The token placed on C1 in Hall is cut off.",
		"error The entrance of the blue portal needs the cell C2, which is cut off, so it must be mended.",
		"error The rule “Trap” needs the cell C2, which is cut off, so it must be mended.",
	}, told(resized.Costs))
	assert.Equal(t, `["head at hall.?"]`, at(t, resized.Scenario, "rules", "trap", "if"))
	regrown := apply(t, resized.Scenario, editor.Edit{Op: "resize", Key: "hall", Right: 1})
	assert.Empty(t, regrown.Costs)
	problems := editor.Check(regrown.Scenario)
	require.Len(t, problems, 2)
	assert.Regexp(t, "^The rule “Trap”: The cell .* was cut off", problems[1].Message)
}

func TestAPassageThatLosesAMouthGoesWhole(t *testing.T) {
	resized := apply(t, editor.Read(cottage(t)), editor.Edit{Op: "resize", Key: "yard", Left: -1})
	assert.Contains(t, texts(resized.Costs), "The passage A2-D2 is cut off.")
	assert.Equal(t, `"...#\n...D\n...#\n"`, at(t, resized.Scenario, "sections", "yard", "map"))
}

func TestATracedPhotoStaysOnItsCells(t *testing.T) {
	corners := func(s *editor.Scenario) string { return at(t, s, "sections", "hall", "photo", "corners") }
	grown := apply(t, withPhoto(t, ""), editor.Edit{Op: "resize", Key: "hall", Right: 3, Top: 3}).Scenario
	assert.Equal(t, "[[0,-1],[2,-1],[2,1],[0,1]]", corners(grown))

	// Seen from the front, the far third of a board takes a fifth of the picture.
	slanted := withPhoto(t, ", corners: [[0.25, 0], [0.75, 0], [1, 1], [0, 1]]")
	assert.Equal(t, "[[0.2,0.2],[0.8,0.2],[1,1],[0,1]]", corners(apply(t, slanted, editor.Edit{Op: "resize", Key: "hall", Top: -1}).Scenario))
	assert.Contains(t, texts(apply(t, slanted, editor.Edit{Op: "resize", Key: "hall", Bottom: 4}).Costs)[0], "too slanted")
}
