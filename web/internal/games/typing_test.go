package games_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func (p table) value(selector string) string {
	return webtest.Eval[string](p.Browser, `document.querySelector("`+selector+`").value`)
}

// cutOff makes the API fail as it does while the server is away.
func (p table) cutOff(isCut bool) {
	p.Do(chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		patterns := []*network.BlockPattern{{URLPattern: p.server.URL + "/api/*", Block: isCut}}
		_, err := cdp.Call(ctx, t, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
		return err
	}))
}

func TestTypingIsNeverLostAndNeverWipesMoves(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Laptop), s}
	p.Open("/scenarios/" + s.AddScenario(yard(t)) + "/games")

	// Of three pasted games, the one that is not kept stays to be mended.
	p.Click("#add-games")
	p.Fill("#pasted", "[Title \"One\"]\n"+won+"[Title \"Two\"]\n[Variant \"poor\"]\n1. roll eye 1\n3. roll eye 3\n[Title \"Three\"]\n"+won)
	p.Click("dialog button|Add")
	p.See("#arrivals|Line 2: The scenario has no variant")
	p.Picture("not-kept")
	p.Fill("#pasted", strings.Replace(p.value("#pasted"), "poor", "", 1))
	p.Click("dialog button|Add")
	p.See("dialog h2|3 games")
	p.Click("dialog a|Two")

	// The missing turn outlives other edits, and the dice put it in.
	p.See("#mistake|Turn 2 should come next")
	p.tap("#game-actions button|Details")
	p.Fill("dialog [name=title]", "Воскресенье")
	p.cutOff(true)
	p.Click("dialog button|Save")
	p.See("dialog .notice|does not answer")
	p.cutOff(false)
	p.Click("dialog button|Save")
	p.See("#game-name|Воскресенье")
	p.Picture("gap")
	p.tap("@hat1", "@2")
	p.See("#mistake|still under way")
	p.Picture("gap-under-way")
	p.tap("A2", "button|End this turn")
	assert.Equal(t, "1. roll eye 1\n2. roll hat1 2; keep; grow N\n3. roll eye 3", p.turns())

	p.tap("#tab-text")
	p.See("#text-verdict|Every action is legal")
	p.Fill("#record-text", p.value("#record-text")+" ")
	p.tap("#tab-moves", "#last", "button|Write an action")
	p.Press("rol eye 1\r")
	p.See(`dialog .notice|"rol" is not an action`)
	assert.Equal(t, "rol eye 1", p.value("dialog input"))
	p.Fill("dialog input", "roll eye 1")
	p.Click("dialog button|Play it")
	p.Gone("dialog")

	// A step that fails leaves the page where it was.
	p.tap("#previous-turn")
	p.See(`.game[data-at="3.1"]:not([data-busy])`)
	p.cutOff(true)
	p.tap("#previous")
	p.See(".toast|does not answer")
	p.cutOff(false)
	p.tap(".toast button", `[data-key="comment"]`)
	p.Press("Here")
	p.Click("dialog button|Save")
	p.Gone("dialog")
	played := p.turns()
	assert.Contains(t, played, "3. roll eye 3 {Here}\n4. roll eye 1")

	p.Do(chromedp.Reload())
	p.tap("#tab-text")
	p.See("#outdated")
	p.Picture("outdated")
	p.Audit()
	p.tap("#save-text", "dialog button|Cancel", "button|Discard my typing")
	p.Gone("#outdated")
	assert.Equal(t, played, p.turns())
	assert.Contains(t, p.value("#record-text"), played)

	p.Fill("#record-text", p.value("#record-text")+"{never closed")
	p.tap("#save-text", "#tab-moves", "#notices button|Mend it")
	p.Until(`(field => field.value.slice(field.selectionStart, field.selectionEnd))(document.activeElement.value ? document.activeElement : {value: ""}) === "{never"`)
}

func TestSeatingAVariantOnAPhoneWithSiteDataBlocked(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Phone), s}
	p.Do(chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		const blocked = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`
		_, err := cdp.Call(ctx, t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: blocked})
		return err
	}))
	scenario := s.AddScenario("{format: 1, game: serpent, title: Short, squares: 19, animals: 1, variants: {tiny: {name: Для малышей, squares: 7}}}")
	p.Open("/scenarios/" + scenario + "/play")
	p.See(".mat svg|18")
	p.Fill("[name=name-1]", "Аня")
	p.Fill("[name=variant]", "tiny")
	p.Gone(".mat svg|18")
	p.Fill("[name=seats]", "3")
	p.Fill("[name=bot-2]", "casual")
	p.Fill("[name=name-3]", "Cy")
	p.Click("[value=table]")
	p.Picture("seats")
	p.Audit()
	p.Click("button|Start the game")

	p.See("#game-facts|Для малышей")
	p.See(`#game-actions a[href$="variant=tiny"]`)
	p.tap("@2")
	p.See("#controls h2|Turn 2 · Robo Tock")
	p.tap("@6")
	p.See("#controls h2|Turn 3 · Cy")
	assert.Equal(t, "1. 2 pass\n2. 6 enter", p.turns())

	// Another tab puts it in the trash.
	s.Do(http.MethodDelete, "/api/v1"+p.Path(), nil).Want(http.StatusNoContent)
	p.See("#notices|in the trash")
	p.Gone("#controls button")
	p.Picture("trashed")
}
