package printing

import (
	"errors"
	"html/template"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/kit"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

var pageTemplate = site.Template(files, "print.html")

type view struct {
	Sheet    template.HTML
	Warnings []string
	Variants []string
	// Original is the title of the built-in that the scenario is a copy of.
	Original                        string
	Published                       *publication
	Cell, SmallestCell, LargestCell int
}

func (p press) page(c *gin.Context) error {
	o, err := p.order(c)
	if err != nil && !errors.Is(err, db.ErrDraft) {
		return err
	}
	v := view{Variants: o.Document.Variants(), Cell: kit.DefaultCell, SmallestCell: kit.SmallestCell, LargestCell: kit.LargestCell}
	if err == nil {
		html, warnings := sheet.Preview(o.Document, o.options)
		v.Sheet, v.Warnings = template.HTML(html), warnings //nolint:gosec // the sheet escapes every text that it is given
	}
	if original := sheet.Original(o.Document); original != nil {
		v.Original = original.Title
	}
	if found, err := p.Store.Publication(c.Request.Context(), o.Scenario.ID); err == nil {
		v.Published = new(described(found, nil))
	} else if !errors.Is(err, db.ErrNotFound) {
		return err
	}
	return p.Render(c, pageTemplate, site.Page{Title: "Print", Scenario: &o.Scenario, Tab: "sheet", Scripts: []string{"printing"}, Data: v})
}
