package tree

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

func parseYAML(text string, limits aliasLimits, keys Keys) (*Node, []Warning, *Error) {
	lines := strings.Split(text, "\n")
	blankVersion(lines)
	if err := mendTyping(lines); err != nil {
		return nil, nil, err
	}
	document, err := onlyDocument(lines)
	if err != nil {
		return nil, nil, err
	}
	if document == nil {
		return &Node{Pos: Pos{1, 1}}, nil, nil
	}
	limits.sizes = map[*yaml.Node]extent{}
	if _, err := limits.measure(document.Content[0], 1); err != nil {
		return nil, nil, err
	}
	warnings := findWarnings(document.Content[0], lines, keys)
	root, err := converter{lines}.node(document.Content[0])
	if err != nil {
		return nil, nil, err
	}
	root.Notes.Above = joinComments(document.HeadComment, root.Notes.Above)
	root.Notes.Below = joinComments(root.Notes.Below, document.FootComment)
	return root, warnings, nil
}

var versionLine = regexp.MustCompile(`^%YAML[ \t]+1\.\d+\s*(#.*)?$`)

// blankVersion takes out a line such as "%YAML 1.2". The library accepts only 1.1 there, although it reads both.
func blankVersion(lines []string) {
	for i, line := range lines {
		if versionLine.MatchString(line) {
			lines[i] = ""
		} else if line = strings.TrimSpace(line); line != "" && line[0] != '#' && line[0] != '%' {
			return
		}
	}
}

// onlyDocument is nil for a file with nothing but comments in it.
func onlyDocument(lines []string) (*yaml.Node, *Error) {
	source := &meteredText{text: strings.NewReader(strings.Join(lines, "\n"))}
	decoder := yaml.NewDecoder(source)
	source.decoder = decoder
	var found *yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil && source.isPastLimit():
			return nil, tooMany(mark(decoder, "parser", "mark"))
		case err != nil:
			return nil, explain(err, decoder, lines)
		case document.Content[0].ShortTag() == "!!null":
		case found != nil:
			return nil, errorAt(posOf(&document), Syntax, "a second document starts here, but a file holds one scenario; remove the --- line or split the file")
		default:
			found = &document
		}
	}
}

// meteredText stops the library, which has no limit of its own, before it has built too many nodes.
type meteredText struct {
	text    io.Reader
	decoder *yaml.Decoder
}

func (m *meteredText) isPastLimit() bool {
	const tokensOfAValue = 5 // as in "key: value,"
	return peek(m.decoder, "parser", "tokens_parsed") > tokensOfAValue*MaxValues
}

func (m *meteredText) Read(buffer []byte) (int, error) {
	if m.isPastLimit() {
		return 0, io.ErrNoProgress
	}
	return m.text.Read(buffer)
}

func posOf(source *yaml.Node) Pos { return Pos{source.Line, source.Column} }

// extent is how much a value holds once its aliases are expanded.
type extent struct{ bytes, depth, values int }

// aliasLimits measures a document before anything is expanded, so that a few
// lines of aliases to aliases cannot fill the memory.
type aliasLimits struct {
	room     int
	pictures pictures
	sizes    map[*yaml.Node]extent
}

func (l *aliasLimits) measure(source *yaml.Node, depth int) (extent, *Error) {
	if source.Kind == yaml.AliasNode {
		return l.measureAlias(source, depth)
	}
	size := extent{bytes: l.pictures.size(source.Value) + len(", "), values: 1}
	if source.Kind != yaml.ScalarNode {
		if depth > MaxDepth {
			return size, tooDeep(posOf(source))
		}
		size.depth = 1
	}
	for i, child := range source.Content {
		inner, err := l.measure(child, depth+1)
		if err != nil {
			return size, err
		}
		if isKey := source.Kind == yaml.MappingNode && i%2 == 0; isKey {
			inner.values--
		}
		size = extent{size.bytes + inner.bytes, max(size.depth, inner.depth+1), size.values + inner.values}
		if size.values > MaxValues {
			return size, tooMany(posOf(child))
		}
	}
	if source.Anchor != "" {
		l.sizes[source] = size
	}
	return size, nil
}

func (l *aliasLimits) measureAlias(alias *yaml.Node, depth int) (extent, *Error) {
	size, finished := l.sizes[alias.Alias]
	l.room -= size.bytes
	switch {
	case !finished:
		return size, errorAt(posOf(alias), Syntax, "*{name} stands inside the value that it repeats, so it would never end", alias.Value)
	case depth+size.depth-1 > MaxDepth:
		return size, tooDeep(posOf(alias))
	case l.room < 0:
		return size, errorAt(posOf(alias), TooLarge, "with its aliases written out the file is too large")
	}
	return size, nil
}

type converter struct{ lines []string }

var scalarKinds = map[string]Kind{"!!null": Null, "!!bool": Bool, "!!int": Number, "!!float": Number}

func (c converter) node(source *yaml.Node) (*Node, *Error) {
	node := &Node{Pos: posOf(source)}
	var err *Error
	switch source.Kind {
	case yaml.AliasNode:
		if node, err = c.node(source.Alias); err != nil {
			return nil, err
		}
		node.Pos = posOf(source)
	case yaml.MappingNode:
		node.Kind = Map
		node.Children, err = c.entries(source.Content)
	case yaml.SequenceNode:
		node.Kind = List
		node.Children, err = c.items(source.Content)
	default:
		kind, special := scalarKinds[source.ShortTag()]
		if !special {
			kind = Text
		}
		if node.Kind = kind; kind != Null {
			node.Value = source.Value
		}
	}
	node.Notes = Notes{
		Above: source.HeadComment, Beside: source.LineComment, Below: source.FootComment,
		Block: len(source.Content) > 0 && source.Style&yaml.FlowStyle == 0,
	}
	return node, err
}

func (c converter) items(sources []*yaml.Node) ([]*Node, *Error) {
	items := make([]*Node, len(sources))
	for i, source := range sources {
		var err *Error
		if items[i], err = c.node(source); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (c converter) entries(pairs []*yaml.Node) ([]*Node, *Error) {
	taken := map[string]bool{}
	for pair := range slices.Chunk(pairs, 2) {
		taken[pair[0].Value] = true
	}
	var entries []*Node
	for pair := range slices.Chunk(pairs, 2) {
		entry, err := c.entry(pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		if pair[0].ShortTag() != "!!merge" {
			entries = append(entries, entry)
			continue
		}
		inherited, err := inherit(entry, taken)
		if err != nil {
			return nil, err
		}
		entries = append(entries, inherited...)
	}
	return entries, nil
}

// inherit returns the entries that a merge key (<<) brings, less those already taken.
func inherit(merge *Node, taken map[string]bool) ([]*Node, *Error) {
	sources := []*Node{merge}
	if merge.Kind == List {
		sources = merge.Children
	}
	var entries []*Node
	for _, source := range sources {
		if source.Kind != Map {
			return nil, errorAt(source.Pos, Syntax, "<< copies the keys of a map, and this is no map")
		}
		for _, entry := range source.Children {
			if !taken[entry.Key] {
				taken[entry.Key] = true
				entries = append(entries, entry)
			}
		}
	}
	return entries, nil
}

func (c converter) entry(key, value *yaml.Node) (*Node, *Error) {
	name := key
	if key.Kind == yaml.AliasNode {
		name = key.Alias
	}
	if name.Kind != yaml.ScalarNode {
		return nil, errorAt(posOf(key), Syntax, "a key must be a single name; if this is text with brackets in it, put it in quotes")
	}
	entry, err := c.node(value)
	if err != nil {
		return nil, err
	}
	entry.Key, entry.KeyPos = name.Value, posOf(key)
	notes := &entry.Notes
	notes.Above = joinComments(key.HeadComment, notes.Above)
	notes.Beside = strings.TrimSpace(key.LineComment + " " + notes.Beside)
	notes.Below = joinComments(notes.Below, key.FootComment)
	notes.Gap = c.blankAbove(key)
	return entry, nil
}

func (c converter) blankAbove(key *yaml.Node) bool {
	line := key.Line - 1
	if key.HeadComment != "" {
		line -= 1 + strings.Count(key.HeadComment, "\n")
	}
	return line >= 1 && line <= len(c.lines) && c.lines[line-1] == ""
}

func joinComments(first, second string) string {
	return strings.Trim(first+"\n"+second, "\n")
}
