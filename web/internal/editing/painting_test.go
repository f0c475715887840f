package editing_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func (d desk) plan() (p plan) {
	require.NoError(d.t, json.Unmarshal(d.saved().JSON(), &p))
	return p
}

func (d desk) rows(section string) []string { return strings.Fields(d.plan().Sections[section].Map) }

func (d desk) undo() { d.Press("z", chromedp.ModifierCtrl) }

func TestPaintingAndUndo(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.drag("A1", "D1", "D2")
	assert.Equal(t, []string{"TTTT....", "...T...."}, d.rows("glade")[:2], "a quick stroke leaves no gaps")

	d.Press("3f")
	d.drag("B1")
	d.Press("6r")
	d.drag("G1", "H2")
	d.Press("e")
	d.drag("F2", "G2")
	assert.Equal(t, []string{"~~~~..##", "...~...#"}, d.rows("glade")[:2])
	assert.Equal(t, []string{"C6", "G7"}, d.plan().Sections["glade"].Spaces)

	for range 4 {
		d.undo()
	}
	assert.Equal(t, "........", d.rows("glade")[0], "each stroke is one step")
	d.Press("y", chromedp.ModifierCtrl)
	assert.Equal(t, "TTTT....", d.rows("glade")[0])
}

func TestPaintingByKeyboard(t *testing.T) {
	d := openBlank(t, "salamamba")
	webtest.Eval[bool](d.Browser, `!document.querySelector("svg.board").focus()`)
	d.Press("4" + kb.ArrowRight + kb.ArrowRight + " ")
	d.Press("p" + kb.ArrowRight + " " + strings.Repeat(kb.ArrowRight, 3) + " ")
	assert.Equal(t, ".o.==...", d.rows("glade")[0])
	assert.Equal(t, []string{"C1-F1"}, d.plan().Sections["glade"].Passages)
	d.See(".surface-status|F1: Ground")
}

func TestAProblemLeadsToItsPlace(t *testing.T) {
	d := openCopy(t, "four-keys")
	d.Click("button|The library")
	d.drag("G1")
	d.See(".check-card|1 error")
	d.panel("Tokens")
	d.Click(".check-card button|G1 in the library")
	d.See(".aside-cards h2|The library")
	d.See(".ring.spotlight")
	d.Picture("editor-problem")
	d.Audit()
	assert.True(t, d.Has("button:disabled|Play it now"))

	d.undo()
	d.panel("Layout")
	corner := d.cell(d.plan().Layout["library"].At)
	d.dragPoints(corner, d.cell(d.plan().Layout["kitchen"].At))
	d.panel("Tokens")
	d.Click(".check-card button|overlap")
	d.See(".panel-tabs [aria-current]|Layout")
	d.See(".ring.spotlight")
	d.Picture("editor-overlap")
}

func TestResizingShowsWhatIsCutAndMovesTheRest(t *testing.T) {
	d := openCopy(t, "four-keys")
	d.Click("button|Resize")
	d.Fill(labelled("Top"), "-1")
	d.See("dialog .notice|token space on D1")
	d.Picture("editor-resize")
	d.Audit()
	d.accept()
	p := d.plan()
	assert.Equal(t, []string{"G1", "B5", "D6", "G4", "C2"}, p.Sections["kitchen"].Spaces)
	assert.Equal(t, "kitchen.A2 E", p.Start)
	assert.Equal(t, []string{"open kitchen.H5"}, p.Rules["kitchen-door"].Do)
}

func TestImportingSections(t *testing.T) {
	d := openBlank(t, "salamamba")
	add := func(source string) {
		d.Click("button|Add a section")
		d.Click("dialog button|" + source)
	}
	add("From Tiled")
	d.Upload("dialog [type=file]", "broken.tmx", []byte("<map>"))
	d.See("dialog [role=alert]|line 1")
	d.Upload("dialog [type=file]", "Pond.tmj", []byte(`{"width":3,"height":2,"layers":[{"data":[1,1,7,1,9,1]}]}`))
	d.Fill(labelled("Tile 7"), "~")
	d.Picture("editor-tiled")
	d.Audit()
	d.accept()
	assert.Equal(t, []string{"..~", ".T."}, d.rows("pond"))

	add("From a spreadsheet")
	d.Fill("dialog textarea", "wall\t\r\n\tdoor\r\n")
	d.See("dialog .which-is-which")
	d.answer("Cellar")
	assert.Equal(t, []string{"#.", ".D"}, d.rows("cellar"))

	add("From another scenario")
	d.See("dialog option[value=four-keys], dialog .still")
	d.Fill(labelled("Scenario"), "four-keys")
	d.Until(`document.querySelector("dialog option[value=parlour]")`)
	d.Fill(labelled("Section"), "parlour")
	d.Picture("editor-copy")
	d.accept()
	assert.Equal(t, []string{"C4-F4"}, d.plan().Sections["parlour"].Passages)
}

func chequered(t *testing.T) []byte {
	t.Helper()
	photo := image.NewRGBA(image.Rect(0, 0, 400, 300))
	for i := range 400 * 300 {
		photo.Set(i%400, i/400, color.RGBA{uint8(i % 400 / 40 % 2 * 200), uint8(i / 400 / 30 % 2 * 200), 90, 255})
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, photo))
	return file.Bytes()
}

func TestTracingAPhoto(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.Upload("[type=file]", "board.png", chequered(t))
	x, y := d.Centre("dialog .handle")
	d.Do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseMoved, x+60, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, x+60, y, chromedp.ButtonLeft))
	d.Picture("editor-align")
	d.Audit()
	d.accept()
	d.See("svg.board image[href^='data:image']")
	d.drag("B2", "C2")
	d.Picture("editor-trace")
	traced := d.plan().Sections["glade"].Photo
	assert.Greater(t, traced.Corners[0][0], 0.15)
	assert.Equal(t, []string{traced.Image}, d.saved().Images())

	d.Click("button|Resize")
	d.Fill(labelled("Right"), "4")
	d.See("dialog|Nothing is lost.")
	d.accept()
	widened := d.plan().Sections["glade"].Photo
	assert.InDelta(t, traced.Corners[0][0], widened.Corners[0][0], 0.001)
	assert.Greater(t, widened.Corners[1][0], 1.0, "the photo stays on its cells, so the new corner lies beyond it")

	d.Click("button|Remove")
	assert.Empty(t, d.saved().Images())
}

func TestARolledStartTurnsWithItsSection(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.panel("Layout")
	d.Click("label|The magic die chooses")
	d.Click("button|Turn")
	d.Click(at("start", "eye") + " button")
	d.drag("H2", "G2")
	assert.Contains(t, d.savedText(), "start: {hat1: glade.A4 E, hat2: glade.A4 E, eye: glade.B1 S, arc: glade.A4 E}")
	d.See(".check-card|No problems found")
}
