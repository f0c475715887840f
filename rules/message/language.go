package message

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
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
	s := speaker{Language: cmp.Or(l, English), escapeWords: escapeWords, escapeArguments: escapeArguments, out: make([]byte, 0, len(m.value))}
	s.say(m.value, "")
	return string(s.out)
}

type speaker struct {
	*Language
	escapeWords, escapeArguments func(string) string
	out                          []byte
	formDepth                    int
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
	case form != strings.ToLower(form):
		s.sayCapitalised(v, strings.ToLower(form), false)
	case k == messageKind:
		var room [8]value
		values := appendValues(room[:0], body)
		if len(values) > 0 {
			s.sayPattern(Pattern(values[0].body()), values[1:], form)
		}
	case k == listKind:
		s.sayList(appendValues(nil, body), form)
	case k == nounKind:
		s.sayForm(cmp.Or(s.Forms[form], English.Forms[form], "{name}"), s.nounScope(body))
	case k == numberKind && s.Forms[form] != "":
		s.sayForm(s.Forms[form], scope{names: []string{"count"}, values: []value{v}})
	case k == numberKind:
		s.write(s.digits(body, form == "number"), nil)
	case k == markupKind:
		s.write(body, nil)
	default:
		s.write(body, s.escapeArguments)
	}
}

func (s *speaker) sayPattern(english Pattern, values []value, form string) {
	original := english.parse()
	pieces := original.pieces
	if translated := s.Messages[english]; translated != "" {
		pieces = translated.parse().pieces
	}
	s.sayPieces(pieces, scope{names: original.names, values: values, form: form})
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
	said := string(s.out[start:])
	if said == "" {
		return
	}
	letter, size := utf8.DecodeRuneInString(said)
	s.out = append(utf8.AppendRune(s.out[:start], unicode.ToUpper(letter)), said[size:]...)
	if last := said[len(said)-1]; fullStop && last != '.' && last != '?' && last != '!' {
		s.out = append(s.out, '.')
	}
}

func (s *speaker) sayList(values []value, form string) {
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
	whole, fraction, hasFraction := strings.Cut(number, ".")
	for at := len(whole) - 3; grouped && at > 0 && whole[at-1] != '-'; at -= 3 {
		whole = whole[:at] + s.GroupMark + whole[at:]
	}
	if hasFraction {
		return whole + s.DecimalMark + fraction
	}
	return whole
}
