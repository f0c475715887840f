package message

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Language is all that it takes to say messages in one language. A nil one is English.
type Language struct {
	// Tag is its BCP 47 code, and Name what it calls itself.
	Tag, Name string
	// Messages has the translation of each English pattern. One that it lacks is said in English.
	Messages map[Pattern]Pattern
	// Forms are the ways in which a pattern can ask for a noun or a number, as in {token, the}. {token, The} adds a capital.
	Forms map[string]Pattern
	// Articles are the words that a name may begin with, and that a form may put in another case.
	Articles []string
	// DecimalMark stands before a fraction, and GroupMark between thousands.
	DecimalMark, GroupMark string
	// Plural is a whole number's CLDR category: "one", "few", "other" and so on.
	Plural func(n int) string
}

// English is the language of the source.
var English = &Language{
	Tag: "en", Name: "English", Articles: []string{"the"}, DecimalMark: ".", GroupMark: ",",
	Forms: map[string]Pattern{
		"the":     "the {bare}",
		"inline":  "{article, select, none {{name}} other {the {bare}}}",
		"named":   "{article, select, none {{capital, select, true {{name}} other {the {name}}}} other {the {bare}}}",
		"counted": "{count, plural, one {# {bare}} other {{plural, select, none {# × {name}} other {# {plural}}}}}",
		// A place chooses its own words by these.
		"on": "{it, named}", "onto": "{it, named}", "toward": "{it, named}", "from": "{it, named}", "every": "{it, named}",
		"many": "{plural, select, none {{name}} other {{plural}}}",
		"some": "{count, plural, one {{own, select, true {the} other {{unique, select, true {the} other {a}}}} {bare}} " +
			"other {{plural, select, none {# × {name}} other {# {plural}}}}}",
	},
	Plural: func(n int) string {
		if n == 1 {
			return "one"
		}
		return "other"
	},
}

// askedForm stands for the form in which a message was itself asked for. A message can choose by it, or pass it on.
const askedForm = "@"

var builtInForms = []string{askedForm, "capital", "sentence", "number"}

// Say gives a message in this language.
func (l *Language) Say(m Message) string { return l.SayEscaped(m, nil, nil) }

// Text makes a message and says it.
func (l *Language) Text(pattern Pattern, args ...any) string { return l.Say(New(pattern, args...)) }

// SayEscaped is Say for HTML, Markdown and the like. The patterns' own words go through escapeWords, and
// arguments that are not Markup through escapeArguments. Either may be nil.
func (l *Language) SayEscaped(m Message, escapeWords, escapeArguments func(string) string) string {
	s := speakers.Get().(*speaker)
	*s = speaker{Language: cmp.Or(l, English), escapeWords: escapeWords, escapeArguments: escapeArguments, out: s.out[:0], stack: s.stack[:0]}
	s.say(m.value, "")
	said := string(s.out)
	speakers.Put(s)
	return said
}

var speakers = sync.Pool{New: func() any { return new(speaker) }}

type speaker struct {
	*Language
	escapeWords, escapeArguments func(string) string
	out                          []byte
	formDepth                    int
	stack                        []value // the arguments of the patterns being said
}

// scope is what a pattern's names stand for.
type scope struct {
	names  []string
	values []value
	form   string
	number value // for #
}

func (c *scope) get(name string) value {
	switch i := slices.Index(c.names, name); {
	case name == askedForm:
		return text(c.form)
	case name == "#":
		return c.number
	case i < 0 || i >= len(c.values):
		return ""
	default:
		return c.values[i]
	}
}

func (s *speaker) write(words string, escape func(string) string) {
	if escape != nil {
		words = escape(words)
	}
	s.out = append(s.out, words...)
}

func (s *speaker) say(v value, form string) {
	k, body := v.open()
	switch {
	case form == "capital" || form == "sentence":
		s.sayCapitalised(v, "", form == "sentence")
	case form != "" && form != strings.ToLower(form):
		s.sayCapitalised(v, strings.ToLower(form), false)
	case k == messageKind:
		_, pattern, arguments := first(body)
		s.sayPattern(Pattern(pattern), arguments, form)
	case k == listKind:
		s.sayList(body, form)
	case k == nounKind:
		s.sayForm(cmp.Or(s.Forms[form], English.Forms[form], "{name}"), s.nounScope(body))
	case k == numberKind && form != "" && s.Forms[form] != "":
		s.sayForm(s.Forms[form], scope{names: []string{"count"}, values: []value{v}})
	case k == numberKind:
		s.write(s.digits(body, form == "number"), nil)
	case k == markupKind:
		s.write(body, nil)
	default:
		s.write(body, s.escapeArguments)
	}
}

func (s *speaker) sayPattern(english Pattern, arguments, form string) {
	original, below := english.parse(), len(s.stack)
	s.stack = appendValues(s.stack, arguments)
	pieces := original.pieces
	if translated := s.Messages[english]; translated != "" {
		pieces = translated.parse().pieces
	}
	s.sayPieces(pieces, scope{names: original.names, values: s.stack[below:], form: form})
	s.stack = s.stack[:below]
}

// sayForm gives up on forms that call each other in a circle, which a translation could bring about.
func (s *speaker) sayForm(form Pattern, in scope) {
	const deepest = 16
	if s.formDepth++; s.formDepth <= deepest {
		s.sayPieces(form.parse().pieces, in)
	}
	s.formDepth--
}

func (s *speaker) sayPieces(pieces []piece, in scope) {
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.name == "":
			s.write(p.words, s.escapeWords)
		case p.cases != nil:
			inner, v := in, in.get(p.name)
			if p.form == "plural" {
				inner.number = countOf(v)
			}
			s.sayPieces(s.choose(p, v), inner)
		case p.form == askedForm:
			s.say(in.get(p.name), in.form)
		default:
			s.say(in.get(p.name), p.form)
		}
	}
}

func (s *speaker) choose(p *piece, v value) []piece {
	var keys []string
	switch k, body := v.open(); {
	case p.form == "plural":
		digits := countOf(v).body()
		if n, err := strconv.Atoi(digits); err == nil {
			keys = []string{"=" + digits, s.Plural(max(n, -n))}
		}
	case p.form == "ending":
		for word := strings.ToLower(s.plain(v)); word != ""; word = word[1:] {
			keys = append(keys, word)
		}
	case k == nounKind:
		fields := s.nounScope(body)
		keys = []string{fields.get("gender").body()}
	default:
		keys = []string{cmp.Or(body, "none")}
	}
	for _, key := range append(keys, "other") {
		if i := slices.IndexFunc(p.cases, func(b branch) bool { return b.key == key }); i >= 0 {
			return p.cases[i].pieces
		}
	}
	return nil
}

// plain says a value apart from the sentence, and unescaped.
func (s *speaker) plain(v value) string {
	aside := speaker{Language: s.Language, formDepth: s.formDepth}
	aside.say(v, "")
	return string(aside.out)
}

func (s *speaker) sayCapitalised(v value, form string, fullStop bool) {
	start := len(s.out)
	s.say(v, form)
	if len(s.out) == start {
		return
	}
	var room [utf8.UTFMax]byte
	letter, size := utf8.DecodeRune(s.out[start:])
	s.out = slices.Replace(s.out, start, start+size, utf8.AppendRune(room[:0], unicode.ToUpper(letter))...)
	if last := s.out[len(s.out)-1]; fullStop && last != '.' && last != '?' && last != '!' {
		s.out = append(s.out, '.')
	}
}

func (s *speaker) sayList(row, form string) {
	values := appendValues(make([]value, 0, 8), row)
	if len(values) < 2 {
		return
	}
	beforeLast, between, items := values[0], values[1], values[2:]
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			s.say(beforeLast, "")
		default:
			s.say(between, "")
		}
		s.say(item, form)
	}
}

func (s *speaker) digits(number string, grouped bool) string {
	if len(number) <= 2 {
		return number
	}
	whole, fraction, hasFraction := strings.Cut(number, ".")
	for at := len(whole) - 3; grouped && at > 0 && whole[at-1] != '-'; at -= 3 {
		whole = whole[:at] + s.GroupMark + whole[at:]
	}
	if hasFraction {
		return whole + s.DecimalMark + fraction
	}
	return whole
}
