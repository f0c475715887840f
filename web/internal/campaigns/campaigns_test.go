package campaigns_test

import (
	"archive/zip"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web/internal/webtest"
)

func lanterns(t *testing.T) string {
	source, err := os.ReadFile("../../../editor/campaign/testdata/lanterns.yaml")
	require.NoError(t, err)
	return string(source)
}

func addLanterns(t *testing.T, s *webtest.Server) (added db.Campaign) {
	s.Post("/api/v1/campaigns", lanterns(t)).Want(http.StatusCreated).Into(&added)
	return added
}

func TestImportSaysWhatIsWrongAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	astray := strings.Replace(lanterns(t), "next: hill", "next: hil", 1)
	assert.Contains(t, s.Post("/api/v1/campaigns", astray).Want(http.StatusUnprocessableEntity).Body, "line 10, column 17: Chapter 1 leads to")
	assert.Contains(t, s.Get("/api/v1/scenarios?shelf=own").Body, `"total":0`, "a refusal leaves no chapter behind")
	draft := "/api/v1/campaigns/" + s.Post("/api/v1/campaigns?draft=true", astray).Want(http.StatusCreated).ID()
	assert.Contains(t, s.Get(draft+"/export").Body, "next: hil,")
	for _, route := range []string{"/journeys", "/playtests", "/sheet", "/kit"} {
		assert.Contains(t, s.Post(draft+route, nil).Want(http.StatusUnprocessableEntity).Body, "cannot be played yet", route)
	}
	for _, tab := range []string{"", "/edit", "/playtest", "/sheet", "/history"} {
		s.Get(strings.TrimPrefix(draft, "/api/v1") + tab).Want(http.StatusOK)
	}

	s.Post("/api/v1/campaigns?draft=true", "chapters: [").Want(http.StatusUnprocessableEntity)
	s.Post("/api/v1/campaigns?draft=true", "format: 2\nchapters:\n"+strings.Repeat("- scenario: serpent\n", 33)).Want(http.StatusRequestEntityTooLarge)
	assert.Contains(t, s.Post("/api/v1/campaigns", "format: 2\nchapters: [{scenario: campaigns_test.go}]").Body, "neither in the library", "no file is read")
	assert.Contains(t, s.Post("/api/v1/scenarios", lanterns(t)).Want(http.StatusUnprocessableEntity).Body, `"is_campaign":true`)
}

func TestAChapterIsNotTrashedUnawares(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	added := addLanterns(t, s)
	lane := "/api/v1/scenarios/" + added.Chapters[0].ID
	assert.Contains(t, s.Do(http.MethodDelete, lane, nil).Want(http.StatusConflict).Body, "“The lane” is a chapter of the campaign “The lantern walk”.")
	s.Do(http.MethodDelete, "/api/v1/campaigns/"+added.ID, nil).Want(http.StatusNoContent)
	assert.Contains(t, s.Get("/?shelf=trash").Body, "The lantern walk")
	s.Do(http.MethodDelete, lane, nil).Want(http.StatusNoContent)
	s.Post("/api/v1/campaigns/"+added.ID+"/restore", nil).Want(http.StatusNoContent)
	assert.Contains(t, s.Get("/api/v1/campaigns/"+added.ID).Body, "is in the trash")
}

func TestPublishing(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	path := "/api/v1/campaigns/" + addLanterns(t, s).ID
	var published struct{ Link string }
	s.Do(http.MethodPut, path+"/publication?sheet_language=de", nil).Want(http.StatusOK).Into(&published)
	page := s.Get(published.Link).Want(http.StatusOK).Body
	for _, says := range []string{"The lantern walk", "Die Grundregeln", "Find 1 gnome.", `href="./booklet-to-fold-a4.pdf"`} {
		assert.Contains(t, page, says)
	}
	webtest.Start(t).Post("/api/v1/campaigns", s.Get(published.Link+"campaign.yaml").Body).Want(http.StatusCreated)
	packed := s.Get(path + "/publication/export").Body
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	assert.Len(t, archive.File, 8)

	s.Do(http.MethodDelete, path, nil).Want(http.StatusNoContent)
	s.Get(published.Link).Want(http.StatusNotFound)
	s.Post(path+"/restore", nil).Want(http.StatusNoContent)
	s.Get(published.Link).Want(http.StatusOK)
	s.Do(http.MethodDelete, path+"/publication", nil).Want(http.StatusNoContent)
	s.Get(published.Link).Want(http.StatusNotFound)
}
