package library_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor"
	"coil/web/internal/webtest"
)

const spiral = "format: 1\ngame: serpent\ntitle: Éclair <b>\"race\"\nsquares: 20 # short\n"

func titles(s *webtest.Server, query string) (found []string) {
	var list db.List[db.Scenario]
	s.Get("/api/v1/scenarios?" + query).Want(http.StatusOK).Into(&list)
	for _, scenario := range list.Items {
		found = append(found, scenario.Title)
	}
	return found
}

func TestAScenarioComesBackAsItWasSent(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(spiral)
	s.Restart()

	export := s.Get("/api/v1/scenarios/" + id + "/export").Want(http.StatusOK)
	assert.Equal(t, spiral, export.Body)
	assert.Equal(t, "attachment; filename*=utf-8''%C3%A9clair-b-race.yaml", export.Header.Get("Content-Disposition"))
	assert.Contains(t, s.Get("/scenarios/"+id).Want(http.StatusOK).Body, "Éclair &lt;b&gt;&#34;race&#34;")
	assert.Contains(t, s.Post("/api/v1/scenarios", spiral).Want(http.StatusCreated).Body, `"same_as":"`+id)
}

func TestAFileWithErrorsIsKeptOnlyAsADraft(t *testing.T) {
	s := webtest.Start(t)
	broken := spiral + "playres: 3\n"
	var refusal struct{ Problems []editor.Problem }
	s.Post("/api/v1/scenarios", broken).Want(http.StatusUnprocessableEntity).Into(&refusal)
	require.Len(t, refusal.Problems, 1)
	assert.Equal(t, 5, refusal.Problems[0].Line)
	assert.Contains(t, refusal.Problems[0].Message, `"players"`)
	assert.Empty(t, titles(s, "shelf=own"))

	id := s.Post("/api/v1/scenarios?draft=true", broken).Want(http.StatusCreated).ID()
	assert.Contains(t, s.Get("/scenarios/"+id).Want(http.StatusOK).Body, "This draft still has errors")
	s.Post("/api/v1/games?scenario="+id, "1. 6 enter").Want(http.StatusUnprocessableEntity)

	assert.Contains(t, s.Post("/api/v1/scenarios", broken).Body, `"can_be_draft":true`)
	assert.Contains(t, s.Post("/api/v1/scenarios?draft=true", "Dear Ann,\nmilk: eggs").Want(http.StatusUnprocessableEntity).Body, `"can_be_draft":false`)
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	s := webtest.Start(t)
	for _, query := range []string{"", "?draft=true"} {
		reply := s.Post("/api/v1/scenarios"+query, spiral+"text: "+strings.Repeat("a ", editor.MaxSize/2))
		assert.Contains(t, reply.Want(http.StatusRequestEntityTooLarge).Body, "limit of 2 MiB")
	}
}

func TestSearchSortAndTrash(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddScenario(spiral)
	s.Post("/api/v1/scenarios/blank", map[string]string{"game": "salamamba", "title": "Zoo: 100%"}).Want(http.StatusCreated)
	s.Post("/api/v1/scenarios/four-keys/copy", nil).Want(http.StatusCreated)
	eclair := `Éclair <b>"race"`

	assert.Equal(t, []string{eclair, "The Four Keys (my copy)", "Zoo: 100%"}, titles(s, "shelf=own&sort=title"))
	assert.Equal(t, []string{"Zoo: 100%"}, titles(s, "shelf=own&sort=title&size=2&page=2"))
	assert.Equal(t, []string{eclair}, titles(s, "search=ECLAIR"))
	assert.Equal(t, []string{"Zoo: 100%"}, titles(s, "search=%25"))

	s.Do(http.MethodDelete, "/api/v1/scenarios/four-keys", nil).Want(http.StatusForbidden)
	s.Do(http.MethodDelete, "/api/v1/scenarios/"+id, nil).Want(http.StatusNoContent)
	assert.Empty(t, titles(s, "search=eclair"))
	assert.Equal(t, []string{eclair}, titles(s, "shelf=trash"))
	s.Post("/api/v1/scenarios/"+id+"/restore", nil).Want(http.StatusNoContent)
	assert.Equal(t, []string{eclair}, titles(s, "search=eclair"))
}

func TestTheLibraryInABrowser(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	b.Open("/")
	b.Picture("library")
	b.Upload("#scenario-file", "spiral.yaml", []byte(spiral))
	b.See("h1|Éclair <b>")
	b.Picture("overview-serpent")
	b.Click("#trash")
	b.See(".notice|in the trash")
	b.Open("/?shelf=trash")
	b.Click("button|Restore")
	b.See("h2|The trash is empty")
	b.Open("/scenarios/hide-and-seek")
	b.Picture("overview")
}

func TestTheOverviewShowsAVariantAndEveryLinkKeepsIt(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	source := s.Get("/api/v1/scenarios/midnight-picnic/export").Body
	id := s.AddScenario(strings.Replace(source, "  beginner:\n", "  beginner:\n    name: Для малышей\n", 1))
	b := s.Browser(webtest.Phone)
	b.Open("/scenarios/" + id)
	b.See("#own-items li|Boots")
	b.See("#house-rules li|Snack")
	assert.False(t, b.Has("#variant-changes"))

	b.Fill("[name=variant]", "beginner")
	assert.Contains(t, strings.ToLower(b.Text("#variant-changes")), "wasp")
	assert.Equal(t, "Для малышей", webtest.Eval[string](b, `document.querySelector("main option:checked").text`))
	assert.False(t, b.Has("#house-rules li|Snack"))
	b.Picture("overview-variant")
	b.Audit()
	for _, tab := range []string{"", "/edit", "/playtest", "/games", "/play", "/sheet", "/history"} {
		b.Open("/scenarios/" + id + tab + "?variant=beginner")
		assert.Empty(t, webtest.Eval[[]string](b, `[...document.querySelectorAll('a[href^="/scenarios/"], a[href^="?"]')]
			.filter(a => new URL(a.href).searchParams.get("variant") !== "beginner").map(a => a.outerHTML)`), tab)
	}

	gone := s.Get("/scenarios/" + id + "?variant=deleted").Want(http.StatusUnprocessableEntity)
	assert.Contains(t, gone.Body, `href="?">Show the standard game`)
}

func TestNothingIsMadeTwiceOrTypedTwice(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/serpent")
	b.DoubleClick("#copy")
	b.Until(`location.pathname.endsWith("/edit")`)
	assert.Len(t, titles(s, "shelf=own"), 1)

	b.Open("/")
	b.Click("#new-scenario")
	b.Fill("dialog [type=text]", "Mia’s race")
	b.Click("dialog label|The Game of Serpent")
	s.Stop()
	b.Click("dialog button|Start drawing")
	b.See("dialog [role=alert]|Coil does not answer")
	b.Picture("dialog-refused")
	s.Resume()
	b.DoubleClick("dialog button|Start drawing")
	b.See("h1|Mia’s race")
	assert.Equal(t, []string{"Mia’s race", "The Game of Serpent (my copy)"}, titles(s, "shelf=own&game=serpent&sort=title"))
}

func TestTheOverviewShowsTheLargerLanguagesThings(t *testing.T) {
	s := webtest.Start(t)
	withIdeas := func(builtIn string, ideas ...string) string {
		var draft struct{ Source string }
		draft.Source = s.Get("/api/v1/scenarios/" + builtIn + "/export").Body
		for _, idea := range ideas {
			s.Post("/api/v1/editor/idea", map[string]string{"source": draft.Source, "idea": idea}).Want(http.StatusOK).Into(&draft)
		}
		return s.Get("/scenarios/" + s.AddScenario(draft.Source)).Want(http.StatusOK).Body
	}
	forest := withIdeas("hide-and-seek", "hungry-dragon", "mud", "hearts", "weather-cards", "medals", "little-ones")
	for _, shown := range []string{"Dragon", "counts as ground", "begins at 3", "sun, rain, snow and wind", "Gold medal", "Always forward", "stays in the box"} {
		assert.Contains(t, forest, shown)
	}
	spiral := withIdeas("serpent", "quick-game", "teams")
	assert.Contains(t, spiral, "The first side to let an animal ascend wins.")
	assert.Contains(t, spiral, "Players 1 and 3 are a team.")
}
