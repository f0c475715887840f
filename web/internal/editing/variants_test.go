package editing_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

const yard = `format: 1
game: salamamba
title: The yard
sections:
  yard: {map: "......\n......\n......\n......\n", spaces: [C3]}
  shed: {map: "..\n..\n"}
layout: {yard: {at: A1}, shed: {at: G1}}
bags: {yard: {gnome: 1}}
pieces: {S: 4, L: 4}
dice: {magic: [hat1, eye], snake: [1, 2]}
track: {last: 20, stars: [0]}
start: yard.A2 east
goal: [have 1 gnome]
rules:
  trap: {when: every 2 turn, if: [head at yard. F1, turn ≤ 30], do: [witch –1]}
  far: {when: turn 3, if: [head at yard. B2], do: [moves +1]}
variants:
  big:
    name: Für Große
    start: yard.F4 W
    sections: {yard: {spaces: [C3, F3]}}
`

func (d desk) choose(variant string) { d.Fill(labelled("Variant being edited"), variant) }

func TestAResizeSaysWhatItCostsInEveryVariant(t *testing.T) {
	d := openSource(t, yard)
	original := d.savedText()
	d.panel("Goal and rules")
	assert.Equal(t, []string{
		"a turn comes round, every 2 turns", "the head is on Yard, F1", "the turn is at most 30", "the witch goes back 1 space",
	}, webtest.Eval[[]string](d.Browser, `[...document.querySelector(".part").querySelectorAll(".words")].map(words =>
		[...words.children].map(part => part.matches(".amount") ? part.firstElementChild : part).map(part => part.selectedOptions?.[0].text ?? (part.value || part.textContent)).join(" ").trim())`))
	d.panel("Sections")
	d.See("svg.board use[href='#sign-start']")
	d.Click("button|Resize")
	d.Fill(labelled("Bottom"), "1")
	d.See("dialog|Nothing is lost.")
	d.Fill(labelled("Right"), "-1")
	d.Fill(labelled("Top"), "1")
	d.See("dialog .costs li|F3")
	assert.Regexp(t, `Für Große: [^.]*start`, d.Text("dialog .costs"))
	assert.Regexp(t, `F1`, d.Text("dialog .costs"))
	d.Picture("editor-resize-variants")
	d.accept()
	p := d.plan()
	assert.Equal(t, "yard.A3 E", p.Start)
	assert.Equal(t, []string{"head at yard.B3"}, p.Rules["far"].If)
	assert.Equal(t, "head at yard.?", p.Rules["trap"].If[0], "a condition whose cell is cut off stays, to be mended")
	d.See(".check-card.error")

	d.panel("Goal and rules")
	d.Picture("editor-cut-off-rule")
	d.Click(at("rules", "trap", "if", "0") + " button|Choose a cell")
	d.drag("B1")
	d.closed()
	assert.Equal(t, "head at yard.B1", d.plan().Rules["trap"].If[0])
	d.undo()
	d.undo()
	assert.Equal(t, original, d.savedText(), "a resize is one step")

	d.panel("Sections")
	d.Click("button|Delete")
	d.See("dialog .costs|Für Große")
	d.Picture("editor-delete-section")
	assert.NotRegexp(t, `yard\.[A-Z]`, d.Text("dialog .costs"), "it speaks in names")
	d.Until(`(lines => lines.length > 2 && new Set(lines).size === lines.length)([...document.querySelectorAll("dialog li")].map(li => li.textContent))`)
	d.Audit()
}

func TestVariantsFollowTheStandardGame(t *testing.T) {
	d := openSource(t, yard)
	d.Open("/scenarios/" + d.id + "/edit?variant=BIG")
	d.See(".aside-cards h2|Für Große")
	d.See(".tabs a[href$='/sheet?variant=big']")
	d.drag("A1")
	d.choose("")
	d.Press("3")
	d.drag("A4", "B4")
	firstAndLast := func() []string {
		game := d.plan().Variants["big"].Sections["yard"].Map
		return []string{game[:6], game[21:27]}
	}
	assert.Equal(t, []string{"T.....", "~~...."}, firstAndLast())
	d.undo()
	assert.Equal(t, []string{"T.....", "......"}, firstAndLast(), "carrying is part of the stroke's step")

	d.server.Stop()
	d.drag("C4")
	d.choose("big")
	d.drag("B1")
	d.server.Resume()
	assert.Equal(t, []string{"T~....", "..~..."}, firstAndLast(), "also what was painted while the server was away")

	d.Click(".remarks li:has(.link[data-cells~='yard.B1']) " + labelled("Make this as in the standard game"))
	assert.Equal(t, []string{"T.....", "..~..."}, firstAndLast(), "a revert takes back only its own difference")
	d.choose("")
	d.Do(chromedp.Reload())
	d.See(".editor:not(.in-variant)")
}

func TestAMoveSaysWhatItCosts(t *testing.T) {
	d := openSource(t, yard+"  wide: {sections: {pond: {map: \"..\\n..\\n\"}}, layout: {pond: {at: G3}}}\n")
	d.panel("Layout")
	path := d.aim(d.cell("G1"), d.cell("G3"))
	d.mouse(chromedp.MousePressed, path[0])
	d.mouse(chromedp.MouseMoved, path[1])
	d.See(".carried-costs|overlap")
	d.Picture("editor-move")
	d.mouse(chromedp.MouseReleased, path[1])
	d.See("dialog .costs|Wide")
	d.Click("dialog button|Cancel")
	d.closed()
	assert.Equal(t, "G1", d.plan().Layout["shed"].At)
}

func TestNewThingsKeepTheirNamesAndStayApart(t *testing.T) {
	b := builder{desk: openBlank(t, "salamamba")}
	addEverything := func() {
		b.panel("Sections")
		b.Click("button|Add a section")
		b.answer("Section 2")
		b.panel("Layout")
		b.Click("button|Add a portal")
		b.panel("Tokens")
		b.Click("button|New token")
		b.Fill("dialog input", "  ")
		b.Click("dialog .primary")
		b.See("dialog [role=alert]|spaces")
		b.answer("Свеча")
		b.panel("Goal and rules")
		b.Click("button|Add a rule")
	}
	b.variant("4-year-olds")
	addEverything()
	b.baseGame()
	addEverything()
	b.Click(".part button|Rename")
	b.answer("Für Große")

	p := b.plan()
	variant := p.Variants["variant-4-year-olds"]
	require.NotNil(t, variant)
	keys := func(p plan) []string {
		return slices.Concat(slices.Sorted(maps.Keys(p.Sections)), slices.Sorted(maps.Keys(p.Portals)),
			slices.Sorted(maps.Keys(p.Tokens)), slices.Sorted(maps.Keys(p.Rules)))
	}
	assert.Equal(t, []string{"section-2", "blue", "свеча", "rule-1"}, keys(*variant))
	assert.Equal(t, []string{"glade", "section-2-2", "yellow", "свеча-2", "fur-grosse"}, keys(p))
	assert.NoError(t, b.saved().Err(), "the two new sections do not overlap")

	b.panel("Variants")
	b.Click("button|Rename")
	assert.Equal(t, "4-year-olds", b.Text(".editor-body h2"))
	b.answer("Для малышей")
	b.idle()
	b.See("[data-state=saved]")
	b.load()
	b.See("select|Для малышей")
	b.panel("Goal and rules")
	b.See("h3|Für Große")
}

func TestADifferenceFromADefaultCanBeReverted(t *testing.T) {
	b := builder{desk: openBlank(t, "serpent")}
	b.variant("Die")
	b.Fill(labelled("What is thrown"), "A die")
	assert.Contains(t, b.Text(".remarks li|of 3"), "is 1, not 2")
	b.Click(labelled("Make this as in the standard game"))
	b.Until(`document.querySelector("[aria-label='Weight of 3']").value === "2"`)
}
