package printing

import (
	"net/http"
	"slices"
	"strings"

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

func draftOf(c *gin.Context) (*editor.Scenario, sheet.Options, error) {
	source, err := site.Body(c, "scenario file", editor.MaxFileSize)
	if err != nil {
		return nil, sheet.Options{}, err
	}
	draft := editor.Read(source)
	return draft, sheet.Options{Revision: sheet.LanguageOf(draft, nil).Text("draft##in the footer of a sheet")}, site.Refuse(draft.Problems, true)
}

func (p press) previewDraft(c *gin.Context) error {
	draft, o, err := draftOf(c)
	if err != nil {
		return err
	}
	return answerPreview(c, draft, o, nil)
}

type proofs struct {
	HTML string `json:"html"`
	// Pages is how many the sheet has, which may be more than the HTML shows.
	Pages    int              `json:"pages"`
	Warnings []string         `json:"warnings" nullable:"false"`
	Menu     []sheet.MenuItem `json:"menu" nullable:"false"`
	Parts    []sheet.Part     `json:"parts,omitempty"`
}

func (p press) proofs(c *gin.Context) error {
	draft, o, err := draftOf(c)
	if err != nil {
		return err
	}
	settings, err := settingsOf(c, publish.DefaultSettings())
	if err != nil {
		return site.RefusalFor(http.StatusBadRequest, err)
	}
	o.Length, o.Paper = settings.Length, c.Query("paper")
	html, pages, warnings, err := sheet.Proofs(c.Request.Context(), draft, o)
	reader := site.Language(c)
	return site.Answer(c, http.StatusOK, proofs{html, pages, append([]string{}, warnings...), sheet.MenuIn(draft, reader), sheet.Parts(draft, reader)}, err)
}

type wordings struct {
	Wordings []editor.Wording `json:"wordings" nullable:"false"`
	// Menu has the live values and icons that own words can hold.
	Menu []sheet.MenuItem `json:"menu" nullable:"false"`
}

func (p press) wordings(c *gin.Context) error {
	draft, _, err := draftOf(c)
	if err != nil {
		return err
	}
	menu := slices.DeleteFunc(sheet.MenuIn(draft, site.Language(c)), func(item sheet.MenuItem) bool { return !strings.HasPrefix(item.Insert, "{{") })
	return site.Answer(c, http.StatusOK, wordings{append([]editor.Wording{}, draft.Wordings(c.Query("variant"))...), append([]sheet.MenuItem{}, menu...)}, nil)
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
