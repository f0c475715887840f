package printing_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web"
	"coil/web/internal/webtest"
)

const race = "format: 1\ngame: serpent\ntitle: \"Éclair <b>\\\"race\\\"\"\nsquares: 20\n"

func publish(s *webtest.Server, id string) (link string) {
	var published struct{ Link string }
	s.Do(http.MethodPut, "/api/v1/scenarios/"+id+"/publication", nil).Want(http.StatusOK).Into(&published)
	return published.Link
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
