package webtest

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Centre waits for an element to be usable, scrolls to it and says where it is in the window.
func (b *Browser) Centre(selector string) (x, y float64) {
	b.t.Helper()
	b.Until(`document.readyState === "complete" && (e => {
		if (!e || e.disabled) return false;
		e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const box = e.getBoundingClientRect();
		return window.testCentre = [box.x + box.width / 2, box.y + box.height / 2];
	})(` + element(selector) + `)`)
	centre := Eval[[2]float64](b, "window.testCentre")
	return centre[0], centre[1]
}

// aim finds the middle of an element that is usable and lies under nothing else. The next press is stopped
// if the page has moved by then, so that it lands elsewhere.
const aim = `(find => {
	const target = find();
	if (document.readyState !== "complete" || !target || target.disabled || target.closest("[aria-busy=true]")) return false;
	const hits = e => e && (find()?.contains(e) || e.closest("label")?.control === find());
	let over;
	for (const block of ["nearest", "center"]) {
		target.scrollIntoView({block, inline: block, behavior: "instant"});
		const box = target instanceof HTMLElement ? target.getClientRects()[0] : target.getBoundingClientRect();
		const [X, Y] = window.testAim = [box.x + box.width / 2, box.y + box.height / 2];
		if (hits(over = document.elementFromPoint(X, Y))) break;
	}
	if (!hits(over)) throw new Error("it lies under " + over?.cloneNode(false).outerHTML);
	window.testMissed = false;
	addEventListener("pointerdown", press => {
		if (hits(press.target)) return;
		window.testMissed = true;
		const stop = event => { event.preventDefault(); event.stopImmediatePropagation(); };
		stop(press);
		const signal = (window.testRetry = new AbortController()).signal;
		for (const type of ["pointerup", "click"]) addEventListener(type, stop, {capture: true, signal});
	}, {capture: true, once: true});
	return true;
})`

// hit presses an element, and tries again if the press did not reach it.
func (b *Browser) hit(selector string, press func(Point)) {
	b.t.Helper()
	for range 5 {
		b.Until(aim + "(() => " + element(selector) + ")")
		at := Eval[[2]float64](b, "window.testAim")
		press(Point{at[0], at[1]})
		// A page that cannot answer is leaving, which a stopped press does not cause.
		if missed, _ := evaluate[bool](b, "(window.testRetry?.abort(), Boolean(window.testMissed))"); !missed {
			return
		}
	}
	b.t.Fatalf("%s keeps moving away from the pointer", selector)
}

// Click clicks an element with the mouse. It fails the test if something else stays in the way.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.hit(selector, func(at Point) { b.Do(chromedp.MouseClickXY(at.X, at.Y)) })
}

// DoubleClick is Click, and at once another in the same place.
func (b *Browser) DoubleClick(selector string) {
	b.t.Helper()
	b.hit(selector, func(at Point) {
		b.Do(chromedp.MouseClickXY(at.X, at.Y), chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	})
}

// Tap is Click with a finger.
func (b *Browser) Tap(selector string) {
	b.t.Helper()
	b.hit(selector, b.TapAt)
}

// DoubleTap is Tap, and at once another in the same place.
func (b *Browser) DoubleTap(selector string) {
	b.t.Helper()
	b.hit(selector, func(at Point) {
		b.TapAt(at)
		b.TapAt(at)
	})
}

// TapAt touches a place for a moment.
func (b *Browser) TapAt(at Point) {
	b.t.Helper()
	b.Fingers(at)
	b.Fingers()
}

// Drag moves one finger through points.
func (b *Browser) Drag(through ...Point) {
	b.t.Helper()
	b.Fingers(through[0])
	for i := 1; i < len(through); i++ {
		b.slide(through[i-1:i], through[i:i+1])
	}
	b.Fingers()
}

// Pinch puts two fingers down one after the other, as people do, and moves both.
func (b *Browser) Pinch(from, to [2]Point) {
	b.t.Helper()
	b.Fingers(from[0])
	b.Fingers(from[:]...)
	b.slide(from[:], to[:])
	b.Fingers()
}

func (b *Browser) slide(from, to []Point) {
	b.t.Helper()
	const steps = 5
	for step := 1.0; step <= steps; step++ {
		now := make([]Point, len(from))
		for i, start := range from {
			now[i] = Point{start.X + (to[i].X-start.X)*step/steps, start.Y + (to[i].Y-start.Y)*step/steps}
		}
		b.Fingers(now...)
	}
}

// TouchScreen makes the tab one whose main pointer is a finger, also for style sheets. Call it before Open.
func (b *Browser) TouchScreen() {
	b.t.Helper()
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
}

// Fingers says where the fingers on the screen now are: one more is put down, as many move, and none lifts them all.
func (b *Browser) Fingers(at ...Point) {
	b.t.Helper()
	event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{}}
	if len(at) == 0 {
		event.Type = input.DispatchTouchEventTypeTouchEnd
	} else if len(at) > b.fingers {
		event.Type = input.DispatchTouchEventTypeTouchStart
	}
	for id, point := range at {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: point.X, Y: point.Y, ID: new(float64(id + 1))})
	}
	b.fingers = len(at)
	call(b, input.DispatchTouchEvent, event)
}

func call[Params, Result any](b *Browser, command cdp.Command[Params, Result], params Params) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	}))
}
