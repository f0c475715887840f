package editing_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestOnAPhone(t *testing.T) {
	d := openCopy(t, "four-keys")
	d.Do(chromedp.EmulateViewport(webtest.Phone.Width, webtest.Phone.Height))
	d.TouchScreen()
	d.load()
	d.fingersOnTheBoard()
	d.headingsOfTheTokenGrid()
}

func (d desk) fingersOnTheBoard() {
	untouched := d.rows("kitchen")
	const zoom, pane = `Number(document.querySelector("svg.board").style.getPropertyValue("--zoom"))`, `document.querySelector(".surface-window")`

	at := d.aim(d.cell("C3"), d.cell("D3"), d.cell("E3"), d.cell("B3"), d.cell("F3"))
	d.Fingers(at[0])
	d.Fingers(at[1])
	d.See("[aria-label='Undo painting']")
	d.Fingers(at[1], at[2])
	d.Fingers(at[3], at[4])
	d.Until(zoom + " > 3.9")
	d.Fingers()
	assert.InDelta(d.t, at[1].X-2*(at[2].X-at[1].X), d.aim(d.cell("D3"))[0].X, 2, "the cell stays under its finger")
	assert.True(d.t, d.Has("[aria-label=Undo]:disabled"), "a first finger that had moved already is taken back")

	d.Press("f")
	left := webtest.Eval[float64](d.Browser, pane+".scrollLeft")
	d.Pinch([2]webtest.Point{at[1], at[2]}, [2]webtest.Point{at[0], at[1]})
	assert.InDelta(d.t, left+at[1].X-at[0].X, webtest.Eval[float64](d.Browser, pane+".scrollLeft"), 2, "two fingers pan")
	d.Click(labelled("Drag to pan"))
	d.Drag(at[0], at[1])
	assert.InDelta(d.t, left, webtest.Eval[float64](d.Browser, pane+".scrollLeft"), 2, "and so does one, when asked to")
	d.Picture("editor-phone-zoomed")
	assert.Equal(d.t, untouched, d.rows("kitchen"))

	d.Click("button|Fit")
	d.Press("b3")
	d.Drag(d.aim(d.cell("B3"), d.cell("D3"))...)
	d.TapAt(d.aim(d.cell("F3"))[0])
	assert.Equal(d.t, untouched[2][:1]+"~~~"+untouched[2][4:5]+"~"+untouched[2][6:], d.rows("kitchen")[2], "one finger paints")
	d.Audit()
}

func (d desk) headingsOfTheTokenGrid() {
	d.panel("Tokens")
	assert.Equal(d.t, []string{"The library", "Two-hat animal"}, webtest.Eval[[]string](d.Browser, `(grid => {
		grid.scrollIntoView({behavior: "instant"});
		grid.scrollTo(9999, 9999);
		const last = [...grid.querySelectorAll(".stepper")].at(-1).getBoundingClientRect(), {left, top} = grid.getBoundingClientRect();
		return [[last.x + 20, top + 20], [left + 60, last.y + 10]].map(at => document.elementFromPoint(...at).closest("th").lastChild.lastChild.textContent);
	})(document.querySelector(".bags-window"))`))
	d.Picture("editor-phone-tokens")
	d.Audit()
}
