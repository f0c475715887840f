package tree

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"coil/rules/message"
)

// Warning is a place where YAML reads a text otherwise than it looks.
type Warning struct {
	Pos
	// Message is one or more whole sentences.
	Message message.Message
	// Joined is true for a grid whose rows were read as one.
	Joined bool
}

// Keys names the keys whose values people type freely, wherever in the document they stand.
type Keys struct {
	// Prose holds words, among which # is a sign like any other.
	Prose []string
	// Grids hold rows of signs, one to a line.
	Grids []string
}

const mostWarnings = 200

// proofreader compares what the YAML library read with the lines that it read it from.
type proofreader struct {
	lines    []string
	keys     Keys
	repeated map[*yaml.Node]bool
	warnings []Warning
}

func findWarnings(root *yaml.Node, lines []string, keys Keys) []Warning {
	p := proofreader{lines: lines, keys: keys, repeated: map[*yaml.Node]bool{}}
	p.findAliases(root)
	p.read(&yaml.Node{}, root)
	return p.warnings
}

func (p *proofreader) findAliases(node *yaml.Node) {
	if node.Alias != nil {
		p.repeated[node.Alias] = true
	}
	for _, child := range node.Content {
		p.findAliases(child)
	}
}

func (p *proofreader) warn(at Pos, pattern message.Pattern, args ...any) {
	p.warnings = append(p.warnings, Warning{Pos: at, Message: message.New(pattern, args...)})
}

// line is empty past either end of the text.
func (p *proofreader) line(number int) string {
	if number < 1 || number > len(p.lines) {
		return ""
	}
	return p.lines[number-1]
}

// read looks at a value and all in it. An item of a list has a key with nothing in it.
func (p *proofreader) read(key, value *yaml.Node) {
	switch {
	case len(p.warnings) >= mostWarnings:
	case value.Tag == "!!null" && value.Value == "" && isPlain(key) && strings.Contains(key.Value, ":"):
		p.warn(posOf(key), "{key} is read as one key with no value. Put a space after its colon.", message.Quote(key.Value))
	case value.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(value.Content, 2) {
			p.read(pair[0], pair[1])
		}
	case value.Kind == yaml.SequenceNode:
		noKey := &yaml.Node{}
		for _, item := range value.Content {
			p.read(noKey, item)
		}
	case value.Kind == yaml.ScalarNode && isAmong(key, p.keys.Grids):
		p.readGrid(key, value)
	case value.Kind == yaml.ScalarNode && isAmong(key, p.keys.Prose):
		p.readFirstWord(value)
		p.readComment(key, value)
		p.readParagraphs(key, value)
	}
}

func isAmong(key *yaml.Node, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, key.Value) })
}

func isPlain(value *yaml.Node) bool { return value.Style&^yaml.TaggedStyle == 0 }

// readFirstWord finds a word that YAML took for a tag, an anchor or no value at all.
func (p *proofreader) readFirstWord(value *yaml.Node) {
	const leftOut message.Pattern = "{word} is left out of this text, because YAML takes it for an instruction. To keep it, put the whole text in quotes."
	switch {
	case value.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(value.Tag, "!!"):
		p.warn(posOf(value), leftOut, message.Quote(value.Tag))
	case value.Anchor != "" && !p.repeated[value]:
		p.warn(posOf(value), leftOut, message.Quote("&"+value.Anchor))
	case value.Value == "Null" && isPlain(value): // in lower case, it is how a variant deletes a value
		p.warn(posOf(value), leftOut, message.Quote(value.Value))
	}
}

// partOfText is a comment that reads as the rest of a text: "#2", "# 2" or "#winning".
var partOfText = regexp.MustCompile(`^#(\S| \d)`)

// readComment finds the end of a text that YAML took for a comment. One that is set well apart is meant as such.
func (p *proofreader) readComment(key, value *yaml.Node) {
	comment := strings.TrimSpace(key.LineComment + value.LineComment)
	if !isPlain(value) || !partOfText.MatchString(comment) {
		return
	}
	before, found := strings.CutSuffix(strings.TrimSpace(p.line(value.Line)), " "+comment)
	if found && (value.Value == "" || !strings.HasSuffix(before, " ")) {
		p.warn(posOf(value), "{comment} is a comment, because a # after a space begins one. To keep it, put the whole text in quotes.", message.Quote(comment))
	}
}

// ownLine begins a line that loses its meaning when it is joined to the one above: a heading, an item of a list,
// a row of a table, or a key that lacks the space after its colon.
var ownLine = regexp.MustCompile(`^(#+ |[-*+] |\d+[.)] |\||[a-z_]+:[^/\s])`)

// readParagraphs finds prose that needs its line breaks, and is written in a way that drops them.
func (p *proofreader) readParagraphs(key, value *yaml.Node) {
	if value.Style&yaml.LiteralStyle != 0 || value.Value == "" || !p.startsLine(key) {
		return
	}
	afterGap := false
	for number := key.Line + 1; number <= len(p.lines); number++ {
		line := strings.TrimSpace(p.line(number))
		switch {
		case line == "":
			afterGap = true
		case indentOf(p.line(number)) < key.Column:
			return
		case line[0] == '#' && value.Style&yaml.FoldedStyle == 0 && value.Line == key.Line: // a comment below the value
			return
		case ownLine.MatchString(line) && !strings.Contains("\n"+value.Value, "\n"+line+"\n"),
			afterGap && number > value.Line && !strings.Contains(value.Value, "\n\n"):
			p.warn(posOf(key), "YAML joins the lines of this text. To keep its paragraphs, headings and lists, write \"{key}: |\" and begin the text on the next line.", key.Value)
			return
		case afterGap || ownLine.MatchString(line): // the author knows how YAML folds
			return
		}
	}
}

func (p *proofreader) startsLine(key *yaml.Node) bool {
	return indentOf(p.line(key.Line)) == key.Column-1
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// readGrid finds rows that YAML joined into one, or took for comments because they begin with #.
func (p *proofreader) readGrid(key, value *yaml.Node) {
	const joined message.Pattern = "YAML joins these rows into one. To keep them apart, write \"{key}: |\" and put the rows below it, without quotes."
	const commented message.Pattern = "This row is a comment, because it begins with #. To keep it, write \"{key}: |\" and indent every row below it alike."
	rows := strings.Split(strings.Trim(value.Value, "\n"), "\n")
	isBlock := value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	first := value.Line
	if isBlock {
		for first++; first < len(p.lines) && strings.TrimSpace(p.line(first)) == ""; {
			first++
		}
	}
	from := p.line(first)
	if !isBlock {
		from = from[min(value.Column-1, len(from)):]
	}
	if !strings.Contains(from, strings.TrimSpace(rows[0])) && !strings.Contains(from, `\n`) {
		p.warnings = append(p.warnings, Warning{posOf(key), message.New(joined, key.Value), true})
		return
	}
	if value.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 || !p.startsLine(key) {
		return
	}
	for _, number := range []int{key.Line + 1, first + len(rows)} {
		row := strings.TrimSpace(p.line(number))
		fits := value.Value == "" || utf8.RuneCountInString(row) == utf8.RuneCountInString(rows[0])
		if fits && strings.HasPrefix(row, "#") && !strings.Contains(row, " ") && (!isBlock || number > first) {
			p.warn(Pos{number, 1 + indentOf(p.line(number))}, commented, key.Value)
			return
		}
	}
}
