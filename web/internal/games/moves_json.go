package games

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/web/internal/site"
)

// answerWithMoves sends an answer that holds a gameView, with the moves put in one by one:
// those of the longest game would take hundreds of megabytes at once.
func answerWithMoves(c *gin.Context, answer any, moves iter.Seq[turnView]) error {
	const opening = `"moves":[` // a string's quotes are escaped, so this is the field itself
	whole, err := json.Marshal(languages.Translate(site.Language(c), answer))
	if err != nil {
		return err
	}
	before, after, _ := bytes.Cut(whole, []byte(opening))
	c.Header("Content-Type", "application/json; charset=utf-8")
	c.Status(http.StatusOK)
	pending := bytes.NewBufferString(string(before) + opening)
	separator := ""
	for turn := range moves {
		encoded, err := json.Marshal(languages.Translate(site.Language(c), turn))
		if err != nil {
			return err
		}
		pending.WriteString(separator)
		pending.Write(encoded)
		if separator = ","; pending.Len() > 64<<10 {
			if _, err := io.Copy(c.Writer, pending); err != nil {
				return c.Request.Context().Err() // the client has left
			}
		}
	}
	pending.Write(after)
	_, _ = io.Copy(c.Writer, pending) // as above, and nobody is there to be told
	return nil
}
