package history

import (
	"embed"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/draw"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

var pageTemplate = site.Template(files, "history.html")

type pageView struct {
	Revisions    db.List[db.Revision]
	Shown, Since db.Revision
	Changes      []editor.Remark
	Boards       []board
	CanBeChanged bool
}

// board is one side of a comparison. A draft with errors has no picture.
type board struct {
	Revision int
	Variant  string
	Picture  *draw.Picture
	Rings    []draw.Point
}

func (h history) page(c *gin.Context) error {
	after, err := h.Edition(c)
	if err != nil {
		return err
	}
	revisions, err := h.revisions(c, db.Sittings)
	if err != nil {
		return err
	}
	before, err := h.earlier(c, after, previous(after.Revision, revisions.Items))
	if err != nil {
		return err
	}
	view := pageView{
		Revisions: revisions, Shown: after.Revision, Since: before.Revision, Changes: editor.Difference(before.Document, after.Document),
		CanBeChanged: !after.Scenario.BuiltIn && after.Scenario.TrashedAt == nil,
	}
	variant := c.Query("variant")
	if i := slices.IndexFunc(view.Changes, func(r editor.Remark) bool { return r.Cells != nil }); i >= 0 && variant == "" {
		variant = view.Changes[i].Variant // the board on which there is something to see
	}
	if before.Revision.Number != after.Revision.Number {
		view.Boards = append(view.Boards, boardOf(before, variant, view.Changes))
	}
	view.Boards = append(view.Boards, boardOf(after, variant, view.Changes))
	return h.Render(c, pageTemplate, site.Page{
		Title: site.Language(c).Text("History of {title}", after.Scenario.Title), Scenario: &after.Scenario, Tab: "history", Scripts: []string{"history"}, Data: view,
	})
}

// previous is the next revision down the list that was once current, so that a whole sitting shows as one change.
func previous(shown db.Revision, listed []db.Revision) int {
	i := slices.IndexFunc(listed, func(r db.Revision) bool { return r.Number < shown.Number && r.Origin != db.Stale })
	if i < 0 || shown.Origin == db.Stale {
		return shown.Parent
	}
	return listed[i].Number
}

// boardOf draws the standard game of a revision that lacks the variant.
func boardOf(e db.Edition, variant string, changes []editor.Remark) board {
	variant, _ = e.Document.VariantKey(variant)
	b := board{Revision: e.Revision.Number, Variant: e.Document.VariantName(variant)}
	game, err := e.Document.Rules(variant)
	if err != nil {
		return b
	}
	b.Picture = draw.Board(game.Start(1), draw.Options{})
	onBoard := e.Document.BoardCells(variant)
	for _, change := range changes {
		for _, name := range change.Cells {
			if centre, found := b.Picture.Centres[onBoard[name]]; found && (change.Variant == "" || change.Variant == variant) {
				b.Rings = append(b.Rings, centre)
			}
		}
	}
	return b
}
