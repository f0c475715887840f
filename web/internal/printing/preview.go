package printing

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

type preview struct {
	HTML     string           `json:"html"`
	Warnings []string         `json:"warnings" nullable:"false"`
	Menu     []sheet.MenuItem `json:"menu" nullable:"false"`
	// Playtests are those that fit the rules, if win rates were asked for.
	Playtests []db.Playtest `json:"playtests,omitempty"`
}

func answerPreview(c *gin.Context, s *editor.Scenario, o sheet.Options, playtests []db.Playtest) error {
	html, warnings, err := sheet.PreviewContext(c.Request.Context(), s, o)
	return site.Answer(c, http.StatusOK, preview{html, append([]string{}, warnings...), sheet.MenuIn(s, site.Language(c)), playtests}, err)
}

func (p press) preview(c *gin.Context) error {
	o, err := p.order(c, publish.DefaultSettings())
	if err != nil {
		return err
	}
	return answerPreview(c, o.Document, o.options, o.playtests)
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
	return answerPreview(c, draft, sheet.Options{Revision: sheet.LanguageOf(draft, nil).Text("draft##in the footer of a sheet")}, nil)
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
	text, err := sheet.PositionIn(game.Walked, turn, site.Language(c))
	if err != nil {
		return site.RefusalFor(http.StatusUnprocessableEntity, err)
	}
	return site.Answer(c, http.StatusOK, position{text}, nil)
}
