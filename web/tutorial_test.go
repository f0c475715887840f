package web_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

// TestTheTutorial follows docs/tutorial.md. To renew its pictures and the README's, in an empty folder $P:
//
//	COIL_PICTURES=$P go test ./web -run Tutorial
//	mogrify -path docs/pictures -crop 1366x1000+0+0 +repage +dither -colors 256 -strip $P/{game,table,tutorial-*}.png
//	montage $P/game.png "$P/phone.png[390x720+0+0]" -gravity south -geometry +12+12 -background none docs/pictures/together.png
func TestTheTutorial(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	inventedChapter(b)
	firstChapter(t, s, b)
	firstGame(t, s, b)

	b.Click(".masthead a|Library")
	b.Click("h3 a|Hide-and-Seek")
	b.Click("button|Watch the sample game")
	b.Click("#tab-analysis")
	b.Click("button|Analyse this game")
	b.See("#graph")
	if os.Getenv("COIL_PICTURES") != "" { // only they need the whole analysis
		b.Gone("button|Cancel")
		b.Click("#last")
		b.Picture("tutorial-analysis")
		b.Open(b.Path() + "?at=5.2&hindsight=true")
		b.See("#graph")
		b.Picture("game")
		phone := b.NewTab(webtest.Size{Width: 390, Height: 720})
		phone.Open(b.Path() + "?at=5.2")
		phone.See("#story|gnome")
		phone.Picture("phone")
		screen := b.NewTab(webtest.Size{Width: 1366, Height: 768})
		screen.Open(b.Path() + "/table")
		screen.See("#story")
		screen.Picture("table")
	}
}

func inventedChapter(b *webtest.Browser) {
	b.Open("/")
	b.Click("a|Invent a chapter")
	b.Fill("#minutes", "10")
	b.Click(".chip|Forest")
	b.Click("summary|Choose ideas")
	b.Click(".chip|The wolf")
	b.Click("summary|Chosen: The wolf")
	b.Click("button|Invent three chapters")
	b.See(".candidate .rules|The wolf")
	b.See(".candidate .why|of games end closely")
	if os.Getenv("COIL_PICTURES") != "" { // only they need all three
		b.See(".candidate.ready:nth-child(2)")
		b.See(".candidate.ready:nth-child(3)")
		b.Gone(".job-bar")
		b.Picture("invent")
		b.Until(`(document.querySelector(".wish").hidden = true)`)
		b.Picture("tutorial-invent")
	}
	title := b.Text(".candidate h3")
	b.Click("button|Keep this one")
	b.See("h1|" + title)
	b.Click(".tabs a|Print")
	b.See("#sheet|wolf")
	b.See("button, a|Print-and-play kit")
}

func firstChapter(t *testing.T, s *webtest.Server, b *webtest.Browser) {
	paint := func(column, row float64) {
		m := webtest.Eval[[3]float64](b, `(({a, e, f}) => [a, e, f])(document.querySelector("svg.board").getScreenCTM())`)
		b.Do(chromedp.MouseClickXY(m[1]+m[0]*(column*100-50), m[2]+m[0]*(row*100-50)))
	}
	b.Open("/")
	b.Click("h3 a|Hide-and-Seek")
	b.Click("button|Make my own copy")
	b.See(".check-card|No problems found")
	paint(7, 5)
	paint(7, 3)
	b.See(".check-card.error|G3")
	b.Picture("tutorial-check")
	b.Press("z", chromedp.ModifierCtrl)
	b.See(".check-card|No problems found")

	b.Click(".panel-tabs button|Tokens")
	b.Click(`[aria-label="Gnome in The oak grove"] + button`)
	b.See(".editor-aside|This needs 9 gnomes, and the box has 8.")
	b.Click(".panel-tabs button|Goal and rules")
	b.Fill(".editor-body [type=number]", "9")
	b.Click(".panel-tabs button|Story")
	b.Fill(".editor-body [type=text]", "The Ninth Gnome")
	b.See(".preview-page|There are 9 gnomes")

	b.Click(".tabs a|Playtest")
	b.Fill("#games", "200")
	b.Click("#run")
	b.See("#csv")
	b.See("#summary|The casual bot wins")
	b.See("a|Tune the track")
	b.Picture("tutorial-playtest")

	b.Click(".tabs a|Print")
	b.See("#sheet|found 9 gnomes")
	b.See("button, a|Print-and-play kit")
	b.Click("button|Publish")

	b.See("button|Copy the link")
	link := webtest.Eval[string](b, `document.querySelector("#link").pathname`)
	assert.Contains(t, s.Get(link).Want(http.StatusOK).Body, "The Ninth Gnome")
}

func firstGame(t *testing.T, s *webtest.Server, b *webtest.Browser) {
	tap := func(selectors ...string) {
		for _, selector := range selectors {
			b.See(".game[data-at]:not([data-busy])")
			b.Click(selector)
		}
	}
	b.Click(".tabs a|Overview")
	b.Click("main a|Play")
	b.Click("label|We play at the table")
	b.Click("button|Start the game")
	tap("[data-face=hat1]", "[data-face=arc]", "[data-face='2']", ".target[data-cell=G3]", "[data-token=gnome]")
	b.See("#story|gnome")
	b.Picture("tutorial-record")
	tap(".target[data-cell=A7]", "[data-token=gnome]", ".target[data-cell=C8]")
	b.See("#controls h2|Turn 2")
	b.See("#table|1 of 9")
	record := s.Get("/api/v1" + b.Path() + "/export").Want(http.StatusOK).Body
	assert.Contains(t, strings.ReplaceAll(record, " keep;", ""), "1. roll arc 2; reveal G3=gnome; grow SSS A7=gnome; grow SEE")

	b.Press(kb.ArrowLeft)
	b.See("#story|A7")
}
