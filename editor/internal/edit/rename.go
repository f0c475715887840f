package edit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// LongestName is in characters.
const LongestName = 200

// Rename gives a thing the name that was typed and, wherever it is mentioned, a key to match. What is built in,
// or comes to a variant from the standard game, stays the same thing under another name, and keeps its key.
// The new key is none of those to avoid.
func (d Document) Rename(variant, thing, key, name string, avoid ...string) (Result, error) {
	sort, err := d.sort(thing)
	if err != nil {
		return Result{}, err
	}
	view := d.View(variant)
	if isShared(sort) {
		variant, view = Standard, d.Root
	}
	switch name = gamefile.OneLine(name); {
	case !sort.Defines(view, key) && !sort.IsBuiltIn(view, key):
		return Result{}, notDefined(sort, key)
	case name == "":
		return Result{}, message.Errorf("a name needs more than spaces")
	case utf8.RuneCountInString(name) > LongestName:
		return Result{}, message.Errorf("the name is longer than the limit of {limit} characters", LongestName)
	}
	renamed, newKey := Document{d.Game, d.Root.Clone()}, key
	if sort.Defines(view, key) && (variant == Standard || !sort.Defines(d.Root, key)) {
		newKey = d.freeKey(sort, name, key, avoid...)
		renamed.Rekey(sort, key, newKey, renamed.layers(variant)...)
	}
	path, layer := sort.NamePath(newKey), renamed.layers(variant)[0]
	// A portal that is called just by its key, such as a colour, is "the blue portal".
	keySaysIt := sort.TokenPrefix != "" && strings.EqualFold(name, newKey) && layer.Get(path...) == nil && d.Root.Get(path...) == nil
	if !sort.KeyIsName && !keySaysIt {
		setName(layer, path, name)
	}
	return Result{Root: renamed.Root, Key: newKey}, nil
}

// setName puts a new name first, where a reader looks for it.
func setName(layer *tree.Node, path []string, name string) {
	isNew := layer.Get(path...) == nil
	layer.Kind = tree.Map
	gamefile.Set(layer, path, text(name))
	if fields := layer.Get(path[:len(path)-1]...); isNew {
		last := len(fields.Children) - 1
		fields.Children = slices.Concat(fields.Children[last:], fields.Children[:last])
	}
}

// ChangeKey gives a thing of any edition another key everywhere, and leaves its name alone.
func (d Document) ChangeKey(thing, from, to string) (*tree.Node, error) {
	sort, err := d.sort(thing)
	from, defined := d.Spelling(thing, from)
	switch {
	case err != nil:
		return nil, err
	case !defined:
		return nil, notDefined(sort, from)
	case to == "" || strings.ContainsFunc(to, func(r rune) bool { return r == '.' || unicode.IsSpace(r) }):
		return nil, message.Errorf("the key of {thing, some} is one word, and {key} is not", message.Term(sort.Term), message.Quote(to))
	case !d.isFree(sort, to, from):
		return nil, message.Errorf("there is already {thing, some} called {key}", message.Term(sort.Term), message.Quote(to))
	}
	renamed := Document{d.Game, d.Root.Clone()}
	renamed.Rekey(sort, from, to, renamed.layers(Standard)...)
	return renamed.Root, nil
}

// Rekey changes a thing's key in place in some layers of the document: its definition, its mentions and the rule text.
func (d Document) Rekey(sort gamefile.Sort, from, to string, layers ...*tree.Node) {
	var mentions [][]gamefile.Mention
	for _, layer := range layers {
		mentions = append(mentions, d.Game.Scope(d.Root, layer).Mentions(layer))
	}
	for i, layer := range layers {
		var changes []gamefile.Change
		for _, m := range mentions[i] {
			if m.Names(sort, from) {
				changes = append(changes, m.WithKey(to))
			}
		}
		gamefile.Rewrite(changes)
		if definition := layer.Get(sort.Home, from); definition != nil {
			definition.Key = to
		}
		if story := layer.Get("text"); story.IsScalar() {
			story.Value = ruletext.Rename(story.Value, sort.Name, from, to)
		}
		d.Game.OwnWords(layer, func(_ []string, words *tree.Node) { words.Value = ruletext.Rename(words.Value, sort.Name, from, to) })
	}
	if tokens, _ := d.Game.Sort(gamefile.Token); sort.TokenPrefix != "" {
		d.Rekey(tokens, sort.TokenPrefix+from, sort.TokenPrefix+to, layers...)
	}
}

// Dependants lists the places that mention a thing, apart from the entries that are filed under its key.
func (d Document) Dependants(thing, key string) (notes []Note) {
	sort, known := d.Game.Sort(thing)
	if !known {
		return nil
	}
	key, _ = d.Spelling(thing, key)
	for i, layer := range d.layers(Standard) {
		s := d.open(d.reach(Standard)[i])
		for _, m := range s.mentionsOf(layer, sort, key) {
			if filed := m.InKey && len(m.Path) == 2 && m.Area == nil || slices.Equal(m.Path, sort.Entry(key)); !filed {
				path := d.Game.Part(m.Path)
				s.notes = append(s.notes, Note{Said: s.subject(path), Variant: s.variant, Path: path})
			}
		}
		notes = append(notes, Distinct(s.notes)...)
	}
	return notes
}

// mentionsOf includes those of the thing's token, and the rule text as one mention.
func (s *session) mentionsOf(view *tree.Node, sort gamefile.Sort, key string) []gamefile.Mention {
	mentions := slices.DeleteFunc(s.game.Scope(s.before).Mentions(view), func(m gamefile.Mention) bool { return !m.Names(sort, key) })
	if story := view.Get("text"); ruletext.Rename(story.String(), sort.Name, key, key+"x") != story.String() {
		mentions = append(mentions, gamefile.Mention{Site: gamefile.Site{Path: []string{"text"}, Node: story}})
	}
	s.game.OwnWords(view, func(path []string, words *tree.Node) {
		if ruletext.Rename(words.Value, sort.Name, key, key+"x") != words.Value {
			mentions = append(mentions, gamefile.Mention{Site: gamefile.Site{Path: path, Node: words}})
		}
	})
	if tokens, _ := s.game.Sort(gamefile.Token); sort.TokenPrefix != "" {
		mentions = append(mentions, s.mentionsOf(view, tokens, sort.TokenPrefix+key)...)
	}
	return mentions
}
