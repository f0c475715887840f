package site

import (
	"context"
	"html/template"
	"mime"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/plaintext"
	"coil/rules"
)

// SpriteURL is where the art's symbols are served.
const SpriteURL = "/sprite.svg"

// Answer sends a value as JSON in the reader's language, unless there is an error to return.
func Answer(c *gin.Context, status int, value any, err error) error {
	if err != nil {
		return err
	}
	return sendJSON(c, status, languages.Translate(languages.Of(c.Request.Context()), value))
}

// ByID is a handler that acts on the route's :id and has nothing to say.
func ByID(act func(ctx context.Context, id string) error) Handler {
	return func(c *gin.Context) error {
		c.Status(http.StatusNoContent)
		return act(c.Request.Context(), c.Param("id"))
	}
}

// Download sends a file named after a title. The extension has its dot.
func Download(c *gin.Context, title, extension, mediaType string, data []byte) {
	name := plaintext.Slug(title, "coil") + extension
	c.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	c.Data(http.StatusOK, mediaType, data)
}

// Refuse turns a scenario file away for its first error. A draft is refused only for its size.
func Refuse(problems []editor.Problem, draft bool) error {
	for _, problem := range problems {
		switch {
		case problem.TooLarge:
			return Refusal(http.StatusRequestEntityTooLarge, "{problem}", problem.Sentence).With("problems", problems)
		case problem.Severity == rules.Error && !draft:
			return Refusal(http.StatusUnprocessableEntity, "The scenario has an error on {problem}", problem).With("problems", problems)
		}
	}
	return nil
}

// Picture puts a drawing into a page. Nil is no picture.
func Picture(picture *draw.Picture) template.HTML {
	if picture == nil {
		return ""
	}
	return template.HTML(picture.Linked(SpriteURL)) //nolint:gosec // draw escapes every text that it is given
}
