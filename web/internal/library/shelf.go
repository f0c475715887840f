package library

import (
	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/web/internal/site"
)

var shelfTemplate = site.Template(files, "shelf.html")

type shelves struct {
	Own, BuiltIns     db.List[db.Scenario]
	Trash, IsFiltered bool
}

func (l library) shelfPage(c *gin.Context) error {
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	view := shelves{Trash: query.Shelf == db.Trash, IsFiltered: query.Search != "" || query.Game != ""}
	title := site.Language(c).Text("Trash")
	if !view.Trash {
		title, query.Shelf = site.Language(c).Text("Library"), db.Own
	}
	if view.Own, err = l.Store.Scenarios(c.Request.Context(), query); err != nil {
		return err
	}
	if !view.Trash && view.Own.Page == 1 {
		query.Shelf, query.Page = db.BuiltIns, db.Page{}
		if view.BuiltIns, err = l.Store.Scenarios(c.Request.Context(), query); err != nil {
			return err
		}
	}
	return l.Render(c, shelfTemplate, site.Page{Title: title, Section: "library", Scripts: []string{"library"}, Data: view})
}
