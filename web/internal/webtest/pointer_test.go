package webtest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPressesReachWhatTheyAimAt(t *testing.T) {
	b := Start(t).Browser(Phone)
	b.TouchScreen()
	b.Open(MissingPage)
	Eval[bool](b, `main.innerHTML = '<button id="first" class="button">First</button><br><button id="second" class="button">Second</button>';
		main.style.touchAction = "none";
		window.log = [];
		main.onclick = e => log.push(e.pointerType + " " + e.target.id + " " + e.detail);
		true`)

	Eval[bool](b, `document.body.insertAdjacentHTML("beforeend", '<div id="cover"></div>'); cover.style.cssText = "position: fixed; inset: 0"; true`)
	_, err := evaluate[bool](b, aim+"(() => first)")
	assert.ErrorContains(t, err, `it lies under <div id="cover"`)
	Eval[bool](b, `cover.remove(); true`)

	presses := 0
	b.hit("#first", func(at Point) {
		if presses++; presses == 1 {
			Eval[bool](b, `main.replaceChildren(...[...main.children].reverse()); true`)
		}
		b.TapAt(at)
	})
	b.DoubleClick("#second")
	assert.Equal(t, 2, presses, "the page moved under the first press")
	assert.Equal(t, []string{"touch first 1", "mouse second 1", "mouse second 2"}, Eval[[]string](b, "log"))

	Eval[bool](b, `main.ontouchmove = e => window.spread = [...e.touches].map(touch => touch.clientX); true`)
	b.Pinch([2]Point{{150, 300}, {200, 300}}, [2]Point{{50, 300}, {300, 300}})
	b.Until(`String(window.spread) === "50,300"`)
}
