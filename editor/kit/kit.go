// Package kit makes a print-and-play kit: a PDF with all that is needed to play a scenario on paper.
package kit

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"coil/editor"
	"coil/editor/internal/pdf"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// The size of a cell on paper, in millimetres.
const (
	DefaultCell  = 20
	SmallestCell = 10
	LargestCell  = 60
)

// mostPages stops a huge board with large cells before it is drawn.
const mostPages = 500

// ErrTooLong refuses a kit that nobody could print.
var ErrTooLong = fmt.Errorf("the kit would pass the limit of %d pages: choose smaller cells, or one variant", mostPages)

// Options choose a kit. The zero value is every variant's parts on A4, in colour.
type Options struct {
	// Paper is "a4" or "letter".
	Paper string
	// Cell is the side of a cell in millimetres, or 0 for DefaultCell.
	Cell float64
	// Variant makes the kit of one variant only.
	Variant string
	SaveInk bool
	// Font is a TrueType or OpenType font for the characters that the PDF's own fonts lack. It may be nil.
	Font []byte
	// Revision goes into the footer, in place of the fingerprint of the rules.
	Revision string
}

// CheckCell says what is wrong with a size of cell, if anything.
func CheckCell(millimetres float64) error {
	if millimetres >= SmallestCell && millimetres <= LargestCell {
		return nil
	}
	return fmt.Errorf("a cell must be from %d to %d mm, not %v", SmallestCell, LargestCell, millimetres)
}

// An edition is the base or one variant.
type edition struct {
	// variant is its name, and empty for the base.
	variant string
	game    rules.Game
}

// A box says what one game's kit holds.
type box interface {
	// cutouts lists what one edition needs besides its board and track.
	cutouts(k *kit) []cutout
	// log describes how its games are written down.
	log() logSheet
}

func boxOf(game rules.Game) box {
	switch game := game.(type) {
	case *salamamba.Game:
		return salamambaBox{game}
	case *serpent.Game:
		return serpentBox{game}
	}
	return nil
}

type kit struct {
	*pdf.Doc
	Options
	title    string
	editions []edition
	// area is where a page has room for what is cut out.
	area     pdf.Rect
	warnings []string
}

// PDF makes the kit. The warnings name what could not be printed as it should be.
func PDF(s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	return PDFContext(context.Background(), s, o)
}

// PDFContext is PDF, but gives up when the context ends.
func PDFContext(ctx context.Context, s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	k, err := newKit(s, o)
	if err != nil {
		return nil, nil, err
	}
	// The cover and the log sheet come first, so that the fronts of the cut-outs fall on odd pages.
	cutouts, oversize := k.cutoutPages()
	log := boxOf(k.editions[0].game).log()
	pages := slices.Concat([]page{{}, k.firstLogPage(log)}, cutouts)
	for p := range k.posters(oversize) {
		if pages = append(pages, k.tiles(p, len(pages)+1)...); len(pages) > mostPages {
			return nil, nil, ErrTooLong
		}
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
	}
	pages = append(pages, k.nextLogPage(log))
	pages[0] = k.cover(pages)
	for i := range pages {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		k.print(pages, i)
	}
	file, err = k.Bytes()
	return file, append(k.warnings, k.Warnings()...), err
}

func newKit(s *editor.Scenario, o Options) (*kit, error) {
	paper, err := pdf.ParsePaper(o.Paper)
	if err != nil {
		return nil, err
	}
	o.Cell = cmp.Or(o.Cell, DefaultCell)
	if err := CheckCell(o.Cell); err != nil {
		return nil, err
	}
	k := &kit{Options: o, title: cmp.Or(s.Title, "Untitled"), area: pdf.Rect{X: side, Y: top, Width: paper.Width - 2*side, Height: paper.Height - top - bottom}}
	variants := []string{o.Variant}
	if o.Variant == "" {
		variants = append(variants, s.Variants()...)
	}
	for _, variant := range variants {
		game, err := s.Rules(variant)
		if err != nil {
			return nil, err
		}
		k.editions = append(k.editions, edition{s.VariantName(variant), game})
	}
	k.Revision = cmp.Or(o.Revision, "rules "+s.Fingerprint(o.Variant))
	if k.Doc, err = pdf.New(pdf.Options{Paper: paper, Title: k.title + ": print and play", Author: s.Author, FallbackFont: o.Font, SaveInk: o.SaveInk}); err != nil {
		return nil, err
	}
	return k, nil
}
