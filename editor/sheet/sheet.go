// Package sheet makes a scenario's rule sheet, as HTML or PDF.
//
// A sheet joins the designer's text with parts that are made from the compiled scenario,
// so it cannot disagree with the engine.
package sheet

import (
	"context"
	"io/fs"
	"strings"

	"coil/editor"
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/editor/internal/typeset"
	"coil/editor/playtest"
	"coil/rules/message"
)

// ErrFont is the cause of an error about Options.Font, here and in a kit.
var ErrFont = pdf.ErrFont

// Length says how much a sheet tells.
type Length string

// The lengths.
const (
	// Chapter is for players who know the game.
	Chapter Length = "chapter"
	// Full adds the basic rules.
	Full Length = "full"
	// Changes tells only what differs from the built-in that the scenario is a copy of.
	Changes Length = "changes"
	// Card is one page of pictures, for a child who cannot read yet.
	Card Length = "card"
)

// ParseLength finds a length by its name. No name means Chapter.
func ParseLength(name string) (Length, error) {
	switch length := Length(strings.ToLower(strings.TrimSpace(name))); length {
	case "":
		return Chapter, nil
	case Chapter, Full, Changes, Card:
		return length, nil
	}
	return "", message.Errorf("unknown length {name}: choose chapter, full, changes or card", message.Quote(name))
}

// CheckPaper says what is wrong with the name of a paper size, if anything.
func CheckPaper(name string) error {
	_, err := pdf.ParsePaper(name)
	return err
}

// Options choose a sheet. The zero value is the chapter on A4, in colour.
type Options struct {
	Length Length
	// Look is the scenario's own unless it is set. LeaveOut names parts besides those that the scenario leaves out.
	Look     Look
	LeaveOut []string
	// Paper is "a4" or "letter".
	Paper string
	// Variant makes the sheet of one variant, instead of the base with all its variants.
	Variant string
	SaveInk bool
	// Language is that of the sheet, or nil for the scenario's own. Warnings are in the language of the context.
	Language *message.Language
	// Text replaces the scenario's rule text, unless it is nil.
	Text *string
	// Files is where to look for images that the scenario does not carry. It may be nil.
	Files fs.FS
	// Font is a TrueType or OpenType font for the characters that the PDF's own fonts lack. It may be nil.
	Font []byte
	// Revision goes into the footer, in place of the fingerprint of the rules.
	Revision string
	// Difficulty is printed as it is. With SayDifficulty, the rows come from Playtest instead:
	// those that were played on the scenario's present rules, with a warning if there are none or it is nil.
	Difficulty    []Difficulty
	SayDifficulty bool
	Playtest      *playtest.Report
	// Downloads are offered above an HTML sheet on screen.
	Downloads []Download
}

// Download is a file that lies beside an HTML sheet.
type Download struct{ Label, Name string }

// Difficulty is what a playtest measured at one star level of one variant.
type Difficulty struct {
	Variant string `json:"variant"`
	Stars   int    `json:"stars"`
	Bot     string `json:"bot"`
	Games   int    `json:"games"`
	// WinRate runs from 0 to 1. In Serpent it is the first player's.
	WinRate   float64 `json:"win_rate"`
	MeanTurns float64 `json:"mean_turns"`
}

// HTML makes the sheet as one file that needs no other. The warnings name what could not be shown as written.
func HTML(s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	return HTMLContext(context.Background(), s, o)
}

// HTMLContext is HTML, but gives up when the context ends.
func HTMLContext(ctx context.Context, s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	paper, err := pdf.ParsePaper(o.Paper)
	if err != nil {
		return nil, nil, err
	}
	b, err := newBuilder(ctx, s, o)
	if err != nil {
		return nil, nil, err
	}
	d := b.document()
	article, err := b.article(d, paper)
	if err != nil {
		return nil, nil, err
	}
	return htmlFile(d, article, paper, o), b.sayWarnings(), nil
}

// PDF makes the sheet for printing, with warnings as for HTML.
func PDF(s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	return PDFContext(context.Background(), s, o)
}

// PDFContext is PDF, but gives up when the context ends.
func PDFContext(ctx context.Context, s *editor.Scenario, o Options) (file []byte, warnings []string, err error) {
	paper, err := pdf.ParsePaper(o.Paper)
	if err != nil {
		return nil, nil, err
	}
	b, err := newBuilder(ctx, s, o)
	if err != nil {
		return nil, nil, err
	}
	b.album.options = photo.Options{Grey: o.SaveInk}
	draw.Unpack(ctx, b.game)
	file, more, err := typeset.PDF(ctx, b.document(), b.setting(paper))
	return file, b.sayWarnings(more...), err
}

// Preview makes a draft's sheet as an element for a page that has the Stylesheet.
// While the draft has errors it shows the text alone, with the placeholders as they were typed.
func Preview(s *editor.Scenario, o Options) (html string, warnings []string) {
	html, warnings, _ = PreviewContext(context.Background(), s, o) // fails only when its context ends
	return html, warnings
}

// PreviewContext is Preview, but gives up when the context ends.
func PreviewContext(ctx context.Context, s *editor.Scenario, o Options) (html string, warnings []string, err error) {
	b, err := newBuilder(ctx, s, o)
	if err != nil {
		b = textOnly(ctx, s, o)
	}
	paper, _ := pdf.ParsePaper(o.Paper) // A4 for any other
	article, err := b.article(b.document(), paper)
	return string(article), b.sayWarnings(), err
}

// mostProofs is how many pages Proofs shows.
const mostProofs = 24

// Proofs is Preview with the sheet's first pages just as its PDF has them, and says how many it has in all.
func Proofs(ctx context.Context, s *editor.Scenario, o Options) (html string, pages int, warnings []string, err error) {
	paper, err := pdf.ParsePaper(o.Paper)
	if err != nil {
		return "", 0, nil, err
	}
	b, err := newBuilder(ctx, s, o)
	if err != nil {
		b = textOnly(ctx, s, o)
	}
	proofs, pages, err := b.proofs(b.document(), paper)
	return string(proofs), pages, b.sayWarnings(), err
}

// setting says how the sheet is set on a paper. A card has no running text that could be large.
func (b *builder) setting(paper pdf.Paper) typeset.Options {
	if b.Length == Card && b.Look == LargePrint {
		b.Look = Plain
	}
	return typeset.Options{Paper: paper, Look: prose.Look(b.Look), SaveInk: b.SaveInk, FallbackFont: b.Font}
}
