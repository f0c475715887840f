// Package gallery offers the ready ideas to the editor.
package gallery

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor"
	"coil/editor/ideas"
	"coil/web/internal/site"
)

type listing struct {
	Ideas []ideas.Idea `json:"ideas" nullable:"false"`
}

type addRequest struct {
	Source  string            `json:"source"`
	Idea    string            `json:"idea"`
	Variant string            `json:"variant,omitempty"`
	Answers map[string]string `json:"answers,omitempty"`
}

type added struct {
	Source string `json:"source"`
}

// Register adds the routes of the ready ideas. Neither stores anything.
func Register(s *site.Site) {
	s.API(site.Route{Method: http.MethodGet, Path: "/ideas", Summary: "List the ready ideas", Out: listing{}}, func(c *gin.Context) error {
		return site.Answer(c, http.StatusOK, listing{ideas.List(site.Language(c))}, nil)
	})
	s.API(site.Route{
		Method: http.MethodPost, Path: "/editor/idea", Summary: "Fit a ready idea into a draft", In: addRequest{}, Out: added{}, Heavy: true,
	}, add)
}

func add(c *gin.Context) error {
	var request addRequest
	if err := site.Bind(c, &request, 2*editor.MaxFileSize); err != nil {
		return err
	}
	before := editor.Read([]byte(request.Source))
	source, err := ideas.Add(before, request.Idea, ideas.Options{Variant: request.Variant, Answers: request.Answers, Language: site.Language(c)})
	if err != nil {
		return site.RefusalFor(http.StatusUnprocessableEntity, err)
	}
	return site.Answer(c, http.StatusOK, added{string(source)}, nil)
}
