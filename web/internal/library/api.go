// Package library is the shelf of scenarios: finding, adding, copying, exporting and trashing them.
package library

import (
	"embed"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/content"
	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/editor/draw"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/site"
)

//go:embed templates blank
var files embed.FS

type library struct{ *site.Site }

// entry is a scenario with what its current revision says.
type entry struct {
	db.Scenario
	Variants []string         `json:"variants"`
	Problems []editor.Problem `json:"problems"`
	// SameAs is a scenario that already had this very file. Adding never replaces one.
	SameAs string `json:"same_as,omitempty"`
}

type blankRequest struct {
	Game  string `json:"game"`
	Title string `json:"title,omitempty"`
}

const revisionQuery = "revision: its number, if not the current one"

// Register adds the library's pages and routes.
func Register(s *site.Site) {
	l := library{s}
	s.Page("/", l.shelfPage)
	s.Page("/scenarios/:id", l.overviewPage)
	l.registerPictures()

	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios", Summary: "List scenarios", Out: db.List[db.Scenario]{},
		Query: slices.Concat([]string{
			"shelf: own, built-in or trash", "search: words in the title or author", "game: salamamba or serpent", "sort: changed, created or title",
		}, site.PagingQuery),
	}, l.list)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios", Summary: "Add a scenario file; 422 with problems if it has errors",
		Query: []string{"draft: true keeps a file with errors, if its refusal said can_be_draft"}, In: "application/yaml", Out: entry{}, Status: http.StatusCreated, Heavy: true,
	}, l.add)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios/blank", Summary: "Start a new scenario", In: blankRequest{}, Out: db.Scenario{}, Status: http.StatusCreated,
	}, l.blank)
	s.API(site.Route{Method: http.MethodGet, Path: "/scenarios/:id", Summary: "Describe a scenario", Out: entry{}}, l.describe)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/export", Summary: "The scenario file", Query: []string{revisionQuery}, Out: "application/yaml",
	}, l.export)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/thumbnail.svg", Summary: "A small picture of the board", Query: []string{revisionQuery}, Out: svgType,
	}, l.thumbnail)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios/:id/copy", Summary: "Make one's own copy", Query: []string{revisionQuery},
		Out: db.Scenario{}, Status: http.StatusCreated,
	}, l.copy)
	s.API(site.Route{
		Method: http.MethodDelete, Path: "/scenarios/:id", Summary: "Move a scenario to the trash; 409 with campaigns if it is a chapter of any",
		Query: []string{"anyway: true moves a campaign's chapter too"},
	}, l.trash)
	s.API(site.Route{Method: http.MethodPost, Path: "/scenarios/:id/restore", Summary: "Take a scenario out of the trash"},
		site.ByID(s.Store.RestoreScenario))
}

func queryOf(c *gin.Context) (db.ScenarioQuery, error) {
	page, err := site.Paging(c)
	return db.ScenarioQuery{
		Shelf: db.Shelf(c.Query("shelf")), Search: c.Query("search"), Game: c.Query("game"), Sort: db.Sort(c.Query("sort")), Page: page,
	}, err
}

func (l library) list(c *gin.Context) error {
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	scenarios, err := l.Store.Scenarios(c.Request.Context(), query)
	return site.Answer(c, http.StatusOK, scenarios, err)
}

func (l library) add(c *gin.Context) error {
	source, err := site.Body(c, "scenario with its images", editor.MaxFileSize)
	if err != nil {
		return err
	}
	if campaign.Is(source) {
		said := message.New("This file is a campaign, not a scenario. Add it at {route}.", site.APIRoot+"/campaigns")
		problem := editor.Problem{Severity: rules.Error, Line: 1, Column: 1, Message: said.String(), Sentence: said}
		return site.Refusal(http.StatusUnprocessableEntity, "{problem}", said).With("problems", []editor.Problem{problem}).With("is_campaign", true)
	}
	document := l.Store.Read(source)
	added := entry{Variants: document.Variants(), Problems: editor.Check(document)}
	isScenario := document.Game != ""
	if refusal, refused := errors.AsType[*site.Error](site.Refuse(added.Problems, site.Flag(c, "draft") && isScenario)); refused {
		return refusal.With("can_be_draft", isScenario)
	}
	twin, err := l.Store.FindSource(c.Request.Context(), source)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	added.SameAs = twin.ScenarioID
	added.Scenario, err = l.Store.CreateScenario(c.Request.Context(), source)
	return site.Answer(c, http.StatusCreated, added, err)
}

func (l library) blank(c *gin.Context) error {
	var request blankRequest
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	source, err := files.ReadFile("blank/" + request.Game + ".yaml")
	if err != nil {
		return site.Refusal(http.StatusUnprocessableEntity, `The game must be "salamamba" or "serpent", not {game}.`, message.Quote(request.Game))
	}
	source = content.Translate("blank-"+request.Game, source, site.Language(c))
	if title := strings.TrimSpace(request.Title); title != "" {
		source = editor.Read(source).Copy(title, "")
	}
	scenario, err := l.Store.CreateScenario(c.Request.Context(), source)
	return site.Answer(c, http.StatusCreated, scenario, err)
}

func (l library) describe(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, entry{Scenario: e.Scenario, Variants: e.Document.Variants(), Problems: editor.Check(e.Document)}, nil)
}

func (l library) export(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	source, err := l.Store.SourceOf(c.Request.Context(), e)
	if err == nil {
		site.Download(c, e.Scenario.Title, ".yaml", "application/yaml", source)
	}
	return err
}

func (l library) thumbnail(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	game, err := e.Document.Rules("")
	if err != nil {
		return db.ErrDraft
	}
	sendPicture(c, draw.Thumbnail(game).In(site.Language(c)).SVG())
	return nil
}

func (l library) copy(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	scenario, err := l.Store.CopyScenario(c.Request.Context(), e)
	return site.Answer(c, http.StatusCreated, scenario, err)
}

func (l library) trash(c *gin.Context) error {
	scenario, err := l.Store.Scenario(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	users, err := l.Store.CampaignsWith(c.Request.Context(), scenario.ID)
	if err != nil {
		return err
	}
	if len(users) == 0 || scenario.BuiltIn || scenario.TrashedAt != nil || site.Flag(c, "anyway") {
		return site.ByID(l.Store.TrashScenario)(c)
	}
	titles := make([]message.Message, len(users))
	for i, user := range users {
		titles[i] = message.New("“{title}”", user.Title)
	}
	return site.Refusal(http.StatusConflict, "“{title}” is a chapter of {count, plural, one {the campaign} other {the campaigns}} {campaigns}.",
		scenario.Title, len(users), message.And(titles)).With("campaigns", users)
}
