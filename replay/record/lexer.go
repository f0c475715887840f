package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/plaintext"
)

type tokenKind int

const (
	endOfText tokenKind = iota
	wordToken
	separator // ";" or ","
	lineBreak
	commentToken
	unclosedComment
	openSide
	closeSide
	ellipsis
	allowedMark
	strayBrace
)

type token struct {
	kind tokenKind
	text string
	at   Position
}

// punctuation is endOfText for a character that is none.
func punctuation(char rune) tokenKind {
	switch {
	case char == '…':
		return ellipsis
	case char < utf8.RuneSelf:
		return asciiPunctuation[char]
	}
	return endOfText
}

var asciiPunctuation = [utf8.RuneSelf]tokenKind{
	';': separator, ',': separator, '(': openSide, ')': closeSide, '*': allowedMark, '}': strayBrace,
}

// lexer cuts the body of a game into tokens.
type lexer struct {
	lines  []sourceLine // those not yet begun
	start  Position
	typed  []rune // the current line
	plain  []rune // the same, straightened
	column int
}

func newLexer(lines []sourceLine) *lexer {
	lex := &lexer{lines: lines}
	lex.nextLine()
	return lex
}

func (l *lexer) nextLine() bool {
	if len(l.lines) == 0 {
		return false
	}
	line := l.lines[0]
	l.lines, l.start, l.column = l.lines[1:], line.start, 0
	l.typed, l.plain = appendRunes(l.typed[:0], line.text), appendRunes(l.plain[:0], plaintext.Straighten(line.text))
	return true
}

func appendRunes(runes []rune, text string) []rune {
	runes = slices.Grow(runes, len(text))
	for _, char := range text {
		runes = append(runes, char)
	}
	return runes
}

func (l *lexer) position() Position {
	return Position{l.start.Line, l.start.Column + l.column}
}

// peek returns a character further on in the line, or 0 past its end.
func (l *lexer) peek(ahead int) rune {
	if l.column+ahead >= len(l.plain) {
		return 0
	}
	return l.plain[l.column+ahead]
}

// pastSpaces returns the distance to the first character, at or after ahead, that is not a space.
func (l *lexer) pastSpaces(ahead int) int {
	for unicode.IsSpace(l.peek(ahead)) {
		ahead++
	}
	return ahead
}

func (l *lexer) next() token {
	l.column += l.pastSpaces(0)
	at, char := l.position(), l.peek(0)
	if kind := punctuation(char); kind != endOfText {
		l.column++
		return token{kind: kind, at: at}
	}
	switch {
	case char == 0 && l.nextLine():
		return token{kind: lineBreak, at: at}
	case char == 0:
		return token{kind: endOfText, at: at}
	case char == '{':
		return l.comment()
	case l.atEllipsis():
		for l.peek(0) == '.' {
			l.column++
		}
		return token{kind: ellipsis, at: at}
	}
	return token{wordToken, l.word(), at}
}

func (l *lexer) atEllipsis() bool {
	return l.peek(0) == '.' && l.peek(1) == '.'
}

func (l *lexer) atWordEnd() bool {
	char := l.peek(0)
	return punctuation(char) != endOfText || char == 0 || char == '{' || unicode.IsSpace(char) || l.atEllipsis()
}

// isJoiner is true of the signs that hold a word together even with spaces around them, as in "B3 = gnome".
func isJoiner(char rune) bool {
	return char == '=' || char == '>' || char == '-' || char == '→'
}

var arrows = strings.NewReplacer("->", ">", "→", ">")

func (l *lexer) word() string {
	word, hasArrow := make([]byte, 0, 32), false
	for !l.atWordEnd() {
		char := l.peek(0)
		word, hasArrow = utf8.AppendRune(word, char), hasArrow || char == '>' || char == '→'
		l.column++
		if gap := l.pastSpaces(0); isJoiner(char) || isJoiner(l.peek(gap)) {
			l.column += gap
		}
	}
	if len(word) > 1 && word[len(word)-1] == '.' { // a full stop after the turn
		word = word[:len(word)-1]
	}
	if hasArrow {
		return arrows.Replace(string(word))
	}
	return string(word)
}

// escapable is what a backslash may stand before in a comment. Before anything else it is itself.
const escapable = `\{}[|`

// comment reads up to the closing brace. A comment that opens again on a later turn's line was never closed.
func (l *lexer) comment() token {
	at := l.position()
	l.column++
	var text strings.Builder
	passedTurn := false
	for {
		char := l.peek(0)
		switch {
		case char == 0 && l.nextLine():
			text.WriteByte('\n')
			passedTurn = passedTurn || turnStart.MatchString(strings.TrimSpace(string(l.plain)))
			continue
		case char == 0, char == '{' && passedTurn:
			return token{kind: unclosedComment, at: at}
		case char == '}':
			l.column++
			return token{commentToken, strings.TrimSpace(text.String()), at}
		case char == '\\' && strings.ContainsRune(escapable, l.peek(1)):
			l.column++
		}
		text.WriteRune(l.typed[l.column])
		l.column++
	}
}

// maxLabelDigits is enough for any turn, and keeps the number from overflowing.
const maxLabelDigits = 9

// label reads "12.", "12)" or "setup" if that comes next. In the middle of a line, where a number may also be
// the last word of an action, it reads only the label of the expected turn, and only before an action.
func (l *lexer) label(expected int, midLine bool) (number int, at Position, ok bool) {
	l.column += l.pastSpaces(0)
	at = l.position()
	if length := l.setupLength(); length > 0 && !midLine {
		l.column += length
		return SetupTurn, at, true
	}
	number, length := l.numberLabel(0)
	if length == 0 {
		return 0, at, false
	}
	if midLine {
		after := l.pastSpaces(length)
		_, another := l.numberLabel(after)
		if char := l.peek(after); number != expected || another > 0 || !unicode.IsLetter(char) && !isDigit(char) {
			return 0, at, false
		}
	}
	l.column += length
	return number, at, true
}

func (l *lexer) numberLabel(from int) (number, length int) {
	end := from
	for ; isDigit(l.peek(end)) && end-from < maxLabelDigits; end++ {
		number = 10*number + int(l.peek(end)-'0')
	}
	if end == from {
		return 0, 0
	}
	end = l.pastSpaces(end)
	switch mark := l.peek(end); {
	case mark == ')', mark == ':', mark == '.' && l.peek(end+1) != '.':
		return number, end + 1 - from
	}
	return 0, 0
}

func (l *lexer) setupLength() int {
	if unicode.ToLower(l.peek(0)) != 's' {
		return 0
	}
	for _, spelling := range []string{"setup", "set-up", "set up"} {
		end := len(spelling)
		if l.column+end > len(l.plain) || !strings.EqualFold(string(l.plain[l.column:l.column+end]), spelling) {
			continue
		}
		switch after := l.peek(end); {
		case after == ':':
			return end + 1
		case !unicode.IsLetter(after) && !isDigit(after):
			return end
		}
	}
	return 0
}

func isDigit(char rune) bool {
	return '0' <= char && char <= '9'
}
