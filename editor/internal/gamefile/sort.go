package gamefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/words"
)

// The names of the sorts that general code speaks of.
const (
	Variant    = "variant"
	Image      = "image"
	Section    = "section"
	Token      = "token"
	OwnTerrain = "terrain"
)

// Sort is a sort of thing that a file defines under a key, and mentions by that key.
type Sort struct {
	Name string
	// Home is the top-level key under which the things are defined.
	Home string
	// Within is set in its place for things that the entries of another sort list, as decks do cards.
	Within string
	// NamesApart is the key under `names` that says what the things are called, if their definitions have no room for that.
	NamesApart string
	// Term is the sort as a noun.
	Term message.Pattern
	// NamedBy is what a phrase's reference to one is to. Rivals are the sorts that some blank takes as well.
	NamedBy words.Thing
	Rivals  []string
	// Idle says that nothing names a thing. It is empty for a sort whose things do something all the same.
	Idle message.Pattern
	// KeyIsName is true if a key may be any text, so that there is no other name.
	KeyIsName bool
	// BuiltIn finds a thing that needs no definition. An entry under Home then only changes it.
	BuiltIn func(view *tree.Node, key string) (message.Noun, bool)
	// Unnamed is what a thing without a name is called, if not by its key as a title.
	Unnamed func(key string) message.Noun
	// Ordered says that the things have changed their order. It is empty if their order does not matter.
	Ordered message.Pattern
	// TokenPrefix is set if each thing brings a token, whose key is this and the thing's. That token holds the name.
	TokenPrefix string
}

// Sort finds a sort by its name.
func (g *Game) Sort(name string) (Sort, bool) {
	return g.findSort(func(s Sort) bool { return s.Name == name })
}

// SortAt finds the sort of the thing that is defined at a path.
func (g *Game) SortAt(path []string) (Sort, bool) {
	return g.findSort(func(s Sort) bool { return len(path) == 2 && s.Home != "" && s.Home == path[0] })
}

// SortNamedAt finds the sort of the thing whose name and looks stand at a path, apart from its definition.
func (g *Game) SortNamedAt(path []string) (Sort, bool) {
	return g.findSort(func(s Sort) bool { return len(path) == 3 && s.NamesApart != "" && slices.Equal(s.Entry(path[2]), path) })
}

func (g *Game) findSort(test func(Sort) bool) (Sort, bool) {
	if i := slices.IndexFunc(g.Sorts, test); i >= 0 {
		return g.Sorts[i], true
	}
	return Sort{}, false
}

// Keys lists the things that some views or patches define, or remove.
func (s Sort) Keys(layers ...*tree.Node) (keys []string) {
	for _, layer := range layers {
		if s.Within == "" {
			for _, entry := range layer.Get(s.Home).All() {
				keys = append(keys, entry.Key)
			}
			continue
		}
		for _, list := range layer.Get(s.Within).All() {
			for _, member := range Items(list) {
				if list.Kind == tree.Map {
					keys = append(keys, member.Key)
				} else {
					keys = append(keys, member.String())
				}
			}
		}
	}
	return keys
}

// IsBuiltIn reports whether a thing needs no definition in this view.
func (s Sort) IsBuiltIn(view *tree.Node, key string) bool {
	_, builtIn := s.builtIn(view, key)
	return builtIn
}

func (s Sort) builtIn(view *tree.Node, key string) (message.Noun, bool) {
	if s.BuiltIn == nil {
		return message.Noun{}, false
	}
	return s.BuiltIn(view, key)
}

// Defines reports whether a view has a thing of the designer's own by this key.
func (s Sort) Defines(view *tree.Node, key string) bool {
	return slices.Contains(s.Keys(view), key) && !s.IsBuiltIn(view, key)
}

// Entry is the map that holds a thing's name.
func (s Sort) Entry(key string) []string {
	switch {
	case s.TokenPrefix != "":
		return []string{"tokens", s.TokenPrefix + key}
	case s.NamesApart != "":
		return []string{"names", s.NamesApart, key}
	}
	return []string{s.Home, key}
}

// NamePath is where a thing's name stands.
func (s Sort) NamePath(key string) []string { return Below(s.Entry(key), "name") }

// Path is where a thing is defined, or for one that others list, where it is described.
func (s Sort) Path(key string) []string {
	if s.Within != "" {
		return s.Entry(key)
	}
	return []string{s.Home, key}
}

// Noun is what people call a thing.
func (s Sort) Noun(view *tree.Node, key string) message.Noun {
	entry := view.Get(s.Entry(key)...)
	name := OneLine(entry.Get("name").String())
	switch noun, builtIn := s.builtIn(view, key); {
	case s.KeyIsName:
		name = key
	case name == "" && builtIn:
		return noun
	case name == "" && s.Unnamed != nil:
		return s.Unnamed(key)
	}
	gender, _ := message.ParseGender(entry.Get("gender").String()) // the check reports one that is unknown
	return message.Own(message.Term(s.Term), cmp.Or(name, Title(key)), OneLine(entry.Get("plural").String()), gender)
}

// Title reads the key "old-mill" as "Old mill".
func Title(key string) string {
	first, size := utf8.DecodeRuneInString(key)
	if size == 0 {
		return ""
	}
	return strings.NewReplacer("-", " ", "_", " ").Replace(string(unicode.ToUpper(first)) + key[size:])
}

// OneLine tidies the spaces in a name. It is empty for one that has nothing to see.
func OneLine(name string) string {
	unseen := func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc) }
	if strings.TrimFunc(name, unseen) == "" {
		return ""
	}
	return strings.Join(strings.Fields(name), " ")
}
