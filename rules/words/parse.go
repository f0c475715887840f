package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// signs lists what word processors and phones make of the signs of house rules.
var signs = map[string][]string{"-": {"–", "—", "−"}, ">=": {"≥"}, "<=": {"≤"}}

var plainSigns = func() *strings.Replacer {
	var pairs []string
	for plain, others := range signs {
		for _, other := range others {
			pairs = append(pairs, other, plain)
		}
	}
	return strings.NewReplacer(pairs...)
}()

// mostTries bounds the work on one phrase. One that takes more is no phrase.
const (
	mostTries   = 20_000
	bytesPerTry = 16
)

// Parse reads a phrase in any letter case and spacing. It does not ask whether its names and numbers make sense.
// The phrase is nil if the text has none of the role's forms.
func (v *Vocabulary) Parse(role Role, text string) *Phrase {
	p := parser{Vocabulary: v, text: text}
	return p.phrase(role, Span{0, len(text)})
}

// parser matches spellings against the text itself, with no tokens in between, because what a
// hyphen or a digit means depends on its place: "witch-1" moves him, and "give witch-1" names a token.
type parser struct {
	*Vocabulary
	text  string
	tries int
	inner map[innerKey]*Phrase
}

type innerKey struct {
	role Role
	Span
}

func (p *parser) phrase(role Role, within Span) *Phrase {
	within.Start = p.pastSpace(within.Start, within.End)
	within.End = within.Start + len(strings.TrimRightFunc(p.text[within.Start:within.End], unicode.IsSpace))
	for _, form := range p.forms[role] {
		for _, spelling := range form.spellings {
			if args := p.match(form, spelling, within, true); args != nil {
				for i := range args {
					if args[i].Blank = &form.Blanks[i]; args[i].Text == "" && !args[i].Optional {
						args[i].Text = args[i].Usual
					}
				}
				return &Phrase{form, args, within}
			}
		}
	}
	return nil
}

// match reads all of a span as the rest of a spelling, and returns a place for each of the form's blanks.
// Only a sign may touch its neighbours; joined is true at the start and after one.
func (p *parser) match(form *Form, rest []element, span Span, joined bool) []Argument {
	at := p.pastSpace(span.Start, span.End)
	switch p.tries++; {
	case len(rest) == 0 && at == span.End:
		return make([]Argument, len(form.Blanks))
	case len(rest) == 0 || at == span.End || p.tries > mostTries || at == span.Start && !joined && !rest[0].isSign:
		return nil
	}
	next := rest[0]
	if next.literal != "" {
		if size := literalSize(p.text[at:span.End], next.literal); size > 0 {
			return p.match(form, rest[1:], Span{at + size, span.End}, next.isSign)
		}
		return nil
	}
	blank := &form.Blanks[next.blank]
	for _, end := range p.ends(blank, Span{at, span.End}, rest[1:]) {
		if args := p.match(form, rest[1:], Span{end, span.End}, false); args != nil && p.fill(&args[next.blank], blank, Span{at, end}) {
			return args
		}
	}
	return nil
}

// literalSize is how many bytes at the start of text spell a word or sign, or 0.
func literalSize(text, literal string) int {
	for _, other := range signs[literal] {
		if strings.HasPrefix(text, other) {
			return len(other)
		}
	}
	size := 0
	for _, wanted := range literal {
		letter, width := utf8.DecodeRuneInString(text[size:])
		if unicode.ToLower(letter) != wanted {
			return 0
		}
		size += width
	}
	return size
}

func (p *parser) pastSpace(at, end int) int {
	return end - len(strings.TrimLeftFunc(p.text[at:end], unicode.IsSpace))
}

func (p *parser) past(at, end int, belongs func(rune) bool) int {
	return end - len(strings.TrimLeftFunc(p.text[at:end], belongs))
}

func isInName(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || r == '-' || r == '_'
}

func isVisible(r rune) bool { return !unicode.IsSpace(r) }

// ends lists where a blank that begins a span could end, the likeliest first.
func (p *parser) ends(blank *Blank, span Span, after []element) (ends []int) {
	takes := blank.Takes
	if takes.isNumber() && blank.Role == "" {
		if end := p.past(span.Start, span.End, func(r rune) bool { return r >= '0' && r <= '9' }); end > span.Start {
			return []int{end}
		}
		return nil
	}
	end := p.past(span.Start, span.End, isVisible)
	switch {
	case blank.Role != "" && len(after) == 0:
		return []int{span.End}
	case blank.Role != "" && after[0].isSign:
		end = span.End
	case takes == Counter || takes == Figure:
		// These may begin a phrase, where anything but a name would make nonsense look like one.
		if end = p.past(span.Start, span.End, isInName); end == span.Start {
			return nil
		}
	case blank.Role != "":
		for ; end < span.End && len(ends) < mostTries; end = p.past(p.pastSpace(end, span.End), span.End, isVisible) {
			ends = append(ends, end)
		}
		p.tries += len(ends)
		return ends
	case takes == Cell || takes == Place:
		// There may be space on either side of the dot.
		dot := p.pastSpace(p.past(span.Start, span.End, func(r rune) bool { return isVisible(r) && r != '.' }), span.End)
		if dot < span.End && p.text[dot] == '.' {
			end = max(dot+1, p.past(p.pastSpace(dot+1, span.End), span.End, isVisible))
		}
	}
	// A name runs to the next space, or to a sign that the spelling wants next.
	for at := span.Start + 1; at < end && len(after) > 0 && after[0].isSign && len(ends) < mostTries; at++ {
		if literalSize(p.text[at:end], after[0].literal) > 0 {
			ends = append(ends, at)
		}
	}
	p.tries += (end - span.Start) / bytesPerTry
	ends = append(ends, end)
	slices.Reverse(ends)
	return ends
}

func (p *parser) fill(arg *Argument, blank *Blank, span Span) bool {
	span.End = span.Start + len(strings.TrimRightFunc(span.In(p.text), unicode.IsSpace))
	*arg = Argument{Text: span.In(p.text), Span: span}
	if isDigits := strings.Trim(arg.Text, "0123456789") == ""; blank.Takes == Inner || blank.Role != "" && !isDigits {
		key := innerKey{blank.Role, span}
		if p.inner == nil {
			p.inner = map[innerKey]*Phrase{}
		}
		if _, tried := p.inner[key]; !tried {
			p.inner[key] = p.phrase(blank.Role, span)
		}
		arg.Inner = p.inner[key]
		return arg.Inner != nil
	}
	arg.Text = plainSigns.Replace(arg.Text)
	if section, cell, _ := strings.Cut(span.In(p.text), "."); section != "" && cell != "" && (blank.Takes == Cell || blank.Takes == Place) {
		arg.SectionSpan = Span{span.Start, span.Start + len(strings.TrimSpace(section))}
		arg.Start = p.pastSpace(span.Start+len(section)+1, span.End)
		arg.Section, arg.Text = plainSigns.Replace(arg.SectionSpan.In(p.text)), arg.In(p.text)
		if first, corner, isRectangle := strings.Cut(arg.Text, ":"); isRectangle && blank.Takes == Place && first != "" && corner != "" {
			arg.Text, arg.Corner, arg.CornerSpan = first, corner, Span{arg.End - len(corner), arg.End}
			arg.End = arg.Start + len(first)
		}
	}
	return true
}
