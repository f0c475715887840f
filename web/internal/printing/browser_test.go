package printing_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func TestPrintingAndPublishingByClicking(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.Post("/api/v1/scenarios/where-is-the-egg/copy", nil).Want(http.StatusCreated).ID()
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/" + id + "/sheet")
	b.See("#sheet h2|Setting up")
	b.Audit()
	b.Picture("print")

	b.Fill("[name=length]", "changes")
	b.See("#sheet h2|What is different")
	b.Fill("[name=length]", "card")
	b.See("#sheet .proof text|Your turn")
	b.See("#kit-pages|12 pages")
	b.Click("summary|Choose the parts")
	b.Click("#kit-parts label|Board")
	b.See("#kit-pages|6 pages")
	b.Audit()
	b.Picture("print-card-and-parts")
	b.Click("#kit-parts label|Only what the box lacks")
	b.See("#kit-pages|The box has all")
	b.Fill("[name=look]", "large-print")
	b.Fill("[name=length]", "full")
	b.See("#sheet .large-print h2|The basic rules")

	b.Click("[name=difficulty]")
	b.See("#warnings|no finished playtest")
	first, _ := playtested(t, s, id, 30), playtested(t, s, id, 20)
	b.Fill("[name=variant]", "beginner")
	b.See("#sheet p|measured over 20 games")
	b.Fill("[name=playtest]", first)
	b.See("#sheet p|measured over 30 games")
	b.Fill("[name=cell]", "22.5")

	b.Click("#publish")
	b.See("#link|Revision 1")
	b.Open("/scenarios/" + id + "/sheet")
	b.Until(`document.querySelector("#other-choices").hidden`)
	b.Click("button|Publish again")
	b.See(".toast|Published")
	assert.Equal(t, settings{"full", "beginner", false, true, first, 22.5}, settingsOf(s, id))
	b.Click("[name=save_ink]")
	b.See("#other-choices|other choices")
	b.Audit()
	b.Picture("print-published")
	link := webtest.Eval[string](b, `document.querySelector("#link").pathname`)

	reader := b.NewTab(webtest.Phone)
	reader.Open(link)
	reader.See(".large-print h2|The basic rules")
	reader.See("nav a|Print-and-play kit, A4")
	assert.Equal(t, "rgb(85, 85, 85)", webtest.Eval[string](reader, `getComputedStyle(document.querySelector("h2")).borderBottomColor`), "the policy lets the styles in")
	reader.Audit()
	reader.Picture("published-phone")

	reader.Speak(webtest.Pseudo)
	reader.Open("/scenarios/" + id + "/sheet")
	reader.Until(`document.querySelector("#sheet").replaceChildren() ?? true`) // which is in the scenario's language
	reader.NoEnglish("Where Is the Egg?", "(my copy)", "Beginner", "Expert")
	reader.Speak("de")
	reader.Open("/scenarios/" + id + "/sheet")
	reader.Fill("[name=sheet_language]", "de")
	reader.See("#sheet h2|Die Grundregeln")
	reader.Picture("print-german-phone")

	reader.Speak("en")
	reader.Open("/scenarios/" + id + "/sheet")
	reader.Audit()
	reader.Click("button|Withdraw")
	reader.Click("dialog button|Withdraw")
	reader.Gone("#link")
	s.Get(link).Want(http.StatusNotFound)
}

func TestATableKeepsItsWordsWholeOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	const table = `|Schlangenwürfel|Zaubergegenstände|Feenstaubteile|Plättchenfelder|\n|-|-|-|-|\n|a|b|c|d|`
	link := publish(s, s.AddScenario(race+`text: "`+table+`\n\n1. הטילו קובייה."`))
	b := s.Browser(webtest.Phone)
	b.Open(link)
	b.Audit()
	assert.Equal(t, []int{1, 1, 1, 1}, webtest.Eval[[]int](b, `[...document.querySelector("tr").cells].map(cell => {
		const range = new Range();
		range.selectNodeContents(cell);
		return range.getClientRects().length;
	})`))
	assert.Equal(t, "rtl", webtest.Eval[string](b, `getComputedStyle(document.querySelector("li")).direction`))
}

func TestADownloadShowsItsWarnings(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b, folder := s.Browser(webtest.Laptop), t.TempDir()
	_, err := chromedp.CallBrowser(b.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	require.NoError(t, err)
	b.Open("/scenarios/" + s.AddScenario(race+"text: 蛇\n") + "/sheet")
	b.Click("button|Rule sheet")
	b.See("#warnings|蛇")
	b.Fill("[name=cell]", "25")
	b.Press("\r")
	for _, name := range []string{"éclair-b-race-rules.pdf", "éclair-b-race-kit.pdf"} {
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			file, _ := os.ReadFile(filepath.Join(folder, name))
			assert.Contains(c, string(file), "%%EOF")
		}, 20*time.Second, 50*time.Millisecond, name)
	}

	b.Upload("#font", "font.ttf", []byte("no font"))
	b.Click("button|Rule sheet")
	b.See(".toast|not a TrueType")
}

func TestTheEditorPlacesAPositionAndAValue(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.AddScenario(race)
	s.AddGame(id, "1. 6 enter\n2. 2 pass\n3. 3 1-4\n")
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/" + id + "/edit")
	b.Click("button|Story")
	b.See(".proof text|How to win")
	b.Fill(`[aria-label="Insert from the game"]`, "{{squares}}")
	b.Until(`[...document.querySelectorAll(".proof text.serif")].some(line => line.textContent === "20")`)

	b.Click("button|Position")
	b.Fill("dialog [name=turn]", "1")
	b.Click("dialog button|Insert")
	b.See(".proof text|After turn 1")
	b.Picture("editor-position")
}
