package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

func texts(remarks []editor.Remark) (all []string) {
	for _, remark := range remarks {
		all = append(all, remark.Text)
	}
	return all
}

func TestRenamingLeavesNothingDangling(t *testing.T) {
	portals, _ := content.Load("where-is-the-egg")
	for _, c := range []struct {
		scenario *editor.Scenario
		thing    editor.Thing
		from, to string
	}{
		{editor.Read(cottage(t)), editor.Section, "yard", "garden"},
		{editor.Read(cottage(t)), editor.Section, "HALL", "key"},
		{editor.Read(cottage(t)), editor.Token, "acorn", "hall"},
		{portals, editor.Section, "crag", "cliff"},
		{portals, editor.Portal, "green", "lime"},
	} {
		source, err := c.scenario.Rename(c.thing, c.from, c.to)
		require.NoError(t, err)
		renamed := editor.Read(source)
		assert.Empty(t, editor.Check(renamed), c.from)
		assert.Empty(t, renamed.Dependants(c.thing, c.from))
		assert.Len(t, renamed.Dependants(c.thing, c.to), len(c.scenario.Dependants(c.thing, c.from)))
	}
}

func TestRenamingRefusesAClash(t *testing.T) {
	s := editor.Read(cottage(t))
	_, err := s.Rename(editor.Section, "yard", "Hall")
	require.ErrorContains(t, err, "already a section")
	_, err = s.Rename(editor.Token, "acorn", "gnome")
	require.ErrorContains(t, err, "already a token")
	_, err = s.Rename(editor.Token, "gnome", "dwarf")
	require.ErrorContains(t, err, "no token of its own")
	_, err = s.Rename(editor.Section, "yard", "back yard")
	require.ErrorContains(t, err, "one word")
}

func TestDependants(t *testing.T) {
	assert.ElementsMatch(t, []string{
		"The rule “Unlock”.", "The mushroom on space 5.", "The start.", "The exits.", "The rule text.", "The goal, in the variant Hungry.",
	}, texts(editor.Read(cottage(t)).Dependants(editor.Section, "yard")))
}
