package sheet

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// A teller says what a sheet has to say about one game.
type teller interface {
	// part is the content of a part, or nil if the scenario has nothing of the kind.
	part(name string) (heading message.Pattern, blocks []prose.Block)
	icon(name string) *draw.Picture
	// noteTraits adds what can happen in it. It is the sheet's own game, or else one of its variants.
	noteTraits(t traits, own bool)
	// chart is the game in pictures, with what it could not show.
	chart(p phrases) (panels []prose.Panel, unshown []message.Message)
	tokenNames() []tokenName
	// facts and stock are everything that a variant can change, apart from the board.
	facts() []fact
	stock() []supply
}

func tellerOf(game rules.Game, v voice) (teller, error) {
	switch game := game.(type) {
	case *salamamba.Game:
		return chapter{game, v, draw.TokensOf(game), sync.OnceValue(func() map[string]salamamba.Cell { return cellsByName(game) })}, nil
	case *serpent.Game:
		return race{game, v}, nil
	}
	return nil, message.Errorf("Coil has no rule sheet for {game}", rules.Describe(game).Title)
}

// A builder puts one document together.
type builder struct {
	Options
	voice
	// ctx ends the work, and names the language of the warnings.
	ctx      context.Context
	scenario *editor.Scenario
	// game and teller are nil for a draft with errors.
	game   rules.Game
	teller teller
	// original is the built-in that a sheet of changes compares with.
	original *editor.Scenario
	values   live.Values
	known    ruletext.Names
	// order has every part, and omit those that are not printed.
	order []string
	omit  map[string]bool

	placed       map[string]bool
	icons        map[string]*draw.Picture
	album        album
	placeholders int
	positions    int
	// boardCells counts the cells of the boards that have been drawn for positions and variants.
	boardCells int
	anchors    map[string]int
	warnings   []message.Message
}

// textOnly makes a builder for the screen, which knows nothing of the rules.
func textOnly(ctx context.Context, s *editor.Scenario, o Options) *builder {
	b := &builder{
		Options: o, voice: voice{LanguageOf(s, o.Language)}, ctx: ctx, scenario: s,
		omit: map[string]bool{}, placed: map[string]bool{}, anchors: map[string]int{}, icons: map[string]*draw.Picture{},
		album: album{byName: map[string]*shownImage{}, options: photo.Options{Screen: true}},
	}
	b.arrange()
	return b
}

func newBuilder(ctx context.Context, s *editor.Scenario, o Options) (b *builder, err error) {
	if o.Length, err = ParseLength(string(o.Length)); err != nil {
		return nil, err
	}
	if err := checkArrangement(s, o); err != nil {
		return nil, err
	}
	b = textOnly(ctx, s, o)
	if b.game, err = s.Illustrated(o.Variant, b.language); err != nil {
		return nil, err
	}
	if b.teller, err = tellerOf(b.game, b.voice); err != nil {
		return nil, err
	}
	b.values = live.Of(b.game)
	b.known = b.values.Names()
	if o.Length == Changes {
		if b.original = Original(s); b.original == nil {
			return nil, ErrNoOriginal
		}
	}
	return b, nil
}

// LanguageOf is the language that a scenario is printed in: the chosen one, which may be nil, or else its own.
func LanguageOf(s *editor.Scenario, chosen *message.Language) *message.Language {
	own, _ := languages.Get(s.Language) // reading the scenario has checked it
	return cmp.Or(chosen, own, message.English)
}

// ErrNoOriginal refuses a sheet of Changes.
var ErrNoOriginal = message.Errorf("a sheet of changes needs a scenario that is a copy of a built-in, with its name under based_on")

// Original is the built-in that a sheet of Changes would compare a scenario with, or nil if there is none.
func Original(s *editor.Scenario) *editor.Scenario {
	if original, found := content.LoadIn(strings.ToLower(strings.TrimSpace(s.BasedOn)), LanguageOf(s, nil)); found && original.Game == s.Game {
		return original
	}
	return nil
}

// mostWarnings keeps a text with the same mistake on every line from burying the rest.
const mostWarnings = 50

func (b *builder) warn(pattern message.Pattern, args ...any) { b.report(message.New(pattern, args...)) }

func (b *builder) report(warning message.Message) {
	if len(b.warnings) == mostWarnings {
		warning = message.New("There are more warnings than these.")
	}
	if len(b.warnings) <= mostWarnings && !slices.Contains(b.warnings, warning) {
		b.warnings = append(b.warnings, warning)
	}
}

// sayWarnings gives them, and some more, in the language of whoever asked for the sheet.
func (b *builder) sayWarnings(more ...message.Message) (said []string) {
	for _, warning := range slices.Concat(b.warnings, more) {
		said = append(said, languages.Of(b.ctx).Say(warning))
	}
	return said
}

func (b *builder) subtitle() string {
	parts := []message.Message{message.New("The rules")}
	if b.game != nil {
		if game := rules.Describe(b.game).Title; b.scenario.Title != b.say(game) && b.scenario.Title != game.String() {
			parts[0] = message.New("Rules for {game}", game)
		}
	}
	if b.Variant != "" {
		parts = append(parts, message.New("variant: {name}", b.scenario.VariantName(b.Variant)))
	}
	if b.scenario.Author != "" {
		parts = append(parts, message.New("by {author}", b.scenario.Author))
	}
	return b.say(message.Join(" · ", parts))
}

func (b *builder) document() *prose.Document {
	s := b.scenario
	d := &prose.Document{
		Title: cmp.Or(strings.TrimSpace(s.Title), b.text("Untitled")), Author: s.Author, Subtitle: b.subtitle(), Revision: b.Revision,
		Frieze: draw.Frieze(b.game), Cover: draw.Cover(b.game), Language: b.language,
	}
	if b.Revision == "" && b.game != nil {
		d.Revision = b.text("rules {fingerprint}", s.Fingerprint(b.Variant))
	}
	if b.Length == Card && b.game != nil {
		d.Chart = b.chart()
		return d
	}
	if b.warnOfOldWords(); b.original != nil {
		d.Blocks = b.changesFromOriginal()
	} else {
		d.Blocks = b.arranged(b.story(d.Title))
	}
	return d
}

func (b *builder) story(title string) []prose.Block {
	text := b.scenario.Text
	if b.Text != nil {
		text = *b.Text
	}
	if b.omit[ruletext.Story] {
		return nil
	}
	b.album.expect(text)
	blocks := b.markdown(text, 2)
	if len(blocks) > 0 {
		if first, ok := blocks[0].(prose.Heading); ok && first.Spans.String() == title {
			return blocks[1:]
		}
	}
	return blocks
}

// part makes a part of the sheet, with its own heading unless the designer gave it one.
func (b *builder) part(name string, headed bool) []prose.Block {
	if b.placed[name] = true; b.omit[name] {
		return nil
	}
	var heading message.Pattern
	var blocks []prose.Block
	switch name {
	case "variants":
		heading, blocks = "Variants", b.variants()
	case "difficulty":
		heading, blocks = "How hard is it?", b.difficulty()
	case "rulings":
		heading, blocks = "Rulings", b.rulings()
	case "basic-rules":
		if b.Length == Full {
			heading, blocks = "The basic rules", b.basicRules()
		}
	default:
		heading, blocks = b.teller.part(name)
		blocks = illustrate(blocks, b.teller, b.known)
	}
	if len(blocks) == 0 || !headed {
		return blocks
	}
	return slices.Insert(blocks, 0, prose.Block(b.heading(2, words(b.text(heading)))))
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
	}, norm.NFC.String(spans.String()))
	if b.anchors[anchor]++; b.anchors[anchor] > 1 {
		anchor += "-" + strconv.Itoa(b.anchors[anchor]-1)
	}
	return prose.Heading{Level: min(level, 6), Anchor: anchor, Spans: spans}
}
