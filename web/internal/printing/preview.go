package printing

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

type preview struct {
	HTML     string           `json:"html"`
	Warnings []string         `json:"warnings"`
	Menu     []sheet.MenuItem `json:"menu"`
}

func previewOf(s *editor.Scenario, o sheet.Options) preview {
	html, warnings := sheet.Preview(s, o)
	return preview{html, append([]string{}, warnings...), sheet.Menu(s)}
}

func (p press) preview(c *gin.Context) error {
	o, err := p.order(c)
	if err == nil {
		c.JSON(http.StatusOK, previewOf(o.Document, o.options))
	}
	return err
}

func (p press) previewDraft(c *gin.Context) error {
	source, err := site.Body(c, "scenario file", editor.MaxFileSize)
	if err != nil {
		return err
	}
	draft := editor.Read(source)
	if err := site.Refuse(draft.Problems, true); err != nil {
		return err
	}
	c.JSON(http.StatusOK, previewOf(draft, sheet.Options{Revision: "draft"}))
	return nil
}

type position struct {
	Insert string `json:"insert"`
}

func (p press) position(c *gin.Context) error {
	turn, err := site.Number(c, "turn")
	if err != nil {
		return err
	}
	game, err := p.Store.Replay(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	text, err := sheet.Position(game.Walked, turn)
	if err != nil {
		return refusal(http.StatusUnprocessableEntity, err)
	}
	c.JSON(http.StatusOK, position{text})
	return nil
}
