package printing_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavumathtexgyre"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/web"
	"coil/web/internal/webtest"
)

const race = "format: 1\ngame: serpent\ntitle: \"Éclair <b>\\\"race\\\"\"\nsquares: 20\n"

func publish(s *webtest.Server, id string) (link string) {
	var published struct{ Link string }
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/publication", nil).Want(http.StatusOK).Into(&published)
	return published.Link
}

type settings struct {
	Length, Variant string
	SaveInk         bool `json:"save_ink"`
	Difficulty      bool
	Playtest        string
	Cell            float64
}

func settingsOf(s *webtest.Server, id string) settings {
	var published struct{ Settings settings }
	s.Get("/api/v1/scenarios/" + id + "/publication").Want(http.StatusOK).Into(&published)
	return published.Settings
}

// playtested keeps a playtest of the current revision, and returns its id.
func playtested(t *testing.T, s *webtest.Server, id string, games int) string {
	t.Helper()
	e, err := s.Store.Edition(t.Context(), id, 0)
	require.NoError(t, err)
	report, err := playtest.Run(t.Context(), e.Document, playtest.Options{Games: games, Bots: []bot.Name{bot.Random}, Settings: playtest.Settings(e.Document)})
	require.NoError(t, err)
	kept, err := s.Store.SavePlaytest(t.Context(), e.Revision, report)
	require.NoError(t, err)
	return kept.ID
}

func save(t *testing.T, s *webtest.Server, id string, base int, source string) {
	t.Helper()
	_, err := s.Store.SaveRevision(t.Context(), id, db.Save{Base: base, Source: []byte(source)})
	require.NoError(t, err)
}

func TestDownloads(t *testing.T) {
	s := webtest.Start(t)
	root := "/api/v1/scenarios/" + s.AddScenario(race+"text: 蛇\n")

	sheet := s.Get(root + "/sheet?paper=letter").Want(http.StatusOK)
	assert.Contains(t, sheet.Body, "/MediaBox [0 0 612.00 792.00]")
	assert.Equal(t, "attachment; filename*=utf-8''%C3%A9clair-b-race-rules.pdf", sheet.Header.Get("Content-Disposition"))
	assert.Contains(t, sheet.Header.Get("Coil-Warnings"), url.PathEscape("蛇"))
	assert.Contains(t, s.Get(root+"/sheet?format=html&length=full").Want(http.StatusOK).Body, "The basic rules")
	assert.Equal(t, "application/pdf", s.Get(root+"/kit?cell=12.5").Want(http.StatusOK).Header.Get("Content-Type"))

	for _, query := range []string{"/sheet?paper=a3", "/sheet?format=doc", "/sheet?length=long", "/kit?cell=wide", "/kit?cell=NaN"} {
		s.Get(root + query).Want(http.StatusBadRequest)
	}
	s.Get(root + "/sheet?length=changes").Want(http.StatusUnprocessableEntity)
	s.Get(root + "/kit?variant=none").Want(http.StatusUnprocessableEntity)
	assert.Contains(t, s.Post(root+"/sheet", "no font").Want(http.StatusUnprocessableEntity).Body, "not a TrueType")
}

func TestAPublicationStaysAsItWasUntilItIsPublishedAgain(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(race + "text: First words\n")
	link := publish(s, id)
	assert.Regexp(t, `^/p/[a-z2-7]{26}/$`, link)
	before, pdf := s.Get(link).Want(http.StatusOK).Body, s.Get(link+"rules-a4.pdf").Want(http.StatusOK).Body
	assert.Contains(t, before, "First words")

	save(t, s, id, 1, race+"text: Second words\n")
	s.Restart()
	assert.Equal(t, before, s.Get(link).Body)
	assert.Equal(t, pdf, s.Get(link+"rules-a4.pdf").Body)
	assert.Equal(t, race+"text: First words\n", s.Get(link+"scenario.yaml").Body)

	assert.Equal(t, link, publish(s, id))
	assert.Contains(t, s.Get(link).Body, "Second words")

	save(t, s, id, 2, race+"players: 99\n")
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/publication", nil).Want(http.StatusUnprocessableEntity)
	assert.Contains(t, s.Get(link).Body, "Second words")
	assert.Regexp(t, "(?s)still has errors.*Withdraw", s.Get("/scenarios/"+id+"/sheet").Want(http.StatusOK).Body)
}

func TestPublishingAgainKeepsTheSettingsAndTheFont(t *testing.T) {
	s := webtest.Start(t)
	const source = race + "text: 𝔊𝔫𝔬𝔪𝔢\nvariants: {kurz: {name: Für Große, squares: 12}}\n"
	id := s.AddScenario(source)
	path := "/api/v1/scenarios/" + id + "/publication"
	s.Do(http.MethodPut, path+"?length=full&cell=22&save_ink=true&variant="+url.QueryEscape("Für Große"), dejavumathtexgyre.TTF).Want(http.StatusOK)
	s.Restart()

	assert.NotContains(t, s.Do(http.MethodPut, path+"?cell=15", nil).Want(http.StatusOK).Body, "warnings")
	assert.Equal(t, settings{Length: "full", Variant: "kurz", SaveInk: true, Cell: 15}, settingsOf(s, id))
	assert.Regexp(t, "(?s)Für Große.*The basic rules", s.Get(publish(s, id)).Body)
	assert.Contains(t, s.Do(http.MethodPut, path+"?forget_font=true&save_ink=false&variant=", nil).Body, "lack these characters")
	assert.Equal(t, settings{Length: "full", Cell: 15}, settingsOf(s, id))
}

func TestWinRatesComeFromAPlaytestOfTheSameRules(t *testing.T) {
	s := webtest.Start(t)
	const variant = "variants: {short: {squares: 12}}\n"
	id := s.AddScenario(race + variant)
	path := "/api/v1/scenarios/" + id + "/sheet/preview?difficulty=true"
	assert.Contains(t, s.Get(path).Body, "no finished playtest")

	first, _ := playtested(t, s, id, 30), playtested(t, s, id, 20)
	save(t, s, id, 1, race+variant+"text: A new story\n")
	assert.Regexp(t, `measured over 20 games.*Short.*"warnings":\[\]`, s.Get(path).Body)
	assert.Contains(t, s.Get(path+"&playtest="+first).Body, "measured over 30 games")

	save(t, s, id, 2, race+"variants: {short: {squares: 13}}\n")
	assert.Regexp(t, "measured over 20 games.*Some rules have changed", s.Get(path).Body)
	assert.Contains(t, s.Get(path+"&variant=short").Body, "no finished playtest")

	save(t, s, id, 3, race+"animals: 2\n")
	other := s.Get(path + "&playtest=" + first).Body
	assert.Contains(t, other, "played on other rules")
	assert.NotContains(t, other, "measured over")
}

func TestASheetIsInTheChosenLanguageOrTheScenarios(t *testing.T) {
	s := webtest.Start(t)
	german, english := s.AddScenario(race+"language: de\ntext: '{{nothing}}'\n"), s.AddScenario(race)
	for path, want := range map[string]string{
		german + "/sheet/preview":                                "So gewinnt ihr.*Unknown placeholder",
		german + "/sheet/preview?sheet_language=en":              "How to win",
		english + "/sheet/preview?language=de":                   "So gewinnt ihr",
		english + "/sheet/preview?language=de&sheet_language=":   "How to win",
		"four-keys/sheet/preview?language=de&sheet_language=":    "Die vier Schlüssel.*So gewinnt ihr",
		"four-keys/sheet/preview?language=de&sheet_language=en":  "The Four Keys.*How to win",
		"four-keys/sheet/preview?sheet_language=de&length=full":  "Die vier Schlüssel.*Du bist dran",
		english + "/sheet/preview?sheet_language=xx&language=en": `de \(Deutsch\)`,
	} {
		assert.Regexp(t, want, s.Get("/api/v1/scenarios/"+path).Body, path)
	}
}

func TestALargeFileIsPublishedWhole(t *testing.T) {
	s := webtest.Start(t)
	var source strings.Builder
	for source.WriteString(race); source.Len() < 1900<<10; {
		fmt.Fprintf(&source, "# %1000d\n", source.Len())
	}
	id := s.AddScenario(source.String())
	publish(s, id)
	assert.Equal(t, sha256.Sum256([]byte(source.String())), sha256.Sum256([]byte(s.Get(publish(s, id)+"scenario.yaml").Want(http.StatusOK).Body)))
}

func TestAWithdrawnLinkNeverWorksAgain(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(race)
	link := publish(s, id)
	s.Do(http.MethodDelete, "/api/v1/scenarios/"+id+"/publication", nil).Want(http.StatusNoContent)
	s.Get("/api/v1/scenarios/" + id + "/publication").Want(http.StatusNotFound)

	next := publish(s, id)
	s.Get(link).Want(http.StatusNotFound)
	s.Get(link + "scenario.yaml").Want(http.StatusNotFound)
	s.Get(next).Want(http.StatusOK)

	s.Do(http.MethodDelete, "/api/v1/scenarios/"+id, nil).Want(http.StatusNoContent)
	s.Get(next).Want(http.StatusNotFound)
	page := s.Get("/scenarios/" + id + "/sheet").Want(http.StatusOK).Body
	assert.Contains(t, page, "The link finds nothing")
	assert.NotContains(t, page, "Copy the link")
}

func TestALinkOpensWithoutThePasswordAndOpensNothingElse(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(race)
	link := publish(s, id)
	hash, err := web.HashPassword("a long enough password")
	require.NoError(t, err)
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), hash))
	s.Restart()

	assert.NotContains(t, s.Get(link).Want(http.StatusOK).Body, id)
	s.Get(link + "kit-letter.pdf").Want(http.StatusOK)
	s.Get(link + "other.pdf").Want(http.StatusNotFound)
	assert.Contains(t, s.Do(http.MethodDelete, link, nil).Want(http.StatusSeeOther).Header.Get("Location"), "/login")
	s.Get("/api/v1/scenarios/" + id + "/publication").Want(http.StatusUnauthorized)
}

func TestTheExportHoldsAllThatThePageLinksTo(t *testing.T) {
	s := webtest.Start(t)
	link := publish(s, "four-keys")
	export := s.Get("/api/v1/scenarios/four-keys/publication/export").Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(export), int64(len(export)))
	require.NoError(t, err)

	index, err := fs.ReadFile(archive, "the-four-keys/index.html")
	require.NoError(t, err)
	links := regexp.MustCompile(`(?:href|src)="([^#"][^"]*)"`).FindAllStringSubmatch(string(index), -1)
	require.Len(t, links, 5)
	for _, match := range links {
		name := strings.TrimPrefix(match[1], "./")
		file, err := fs.ReadFile(archive, "the-four-keys/"+name)
		require.NoError(t, err)
		assert.Equal(t, s.Get(link+name).Body, string(file))
	}
}
