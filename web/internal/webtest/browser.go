package webtest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// The sizes of window that pages are made for.
var (
	Laptop = Size{1366, 860}
	Phone  = Size{390, 844}
)

// Size is a window's size in CSS pixels.
type Size struct{ Width, Height int64 }

// patience is how long a page may take to do anything. It is no speed target: machines may be very busy.
const patience = 40 * time.Second

// Browser is a Chromium tab on a server. Whatever it writes to the console fails the test,
// but for the note that the browser itself makes of a request that the API refused or did not answer.
type Browser struct {
	// Context is for chromedp's own actions.
	Context context.Context

	t       testing.TB
	server  *Server
	fingers int // that are down
}

// Missing skips a test for want of a program, which is a failure under CI=true.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing, and CI must run this test", what)
	}
	t.Skipf("%s is missing", what)
}

// findChromium prefers the headless shell, which is the same engine and starts in half the time.
func findChromium(t testing.TB) string {
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "Chromium")
	return ""
}

// Browser starts Chromium with a fresh profile.
func (s *Server) Browser(size Size) *Browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(s.t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Drawn in software, animations would take most of a test's time.
		chromedp.Flag("force-prefers-reduced-motion", true),
		// No page lives long enough to repay the optimising compilers.
		chromedp.Flag("js-flags", "--no-maglev --no-turbofan"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	s.t.Cleanup(stop)
	return s.tab(allocator, size)
}

// NewTab opens a second tab of the same browser.
func (b *Browser) NewTab(size Size) *Browser { return b.server.tab(b.Context, size) }

// Animate lets the tab's pages move, which they otherwise do not in tests.
func (b *Browser) Animate() {
	b.t.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}}})
}

// For is the same tab, for a subtest.
func (b *Browser) For(t testing.TB) *Browser {
	return &Browser{Context: b.Context, t: t, server: b.server}
}

func (s *Server) tab(parent context.Context, size Size, options ...chromedp.ContextOption) *Browser {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	b := &Browser{Context: ctx, t: s.t, server: s}
	require.NoError(s.t, chromedp.Do(ctx, chromedp.EmulateViewport(size.Width, size.Height)))
	// chromedp has every style sheet reported to it, which no test reads.
	call(b, css.Disable, cdp.Empty{})

	var watching sync.WaitGroup
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if said := fmt.Sprint(message, " ", message.URL); !isRefusedRequest(said) {
				s.t.Errorf("the browser's console says: %s", said)
			}
		}
	})
	crashes := chromedp.Events(ctx, inspector.TargetCrashed)
	watching.Go(func() {
		for _, err := range crashes {
			if err == nil {
				s.t.Error("the browser's tab has crashed")
				closeTab()
			}
			return
		}
	})
	s.t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})
	return b
}

// MissingPage is an address that tests may open to see the error page.
const MissingPage = "/no-such-page"

func isRefusedRequest(said string) bool {
	isEndedSeat := strings.Contains(said, "status of 403") && strings.Contains(said, "/games/")
	return strings.Contains(said, "Failed to load resource") && (isEndedSeat || strings.Contains(said, "/api/") || strings.Contains(said, MissingPage))
}

// Do runs chromedp's own actions.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, actions...))
}

// Open goes to a path of the server.
func (b *Browser) Open(path string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(b.server.URL + path))
}

// Eval runs JavaScript in the page, awaiting a promise.
func Eval[T any](b *Browser, script string) T {
	b.t.Helper()
	value, err := evaluate[T](b, script)
	require.NoError(b.t, err)
	return value
}

func evaluate[T any](b *Browser, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Until waits for a JavaScript expression to be truthy, across page loads.
func (b *Browser) Until(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		holds, err := evaluate[bool](b, "(async () => Boolean(await ("+expression+")))()")
		if holds {
			return
		}
		if time.Now().After(deadline) {
			b.Picture("failed-" + filepath.Base(b.t.Name()))
			text, _ := evaluate[string](b, `location.href + " " + document.body.innerText.replace(/\s+/g, " ")`)
			b.t.Fatalf("waited in vain for %s (%v) on\n%.2000s", expression, err, text)
		}
	}
}

// element is JavaScript for the first visible match of a CSS selector. "button|Save" also asks for a text in it.
func element(selector string) string {
	query, text, _ := strings.Cut(selector, "|")
	quoted, _ := json.Marshal([]string{query, text}) // strings always encode
	return fmt.Sprintf("((css, text) => [...document.querySelectorAll(css)].find(e => e.checkVisibility() && e.textContent.includes(text)))(...%s)", quoted)
}

// See waits for an element to show. "h1|Library" is an h1 with that text in it.
func (b *Browser) See(selector string) {
	b.t.Helper()
	b.Until(element(selector))
}

// Gone waits until no such element shows.
func (b *Browser) Gone(selector string) {
	b.t.Helper()
	b.Until("!" + element(selector))
}

// Has reports whether such an element shows now.
func (b *Browser) Has(selector string) bool {
	b.t.Helper()
	return Eval[bool](b, "Boolean("+element(selector)+")")
}

// Text waits for an element and returns its text.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	b.See(selector)
	return Eval[string](b, element(selector)+".textContent.trim()")
}

// Path is the path of the page's address.
func (b *Browser) Path() string { return Eval[string](b, "location.pathname") }

// Press types keys, such as kb.ArrowRight or plain text, into whatever has the focus.
func (b *Browser) Press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Fill gives a field or drop-down a value at once, as pasting or choosing does.
func (b *Browser) Fill(selector, value string) {
	b.t.Helper()
	b.Centre(selector)
	quoted, _ := json.Marshal(value)
	Eval[bool](b, fmt.Sprintf(`(e => {
		e.focus();
		e.value = %s;
		return ["input", "change"].every(type => e.dispatchEvent(new Event(type, {bubbles: true})));
	})(%s)`, quoted, element(selector)))
}

// Upload chooses a file for a file input, which may be hidden.
func (b *Browser) Upload(selector, name string, data []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	require.NoError(b.t, os.WriteFile(path, data, 0o600))
	b.Do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// Picture saves a screenshot in the folder that COIL_PICTURES names, if it names one.
func (b *Browser) Picture(name string) {
	if folder := os.Getenv("COIL_PICTURES"); folder != "" {
		_, _ = evaluate[bool](b, `Promise.allSettled([document.fonts.ready,
			...[...document.images].filter(image => image.loading !== "lazy").map(image => image.decode()),
			...document.getAnimations().filter(a => a.effect.getTiming().iterations < 10).map(a => a.finished),
		]).then(() => true)`) // a page that is just leaving cannot answer
		ctx, cancel := context.WithTimeout(b.Context, patience)
		defer cancel()
		picture, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
		require.NoError(b.t, err)
		require.NoError(b.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
	}
}

// Root is the folder of go.mod. It is found from the test's folder, since -trimpath hides the source's.
func Root(t testing.TB) string {
	folder, err := os.Getwd()
	require.NoError(t, err)
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
}
