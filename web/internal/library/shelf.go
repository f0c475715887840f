package library

import (
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/web/internal/site"
)

var shelfTemplate = site.Template(files, "shelf.html")

type shelves struct {
	Own, BuiltIns     db.List[db.Scenario]
	Campaigns         db.List[db.Campaign]
	Trash, IsFiltered bool
	// CampaignsFirst puts them above the built-in chapters, once the designer has one.
	CampaignsFirst bool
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
	if view.Own.Page == 1 {
		if query.Page = (db.Page{Size: db.MaxPageSize}); !view.Trash {
			query.Shelf = ""
		}
		if view.Campaigns, err = l.Store.Campaigns(c.Request.Context(), query); err != nil {
			return err
		}
		view.CampaignsFirst = slices.ContainsFunc(view.Campaigns.Items, func(c db.Campaign) bool { return !c.BuiltIn })
	}
	return l.Render(c, shelfTemplate, site.Page{Title: title, Section: "library", Scripts: []string{"library"}, Data: view})
}
