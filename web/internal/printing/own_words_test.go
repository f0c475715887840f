package printing_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

const birthday = `format: 2
game: salamamba
title: День рождения
sections: {pond: {map: "....\n....\n", spaces: [C1, B2]}}
layout: {pond: {at: A1}}
bags: {pond: {cake: 2}}
tokens: {cake: {}}
pieces: {S: 2, L: 2}
dice: {magic: [hat1], snake: [2]}
track: {last: 9, stars: [0]}
start: pond.A1 E
goal: [have 2 cake]
goal_text: Find both cakes.
rules:
  crumbs: {when: collect cake, do: [witch -2, moves +1]}
variants: {near: {goal: [head at pond.D2]}}
`

func TestWritingAndArrangingOwnWords(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.AddScenario(birthday)
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/" + id + "/edit")
	b.Click("button|Goal and rules")
	const rule, goal = `[aria-label=Crumbs] `, `[aria-label="The goal"] `

	b.Click(rule + "summary")
	b.See(rule + ".coils-words|When the snake collects")
	b.Fill(rule+`[data-path*='"text"'] textarea`, "One more move, and he runs back ")
	b.Fill(rule+`[aria-label="Insert a live value"]`, "{{number 1}}")
	b.Fill(rule+`[data-path*='"do","0"'] [type=number]`, "3")
	b.See(rule + "p|It prints as: One more move, and he runs back 3")
	assert.False(t, b.Has(".old-words"), "a number that is shown live cannot be out of date")

	b.Fill(rule+`[data-path*='"do","1"'] [type=number]`, "2")
	b.See(rule + ".old-words|The rule has changed")
	b.Fill(goal+"[type=number]", "1")
	b.See(goal + ".old-words|Find both cakes.")
	b.Audit()
	b.Picture("own-words")
	b.Click(rule + "button|My words still fit")
	b.Gone(rule + ".old-words")

	b.Fill("[aria-label='Variant being edited']", "near")
	b.See(goal + ".old-words|This variant changes the rule")
	b.Fill("[aria-label='Variant being edited']", "")

	b.Click("button|Story")
	b.See(".proof text|Rulings")
	b.Click("summary|Look and parts")
	b.Click(".sheet-parts label|Rulings in force")
	b.Click(`[aria-label="Print “How to win” later"]`)
	b.Fill("[aria-label=Look]", "plain")
	b.Until(`[...document.querySelectorAll(".proof text.sans.bold")].map(line => line.textContent).join().match(/Setting up.*How to win(?!.*Rulings)/) !== null`)
	b.Until(`document.fonts.check("bold 12px coil-sans") && [...document.fonts].some(font => font.status === "loaded")`)
	b.Audit()
	b.Picture("story-pages")

	var saved string
	require.Eventually(t, func() bool {
		saved = s.Get("/api/v1/scenarios/" + id + "/export").Want(http.StatusOK).Body
		return strings.Contains(saved, "look: plain")
	}, 20*time.Second, 100*time.Millisecond)
	for _, want := range []string{"leave_out: [rulings]", "- story\n    - setup\n    - goal", "written_for: collect cake; witch -3; moves +2"} {
		assert.Contains(t, saved, want)
	}
	phone := b.NewTab(webtest.Phone)
	phone.Speak("de")
	phone.Open("/scenarios/" + id + "/edit")
	phone.Click("button|Ziel und Regeln")
	phone.See(".old-words|Find both cakes.")
	phone.Picture("own-words-phone")
	phone.Click(".old-words button|Coils Satz")
	phone.Gone(".old-words")
	phone.Click("button|Geschichte")
	phone.See(".proof text|You all win together")
	phone.Audit()
	phone.Picture("story-pages-phone")
}
