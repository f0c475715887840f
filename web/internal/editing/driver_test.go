package editing_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules/salamamba"
	"coil/web/internal/webtest"
)

// desk is the editor, open on one scenario.
type desk struct {
	*webtest.Browser
	t      *testing.T
	server *webtest.Server
	id     string
}

func openCopy(t *testing.T, builtIn string) desk {
	t.Helper()
	t.Parallel()
	s := webtest.Start(t)
	return open(t, s, s.Post("/api/v1/scenarios/"+builtIn+"/copy", nil).Want(http.StatusCreated).ID())
}

func openBlank(t *testing.T, game string) desk {
	t.Helper()
	t.Parallel()
	s := webtest.Start(t)
	return open(t, s, s.Post("/api/v1/scenarios/blank", map[string]string{"game": game}).Want(http.StatusCreated).ID())
}

func openSource(t *testing.T, source string) desk {
	t.Helper()
	t.Parallel()
	s := webtest.Start(t)
	return open(t, s, s.AddScenario(source))
}

func open(t *testing.T, s *webtest.Server, id string) desk {
	t.Helper()
	d := desk{s.Browser(webtest.Laptop), t, s, id}
	d.load()
	return d
}

func (d desk) load() {
	d.Open("/scenarios/" + d.id + "/edit")
	d.See(".panel-tabs")
}

func (d desk) secondTab() desk {
	d.Browser = d.NewTab(webtest.Laptop)
	d.load()
	return d
}

func (d desk) panel(name string) { d.Click(".panel-tabs button|" + name) }

func labelled(label string) string { return fmt.Sprintf("[aria-label=%q]", label) }

// answer fills in a dialog's one field and accepts.
func (d desk) answer(text string) {
	d.Fill("dialog input", text)
	d.accept()
}

func (d desk) accept() {
	d.Click("dialog .button.primary, dialog .button.danger")
	d.closed()
}

// closed waits until a dialog's answer has been acted on, which is a moment after it disappears.
func (d desk) closed() { d.Until(`!document.querySelector("dialog")`) }

// idle waits until the server has made the edits that were asked of it.
func (d desk) idle() { d.Until(`!document.querySelector(".editor[data-editing]")`) }

// saved waits for autosave, and reads what the server has.
func (d desk) saved() *editor.Scenario {
	d.t.Helper()
	d.idle()
	d.See("[data-state=saved]")
	return editor.Read([]byte(d.server.Get("/api/v1/scenarios/" + d.id + "/export").Want(http.StatusOK).Body))
}

func (d desk) savedText() string { return string(d.saved().YAML()) }

type point struct{ x, y int }

func (d desk) cell(name string) point {
	x, y, ok := salamamba.ParseCell(name)
	require.True(d.t, ok, name)
	return point{x, y}
}

// aim scrolls to the board, a dialog's if there is one, and says where in the window the middles of cells are.
func (d desk) aim(cells ...point) []webtest.Point {
	d.t.Helper()
	d.idle()
	// The scale, and where the drawing's origin is in the window.
	m := webtest.Eval[[3]float64](d.Browser, `(board => {
		board.parentElement.scrollIntoView({block: "nearest", behavior: "instant"});
		const {a, e, f} = board.getScreenCTM();
		return [a, e, f];
	})([...document.querySelectorAll("svg.board")].at(-1))`)
	middles := make([]webtest.Point, len(cells))
	for i, at := range cells {
		middles[i] = webtest.Point{X: m[1] + m[0]*float64(at.x*100+50), Y: m[2] + m[0]*float64(at.y*100+50)}
	}
	return middles
}

func (d desk) mouse(kind input.DispatchMouseEventType, at webtest.Point) {
	d.t.Helper()
	d.Do(chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// dragPoints leads the mouse through the middles of cells.
func (d desk) dragPoints(cells ...point) {
	d.t.Helper()
	path := d.aim(cells...)
	d.mouse(chromedp.MousePressed, path[0])
	for _, at := range path[1:] {
		d.mouse(chromedp.MouseMoved, at)
	}
	d.mouse(chromedp.MouseReleased, path[len(path)-1])
}

// drag presses on the first cell and lets go on the last. With one cell it is a click.
func (d desk) drag(names ...string) {
	d.t.Helper()
	path := make([]point, len(names))
	for i, name := range names {
		path[i] = d.cell(name)
	}
	d.dragPoints(path...)
}
