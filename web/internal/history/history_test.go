package history_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/content"
	"coil/db"
	"coil/editor"
	"coil/web/internal/webtest"
)

type save struct {
	Base   int    `json:"base"`
	Source string `json:"source"`
	Writer string `json:"writer"`
}

// painted is a stored scenario whose second revision has a tree more.
func painted(t *testing.T) (s *webtest.Server, id, original string) {
	t.Helper()
	source, _ := content.Source("four-keys")
	s, original = webtest.Start(t), string(source)
	id = s.AddScenario(original)
	s.Post("/api/v1/scenarios/"+id+"/revisions", save{1, strings.Replace(original, "FF...FF#", "FFT..FF#", 1), "a"}).Want(http.StatusOK)
	return s, id, original
}

func TestSavingKeepsDraftsAndStaleVersions(t *testing.T) {
	s, id, _ := painted(t)
	revisions := "/api/v1/scenarios/" + id + "/revisions"
	s.Post(revisions, save{1, "title: [", "b"}).Want(http.StatusConflict)
	var list db.List[db.Revision]
	s.Get(revisions).Want(http.StatusOK).Into(&list)
	assert.Equal(t, db.Stale, list.Items[0].Origin)
	assert.Contains(t, s.Get(revisions+"/3").Body, `"source":"title: ["`)
	assert.Contains(t, s.Get(revisions+"/current").Body, "FFT..FF#")
	assert.Contains(t, s.Get("/scenarios/"+id+"/history?revision=3").Want(http.StatusOK).Body, "cannot be read")

	s.Post(revisions, save{2, strings.Repeat("# \n", editor.MaxSize), "a"}).Want(http.StatusRequestEntityTooLarge)
	s.Post("/api/v1/scenarios/serpent/revisions", save{1, "x", "a"}).Want(http.StatusForbidden)
	s.Get(revisions + "/9").Want(http.StatusNotFound)
	s.Get("/api/v1/scenarios/nothing/revisions").Want(http.StatusNotFound)
}

func TestSittingsShowTheLastVersionWithoutErrors(t *testing.T) {
	s, id, original := painted(t)
	revisions := "/api/v1/scenarios/" + id + "/revisions"
	for i, source := range []string{"title: [", original, original + "\n# whole", original + "\nlayuot: {}", "title: ["} {
		s.Post(revisions, save{2 + i, source, "a"}).Want(http.StatusOK)
	}
	var list db.List[db.Revision]
	s.Get(revisions + "?detail=sittings").Want(http.StatusOK).Into(&list)
	var numbers []int
	for _, revision := range list.Items {
		numbers = append(numbers, revision.Number)
	}
	assert.Equal(t, []int{7, 5, 1}, numbers)
}

func TestDifference(t *testing.T) {
	s, id, _ := painted(t)
	var reply struct{ Changes []editor.Remark }
	s.Get("/api/v1/scenarios/" + id + "/revisions/1/difference?since=2").Want(http.StatusOK).Into(&reply)
	assert.Equal(t, []editor.Remark{
		{Text: "In the kitchen there is now ground on C1.", Path: []string{"sections", "kitchen", "map"}, Cells: []string{"kitchen.C1"}},
	}, reply.Changes)
}

func TestNamingComparingAndRestoringInTheBrowser(t *testing.T) {
	t.Parallel()
	s, id, original := painted(t)
	b := s.Browser(webtest.Laptop)
	b.Open("/scenarios/" + id + "/history")
	b.See(".changes|In the kitchen there is now a tree on C1.")
	assert.Equal(t, 2, webtest.Eval[int](b, `document.querySelectorAll(".rings circle").length`), "the cell is ringed on both boards")
	b.Click("button|Name it")
	b.Fill("dialog input", "With <a> tree")
	b.Click("dialog button|Save")
	b.See(".revisions|With <a> tree")
	b.Picture("history")
	b.Audit()

	b.Click(".revisions a|Revision 1")
	b.Click("button|Restore it")
	b.See(".revisions|restores 1")
	assert.Equal(t, original, s.Get("/api/v1/scenarios/"+id+"/export").Body)

	edited := strings.NewReplacer("  expert:\n", "  expert:\n    name: Für Große\n    placed: {kitchen.C1: egg}\n", "name: The kitchen", "name: Die Küche").Replace(original)
	s.Post("/api/v1/scenarios/"+id+"/revisions", save{3, edited, "b"}).Want(http.StatusOK)
	phone := b.NewTab(webtest.Phone)
	phone.Speak("de")
	phone.Open("/scenarios/" + id + "/history")
	phone.See(".changes|Die Variante „Expert“ heißt jetzt „Für Große“.")
	phone.See("figcaption|Fassung 4 · Für Große")
	phone.Picture("history-german")
}
