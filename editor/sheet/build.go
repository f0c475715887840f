package sheet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coil/content"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// A teller says what a sheet has to say about one game.
type teller interface {
	// part is the content of a part, or nil if the scenario has nothing of the kind.
	part(name string) (heading string, blocks []prose.Block)
	value(p ruletext.Placeholder) string
	icon(name string) *draw.Picture
	names() ruletext.Names
	// facts and stock are everything that a variant can change, apart from the board.
	facts() []fact
	stock() []supply
}

func tellerOf(game rules.Game) teller {
	switch game := game.(type) {
	case *salamamba.Game:
		return chapter{game}
	case *serpent.Game:
		return race{game}
	}
	return nil
}

// mostWarnings keeps a text with the same mistake on every line from burying the rest.
const mostWarnings = 50

// A builder puts one document together.
type builder struct {
	Options
	scenario *editor.Scenario
	// game and teller are nil for a draft with errors.
	game   rules.Game
	teller teller
	// original is the built-in that a sheet of changes compares with.
	original *editor.Scenario
	known    ruletext.Names

	ctx context.Context

	placed       map[string]bool
	icons        map[string]*draw.Picture
	album        album
	placeholders int
	positions    int
	// boardCells counts the cells of the boards that have been drawn for positions and variants.
	boardCells int
	anchors    map[string]int
	warnings   []string
}

// textOnly makes a builder for the screen, which knows nothing of the rules.
func textOnly(ctx context.Context, s *editor.Scenario, o Options) *builder {
	return &builder{
		Options: o, ctx: ctx, scenario: s, placed: map[string]bool{}, anchors: map[string]int{}, icons: map[string]*draw.Picture{},
		album: album{byName: map[string]*shownImage{}, options: photo.Options{Screen: true}},
	}
}

func newBuilder(ctx context.Context, s *editor.Scenario, o Options) (*builder, error) {
	var err error
	if o.Length, err = ParseLength(string(o.Length)); err != nil {
		return nil, err
	}
	b := textOnly(ctx, s, o)
	if b.game, err = s.Rules(o.Variant); err != nil {
		return nil, err
	}
	b.teller = tellerOf(b.game)
	b.known = b.teller.names()
	if o.Length == Changes {
		if b.original = Original(s); b.original == nil {
			return nil, ErrNoOriginal
		}
	}
	return b, nil
}

// ErrNoOriginal refuses a sheet of Changes.
var ErrNoOriginal = errors.New("a sheet of changes needs a scenario that is a copy of a built-in, with its name under based_on")

// Original is the built-in that a sheet of Changes would compare a scenario with, or nil if there is none.
func Original(s *editor.Scenario) *editor.Scenario {
	if original, found := content.Load(strings.ToLower(strings.TrimSpace(s.BasedOn))); found && original.Game == s.Game {
		return original
	}
	return nil
}

func (b *builder) warn(format string, args ...any) {
	if len(b.warnings) > mostWarnings {
		return
	}
	warning := sentence(fmt.Sprintf(format, args...))
	if len(b.warnings) == mostWarnings {
		warning = "There are more warnings than these."
	}
	if !slices.Contains(b.warnings, warning) {
		b.warnings = append(b.warnings, warning)
	}
}

var gameNames = map[string]string{"salamamba": "Salamamba", "serpent": "The Game of Serpent"}

func (b *builder) document() *prose.Document {
	s := b.scenario
	d := &prose.Document{Title: cmp.Or(strings.TrimSpace(s.Title), "Untitled"), Author: s.Author, Revision: b.Revision, Frieze: draw.Frieze(b.game)}
	subtitle := []string{"Rules for " + cmp.Or(gameNames[s.Game], "a game")}
	if s.Title == gameNames[s.Game] {
		subtitle[0] = "The rules"
	}
	if b.Variant != "" {
		subtitle = append(subtitle, "variant: "+s.VariantName(b.Variant))
	}
	if s.Author != "" {
		subtitle = append(subtitle, "by "+s.Author)
	}
	d.Subtitle = strings.Join(subtitle, " · ")
	if b.Revision == "" && b.game != nil {
		d.Revision = "rules " + s.Fingerprint(b.Variant)
	}
	if b.original != nil {
		d.Blocks = b.changesFromOriginal()
		return d
	}

	text := s.Text
	if b.Text != nil {
		text = *b.Text
	}
	b.album.expect(text)
	d.Blocks = b.markdown(text, 2)
	if len(d.Blocks) > 0 {
		if first, ok := d.Blocks[0].(prose.Heading); ok && first.Spans.String() == d.Title {
			d.Blocks = d.Blocks[1:]
		}
	}
	if b.game != nil {
		for _, entry := range ruletext.Catalogue(s.Game) {
			if entry.Kind == ruletext.Part && !b.placed[entry.Name] {
				d.Blocks = append(d.Blocks, b.part(entry.Name, true)...)
			}
		}
	}
	return d
}

// part makes a part of the sheet, with its own heading unless the designer gave it one.
func (b *builder) part(name string, headed bool) []prose.Block {
	b.placed[name] = true
	var heading string
	var blocks []prose.Block
	switch name {
	case "variants":
		heading, blocks = "Variants", b.variants()
	case "difficulty":
		heading, blocks = "How hard is it?", b.difficulty()
	case "rulings":
		heading, blocks = "Rulings", b.rulings()
	case "basic-rules":
		if text, found := content.Rules(b.scenario.Game); found && b.Length == Full {
			heading, blocks = "The basic rules", b.markdown(text, 3)
		}
	default:
		heading, blocks = b.teller.part(name)
	}
	if len(blocks) == 0 || !headed {
		return blocks
	}
	return slices.Insert(blocks, 0, prose.Block(b.heading(2, words(heading))))
}

// heading names its anchor as GitHub would, so that links within a text keep working.
func (b *builder) heading(level int, spans prose.Spans) prose.Heading {
	anchor := strings.Map(func(char rune) rune {
		switch {
		case char == ' ':
			return '-'
		case char == '-' || char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char):
			return unicode.ToLower(char)
		}
		return -1
	}, spans.String())
	if b.anchors[anchor]++; b.anchors[anchor] > 1 {
		anchor += "-" + strconv.Itoa(b.anchors[anchor]-1)
	}
	return prose.Heading{Level: min(level, 6), Anchor: anchor, Spans: spans}
}

func (b *builder) rulings() []prose.Block {
	var texts []string
	for _, ruling := range b.game.Rulings() {
		texts = append(texts, ruling.Text)
	}
	return []prose.Block{
		prose.Paragraph{Spans: prose.Spans{{Text: "The published rules leave these points open. The answers are Coil’s, not the publisher’s.", Style: prose.Italic}}},
		bullets(texts),
	}
}
