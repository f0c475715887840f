package printing

import (
	"errors"
	"html/template"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

var pageTemplate = site.Template(files, "print.html")

type view struct {
	Sheet               template.HTML
	Variants, Languages []site.Option
	// Original is the title of the built-in that the scenario is a copy of.
	Original                  string
	SmallestCell, LargestCell int
	HasBox                    bool
	Desk                      desk
}

// A desk is what the page's script starts from.
type desk struct {
	Settings  publish.Settings `json:"settings"`
	Warnings  []string         `json:"warnings,omitempty"`
	Playtests []db.Playtest    `json:"playtests,omitempty"`
	Published *publication     `json:"published,omitempty"`
}

// page opens on the settings of the publication, so that publishing again keeps them.
func (p press) page(c *gin.Context) error {
	e, err := p.Edition(c)
	if err != nil {
		return err
	}
	v := view{SmallestCell: kit.SmallestCell, LargestCell: kit.LargestCell, HasBox: kit.HasBox(e.Document)}
	if v.Desk.Published, err = p.published(c); err != nil {
		return err
	}
	usual := publish.DefaultSettings()
	if v.Desk.Published != nil {
		usual = *v.Desk.Published.Settings
	}
	if _, err := e.Document.VariantKey(usual.Variant); err != nil {
		usual.Variant = ""
	}
	if original := sheet.Original(e.Document); original != nil {
		v.Original = original.Title
	} else if usual.Length == sheet.Changes {
		usual.Length = sheet.Chapter
	}
	o, err := p.order(c, usual)
	if err == nil {
		var html string
		html, v.Desk.Warnings, err = sheet.PreviewContext(c.Request.Context(), o.Document, o.options)
		v.Sheet = template.HTML(html) //nolint:gosec // the sheet escapes every text that it is given
	}
	if err != nil && !errors.Is(err, db.ErrDraft) {
		return err
	}
	v.Desk.Settings, v.Desk.Playtests = o.settings, o.playtests
	for _, key := range e.Document.Variants() {
		v.Variants = append(v.Variants, site.Option{Value: key, Label: e.Document.VariantName(key), Chosen: key == o.settings.Variant})
	}
	if !e.Scenario.BuiltIn {
		v.Languages = []site.Option{{Label: site.Language(c).Text("As the scenario")}}
	}
	for _, tag := range languages.Tags() {
		language, _ := languages.Get(tag) // it is one of the known ones
		v.Languages = append(v.Languages, site.Option{Value: tag, Label: language.Name, Chosen: tag == o.settings.Language})
	}
	return p.Render(c, pageTemplate, site.Page{Title: site.Language(c).Text("Print"), Scenario: &e.Scenario, Tab: "sheet", Scripts: []string{"printing"}, Data: v})
}
