// Package editing is the editor's page, and what it asks the server about a draft.
package editing

import (
	"embed"
	"html/template"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor"
	"coil/editor/draw"
	"coil/editor/playtest"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

var editorTemplate = site.Template(files, "editor.html")

type editing struct{ *site.Site }

// Register adds the editor's page and routes. None of the routes stores anything.
func Register(s *site.Site) {
	s.Page("/scenarios/:id/edit", editing{s}.page)

	post := func(path, summary string, in, out any, handler site.Handler) {
		s.API(site.Route{Method: http.MethodPost, Path: "/editor/" + path, Summary: summary, In: in, Out: out}, handler)
	}
	post("inspect", "Check a draft, and give it as both a file and a JSON document", inspectRequest{}, inspection{}, inspect)
	post("edit", "Resize, move, draw, rename, delete or revert something in a draft, and say what that costs in every variant", editRequest{}, editReply{}, edit)
	post("rename", "Rename a section, token or portal throughout a draft", renameRequest{}, renamed{}, rename)
	post("dependants", "List what refers to a section, token or portal", dependantsRequest{}, dependantsReply{}, dependants)
	post("picture", "Draw a draft's board or track, with the places of its spaces", pictureRequest{}, pictureReply{}, picture)
	post("noun", "Show a name with its gender and plural in a sentence", nounRequest{}, nounExample{}, noun)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/editor/suggestions", Summary: "Start a job that measures small changes which make a draft easier, harder or shorter",
		In: suggestRequest{}, Out: jobs.Status{}, Status: http.StatusAccepted,
	}, editing{s}.suggest)
	registerMaps(s)
	s.Describe(scriptData{})
	s.Describe(playtest.Advice{})
	s.API(site.Route{Method: http.MethodGet, Path: "/editor/schema", Summary: "The JSON Schema of scenario files", Out: schemaType}, schema)
}

const schemaType = "application/schema+json"

func schema(c *gin.Context) error {
	c.Data(http.StatusOK, schemaType, editor.Schema())
	return nil
}

type pageView struct {
	// Sprite stands in the page, so that the script can tell which symbols there are.
	Sprite template.HTML
	Script scriptData
}

type scriptData struct {
	Scenario string   `json:"scenario"`
	Pictures []string `json:"pictures" nullable:"false"`
	Themes   []string `json:"themes" nullable:"false"`
	// Vocabularies has one for each game.
	Vocabularies map[string]vocabulary `json:"vocabularies" nullable:"false"`
	Languages    []knownLanguage       `json:"languages" nullable:"false"`
}

func (e editing) page(c *gin.Context) error {
	scenario, err := e.Store.Scenario(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	page := site.Page{Title: site.Language(c).Text("Edit {title}", scenario.Title), Scenario: &scenario, Tab: "edit"}
	if !scenario.BuiltIn && scenario.TrashedAt == nil {
		sprite := template.HTML(draw.Sprite()) //nolint:gosec // Coil's own art, with nothing of the user's in it
		page.Scripts = []string{"editor"}
		page.Data = pageView{sprite, scriptData{scenario.ID, draw.Pictures(), draw.Themes(), vocabularies(site.Language(c)), knownLanguages()}}
	}
	return e.Render(c, editorTemplate, page)
}
