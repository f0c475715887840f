// Package gamefile is all that the scenario document knows about each game: the shape of its file, what each key
// means and is called, the things that it names, and its published box. Each game has a file of its own here.
package gamefile

import (
	"slices"

	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Game describes the scenario files of one game.
type Game struct {
	*rules.Description
	// NewFile makes an empty file to decode into.
	NewFile func() File
	// Defaults has the keys that count for something when a file leaves them out.
	Defaults *tree.Node
	// Keys and Sorts have those that every game shares, too.
	Keys  []Key
	Sorts []Sort
	// BeyondTheBox says what a game needs that the published box lacks. It is nil if nothing was published.
	BeyondTheBox func(rules.Game) []message.Message
	// BoardCells maps the names that a file gives to cells to those of the assembled board.
	BoardCells func(rules.Game) map[string]string
}

// All lists the games.
func All() []*Game { return []*Game{salamambaGame, serpentGame} }

// Find is the game of that name, or nil.
func Find(name string) *Game {
	if i := slices.IndexFunc(All(), func(g *Game) bool { return g.Name == name }); i >= 0 {
		return All()[i]
	}
	return nil
}

// File is a whole scenario file of one game. Its fields' JSON names are the file's keys.
type File interface {
	Head() Header
	Compile(images rules.Map[*rules.Image]) (rules.Game, rules.Problems)
}

// Header is the part of a file that is the same for every game.
type Header struct {
	Format   int       `json:"format"`
	Game     string    `json:"game"`
	Title    string    `json:"title"`
	Author   string    `json:"author,omitempty"`
	BasedOn  string    `json:"based_on,omitempty"`
	Language string    `json:"language,omitempty"`
	Text     string    `json:"text,omitempty"`
	Cover    string    `json:"cover,omitempty"`
	Sheet    SheetSpec `json:"sheet,omitzero"`
	// GoalWrittenFor is the goal as it was when the designer's own words for it were written.
	GoalWrittenFor string                `json:"goal_written_for,omitempty"`
	Images         rules.Map[string]     `json:"images,omitempty"`
	Variants       rules.Map[*tree.Node] `json:"variants,omitempty"`
}

// Head is the header itself.
func (h Header) Head() Header { return h }

// VariantHeader is what a variant has besides the keys that it changes.
type VariantHeader struct {
	Name string `json:"name,omitempty"`
}

// Edition is the standard game or one variant.
type Edition struct {
	// View is the file with the variant's patch applied.
	View *tree.Node
	// Compiled returns nil if the edition has errors.
	Compiled func() rules.Game
}

var commonKeys = []Key{
	{Path: "format", Cosmetic: true},
	{Path: "title", Subject: "the title", Optional: true, Cosmetic: true, Words: quoted},
	{Path: "author", Subject: "the author", Cosmetic: true, Words: quoted},
	{Path: "based_on", Subject: "the scenario it is based on", Cosmetic: true, Help: "The built-in that this began as a copy of."},
	{Path: "language", Subject: "the language", New: true, Cosmetic: true, Words: languageWords, Help: "The language of the sheets, kits and published page, such as de."},
	{Path: "text", Subject: "the rule text", Cosmetic: true, Words: tooLong, Help: "The rule text, in Markdown."},
	pictureKey(Key{Path: "cover", Subject: "the cover", New: true, Help: "The picture at the head of sheets and on the kit."}),
	{Path: "images", Cosmetic: true, Help: "Pictures by name, each as a data: URI."},
	{Path: "images/{image}", Subject: "the picture “{image}”", Words: tooLong},
	{Path: "variants", Cosmetic: true, Help: "Each variant is a JSON merge patch on the rest of the file: maps merge, lists replace, null deletes."},
	{Path: "variants/{variant}", Subject: "the variant “{variant}”"},
	{Path: "variants/{variant}/name", Help: "What people call the variant, if not by its key."},
	{Path: "turn_limit", Subject: "the turn limit", Help: "The most turns that a game may last."},
	{Path: "rulings", Help: "Switches for points that the published rules leave open."},
}

var commonSorts = []Sort{
	{Name: Variant, Home: "variants", Term: "variant|variants"},
	{Name: Image, Home: "images", Term: "picture|pictures", KeyIsName: true, NamedBy: imageThing},
}
