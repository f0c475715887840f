package tree

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	lineWidth  = 100
	indentStep = "  "
	shortItem  = 8 // a list of items this short stays on one line, however long
)

// YAML writes a map the way a person would: short things on one line, long
// text as a block, comments kept. The YAML library's writer is not used because
// it turns text with an emoji or a Markdown line break into one escaped line.
func (n *Node) YAML() []byte { return written(n, writeYAML) }

func writeYAML(n *Node) []byte {
	var w writer
	if n.Notes.Above != "" {
		w.comment(n.Notes.Above, "")
		w.gap()
	}
	if len(n.Children) == 0 {
		w.out.WriteString(flow(n) + "\n")
	}
	w.children(n, "")
	w.comment(joinComments(n.Notes.Beside, n.Notes.Below), "")
	return w.out.Bytes()
}

type writer struct {
	out         bytes.Buffer
	keepsBlanks bool // the text just written would swallow a blank line
}

func (w *writer) children(parent *Node, indent string) {
	for _, child := range parent.Children {
		if child.Notes.Gap {
			w.gap()
		}
		w.comment(child.Notes.Above, indent)
		lead := indent + "-"
		if parent.Kind == Map {
			lead = indent + key(child.Key) + ":"
		}
		w.value(child, lead, indent)
		w.comment(child.Notes.Below, indent)
	}
}

func (w *writer) value(n *Node, lead, indent string) {
	switch {
	case isBlockText(n):
		w.blockText(n, lead, indent+indentStep)
	case needsLines(n, lead, indent == "") && lead == indent+"-" && n.Kind == Map && n.Notes.Beside == "" && n.Children[0].Notes == Notes{}:
		dash := w.out.Len() + len(indent)
		w.children(n, indent+indentStep)
		w.out.Bytes()[dash] = '-' // the first key shares its line
	case needsLines(n, lead, indent == ""):
		w.line(lead, n)
		w.children(n, indent+indentStep)
	case n.Kind == Text:
		w.line(lead+" "+text(n.Value, plainOnALine), n)
	default:
		w.line(lead+" "+flow(n), n)
	}
}

func (w *writer) line(content string, n *Node) {
	w.out.WriteString(content)
	if n.Notes.Beside != "" {
		w.out.WriteString("  " + strings.ReplaceAll(n.Notes.Beside, "\n", " "))
	}
	w.out.WriteByte('\n')
	w.keepsBlanks = false
}

func (w *writer) gap() {
	if w.out.Len() > 0 && !w.keepsBlanks && !bytes.HasSuffix(w.out.Bytes(), []byte("\n\n")) {
		w.out.WriteByte('\n')
	}
}

func (w *writer) comment(comment, indent string) {
	for line := range strings.Lines(comment) {
		if line = strings.TrimSpace(line); line == "" {
			w.gap()
			continue
		}
		w.out.WriteString(indent + line + "\n")
		w.keepsBlanks = false
	}
}

func (w *writer) blockText(n *Node, lead, indent string) {
	header := " |"
	if first, _ := utf8.DecodeRuneInString(n.Value); first == '\n' || isBlank(first) {
		header += strconv.Itoa(len(indentStep))
	}
	keepsBlanks := strings.HasSuffix(n.Value, "\n\n")
	if keepsBlanks {
		header += "+"
	} else if !strings.HasSuffix(n.Value, "\n") {
		header += "-"
	}
	w.line(lead+header, n)
	for line := range strings.Lines(n.Value) {
		if line != "\n" {
			w.out.WriteString(indent)
		}
		w.out.WriteString(strings.TrimSuffix(line, "\n") + "\n")
	}
	w.keepsBlanks = keepsBlanks
}

func isBlockText(n *Node) bool {
	return n.Kind == Text && strings.Contains(n.Value, "\n") && strings.TrimSpace(n.Value) != "" &&
		!strings.ContainsFunc(n.Value, func(char rune) bool { return char != '\n' && !printable(char) })
}

func printable(char rune) bool {
	return char == '\t' || !unicode.IsControl(char) && !strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", char)
}

func needsLines(n *Node, lead string, topLevel bool) bool {
	every := func(holds func(*Node) bool) bool {
		return !slices.ContainsFunc(n.Children, func(child *Node) bool { return !holds(child) })
	}
	switch {
	case len(n.Children) == 0:
		return false
	case n.Notes.Block || !every(fitsInBrackets):
		return true
	case topLevel && every(func(child *Node) bool { return child.Kind == Map }):
		return true
	case n.Kind == List && every(func(child *Node) bool { return child.IsScalar() && len(child.Value) <= shortItem }):
		return false
	}
	return utf8.RuneCountInString(lead+flow(n)) >= lineWidth
}

func fitsInBrackets(n *Node) bool {
	return n.Notes.Above == "" && n.Notes.Beside == "" && n.Notes.Below == "" && !isBlockText(n) &&
		!slices.ContainsFunc(n.Children, func(child *Node) bool { return !fitsInBrackets(child) })
}

func flow(n *Node) string {
	switch {
	case n.Kind == Null:
		return "null"
	case n.isLiteral():
		return n.Value
	case n.IsScalar():
		return text(n.Value, plainInBrackets)
	}
	parts := make([]string, len(n.Children))
	for i, child := range n.Children {
		if parts[i] = flow(child); n.Kind == Map {
			parts[i] = key(child.Key) + ": " + parts[i]
		}
	}
	return n.brackets()[:1] + strings.Join(parts, ", ") + n.brackets()[1:]
}

// The punctuation that needs no quotes, and the words that do.
const (
	plainInBrackets = " .-+_/<>=()!'’"
	plainOnALine    = plainInBrackets + ",:;?&"
)

var (
	keywords    = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
	wholeNumber = regexp.MustCompile(`^(0|[1-9]\d{0,8})$`)
)

func key(name string) string {
	if wholeNumber.MatchString(name) {
		return name
	}
	return text(name, plainInBrackets)
}

func text(value, punctuation string) string {
	first, _ := utf8.DecodeRuneInString(value)
	odd := func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && !strings.ContainsRune(punctuation, char)
	}
	if !unicode.IsLetter(first) || strings.ContainsFunc(value, odd) || strings.HasSuffix(value, " ") ||
		strings.HasSuffix(value, ":") || strings.Contains(value, ": ") ||
		slices.ContainsFunc(keywords, func(word string) bool { return strings.EqualFold(word, value) }) {
		return strconv.Quote(value) // Go's escapes are all YAML's too
	}
	return value
}
