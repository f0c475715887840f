// Package kit makes a print-and-play kit: a PDF with all that is needed to play a scenario on paper.
package kit

import (
	"cmp"
	"context"
	"slices"
	"strings"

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
	// OnlyNew leaves out whatever the game's published box has, and unless Parts names them, the cover and the log sheet.
	OnlyNew bool
	// Parts names those to print, as ParseParts reads them. Nil means all.
	Parts []string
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
	// variant is its name, and empty for the base of a kit with one chapter.
	variant string
	game    rules.Game
	box     box
	// effects has the patterns of the house-rule words that it uses.
	effects map[string]bool
}

// A box says what one game's kit holds.
type box interface {
	// cutouts lists what one edition needs besides its board and track.
	cutouts(k *kit) []cutout
	// log describes how its games are written down.
	log(effects map[string]bool) logSheet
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
	// only is the name of the one variant that the kit is for, if it is.
	title, only string
	editions    []edition
	// area is where a page has room for what is cut out.
	area pdf.Rect
	// published is what need not be printed, or nil to print everything. offered has the parts that there is something of.
	published stock
	offered   map[string]bool
	warnings  []message.Message
}

// PDF makes the kit. The warnings name what could not be printed as it should be.
func PDF(s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	return PDFContext(context.Background(), s, o)
}

// PDFContext is PDF, but gives up when the context ends.
func PDFContext(ctx context.Context, s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	return OfChapters(ctx, s.Title, s.Author, []Chapter{{Scenario: s, Variant: o.Variant}}, o)
}

// A Chapter is one of several scenarios that share a kit.
type Chapter struct {
	// Name labels what only this chapter needs.
	Name     string
	Scenario *editor.Scenario
	// Variant is the one to print, or empty for the standard game with all its variants.
	Variant string
}

// OfChapters makes one kit for some scenarios of a game, with what they share only once. It takes no Variant from the options.
func OfChapters(ctx context.Context, title, author string, chapters []Chapter, o Options) (file []byte, warnings []string, err error) {
	k, err := newKit(title, author, chapters, o)
	if err != nil {
		return nil, nil, err
	}
	pages, err := k.pages(ctx)
	if err != nil {
		return nil, nil, err
	}
	for _, e := range k.editions {
		draw.Unpack(ctx, e.game)
	}
	for i := range pages {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		k.print(pages, i)
	}
	for _, warning := range append(k.warnings, k.Warnings()...) {
		if said := languages.Of(ctx).Say(warning); !slices.Contains(warnings, said) {
			warnings = append(warnings, said)
		}
	}
	file, err = k.Bytes()
	return file, warnings, err
}

// say gives a message in the kit's language.
func (k *kit) say(pattern message.Pattern, args ...any) string {
	return k.Language.Text(pattern, args...)
}

func editionsOf(c Chapter) (editions []edition, err error) {
	variants := []string{c.Variant}
	if c.Variant == "" {
		variants = append(variants, c.Scenario.Variants()...)
	}
	for _, variant := range variants {
		e := edition{variant: c.Scenario.VariantName(variant), effects: map[string]bool{}}
		if c.Name != "" {
			e.variant = strings.TrimSuffix(c.Name+", "+e.variant, ", ")
		}
		if e.game, err = c.Scenario.Rules(variant); err != nil {
			return nil, err
		}
		if e.box, err = boxOf(e.game); err != nil {
			return nil, err
		}
		for _, phrase := range c.Scenario.PhrasesOf(variant) {
			e.effects[phrase.Form.Pattern] = true
		}
		editions = append(editions, e)
	}
	return editions, nil
}

func newKit(title, author string, chapters []Chapter, o Options) (*kit, error) {
	if len(chapters) == 0 {
		return nil, message.Errorf("a kit needs at least one chapter")
	}
	paper, err := pdf.ParsePaper(o.Paper)
	if err != nil {
		return nil, err
	}
	o.Cell = cmp.Or(o.Cell, DefaultCell)
	if err := CheckCell(o.Cell); err != nil {
		return nil, err
	}
	if o.Parts != nil {
		named, err := ParseParts(strings.Join(o.Parts, ","))
		if o.Parts = append([]string{}, named...); err != nil {
			return nil, err
		}
	}
	first := chapters[0]
	o.Language = sheet.LanguageOf(first.Scenario, o.Language)
	k := &kit{
		Options: o, title: cmp.Or(title, o.Language.Text("Untitled")), offered: map[string]bool{},
		area: pdf.Rect{X: side, Y: top, Width: paper.Width - 2*side, Height: paper.Height - top - bottom},
	}
	for _, chapter := range chapters {
		editions, err := editionsOf(chapter)
		if err != nil {
			return nil, err
		}
		k.editions = append(k.editions, editions...)
	}
	if len(chapters) == 1 {
		k.only = k.editions[0].variant
	}
	if o.OnlyNew {
		if k.published = k.publishedStock(first.Scenario.Game); k.published == nil {
			k.warnings = append(k.warnings, message.New("{game} was never published in a box, so the kit leaves nothing out.", rules.Describe(k.editions[0].game).Title))
		}
	}
	k.Revision = cmp.Or(o.Revision, k.say("rules {fingerprint}", first.Scenario.Fingerprint(first.Variant)))
	k.Doc, err = pdf.New(pdf.Options{
		Paper: paper, Title: k.say("{title}: print and play", k.title), Author: author, Language: o.Language.Tag, FallbackFont: o.Font, SaveInk: o.SaveInk, Token: o.Cell,
	})
	return k, err
}
