// Package kit makes a print-and-play kit: a PDF with all that is needed to play a scenario on paper.
package kit

import (
	"cmp"
	"context"
	"slices"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/sheet"
	"coil/rules"
	"coil/rules/message"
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
var ErrTooLong = message.Errorf("the kit would pass the limit of {most} pages: choose smaller cells, or one variant", mostPages)

// Options choose a kit. The zero value is every variant's parts on A4, in colour.
type Options struct {
	// Paper is "a4" or "letter".
	Paper string
	// Cell is the side of a cell in millimetres, or 0 for DefaultCell.
	Cell float64
	// Variant makes the kit of one variant only.
	Variant string
	SaveInk bool
	// Language is that of the kit, or nil for the scenario's own. Warnings are in the language of the context.
	Language *message.Language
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
	return message.Errorf("a cell must be from {least} to {most} mm, not {given}", SmallestCell, LargestCell, millimetres)
}

// An edition is the base or one variant.
type edition struct {
	// variant is its name, and empty for the base.
	variant string
	game    rules.Game
	box     box
}

// A box says what one game's kit holds.
type box interface {
	// cutouts lists what one edition needs besides its board and track.
	cutouts(k *kit) []cutout
	// log describes how its games are written down.
	log() logSheet
}

func boxOf(game rules.Game) (box, error) {
	switch game := game.(type) {
	case *salamamba.Game:
		return salamambaBox{game, draw.TokensOf(game)}, nil
	case *serpent.Game:
		return serpentBox{game}, nil
	}
	return nil, message.Errorf("Coil has no kit for {game}", rules.Describe(game).Title)
}

type kit struct {
	*pdf.Doc
	Options
	title    string
	editions []edition
	// area is where a page has room for what is cut out.
	area     pdf.Rect
	warnings []message.Message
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
	log := k.editions[0].box.log()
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
	for _, warning := range slices.Compact(append(k.warnings, k.Warnings()...)) {
		warnings = append(warnings, languages.Of(ctx).Say(warning))
	}
	file, err = k.Bytes()
	return file, warnings, err
}

// say gives a message in the kit's language.
func (k *kit) say(pattern message.Pattern, args ...any) string {
	return k.Language.Text(pattern, args...)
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
	o.Language = sheet.LanguageOf(s, o.Language)
	k := &kit{Options: o, title: cmp.Or(s.Title, o.Language.Text("Untitled")), area: pdf.Rect{X: side, Y: top, Width: paper.Width - 2*side, Height: paper.Height - top - bottom}}
	variants := []string{o.Variant}
	if o.Variant == "" {
		variants = append(variants, s.Variants()...)
	}
	for _, variant := range variants {
		game, err := s.Rules(variant)
		if err != nil {
			return nil, err
		}
		box, err := boxOf(game)
		if err != nil {
			return nil, err
		}
		k.editions = append(k.editions, edition{s.VariantName(variant), game, box})
	}
	k.Revision = cmp.Or(o.Revision, k.say("rules {fingerprint}", s.Fingerprint(o.Variant)))
	k.Doc, err = pdf.New(pdf.Options{
		Paper: paper, Title: k.say("{title}: print and play", k.title), Author: s.Author, Language: o.Language.Tag, FallbackFont: o.Font, SaveInk: o.SaveInk,
	})
	return k, err
}
