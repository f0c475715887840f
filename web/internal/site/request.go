package site

import (
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules/message"
)

// Number reads a whole number from the path or else the query. It is 0 if there is none.
func Number(c *gin.Context, name string) (int, error) {
	text := c.Param(name)
	if text == "" {
		text = c.Query(name)
	}
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil && text != "" {
		return 0, Refusal(http.StatusBadRequest, "The {parameter} must be a whole number, not {typed}.", name, message.Quote(text))
	}
	return int(n), nil
}

// Flag reads a switch from the query.
func Flag(c *gin.Context, name string) bool {
	on, _ := strconv.ParseBool(c.Query(name))
	return on
}

// PagingQuery describes the parameters that Paging reads.
var PagingQuery = []string{"page: from 1", "size: items on a page, 24 unless told and 200 at most"}

// Paging reads which page of a list is wanted.
func Paging(c *gin.Context) (page db.Page, err error) {
	if page.Number, err = Number(c, "page"); err == nil {
		page.Size, err = Number(c, "size")
	}
	return page, err
}

// Edition opens the scenario of a route with :id, at the revision in the path or query or else the current one.
func (s *Site) Edition(c *gin.Context) (db.Edition, error) {
	revision, err := Number(c, "revision")
	if err != nil {
		return db.Edition{}, err
	}
	return s.Store.Edition(c.Request.Context(), c.Param("id"), revision)
}
