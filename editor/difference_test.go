package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

func TestDifferenceInWords(t *testing.T) {
	after := cottage(t, "The cottage", "Home", "....#", "T..T#", "D1, D3", "C1, D3", "{gnome: 1}", "{jug: 1}",
		"{at: F1}", "{at: F1, rotate: 90}", "open yard.E2", "open yard.E2, witch +2", "have 2 acorn from yard", "have 1 acorn")
	remarks := editor.Difference(editor.Read(cottage(t)), editor.Read(after))
	assert.Equal(t, []string{
		"The title is “Home”, not “The cottage”.",
		"In the yard there is now a tree on A1, D1.",
		"The token spaces of the yard gain C1 and lose D1.",
		"The place of Hall on the table is F1 (turned by 90°), not F1.",
		"The number of magic jug tokens in Hall is 1, not 0.",
		"The number of gnome tokens in Hall is 0, not 1.",
		"The rule “Unlock” is now: When the snake collects a key in the yard, the door at E2 opens and the witch moves 2 spaces. " +
			"It was: When the snake collects a key in the yard, the door at E2 opens.",
		"The goal is now: The players have found the Acorn and the head is out through an exit. " +
			"It was: The players have found 2 × Acorn in the yard and the head is out through an exit.",
	}, texts(remarks))
	assert.Equal(t, []string{"yard.A1", "yard.D1"}, remarks[1].Cells)
	assert.Equal(t, "hungry", remarks[len(remarks)-1].Variant)
}

func TestOnlyTheOrderOfRulesMatters(t *testing.T) {
	const unlock, rest = "  unlock: {when: collect key from yard, do: [open yard.E2]}\n", "  rest: {when: turn 1, do: [witch -1]}\n"
	before := editor.Read(cottage(t, unlock, unlock+rest))
	assert.Empty(t, editor.Difference(before, editor.Read(cottage(t, unlock, unlock+"  rest: {do: [witch -1], when: turn 1}\n"))))
	assert.Equal(t, []string{"The rules fire in another order."}, texts(editor.Difference(before, editor.Read(cottage(t, unlock, rest+unlock)))))
}

func TestVariantDifferences(t *testing.T) {
	s, _ := content.Load("serpent")
	lost := s.VariantDifferences()[4]
	assert.Equal(t, []any{"The weight of a throw of 4 is 0, not 1.", "plain-sticks", "Plain sticks", []string{"throw", "4"}},
		[]any{lost.Text, lost.Variant, lost.VariantName, lost.Path})
}

func TestBeyondTheBox(t *testing.T) {
	for _, name := range []string{"hide-and-seek", "where-is-the-egg", "four-keys"} {
		s, _ := content.Load(name)
		assert.Empty(t, s.BeyondTheBox(), name)
	}
	hints := texts(editor.Read(cottage(t, "S: 2", "S: 11")).BeyondTheBox())
	assert.Contains(t, hints, "This needs 15 snake pieces, and the box has 14.")
	assert.Contains(t, hints, "The box has no token “Acorn”, and this needs 2.")
}

func TestDifferencesSpeakInNames(t *testing.T) {
	before := editor.Read(cottage(t, "start: yard.A3 E", "start: {hat1: yard.A3 E, eye: yard.A1 E}"))
	after := editor.Read(cottage(t, "key: 1", "key: 1, animal1: 1", "[hat1, eye]", "[hat2, arc]", "exits: [yard.A3 W]", "exits: [yard.A1 N]",
		"Acorn}", "Acorn, use: [moves +2]}", "pieces:", "rulings: {crawl_from_mouth: off}\npieces:", "D1, D3", "D1, D3, C3"))
	assert.Equal(t, []string{
		"The token spaces of the yard gain C3.",
		"The number of one-hat animal tokens in the yard is 1, not 0.",
		"The use of the token “Acorn” is new: the snake has 2 extra moves this turn.",
		"The ruling that she may crawl on from a passage’s mouth is off, not on.",
		"The magic die is [2 hats, the arc], not [1 hat, the eye].",
		"The start is A3 in the yard (facing east), not A3 in the yard (facing east) for 1 hat and A1 in the yard (facing east) for the eye.",
		"The exits gain A1 in the yard (facing north) and lose A3 in the yard (facing west).",
	}, texts(editor.Difference(before, after)))
}

func TestARenameIsToldApartFromOtherChanges(t *testing.T) {
	s := editor.Read(cottage(t))
	renamed := apply(t, s, editor.Edit{Op: "rename", Thing: editor.Section, Key: "yard", Name: "The garden"}).Scenario
	assert.Equal(t, []string{"The section “The yard” is now called “The garden”.", "In the garden there is now a tree on A1."},
		texts(editor.Difference(s, changed(t, renamed, `"....#`, `"T...#`))))

	swapped := texts(editor.Difference(s, changed(t, s, `"unlock":{"when":"collect key from yard","do":["open yard.E2"]}`, `"rest":{"when":"turn 1","do":["witch -1"]}`)))
	assert.Len(t, swapped, 2)
	assert.Contains(t, swapped, "The rule “Unlock” is gone.")
}

func TestHistoryExplainsSerpentsSwitches(t *testing.T) {
	before := editor.Read([]byte("{format: 1, game: serpent, title: x, marks: {5: safe}}"))
	after := editor.Read([]byte("{format: 2, game: serpent, title: x, marks: {5: [safe, miss]}, win: divine 2, finish: exact, seats: {2: {hit: never}}}"))
	changes := texts(editor.Difference(before, after))
	require.Len(t, changes, 3)
	assert.Equal(t, "The mark on square 5 is “safe” and “miss a turn”, not “safe”.", changes[0])
	assert.Regexp(t, "^The way to win is now: The first side to let 2 animals ascend wins.* It was: The last side", changes[1])
	assert.Equal(t, "Player 2's rule for landing on an opponent is new: An ordinary animal may not land on an opposing piece.", changes[2])
}
