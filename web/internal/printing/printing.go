// Package printing is the Print tab: rule sheets, print-and-play kits, and publishing them at a link.
package printing

import (
	"embed"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/editor/kit"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

type press struct{ *site.Site }

const (
	lengthQuery = "length: chapter, full, changes or card"
	lookQuery   = "look: storybook, plain or large-print, if not the scenario's own"
	newQuery    = "only_new: true leaves out what the published box has"
	partsQuery  = "parts: those to print, with commas between them"
	paperQuery  = "paper: a4 or letter"
	cellQuery   = "cell: the side of a cell in the kit, in millimetres"
	fontType    = "font/sfnt"
	pdfType     = "application/pdf"
)

// Register adds the Print tab, its routes and the published pages.
func Register(s *site.Site) {
	p := press{s}
	s.Describe(desk{})
	s.Page("/scenarios/:id/sheet", p.page)
	s.Page("/sheet.css", func(c *gin.Context) error {
		c.Data(http.StatusOK, "text/css; charset=utf-8", []byte(sheet.Stylesheet()))
		return nil
	})
	s.Page("/sheet/fonts/:file", func(c *gin.Context) error {
		font := sheet.FontFile(strings.TrimSuffix(c.Param("file"), ".ttf"))
		if font == nil {
			return site.Refusal(http.StatusNotFound, "There is no such font.")
		}
		c.Header("Cache-Control", "private, max-age=604800")
		c.Data(http.StatusOK, "font/ttf", font)
		return nil
	})
	s.PublicPage(publicRoot+":token/*name", p.publishedFile)

	common := []string{"revision: its number, if not the current one", "variant: one variant only", "save_ink: true draws in black lines on white",
		"difficulty: true adds the win rates of the newest finished playtest of the same rules",
		"sheet_language: the language to print in, if not that of the parameter language, or else the scenario's own",
		"playtest: the id of the playtest to take them from instead"}
	with := func(more ...string) []string { return slices.Concat(common, more) }
	for _, route := range []struct {
		site.Route
		handler site.Handler
	}{
		{site.Route{Path: "/scenarios/:id/sheet", Summary: "Make the rule sheet", Query: with(lengthQuery, lookQuery, paperQuery, "format: pdf or html"), Out: site.OneOf{pdfType, "text/html"}}, p.sheet},
		{site.Route{Path: "/scenarios/:id/kit", Summary: "Make the print-and-play kit", Query: with(paperQuery, cellQuery, newQuery, partsQuery), Out: pdfType}, p.kit},
	} {
		route.Method, route.Heavy = http.MethodGet, true
		route.Summary += "; the header " + warningsHeader + " has any warnings, as a percent-encoded JSON list"
		s.API(route.Route, route.handler)
		route.Method, route.In, route.Summary = http.MethodPost, fontType, "The same, with a fallback font as the body"
		s.API(route.Route, route.handler)
	}
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/sheet/preview", Summary: "Make the rule sheet as HTML for a page that links /sheet.css",
		Query: with(lengthQuery, lookQuery), Out: preview{},
	}, p.preview)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/sheet/preview", Summary: "The same for a draft, with what its text can hold", In: "application/yaml", Out: preview{},
	}, p.previewDraft)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/sheet/pages", Summary: "Set a draft's sheet as pictures of its first pages, and list its parts",
		Query: []string{lengthQuery, paperQuery}, In: "application/yaml", Out: proofs{},
	}, p.proofs)
	s.API(site.Route{
		Method: http.MethodPost, Path: "/sheet/wordings", Summary: "Say a draft's goal, rules and endings in Coil's words and in its own",
		Query: []string{"variant: as this variant has them"}, In: "application/yaml", Out: wordings{},
	}, p.wordings)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/kit/contents", Summary: "List a kit's parts, and count its pages",
		Query: with(paperQuery, cellQuery, newQuery, partsQuery), Out: kit.Contents{},
	}, p.kitContents)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/position", Summary: "Write rule text that shows a game's position", Query: []string{"turn: the turn after which"}, Out: position{},
	}, p.position)

	const published = "/scenarios/:id/publication"
	s.API(site.Route{Method: http.MethodGet, Path: published, Summary: "Describe a scenario's publication", Out: publication{}}, p.publication)
	s.API(site.Route{
		Method: http.MethodPut, Path: published, Summary: "Publish a revision, with the link, settings and font of before unless told; the body may be a fallback font",
		Query: with(lengthQuery, lookQuery, cellQuery, "forget_font: true publishes without the font of before"), In: fontType, Out: publication{}, Heavy: true,
	}, p.publish)
	s.API(site.Route{Method: http.MethodDelete, Path: published, Summary: "Withdraw a publication; its link never works again"}, site.ByID(s.Store.Withdraw))
	s.API(site.Route{Method: http.MethodGet, Path: published + "/export", Summary: "Pack a publication as static files", Out: "application/zip", Heavy: true}, p.export)
}
