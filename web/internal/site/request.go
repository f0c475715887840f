package site

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"coil/db"
)

// SmallBody is the limit of a request that carries no file.
const SmallBody = 1 << 20

// Body reads a request's body. what names it in the refusal of one that is past the limit.
func Body(c *gin.Context, what string, limit int64) ([]byte, error) {
	tooLarge := Errorf(http.StatusRequestEntityTooLarge, "The %s is larger than the limit of %d MiB.", what, limit>>20)
	if c.Request.ContentLength > limit {
		// A sender that waits for leave has sent nothing.
		if c.GetHeader("Expect") == "" {
			hearOut(c)
		}
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(c.Request.Body, limit+1))
	if int64(len(data)) > limit {
		hearOut(c)
		return nil, tooLarge
	} else if err != nil {
		return nil, Errorf(http.StatusBadRequest, "The %s did not arrive whole.", what)
	}
	return data, nil
}

// hearOut discards the rest of a refused body, for a moment at most. A sender that is cut off
// sees a broken connection instead of the reason.
func hearOut(c *gin.Context) {
	const patience = 700 * time.Millisecond
	c.Header("Connection", "close")
	if http.NewResponseController(c.Writer).SetReadDeadline(time.Now().Add(patience)) == nil {
		_, _ = io.Copy(io.Discard, c.Request.Body) // however that ends, the refusal follows
	}
}

// Bind reads a JSON body of at most limit bytes. An empty body leaves the value as it is.
func Bind(c *gin.Context, value any, limit int64) error {
	data, err := Body(c, "request", limit)
	if err != nil || len(data) == 0 {
		return err
	}
	err = json.Unmarshal(data, value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Errorf(http.StatusBadRequest, "The request's field %q cannot be a JSON %s.", wrong.Field, wrong.Value)
	} else if err != nil {
		return Errorf(http.StatusBadRequest, "The request is not valid JSON: %v.", err)
	}
	return nil
}

// Number reads a whole number from the path or else the query. It is 0 if there is none.
func Number(c *gin.Context, name string) (int, error) {
	text := c.Param(name)
	if text == "" {
		text = c.Query(name)
	}
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil && text != "" {
		return 0, Errorf(http.StatusBadRequest, "The %s must be a whole number, not %.40q.", name, text)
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
