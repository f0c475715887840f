package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/words"
)

func (d Document) sort(name string) (gamefile.Sort, error) {
	sort, known := d.Game.Sort(name)
	if !known {
		return sort, message.Errorf("the scenario has no {thing} that could be changed", fmt.Sprintf("%.40s", name))
	}
	return sort, nil
}

func (d Document) mustDefine(view *tree.Node, thing, key string) (gamefile.Sort, error) {
	sort, err := d.sort(thing)
	if err == nil && !sort.Defines(view, key) {
		err = notDefined(sort, key)
	}
	return sort, err
}

func notDefined(sort gamefile.Sort, key string) error {
	return message.Errorf("the scenario has no {thing} of its own called {key}", message.Term(sort.Term), message.Quote(key))
}

func (s *session) noun(thing, key string) message.Noun {
	sort, _ := s.game.Sort(thing)
	return sort.Noun(s.before, key)
}

func (s *session) errorf(cause message.Message) error {
	if s.variant == Standard {
		return message.Errorf("{cause}", cause)
	}
	name := gamefile.OneLine(s.before.Get("name").String())
	if name == "" {
		name = gamefile.Title(s.variant)
	}
	return message.Errorf("in the variant “{variant}”, {cause}", name, cause)
}

// isShared reports a sort that the file has once, and that no variant can change.
func isShared(sort gamefile.Sort) bool {
	return sort.Name == gamefile.Variant || sort.Name == gamefile.Image
}

// layers are the parts of the file that an edition's edits reach, as they are written: the base, and patches.
func (d Document) layers(variant string) (layers []*tree.Node) {
	for _, key := range d.reach(variant) {
		if key == Standard {
			layers = append(layers, d.Root)
		} else {
			layers = append(layers, d.patch(key))
		}
	}
	return layers
}

// Spelling finds a thing that any edition defines, in any letter case, and returns its key.
func (d Document) Spelling(thing, key string) (string, bool) {
	sort, _ := d.Game.Sort(thing)
	for _, defined := range sort.Keys(d.layers(Standard)...) {
		if strings.EqualFold(defined, key) {
			return defined, true
		}
	}
	return key, false
}

// Named has, in lower case, the keys of a sort's things that any edition names for more than to describe them.
func (d Document) Named(sort gamefile.Sort) map[string]bool {
	named := map[string]bool{}
	for _, layer := range d.layers(Standard) {
		for _, m := range d.Game.Scope(d.Root, layer).Mentions(layer) {
			if m.Names(sort, m.Key) && !slices.Equal(m.Path, sort.Entry(m.Key)) {
				named[strings.ToLower(m.Key)] = true
			}
		}
	}
	return named
}

// isFree reports whether a thing can take a key without meeting another, or what a deleted one left behind.
func (d Document) isFree(sort gamefile.Sort, key, own string) bool {
	if strings.EqualFold(key, own) {
		return true
	}
	_, taken := d.Spelling(sort.Name, key)
	return !taken && !d.Game.Vocabulary.Reserves(sort.NamedBy, key)
}

// freeKey makes a key for a name: "The old mill" gives "old-mill", or "old-mill-2" if that is taken.
// No phrase could take it for a thing of another sort.
func (d Document) freeKey(sort gamefile.Sort, name, own string, avoid ...string) string {
	stem := name
	if !sort.KeyIsName {
		stem = keyFor(name, sort.Name)
	}
	isTaken := func(key string) bool {
		return slices.Contains(avoid, key) || slices.ContainsFunc(append([]string{sort.Name}, sort.Rivals...), func(thing string) bool {
			rival, _ := d.Game.Sort(thing)
			return !d.isFree(rival, key, own)
		})
	}
	if slices.ContainsFunc(d.Game.Vocabulary.Derived, func(family words.Derived) bool { return strings.HasPrefix(stem+"-", family.Prefix) }) && isTaken(stem+"-2") {
		stem = sort.Name + "-" + stem // it begins as a whole family of keys does, which no number would help
	}
	key := stem
	for n := 2; isTaken(key); n++ {
		key = stem + "-" + strconv.Itoa(n)
	}
	return key
}

// longestStem is in bytes, and leaves room for a number within the limit of a key.
const longestStem = 40

var spelledOut = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "'", "", "’", "")

// keyFor drops the accents of Latin letters, which makes a key easy to type. Other scripts need their marks.
func keyFor(name, fallback string) string {
	var plain []rune
	for _, r := range norm.NFKD.String(spelledOut.Replace(strings.ToLower(name))) {
		if !unicode.IsMark(r) || len(plain) > 0 && unicode.IsLetter(plain[len(plain)-1]) && !unicode.Is(unicode.Latin, plain[len(plain)-1]) {
			plain = append(plain, r)
		}
	}
	words := strings.FieldsFunc(norm.NFC.String(strings.ToLower(string(plain))), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	if len(words) > 1 && words[0] == "the" {
		words = words[1:]
	}
	if len(words) == 0 || !unicode.IsLetter([]rune(words[0])[0]) {
		words = slices.Insert(words, 0, fallback)
	}
	key := strings.Join(words, "-")
	return strings.TrimRight(strings.ToValidUTF8(key[:min(len(key), longestStem)], ""), "-")
}
