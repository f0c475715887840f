// Package history is a scenario's revisions: saving, naming, comparing and restoring them.
package history

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/plaintext"
	"coil/web/internal/site"
)

type history struct{ *site.Site }

type saveRequest struct {
	// Base is the revision that was edited.
	Base   int    `json:"base"`
	Source string `json:"source"`
	Name   string `json:"name,omitempty"`
	// Writer is any text that tells this editor from others. A writer's own saves never make its next one stale.
	Writer string `json:"writer,omitempty"`
}

type nameRequest struct {
	Name string `json:"name"`
}

type sourceReply struct {
	db.Revision
	Source string `json:"source"`
}

type differenceReply struct {
	Changes []editor.Remark `json:"changes" nullable:"false"`
}

// Register adds the History tab and the routes of revisions.
func Register(s *site.Site) {
	h := history{s}
	s.Page("/scenarios/:id/history", h.page)

	const all, one = "/scenarios/:id/revisions", "/scenarios/:id/revisions/:revision"
	s.API(site.Route{
		Method: http.MethodGet, Path: all, Summary: "List revisions, the newest first", Out: db.List[db.Revision]{},
		Query: slices.Concat([]string{"detail: every, sittings or named"}, site.PagingQuery),
	}, h.list)
	s.API(site.Route{
		Method: http.MethodPost, Path: all, In: saveRequest{}, Out: db.Revision{},
		Summary: "Save a draft, errors and all; 409 if it does not build on the current revision, though it is kept",
	}, h.save)
	s.API(site.Route{Method: http.MethodGet, Path: all + "/current", Summary: "The current revision with its file", Out: sourceReply{}}, h.source)
	s.API(site.Route{Method: http.MethodGet, Path: one, Summary: "A revision with its file", Out: sourceReply{}}, h.source)
	s.API(site.Route{Method: http.MethodPatch, Path: one, Summary: "Name a revision", In: nameRequest{}, Out: db.Revision{}}, h.name)
	s.API(site.Route{Method: http.MethodPost, Path: one + "/restore", Summary: "Make a revision current again, as a new one", Out: db.Revision{}}, h.restore)
	s.API(site.Route{
		Method: http.MethodGet, Path: one + "/difference", Summary: "What a revision changed, in words", Out: differenceReply{},
		Query: []string{"since: the revision to compare with, if not the one that it was made from"},
	}, h.difference)
}

func (h history) revisions(c *gin.Context, usual db.Detail) (db.List[db.Revision], error) {
	page, err := site.Paging(c)
	if err != nil {
		return db.List[db.Revision]{}, err
	}
	if _, err := h.Store.Scenario(c.Request.Context(), c.Param("id")); err != nil {
		return db.List[db.Revision]{}, err
	}
	return h.Store.Revisions(c.Request.Context(), c.Param("id"), cmp.Or(db.Detail(c.Query("detail")), usual), page)
}

func (h history) list(c *gin.Context) error {
	revisions, err := h.revisions(c, db.Every)
	return site.Answer(c, http.StatusOK, revisions, err)
}

const longestName = 200

func checkLengths(names ...string) error {
	if slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) > longestName }) {
		return site.Refusal(http.StatusUnprocessableEntity, "The name is longer than the limit of {limit} characters.", longestName)
	}
	return nil
}

func (h history) save(c *gin.Context) error {
	var request saveRequest
	if err := site.Bind(c, &request, 2*editor.MaxFileSize); err != nil {
		return err
	}
	source := []byte(request.Source)
	if err := cmp.Or(checkLengths(request.Name, request.Writer), site.Refuse(h.Store.Read(source).Problems, true)); err != nil {
		return err
	}
	save := db.Save{Base: request.Base, Source: source, Name: strings.TrimSpace(request.Name), Writer: request.Writer}
	revision, err := h.Store.SaveRevision(c.Request.Context(), c.Param("id"), save)
	return site.Answer(c, http.StatusOK, revision, err)
}

func (h history) source(c *gin.Context) error {
	e, err := h.Edition(c)
	if err != nil {
		return err
	}
	source, err := h.Store.Source(c.Request.Context(), e.Revision)
	if err != nil {
		return err
	}
	// An imported file is stored as it came, perhaps in UTF-16.
	text, err := plaintext.Decode(source)
	if err != nil {
		text = string(source)
	}
	return site.Answer(c, http.StatusOK, sourceReply{e.Revision, text}, nil)
}

func (h history) name(c *gin.Context) error {
	var request nameRequest
	number, err := site.Number(c, "revision")
	if err := cmp.Or(err, site.Bind(c, &request, site.SmallBody), checkLengths(request.Name)); err != nil {
		return err
	}
	revision, err := h.Store.NameRevision(c.Request.Context(), c.Param("id"), number, strings.TrimSpace(request.Name))
	return site.Answer(c, http.StatusOK, revision, err)
}

func (h history) restore(c *gin.Context) error {
	number, err := site.Number(c, "revision")
	if err != nil {
		return err
	}
	revision, err := h.Store.RestoreRevision(c.Request.Context(), c.Param("id"), number)
	return site.Answer(c, http.StatusOK, revision, err)
}

// earlier opens the revision that the query's "since" names, or else the usual one. A first revision is its own.
func (h history) earlier(c *gin.Context, after db.Edition, usual int) (db.Edition, error) {
	since, err := site.Number(c, "since")
	if err != nil {
		return db.Edition{}, err
	}
	return h.Store.Edition(c.Request.Context(), after.Scenario.ID, cmp.Or(since, usual, after.Revision.Number))
}

func (h history) difference(c *gin.Context) error {
	after, err := h.Edition(c)
	if err != nil {
		return err
	}
	before, err := h.earlier(c, after, after.Revision.Parent)
	if err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, differenceReply{editor.Difference(before.Document, after.Document)}, nil)
}
