package games_test

import (
	_ "embed"
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/web/internal/webtest"
)

var smallPhone, smallLaptop = webtest.Size{Width: 390, Height: 720}, webtest.Size{Width: 1280, Height: 800}

//go:embed testdata/misfits.js
var misfits string

// walk looks at steps all through a game, and at what can be played from each.
const walk = `(async (misfits, isPhone, looks) => {
	const found = [], game = document.querySelector(".game"), slider = document.querySelector("#stepper input");
	const look = async () => {
		do await new Promise(requestAnimationFrame); while (game.hasAttribute("data-busy"));
		await new Promise(requestAnimationFrame);
		found.push(...misfits(isPhone).map(misfit => game.dataset.at + ": " + misfit));
	};
	for (let i = 1; i <= looks; i++) {
		slider.value = Math.round(slider.max * i / looks);
		slider.dispatchEvent(new Event("input"));
		await look();
		document.querySelector("#branch")?.click();
		await look();
	}
	return found;
})(%s, %t, %d)`

func TestEveryBuiltInFitsAPhoneAndALaptop(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(smallPhone), s}
	p.Speak("de") // which has the longer words
	for _, name := range content.Names() {
		p.Open("/games/" + s.Post("/api/v1/scenarios/"+name+"/sample?language=de", nil).Want(http.StatusOK).ID())
		p.settle()
		for size, looks := range map[webtest.Size]int{smallPhone: 3, smallLaptop: 2} {
			p.Do(chromedp.EmulateViewport(size.Width, size.Height))
			assert.Empty(t, webtest.Eval[[]string](p.Browser, fmt.Sprintf(walk, misfits, size == smallPhone, looks)), "%s at %v", name, size)
		}
	}
}

// tapTwice is a double tap at its worst: the second half comes just when the first has changed the page.
func (p table) tapTwice(selector string) {
	webtest.Eval[bool](p.Browser, `window.tappedAgain = false, !addEventListener("click", ({clientX, clientY}) => {
		new MutationObserver((_, watch) => {
			if (document.querySelector(".game[data-busy]")) return;
			watch.disconnect();
			document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1, clientX, clientY}));
			tappedAgain = true;
		}).observe(document.querySelector(".game"), {attributeFilter: ["data-busy"]});
	}, {capture: true, once: true})`)
	p.Tap(selector)
	p.Until("tappedAgain")
	p.settle()
}

func TestAChildPlaysOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(smallPhone), s}
	p.TouchScreen()
	p.Animate()
	fits := func(what string) {
		p.settle()
		p.Picture("child-" + what)
		assert.Empty(t, webtest.Eval[[]string](p.Browser, "("+misfits+")(true)"), what)
	}
	const race = "{format: 2, game: serpent, title: Race, squares: 88, animals: 1, throw: {2: 1}, special: [2], hit: never%s}"
	open := func(more string) {
		p.Open("/games/" + s.AddGame(s.AddScenario(fmt.Sprintf(race, more)), "[Players \"Mia, Robo Tock\"]\n[Bots \"2 casual\"]\n"))
		p.settle()
	}

	// Her throw stays although she must pass, also after a reload, and the second tap does not take it away.
	open(", seats: {1: {special: []}}")
	p.tapTwice(".roll")
	p.See(`.passed [aria-label="Score: 2"]`)
	fits("pass")
	assert.Empty(t, webtest.Eval[string](p.Browser, "location.search"), "a step in the address could be stale")
	p.Do(chromedp.Reload())
	p.See("#controls h2|Turn 1 · Mia")
	p.Audit()
	assert.Equal(t, "1. 2 pass", p.turns())
	webtest.Eval[bool](p.Browser, `window.controlsOn = new Set(), !new MutationObserver(() => {
		if (!document.querySelector("#waiting .bot-face")) return;
		controlsOn.add(document.querySelectorAll("#controls button, .target, #undo:enabled, #hint:enabled").length);
	}).observe(document.body, {subtree: true, childList: true})`)
	p.Tap("#seen")
	p.See("#controls h2|Turn 3 · Mia")
	assert.Equal(t, []int{0}, webtest.Eval[[]int](p.Browser, "[...window.controlsOn]"), "her controls are off while the bot plays")
	p.See(`.players li:first-child [aria-label="Score: 2"]`)

	// Her move's button comes to lie where "Throw" was. She taps her animal, and it hops over the square between.
	webtest.Eval[bool](p.Browser, `!localStorage.setItem("pace", "quick")`)
	open("")
	p.tapTwice(".roll")
	p.See(`[data-action="2 enter"]`)
	fits("move")
	p.Tap(`[data-from="waiting1"]`)
	p.See("#controls h2|Turn 3 · Mia")
	p.Tap(".roll")
	p.See(".target")
	webtest.Eval[bool](p.Browser, `(animate => Element.prototype.animate = function (frames, timing) {
		if (this.dataset.move === "player1") window.hops = frames.filter(frame => frame.transform.includes("scale(1.3)")).length;
		return animate.call(this, frames, timing);
	})(Element.prototype.animate) !== null`)
	p.Tap(`.target[data-cell="3"]`)
	p.See("#controls h2|Turn 5 · Mia")
	assert.Equal(t, 2, webtest.Eval[int](p.Browser, "window.hops"))
	p.tapTwice("#undo")
	p.See("#controls h2|Turn 3 · Mia")
	assert.Equal(t, "1. 2 enter\n2. 2 pass\n3. 2; ...", p.turns())

	// The board zooms for the snake. While all of it shows, a tap brings it closer and plays nothing.
	p.Open("/games/" + s.AddGame("hide-and-seek", "setup start hat1\n1. roll eye 3; ..."))
	p.See("#board.zoomed")
	p.See(".arrow")
	fits("zoomed")
	p.Tap("#zoom")
	p.See("#board.crowded:not([aria-busy])")
	x, y := p.Centre(".target.way")
	p.TapAt(webtest.Point{X: x, Y: y})
	p.See("#board.zoomed:not([aria-busy])")
	require.Equal(t, "setup start hat1\n1. roll eye 3; ...", p.turns())
	p.Tap(`.target.way[aria-label*=", or "]`)
	p.See("#controls .sketch")
	fits("which")
	p.tapTwice("#controls .sketched")
	assert.Regexp(t, `\n1. roll eye 3; grow [^;]+; \.\.\.$`, p.turns())
}
