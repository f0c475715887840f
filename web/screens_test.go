package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

var television = webtest.Size{Width: 1920, Height: 1080}

const settled = ".game[data-at]:not([data-busy]) "

func play(s *webtest.Server, id, op, text string) webtest.Reply {
	var game struct {
		Version int
		Last    string
	}
	s.Get("/api/v1/games/" + id).Into(&game)
	return s.Post("/api/v1/games/"+id+"/edits", map[string]any{"version": game.Version, "op": op, "at": game.Last, "text": text})
}

func TestOneGameOnALaptopAPhoneAndATelevision(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.Post("/api/v1/scenarios/"+s.AddScenario(string(readFile(t, "internal/games/testdata/yard.yaml")))+"/games", map[string]string{"dice": "table"}).ID()
	lockAndLogIn(t, s)
	laptop := s.Browser(webtest.Laptop)
	laptop.Open("/games/" + id)
	laptop.Fill("[name=password]", password)
	laptop.Click("#login button")
	openSeats := func() {
		laptop.Click(settled + "#game-actions [data-key=dice]")
		laptop.Click("#seats")
	}

	openSeats()
	laptop.Fill("#seat-names", "Аня, Bo")
	laptop.Click("#save-names")
	laptop.See("[data-seat='1']|Bo")
	laptop.Click("#invite-0")
	laptop.See(".invitation|“Let phones join” is switched off")
	require.NoError(t, s.Store.LetPhonesJoin(t.Context(), true))
	laptop.Click("#invite-0")
	laptop.Until(`document.querySelector(".invitation .qr path")?.getBoundingClientRect().width > 150`)
	laptop.Picture("seats")
	laptop.Audit()
	link := laptop.Text("#join-link")
	assert.Contains(t, link, "http://"+webtest.HomeAddress.String())

	// Like Chrome on Android, it has no shared workers.
	phone := laptop.NewDevice(webtest.Phone)
	phone.BeforeEachPage("delete window.SharedWorker")
	phone.Do(chromedp.Navigate(link))
	phone.See("h1|Hello, Аня!")
	phone.Click("#join")
	laptop.See("[data-seat='0']|Has joined on another device.")
	laptop.Gone(".invitation")
	laptop.Press(kb.Escape)
	laptop.See("#waiting|Аня is playing on another device.")
	screen := laptop.NewTab(television)
	screen.Open("/games/" + id + "/table")

	for _, target := range []string{"[data-face=eye]", "[data-face='1']", ".target[data-cell=H3]"} {
		phone.Click(settled + target)
	}
	phone.Click("[data-token=acorn]")
	phone.See("#story|Аня peeks at H3 and sees the Acorn.")
	for _, other := range []*webtest.Browser{laptop, screen} {
		other.See("#story|Аня peeks at H3.")
		assert.False(t, webtest.Eval[bool](other, `Boolean(document.querySelector("#board [href*=sign-eye]"))`))
	}
	assert.True(t, webtest.Eval[bool](phone, `Boolean(document.querySelector("#board [href*=sign-eye]"))`))
	phone.Picture("seat-peek")
	laptop.Picture("seat-host")

	s.Stop()
	screen.See(".notice|out of reach")
	s.Resume()
	play(s, id, "end-turn", "").Want(http.StatusOK)
	screen.See("[aria-current=true]|Bo")
	screen.Gone(".notice")
	phone.See("#controls h2|Turn 2 · Bo")
	laptop.Click(settled + "[data-face=arc]")
	laptop.Click("[data-face='2']")
	phone.See("#story|Bo rolls the arc and a 2")

	openSeats()
	laptop.Click("#end-0")
	phone.See("p|This seat has ended.")
	phone.Picture("seat-ended")
	phone.Audit()
}

func TestManyTabsLeaveABrowserItsConnections(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	first := s.Browser(webtest.Phone)
	tabs := map[string]*webtest.Browser{}
	for range 7 {
		id, tab := s.AddGame("serpent", "1. 2 pass\n"), first.NewTab(webtest.Phone)
		tab.Open("/games/" + id + "/table")
		require.False(t, webtest.Eval[bool](tab, "document.hidden"), "a hidden tab would hold no stream anyway")
		tabs[id] = tab
	}
	for id, tab := range tabs {
		play(s, id, "play", "2 pass").Want(http.StatusOK)
		tab.See(".table-view[data-at='2']")
	}
}

// BenchmarkOtherScreen measures from the sending of a move until another device has laid it out and begun the next frame.
func BenchmarkOtherScreen(b *testing.B) {
	for page, root := range map[string]string{"": ".game", "/table": ".table-view"} {
		for scenario, moves := range map[string][][2]string{"serpent": {{"play", "2 pass"}}, "hide-and-seek": {{"play", "roll eye 1"}, {"end-turn"}}} {
			b.Run(scenario+page, func(b *testing.B) {
				s := webtest.Start(b)
				id := s.Post("/api/v1/scenarios/"+scenario+"/games", nil).ID()
				if scenario != "serpent" {
					play(s, id, "play", "start eye").Want(http.StatusOK)
				}
				other := s.Browser(webtest.Laptop)
				other.Open("/games/" + id + page)
				other.See(root + "[data-at]")
				var times []float64
				for b.Loop() {
					time.Sleep(300 * time.Millisecond) // people do not play in one breath
					webtest.Eval[bool](other, fmt.Sprintf(`window.shown = new Promise(done => {
						const root = document.querySelector(%q), before = root.dataset.at;
						new MutationObserver(() => root.dataset.at !== before && requestAnimationFrame(() => setTimeout(() => done(Date.now()))))
							.observe(root, {attributeFilter: ["data-at"]});
					}); true`, root))
					move, sent := moves[len(times)%len(moves)], time.Now()
					play(s, id, move[0], move[1]).Want(http.StatusOK)
					times = append(times, webtest.Eval[float64](other, "shown")-float64(sent.UnixMilli()))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], "ms-median")
				b.ReportMetric(times[len(times)-1], "ms-longest")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
