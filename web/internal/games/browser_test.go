package games_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func yard(t testing.TB) string {
	source, err := os.ReadFile("testdata/yard.yaml")
	require.NoError(t, err)
	return string(source)
}

// table is the game page.
type table struct {
	*webtest.Browser
	server *webtest.Server
}

func (p table) settle() { p.See(".game[data-at]:not([data-busy])") }

// tap clicks one thing after another: a cell such as "B3", "=gnome" for a token, "@eye" for a face, or a selector.
func (p table) tap(things ...string) {
	for _, thing := range things {
		switch {
		case thing[0] == '=':
			thing = `[data-token="` + thing[1:] + `"]`
		case thing[0] == '@':
			thing = `[data-face="` + thing[1:] + `"]`
		case len(thing) <= 3:
			thing = `.target[data-cell="` + thing + `"]`
		}
		// By its address, as a page that is still loading has no board yet, and its buttons will move.
		p.Until(`document.readyState === "complete"`)
		if strings.HasPrefix(p.Path(), "/games/") && !strings.HasPrefix(thing, "[data-token") && !strings.HasPrefix(thing, "dialog") {
			p.settle()
		}
		p.Click(thing)
	}
}

// turns is the stored record without its tags.
func (p table) turns() string {
	p.settle()
	_, turns, _ := strings.Cut(p.server.Get("/api/v1"+p.Path()+"/export").Want(http.StatusOK).Body, "]\n\n")
	return strings.TrimSpace(turns)
}

const end = `[data-action="end"]`

func begin(s *webtest.Server, size webtest.Size, scenario, dice, variant string) table {
	p := table{s.Browser(size), s}
	p.Open("/scenarios/" + scenario + "/play")
	p.See("#start-game")
	if p.Has(".seat") {
		p.Fill("[name=name-1]", "Ann")
		p.Fill("[name=name-2]", "Bo")
	} else {
		p.Fill("[name=players]", "Ann, Bo")
	}
	if variant != "" {
		p.Fill("[name=variant]", variant)
	}
	p.Click("[value=" + dice + "]")
	p.Click("button|Start the game")
	p.settle()
	return p
}

func TestRecordingASalamambaGameOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := begin(s, webtest.Phone, s.AddScenario(yard(t)), "table", "")

	p.See("#controls h2|Turn 1 · Ann")
	p.Picture("phone-roll")
	p.tap("@hat2", "@1")
	p.See(".prompt|for the witch to pick")
	p.See("#guide|tap the ringed mushroom")
	p.tap("H5")
	p.Picture("phone-token")
	p.tap("=gnome")
	p.See("#moves|house rule: Spotted")
	p.Picture("phone-move")
	p.Audit()
	p.tap("C3", "=acorn")

	p.See("#controls h2|Turn 2 · Bo")
	p.tap("@eye", "@3", "H1", "=animal2", "F3", "=gnome", "H3", "=acorn")
	p.settle()
	p.Do(chromedp.Reload())
	p.tap("#undo", "G3", "H4", "=acorn")
	p.See("#controls h2|Turn 3 · Ann")
	p.tap("@hat1", "@2", "H5")

	p.See("#controls|the players win")
	assert.Equal(t, `1. roll hat2 1; keep; pick H5=gnome; grow EE B3=acorn
2. roll eye 3; keep; peek H1=animal2; grow EEE D3=gnome; grow E; grow ES H3=acorn
3. roll hat1 2; keep; grow S H5=gnome`, p.turns())
}

func TestEveryItemHasItsControl(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := begin(s, webtest.Laptop, s.AddScenario(yard(t)), "table", "rich")
	item := func(key string) string { return `#hand [data-key="` + key + `"]` }

	p.tap("@arc", "@1", "H5", "=acorn", item("glasses"), "H1", "=acorn", item("broom"), "H1", "A1", "H5", "F5")
	p.Picture("broom")
	p.tap("button|Sweep", item("jug"), "C3", "=portal-blue")
	p.See(".prompt|Place the blue portal")
	p.tap("A5")
	p.Picture("portal")
	p.tap(`[data-action="portal blue A5 S"]`, item("boots"), `[data-action="use boots"]`, item("balloon"))
	p.Picture("balloon")
	p.Audit()
	p.tap("C1", `[data-key="piece-1"]`)
	p.See(".ghosts .trail")
	p.tap("D1", `[data-action="shrink"]`, end)
	p.tap(item("orb"), "@hat1", "@1", item("book"), "@3", `[data-key="piece-0"]`, "E1", item("shovel"), "E3", `[data-action="reverse"]`)

	assert.Equal(t, "1. roll arc 1; keep; reveal H5=acorn; glasses H1=acorn; broom H1>A1 H5>F5 F5>H5; jug EE B3=portal-blue; portal blue A5 S; "+
		"use boots; balloon NN; grow E; shrink\n2. orb hat1 1; book snake=3; grow E; shovel S; reverse; ...", p.turns())
}

func TestAHotSeatGamePlaysToItsEndByKeyboard(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := begin(s, webtest.Laptop, s.AddScenario(yard(t)), "coil", "")
	webtest.Eval[bool](p.Browser, `!document.querySelector(".roll").focus()`)
	for ; !p.Has("#controls h2|The end"); p.settle() {
		require.True(t, p.Has(".target:focus, #controls :focus"), "the focus follows the game")
		p.Press(kb.Enter)
	}
	p.See("#controls :focus|See where it turned")
	p.Press(kb.Enter)
	p.See("button|Analyse this game")
	assert.Regexp(t, `"valid":true,"result":"(won|lost)"`, s.Get("/api/v1"+p.Path()).Body)
}

func TestRecordingASerpentGame(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := begin(s, webtest.Laptop, s.AddScenario("{format: 1, game: serpent, title: Short, squares: 7, animals: 1}"), "table", "")

	p.tap("@6", "1", "@2")
	p.See("#story|Bo throws a 2 and passes")
	p.tap("@6", "7", "@1", "1", "@1", "7", "@3")
	p.Picture("serpent")
	p.Audit()
	p.tap(`[data-action="3 1-4"]`, "@3", "4")

	p.See("#story|Ann wins")
	assert.Equal(t, "1. 6 enter\n2. 2 pass\n3. 6 1-7\n4. 1 enter\n5. 1 ascend\n6. 3 1-4\n7. 3 7-4", p.turns())

	p.tap("#previous")
	p.See("#story|Bo throws a 3")
	assert.Equal(t, "Turn 7 · Ann", p.Text("#controls h2"))

	p.tap("#game-actions button|Trash", ".notice button|Restore")
	p.Gone(".notice")
	p.settle()
	p.tap("#last", "a|Play again")
	p.See("#start-game")
}

func TestMendingAWrittenGame(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Laptop), s}
	p.Open("/scenarios/" + s.AddScenario(yard(t)) + "/games")
	p.Click("#add-games")
	p.Fill("#pasted", "1) Roll eye 1, grow EES B3=acorn\n2) roll hat2 1, grow EE\n3) roll eye 1, grow E, grow E\n4) roll eye 1, shrnik")
	p.Click("dialog button|Add")

	p.See("#mistake|needs a piece shaped SSR")
	p.See(".layer .wrong")
	p.Picture("mend")
	p.Audit()
	p.tap(`[data-instead="grow EE"]`, "=acorn", "button|Mend it")
	p.See("#mistake|must pick a token")
	p.tap("H5", "=acorn", "button|Mend it")
	p.See("#mistake|say what it was")
	p.tap(`[data-instead="grow EE D3=gnome"]`, "button|Mend it", "button|We allowed it")
	p.See(".step .badge|we allowed it")

	p.tap("#tab-text")
	p.See(`#text-verdict|"shrnik" is not an action`)
	p.Fill("#record-text", strings.Replace(webtest.Eval[string](p.Browser, `document.querySelector("#record-text").value`), "shrnik", "shrink", 1))
	p.See("#story|shrinks")
	p.Picture("text")
	p.tap("#save-text")
	p.See(".toast|saved")

	assert.Equal(t, "1. roll eye 1; grow EE B3=acorn\n2. roll hat2 1; pick H5=acorn; grow EE D3=gnome\n"+
		"3. roll eye 1; grow E; grow E*\n4. roll eye 1; shrink", p.turns())
	p.Gone("#notices .notice")
}

func TestSteppingCommentsAndSideLines(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Laptop), s}
	id := s.AddGame(s.AddScenario(yard(t)), "1. roll eye 2; grow E B3=acorn; grow E\n2. roll hat1 1; grow E D3=gnome\n3. roll eye 1")
	p.Open("/games/" + id + "?at=start")
	p.settle()
	p.See("#watch")

	p.Press(kb.ArrowRight + kb.ArrowRight)
	p.See("#story|finds the Acorn at B3")
	assert.NotContains(t, p.Text("#moves"), "gnome")
	assert.False(t, p.Has(`#board [href$="gnome"]`))
	p.Click("#hindsight")
	p.See(`#board [href$="gnome"]`)
	p.See("#moves|finds a gnome at D3")
	p.Until(`location.search === "?at=1.2&hindsight=true"`)

	p.tap(`[data-key="comment"]`)
	p.Press("Lucky <b>us</b> {really}")
	p.tap("dialog button|Save")
	p.See("#moves q|Lucky <b>us</b> {really}")
	p.tap("#branch", "B2")
	p.See(".side-line|grows to B2")
	p.Picture("side-line")
	assert.Equal(t, `1. roll eye 2; grow E B3=acorn {Lucky <b>us</b> \{really\}}; grow E
  (1. roll eye 2; grow E B3=acorn; grow N)
2. roll hat1 1; grow E D3=gnome
3. roll eye 1`, p.turns())

	p.tap(`[data-key="promote"]`)
	const promoted = `1. roll eye 2; grow E B3=acorn {Lucky <b>us</b> \{really\}}; grow N`
	assert.True(t, strings.HasPrefix(p.turns(), promoted+"\n  (1. roll"), p.turns())
	p.tap(".side-line .step", `[data-key="delete-line"]`)
	assert.Equal(t, promoted, p.turns())
	p.tap("#undo", "#undo", "#first", "#autoplay")
	p.See(`.game[data-at="1.3"]`)
	p.tap("#autoplay", "#last", "#previous-turn")
	p.See(`.game[data-at="2.2"]`)
}

func TestABoardReachedByStepsIsTheBoardOfItsLink(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Laptop), s}
	const drawn = `["#board", "#track"].map(id => document.querySelector(id).innerHTML).join()`
	for _, name := range []string{"where-is-the-egg", "river-race"} {
		p.Open("/games/" + s.Post("/api/v1/scenarios/"+name+"/sample", nil).ID())
		p.tap("#last", "#previous-turn", "#first")
		for range 9 {
			p.tap("#next-turn")
		}
		p.settle()
		stepped := webtest.Eval[string](p.Browser, drawn)
		p.Picture("stepped-" + name)
		p.Open(p.Path() + "?at=" + webtest.Eval[string](p.Browser, `document.querySelector(".game").dataset.at`))
		p.settle()
		assert.Equal(t, webtest.Eval[string](p.Browser, drawn), stepped, name)
	}
}

func TestOnAPhoneTheStepperStaysUnderTheThumbToTheEnd(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Phone), s}
	p.Open("/games/" + s.AddGame(s.AddScenario(yard(t)), won) + "?at=2.1")
	p.settle()
	_, before := p.Centre("#next")
	p.tap("#next")
	p.See("#controls h2|The end")
	_, after := p.Centre("#next")
	assert.Equal(t, before, after)
}
