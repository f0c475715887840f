package tree

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/plaintext"
)

// mendTyping rewrites what YAML would refuse or misread although the author's
// meaning is plain: indentation by tabs or no-break spaces, curly quotes around
// a value, a long dash before a list item. The inside of a value is left alone,
// and every character keeps its line and column.
func mendTyping(lines []string) *Error {
	if !slices.ContainsFunc(lines, needsMending) {
		return nil
	}
	var m mender
	for i, line := range lines {
		lines[i] = m.mend([]rune(line), i+1)
	}
	if m.tabLine > 0 && m.spaceLine > 0 {
		return errorAt(Pos{m.tabLine, 1}, Syntax,
			"this line is indented with a tab and line {line} with spaces, so it is unclear what belongs to what; use spaces for both", m.spaceLine)
	}
	return nil
}

func needsMending(line string) bool {
	return strings.Contains(line, "\t") || len(line) != utf8.RuneCountInString(line) && plaintext.Straighten(line) != line
}

// mender follows just enough of YAML's syntax to know where a value starts.
type mender struct {
	quote              rune // that opened the value we are in
	brackets           int
	block              *blockText
	tabLine, spaceLine int // the first lines indented each way
}

// blockText is the text after a | or >.
type blockText struct{ keyIndent, indent int }

func isBlank(char rune) bool { return char == '\t' || straight(char) == ' ' }

func straight(char rune) rune {
	if char <= unicode.MaxASCII {
		return char
	}
	plain, _ := utf8.DecodeRuneInString(plaintext.Straighten(string(char)))
	return plain
}

func (m *mender) mend(line []rune, number int) string {
	indent := skipBlanks(line, 0)
	if m.block != nil && m.block.holds(indent, indent == len(line)) {
		blankOut(line[:min(indent, m.block.indent)])
		return string(line)
	}
	m.block = nil
	if m.quote == 0 && m.brackets == 0 && indent < len(line) && line[indent] != '#' {
		m.noteIndentation(line[:indent], number)
	}
	if m.quote == 0 {
		blankOut(line[:indent])
	}
	for at := indent; at < len(line); {
		at = m.token(line, at, indent)
	}
	return string(line)
}

func (b *blockText) holds(indent int, blank bool) bool {
	if !blank && b.indent == 0 {
		b.indent = indent
	}
	return blank || indent >= b.indent && indent > b.keyIndent
}

func (m *mender) noteIndentation(blanks []rune, number int) {
	for _, char := range blanks {
		if char == '\t' && m.tabLine == 0 {
			m.tabLine = number
		} else if char != '\t' && m.spaceLine == 0 {
			m.spaceLine = number
		}
	}
}

// token mends the token at the given index and returns where the next starts.
func (m *mender) token(line []rune, at, indent int) int {
	switch char := straight(line[at]); {
	case m.quote != 0:
		return m.quoted(line, at)
	case isBlank(char):
		line[at] = ' '
	case char == '#':
		return len(line)
	case char == '[' || char == '{':
		m.brackets++
	case char == ']' || char == '}':
		m.brackets = max(0, m.brackets-1)
	case char == ':' || char == ',':
	case char == '-' && at == indent && blankAt(line, at+1):
		line[at] = '-'
	case (char == '|' || char == '>') && m.brackets == 0:
		m.block = &blockText{keyIndent: indent}
		end := m.plain(line, at)
		if digit := slices.IndexFunc(line[at:end], unicode.IsDigit); digit >= 0 {
			m.block.indent = indent + int(line[at+digit]-'0')
		}
		return end
	case char == '&' || char == '!':
		for !blankAt(line, at+1) {
			at++
		}
	case line[at] == '"' || line[at] == '\'':
		m.quote = char
	case char == '"' || char == '\'':
		return m.curly(line, at)
	default:
		return m.plain(line, at)
	}
	return at + 1
}

func (m *mender) quoted(line []rune, at int) int {
	switch {
	case line[at] == '\\' && m.quote == '"':
		return at + 2
	case line[at] == m.quote:
		m.quote = 0
	}
	return at + 1
}

// curly straightens a pair of quotes only if they enclose the whole value.
func (m *mender) curly(line []rune, at int) int {
	quote := straight(line[at])
	length := slices.IndexFunc(line[at+1:], func(char rune) bool { return straight(char) == quote })
	if length < 0 {
		return m.plain(line, at)
	}
	end := at + 1 + length
	if next := skipBlanks(line, end+1); next < len(line) && !m.endsValue(line, next) {
		return m.plain(line, at)
	}
	line[at], line[end] = quote, quote
	return end + 1
}

// plain passes over an unquoted value, and mends the blanks after it.
func (m *mender) plain(line []rune, at int) int {
	end := at + 1
	for end < len(line) && !m.endsValue(line, end) {
		end++
	}
	for last := end - 1; isBlank(line[last]); last-- {
		line[last] = ' '
	}
	return end
}

func (m *mender) endsValue(line []rune, at int) bool {
	switch line[at] {
	case ':':
		return blankAt(line, at+1) || m.brackets > 0 && strings.ContainsRune(`"”`, line[at-1])
	case '#':
		return blankAt(line, at-1)
	case ',', ']', '}':
		return m.brackets > 0
	}
	return false
}

func blankAt(line []rune, at int) bool { return at >= len(line) || isBlank(line[at]) }

func skipBlanks(line []rune, at int) int {
	for at < len(line) && isBlank(line[at]) {
		at++
	}
	return at
}

func blankOut(blanks []rune) {
	for i := range blanks {
		blanks[i] = ' '
	}
}
