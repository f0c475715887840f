package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

// iconSize is an icon's height in a line, in ems.
const iconSize = 1.3

// A line may end after a zero-width space, and with a hyphen after a soft one.
const (
	breakHere  = '\u200b'
	softHyphen = '\u00ad'
)

// A look is how a paragraph is set.
type look struct {
	font   pdf.Font
	colour string
	// leading is the height of a line, in ems.
	leading float64
	align   prose.Align
}

func (l look) lineHeight() float64 { return l.font.Size * pdf.Point * l.leading }

// baseline is measured from the top of a line.
func (l look) baseline() float64 { return l.font.Size * pdf.Point * (l.leading/2 + 0.33) }

func (l look) fontFor(style prose.Style) pdf.Font {
	font := l.font
	if style&(prose.Raised|prose.Lowered) != 0 {
		font.Size *= 0.7
	}
	if style&prose.Code != 0 {
		return pdf.Font{Face: pdf.Mono, Size: font.Size * 0.88}
	}
	if style&prose.Bold != 0 {
		font.Face |= pdf.Bold
	}
	if style&prose.Italic != 0 {
		font.Face ^= pdf.Italic
	}
	return font
}

// A bit is part of a word in one style, a space or an icon.
type bit struct {
	prose.Span
	width float64
}

func (b bit) isSpace() bool { return b.Text == " " }

// breaksBetween is true between Chinese or Japanese characters, which are written without spaces,
// except that a line does not begin with closing punctuation or end with an opening bracket.
func breaksBetween(a, b rune) bool {
	return (prose.Ideographic(a) || prose.Ideographic(b)) && !unicode.In(b, unicode.Pe, unicode.Pf, unicode.Po, unicode.Lm, unicode.Mn) && !unicode.Is(unicode.Ps, a)
}

// endsCompound is true after a hyphen that joins words, as in "Zwei-Hut-Tier".
func endsCompound(before string, next rune) bool {
	const shortest = 3
	return len(before) > shortest && before[len(before)-1] == '-' && unicode.IsLetter(next)
}

// eachWord calls back with the bits and the width of each word, space and line break. The bits are valid until the next call.
func (s *setter) eachWord(spans prose.Spans, l look, take func(word []bit, width float64)) {
	var word []bit
	var width float64
	end := func() {
		if len(word) > 0 {
			take(word, width)
		}
		word, width = word[:0], 0
	}
	add := func(b bit) { word, width = append(word, b), width+b.width }
	before := ' '
	for _, span := range spans {
		text, start := span.Text, 0
		addText := func(part string) {
			if span.Text = part; part != "" {
				add(bit{span, s.Width(part, l.fontFor(span.Style))})
			}
		}
		if span.NewLine {
			end()
			add(bit{Span: span})
			end()
			before = ' '
		} else if span.Icon != nil {
			add(bit{span, iconSize * l.font.Size * pdf.Point})
			before = 'x'
		}
		for i, char := range text {
			switch {
			case char == ' ' || char == '\t' || char == '\n' || char == '\r':
				addText(text[start:i])
				if end(); before != ' ' {
					addText(" ")
					end()
				}
				char, start = ' ', i+1
			case before == breakHere || before == softHyphen || breaksBetween(before, char) || endsCompound(text[start:i], char):
				addText(text[start:i])
				end()
				start = i
			}
			before = char
		}
		addText(text[start:])
	}
	end()
}

// A textLine has its bits joined into runs.
type textLine struct {
	runs  []bit
	width float64
}

// wrap breaks between words, and within one only if it is wider than a whole line.
func (s *setter) wrap(spans prose.Spans, l look, width float64) (lines []textLine) {
	var line []bit
	used := 0.0
	hyphen := func(word []bit) (b bit) {
		if last := len(word) - 1; last >= 0 && strings.HasSuffix(word[last].Text, string(softHyphen)) {
			b = word[last]
			b.Text, b.width = "-", s.Width("-", l.fontFor(b.Style))
		}
		return b
	}
	endLine := func() {
		if b := hyphen(line); b.Text != "" {
			line = append(line, b)
		}
		lines, line, used = append(lines, joined(line)), line[:0], 0
	}
	add := func(b bit) {
		if used > 0 && used+b.width > width+1e-6 {
			endLine()
		}
		line, used = append(line, b), used+b.width
	}
	s.eachWord(spans, l, func(word []bit, wordWidth float64) {
		if word[0].NewLine || used > 0 && !word[0].isSpace() && used+wordWidth+hyphen(word).width > width+1e-6 {
			endLine()
		}
		for _, b := range word {
			switch {
			case b.NewLine:
			case b.isSpace() || wordWidth <= width+1e-6:
				line, used = append(line, b), used+b.width
			case b.Icon != nil:
				add(b)
			default:
				for text := b.Text; text != ""; text = text[len(b.Text):] {
					_, size := utf8.DecodeRuneInString(text)
					b.Text, b.width = text[:size], s.Width(text[:size], l.fontFor(b.Style))
					add(b)
				}
			}
		}
	})
	return append(lines, joined(line))
}

// joined makes one bit of neighbours that look alike, so that a line is printed, and selected, in few pieces.
func joined(line []bit) (whole textLine) {
	for len(line) > 0 && line[len(line)-1].isSpace() {
		line = line[:len(line)-1]
	}
	for len(line) > 0 {
		run := line[0]
		var text strings.Builder
		text.WriteString(run.Text)
		for line = line[1:]; len(line) > 0 && run.Icon == nil && line[0].Icon == nil && line[0].Style == run.Style && line[0].Link == run.Link; line = line[1:] {
			text.WriteString(line[0].Text)
			run.width += line[0].width
		}
		run.Text = text.String()
		whole = textLine{append(whole.runs, run), whole.width + run.width}
	}
	return whole
}

// lines sets spans as at least one slice.
func (s *setter) lines(spans prose.Spans, l look, width float64) []slice {
	wrapped := s.wrap(spans, l, width)
	cut := make([]slice, len(wrapped))
	for i, line := range wrapped {
		// A paragraph never leaves a single line behind or ahead.
		keep := i < len(wrapped)-1 && (i == 0 || i == len(wrapped)-2)
		cut[i] = slice{height: l.lineHeight(), keep: keep, draw: func(at place) {
			s.printLine(line.runs, l, at.x+(width-line.width)*float64(l.align), at.y)
		}}
	}
	return cut
}

func (s *setter) printLine(runs []bit, l look, x, top float64) {
	em, baseline := l.font.Size*pdf.Point, top+l.baseline()
	for _, run := range runs {
		colour := l.colour
		if run.Link != "" && s.follow(run.Link, pdf.Rect{X: x, Y: top, Width: run.width, Height: l.lineHeight()}) {
			colour = s.linked
			run.Style |= prose.Underlined
		}
		if run.Style&prose.Underlined != 0 {
			s.box(x, baseline+em*0.14, run.width, em*0.04, colour)
		}
		if run.Icon != nil {
			s.picture(run.Icon, x, top+(l.lineHeight()-run.width)/2, run.width/run.Icon.Width)
		} else {
			s.write(x, baseline-em*rise(run.Style), run.Text, l.fontFor(run.Style), colour)
		}
		if run.Style&prose.Struck != 0 {
			s.box(x, baseline-em*0.3, run.width, em*0.06, colour)
		}
		x += run.width
	}
}

// rise is how far text stands above the baseline, in ems.
func rise(style prose.Style) float64 {
	switch {
	case style&prose.Raised != 0:
		return 0.35
	case style&prose.Lowered != 0:
		return -0.15
	}
	return 0
}
