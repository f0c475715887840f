package editing_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/salamamba"
	"coil/web/internal/webtest"
)

const bareLawn = `format: 1
game: salamamba
title: Lawn
sections:
  lawn:
    name: Лужайка
    theme: marsh
    map: |
      ........
      ........
      ........
      ........
      ........
      ........
      ........
    spaces: [C2, F3, D6, G6]
layout: {lawn: {at: A1}}
bags: {lawn: {gnome: 3, animal2: 1}}
pieces: {S: 2, L: 2, SS: 2, SL: 2}
dice: {magic: [hat1, hat1, hat2, eye], snake: [1, 2, 2, 3]}
track: {last: 8, stars: [0]}
start: lawn.A3 E
goal: [have 3 gnome]
variants:
  quick: {name: Quick, track: {last: 7}}
`

func (d desk) game(variant string) *salamamba.Game {
	game, err := d.saved().Rules(variant)
	require.NoError(d.t, err)
	return game.(*salamamba.Game)
}

func TestCoilDrawsPlacesAndSuggests(t *testing.T) {
	d := openSource(t, bareLawn)
	undo := func(step string) { d.Click(labelled("Undo " + step)) }
	bare := d.saved().Fingerprint("")
	ask := func(button string) {
		d.Click("button|" + button)
		d.Gone("[aria-busy]")
	}
	ask("Draw this section for me")
	first := d.saved().Fingerprint("")
	assert.Equal(t, d.game("").Board, d.game("quick").Board)
	ask("Draw this section for me")
	drawn := d.saved().Fingerprint("")
	assert.NotContains(t, []string{bare, first}, drawn)
	d.Picture("editor-drawn")
	ask("Place the tokens")
	assert.NotEqual(t, drawn, d.saved().Fingerprint(""))
	d.See(".check-card|No problems found")
	undo("placing the tokens")
	undo("drawing the section")
	assert.Equal(t, first, d.saved().Fingerprint(""))
	undo("drawing the section")
	assert.Equal(t, bare, d.saved().Fingerprint(""))

	d.Fill(labelled("Variant being edited"), "quick")
	d.Click("button|Make it easier, harder or shorter")
	d.Click("dialog button|Harder") // and think better of it
	d.Click("dialog button|Easier")
	d.See(".suggestions li|Take a two-hat animal out of the bag of Лужайка.")
	d.See(".suggestions .helps|points more, give or take")
	d.Audit()
	d.Click(labelled("Apply: Make the witch's track 1 space longer."))
	d.closed()
	d.See(labelled("Undo the suggested change"))
	assert.Equal(t, []int{8, 8}, []int{d.game("").Track.Last, d.game("quick").Track.Last})
	undo("the suggested change")
	assert.Equal(t, 7, d.game("quick").Track.Last)

	d.Do(chromedp.EmulateViewport(webtest.Phone.Width, webtest.Phone.Height))
	d.Speak("de")
	d.id = d.server.Post("/api/v1/scenarios/river-race/copy", nil).Want(http.StatusCreated).ID()
	d.load()
	d.Click("button|Mach es kürzer")
	d.See(".suggestions .helps|weniger (±")
	d.Picture("editor-suggestions-phone")
	d.Click(".suggestions button")
	d.closed()
	d.See(labelled("Rückgängig: Vorschlag übernehmen"))
	assert.Contains(t, d.savedText(), "squares: 42")
}

func TestSuggestionsNeedAnAimAndAPlayableDraft(t *testing.T) {
	s := webtest.Start(t)
	ask := func(source, aim, variant string) string {
		return s.Post("/api/v1/editor/suggestions", map[string]string{"source": source, "aim": aim, "variant": variant}).Want(http.StatusUnprocessableEntity).Body
	}
	assert.Contains(t, ask(bareLawn, "longer", ""), "easier, harder or shorter")
	assert.Contains(t, ask(bareLawn, "easier", "slow"), "no variant")
	assert.Contains(t, ask(bareLawn+"exits: [lawn.Z9 W]", "easier", ""), "Z9")
}
