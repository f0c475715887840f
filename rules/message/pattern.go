package message

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Pattern is a sentence with its arguments in braces, in a subset of ICU's MessageFormat:
//
//	The witch moves {spaces, plural, one {# space} other {# spaces}} and finds {token, some}.
//
// Every constant of this type is found by the catalogue's test, which asks for its translations. What follows "##"
// tells two meanings apart, and is not shown: "Open##a game that has not ended".
type Pattern string

// piece is a run of words, or an argument.
type piece struct {
	words string
	at    int    // where the words begin in the pattern
	name  string // of the argument; "#" is the number that a plural chose by
	form  string
	cases []branch
}

// branch is one case of a plural, a select or an ending.
type branch struct {
	key    string
	pieces []piece
}

type parsed struct {
	pattern Pattern
	pieces  []piece
	names   []string // in the order of their first appearance
	forms   []string
	err     error
}

var (
	parsedPatterns sync.Map // by pattern; the source and the catalogue bound their number
	// recentPatterns stands before that map, which is too slow to ask for every sentence of a long replay.
	recentPatterns [1024]atomic.Pointer[parsed]
	patternSeed    = maphash.MakeSeed()
)

func (p Pattern) parse() *parsed {
	slot := &recentPatterns[maphash.String(patternSeed, string(p))%uint64(len(recentPatterns))]
	read := slot.Load()
	if read == nil || read.pattern != p {
		read = p.parseOnce()
		slot.Store(read)
	}
	return read
}

func (p Pattern) parseOnce() *parsed {
	if known, ok := parsedPatterns.Load(p); ok {
		return known.(*parsed)
	}
	p = Pattern(strings.Clone(string(p))) // it may be a slice of a long message
	shown, _, _ := strings.Cut(string(p), "##")
	r := reader{parsed: parsed{pattern: p}, text: shown}
	if r.pieces = r.run(false); r.at < len(r.text) {
		r.fail("a closing brace has no opening one")
	}
	parsedPatterns.Store(p, &r.parsed)
	return &r.parsed
}

// Arguments names the pattern's arguments in order, and the forms that it asks of them. It fails on bad syntax.
func (p Pattern) Arguments() (names, forms []string, err error) {
	read := p.parse()
	return slices.Clone(read.names), slices.Clone(read.forms), read.err
}

// Reword changes each run of words in the pattern, and leaves its arguments alone.
func (p Pattern) Reword(change func(words string) string) Pattern {
	var out strings.Builder
	done := 0
	var walk func([]piece)
	walk = func(pieces []piece) {
		for _, piece := range pieces {
			if piece.words != "" && piece.at >= done { // several keys may share one case
				out.WriteString(string(p[done:piece.at]) + change(piece.words))
				done = piece.at + len(piece.words)
			}
			for _, branch := range piece.cases {
				walk(branch.pieces)
			}
		}
	}
	walk(p.parse().pieces)
	return Pattern(out.String()) + p[done:]
}

type reader struct {
	parsed
	text string
	at   int
}

func (r *reader) fail(why string) {
	if r.err == nil {
		r.err = fmt.Errorf("%s at byte %d of %q", why, r.at, r.text)
	}
	r.at = len(r.text)
}

// until takes the text up to one of some signs, and that sign, which is 0 at the end.
func (r *reader) until(signs string) (string, byte) {
	rest := r.text[r.at:]
	i := strings.IndexAny(rest, signs)
	if i < 0 {
		r.at = len(r.text)
		return rest, 0
	}
	r.at += i + 1
	return rest[:i], rest[i]
}

// run reads up to a closing brace, which it leaves.
func (r *reader) run(inPlural bool) (pieces []piece) {
	signs := "{}"
	if inPlural {
		signs += "#"
	}
	for {
		at := r.at
		words, sign := r.until(signs)
		if words != "" {
			pieces = append(pieces, piece{words: words, at: at})
		}
		switch sign {
		case '#':
			pieces = append(pieces, piece{name: "#"})
		case '{':
			pieces = append(pieces, r.argument(inPlural))
		case '}':
			r.at--
			return pieces
		default:
			return pieces
		}
	}
}

func (r *reader) argument(inPlural bool) (p piece) {
	name, sign := r.until(",{}")
	if p.name = strings.TrimSpace(name); p.name == "" || strings.ContainsAny(p.name, " :") {
		r.fail("an argument needs a name of one word")
	}
	if p.name != askedForm && !slices.Contains(r.names, p.name) {
		r.names = append(r.names, p.name)
	}
	if sign == ',' {
		p.form, sign = r.until(",{}")
		p.form = strings.TrimSpace(p.form)
	}
	switch chooses := p.form == "plural" || p.form == "select" || p.form == "ending"; {
	case chooses && sign == ',':
		p.cases = r.branches(inPlural || p.form == "plural")
	case chooses || sign != '}':
		r.fail("an argument is not closed, or lacks its cases")
	case p.form != "" && !slices.Contains(builtInForms, p.form):
		r.forms = append(r.forms, strings.ToLower(p.form))
	}
	return p
}

func (r *reader) branches(inPlural bool) (cases []branch) {
	for {
		keys, sign := r.until("{}")
		if sign != '{' {
			if sign == 0 || strings.TrimSpace(keys) != "" || !slices.ContainsFunc(cases, func(b branch) bool { return b.key == "other" }) {
				r.fail(`the cases are not closed, or lack "other"`)
			}
			return cases
		}
		pieces := r.run(inPlural)
		r.until("}")
		for _, key := range strings.Fields(keys) {
			cases = append(cases, branch{key, pieces})
		}
	}
}
