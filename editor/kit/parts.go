package kit

import (
	"context"
	"slices"
	"strings"

	"coil/editor"
	"coil/rules/message"
)

// The parts that a kit can be asked for.
const (
	coverPart    = "cover"
	boardPart    = "board"
	trackPart    = "track"
	tokensPart   = "tokens"
	piecesPart   = "pieces"
	figuresPart  = "figures"
	dicePart     = "dice"
	countersPart = "counters"
	cardsPart    = "cards"
	terrainPart  = "terrain"
	logPart      = "log"
)

var parts = []struct {
	name  string
	label message.Pattern
}{
	{coverPart, "Cover with instructions"}, {boardPart, "Board"}, {trackPart, "The witch’s track"}, {tokensPart, "Tokens##a part of a kit"},
	{piecesPart, "The snake, doors and tunnels"}, {figuresPart, "Figures##a part of a kit"}, {dicePart, "Dice or sticks"}, {countersPart, "Counter tracks"},
	{cardsPart, "Cards##a part of a kit"}, {terrainPart, "Terrain tiles"}, {logPart, "Log sheet"},
}

// ParseParts reads the names of parts, with commas between them. It is nil, which means all, for no names.
func ParseParts(list string) (names []string, err error) {
	known := make([]string, len(parts))
	for i, part := range parts {
		known[i] = part.name
	}
	for name := range strings.FieldsFuncSeq(strings.ToLower(list), func(char rune) bool { return char == ',' || char == ' ' }) {
		if !slices.Contains(known, name) {
			return nil, message.Errorf("a kit has no part {name}; it has {parts}", message.Quote(name), message.Join(", ", known))
		}
		names = append(names, name)
	}
	return names, nil
}

// wants notes that the kit has something of a part, and reports whether that is to be printed.
func (k *kit) wants(part string) bool {
	k.offered[part] = true
	if k.Parts == nil {
		return k.published == nil || part != coverPart && part != logPart
	}
	return slices.Contains(k.Parts, part)
}

// Contents say what a kit would hold.
type Contents struct {
	// Parts are those that there is something of, whether or not they were asked for.
	Parts []Part `json:"parts" nullable:"false"`
	Pages int    `json:"pages"`
	// HasBox is true if the game has a published box, so that OnlyNew makes a difference.
	HasBox bool `json:"has_box"`
}

// A Part is one that a kit can be made with or without.
type Part struct {
	Name   string          `json:"name"`
	Label  message.Message `json:"label"`
	Chosen bool            `json:"chosen"`
}

// Plan lays a kit out, and draws nothing.
func Plan(ctx context.Context, s *editor.Scenario, o Options) (Contents, error) {
	k, err := newKit(s.Title, s.Author, []Chapter{{Scenario: s, Variant: o.Variant}}, o)
	if err != nil {
		return Contents{}, err
	}
	pages, err := k.pages(ctx)
	contents := Contents{Pages: len(pages), HasBox: HasBox(s)}
	for _, part := range parts {
		if k.offered[part.name] {
			contents.Parts = append(contents.Parts, Part{part.name, message.New(part.label), k.wants(part.name)})
		}
	}
	return contents, err
}

// HasBox is as in Contents, without the work of laying a kit out.
func HasBox(s *editor.Scenario) bool { return boxChapters[s.Game] != nil }
