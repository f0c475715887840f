package editor

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"coil/content/languages"
	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/live"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// A Wording is a goal, rule or ending as Coil says it, and as its designer does.
type Wording struct {
	// Path leads to the designer's text.
	Path     []string        `json:"path"`
	Sentence message.Message `json:"sentence"`
	// Printed is that text with its live values filled in. It is empty where Coil's sentence is printed.
	Printed string `json:"printed"`
	// Numbers are what {{number 1}} and so on stand for.
	Numbers []string `json:"numbers,omitempty"`
	// Outdated is true if the rule has changed since the text was written.
	Outdated bool `json:"outdated"`
}

// Wordings lists those of a variant, or of the base for "". A scenario with errors has none.
func (s *Scenario) Wordings(variant string) (all []Wording) {
	e, err := s.edition(variant)
	if err != nil || e.game == nil {
		return nil
	}
	places := s.wordingsByOwner(e.root)
	for _, text := range live.Of(e.game).Texts() {
		if w, found := places[pathKey(text.Owner)]; found && text.Sentence != nil {
			all = append(all, Wording{w.Text, text.Sentence(), *text.Words, w.Numbers(), *text.Words != "" && outdated(e.root, w)})
		}
	}
	return all
}

func (s *Scenario) wordingsByOwner(view *tree.Node) map[string]gamefile.Wording {
	places := map[string]gamefile.Wording{}
	for _, w := range s.game.Wordings(view) {
		places[pathKey(w.Owner)] = w
	}
	return places
}

func outdated(view *tree.Node, w gamefile.Wording) bool {
	stamp := view.Get(w.Stamp...)
	return stamp.IsScalar() && w.Outgrows(stamp.Value, view.Get(w.Text...).String())
}

// Illustrated is Rules for a rule sheet: the designer's own words keep their {{icon}} placeholders, and have their values in a language.
func (s *Scenario) Illustrated(variant string, l *message.Language) (rules.Game, error) {
	game, err := s.Rules(variant)
	if err != nil {
		return nil, err
	}
	e, _ := s.edition(variant) // Rules has found it
	s.game.OwnWords(e.root, func(_ []string, text *tree.Node) {
		if game == e.game && strings.Contains(text.Value, "{{") {
			c := s.compileAsTyped(e.root)
			game = c.game
			s.fillIn(c, e.root, l, true)
		}
	})
	return game, nil
}

// compile also fills in the live values of the designer's own words, so that they read the same wherever they are shown.
func (s *Scenario) compile(view *tree.Node) compiled {
	c := s.compileAsTyped(view)
	if c.game != nil {
		own, _ := languages.Get(c.header.Language) // nil, which is English, for an unknown one
		s.fillIn(c, view, own, false)
	}
	return c
}

// fillIn also takes away words that a variant has from the standard game for a rule that it changes, as they would be untrue.
func (s *Scenario) fillIn(c compiled, view *tree.Node, l *message.Language, keepIcons bool) {
	values := live.Of(c.game)
	texts := slices.DeleteFunc(values.Texts(), func(text live.Text) bool { return *text.Words == "" })
	if len(texts) == 0 {
		return
	}
	names, places, standard := values.Names(), s.wordingsByOwner(view), s.wordingsByOwner(s.root)
	for _, text := range texts {
		var w gamefile.Wording
		if text.Owner != nil {
			w = places[pathKey(text.Owner)]
		}
		if before, found := standard[pathKey(text.Owner)]; found && text.Sentence != nil && inherits(s.root, view, w) && w.Outgrows(before.Basis, *text.Words) {
			*text.Words = ""
		}
		numbers := w.Numbers()
		names.Numbers = len(numbers)
		*text.Words = names.Fill(*text.Words, func(p ruletext.Placeholder) string {
			switch p.Name {
			case "number":
				n, _ := strconv.Atoi(p.Words[0]) // resolved already
				return numbers[n-1]
			case "title":
				return gamefile.OneLine(c.header.Title)
			case "author":
				return gamefile.OneLine(c.header.Author)
			case "icon":
				if keepIcons {
					return p.String()
				}
				return "[" + l.Say(names.Label(p.Words[0])) + "]"
			}
			return l.Say(values.Value(p))
		})
	}
}

// inherits reports whether a view has the standard game's words, and has not taken them for its own.
func inherits(base, view *tree.Node, w gamefile.Wording) bool {
	same := func(path []string) bool { return base.Get(path...).String() == view.Get(path...).String() }
	return same(w.Text) && same(w.Stamp)
}

// checkWordings warns of placeholders that cannot be filled in, and of words whose rule has changed.
func (s *Scenario) checkWordings(e *edition) (problems rules.Problems) {
	names, places := live.Of(e.game).Names(), s.wordingsByOwner(e.root)
	s.game.OwnWords(e.root, func(path []string, text *tree.Node) {
		w := places[pathKey(path[:len(path)-1])]
		subject := s.game.Subject(gamefile.Edition{View: e.root}, path)
		names.Numbers = len(w.Numbers())
		if errs := names.CheckWords(text.Value); len(errs) > 0 {
			problems.Warn(path, "{clause, sentence}", message.New("in {subject}, {problem}##own words", subject, errs[0]))
		}
		if own := e.variant == "" || !inherits(s.root, e.root, w); own && text.Value != "" && slices.Equal(path, w.Text) && outdated(e.root, w) {
			problems.Warn(w.Stamp, "{subject, capital} may be out of date: it was written for {phrases}, which has changed since.",
				subject, message.Quote(e.root.Get(w.Stamp...).Value))
		}
	})
	return problems
}

// stampWordings notes what own words were written for, when an edit changes their rule and nothing has noted that before.
func (s *Scenario) stampWordings(root *tree.Node) {
	worded := false
	s.game.OwnWords(s.root, func([]string, *tree.Node) { worded = true })
	for _, variant := range s.root.Get("variants").All() {
		s.game.OwnWords(variant, func([]string, *tree.Node) { worded = true })
	}
	if !worded || len(root.Get("variants").All()) > MaxVariants {
		return
	}
	after := edit.Document{Game: s.game, Root: root}
	for _, e := range s.editions {
		layer, view := root, root
		if e.variant != "" {
			if layer = root.Get("variants", e.variant); layer == nil {
				continue
			}
			view = after.View(e.variant)
		}
		before := s.wordingsByOwner(e.root)
		for _, w := range s.game.Wordings(view) {
			text := layer.Get(w.Text...).String()
			if text == "" || text != e.root.Get(w.Text...).String() || layer.Get(w.Stamp...) != nil {
				continue
			}
			if basis := cmp.Or(e.root.Get(w.Stamp...).String(), before[pathKey(w.Owner)].Basis); w.Outgrows(basis, text) {
				gamefile.Set(layer, w.Stamp, &tree.Node{Kind: tree.Text, Value: basis})
			}
		}
	}
}

// Arrangement is how a designer wants the rule sheet. Its words are as they were typed.
type Arrangement struct {
	Look string
	// Order has the parts that come first, and LeaveOut those that are not printed.
	Order, LeaveOut []string
}

// Arrangement is that of a variant, or of the base for "".
func (s *Scenario) Arrangement(variant string) Arrangement {
	if e, err := s.edition(variant); err == nil {
		return Arrangement(e.header.Sheet)
	}
	return Arrangement{}
}

// PhrasesOf yields each phrase of a variant, or of the base for "", with the path where it stands.
func (s *Scenario) PhrasesOf(variant string) iter.Seq2[[]string, *words.Phrase] {
	return func(yield func([]string, *words.Phrase) bool) {
		e, err := s.edition(variant)
		if err != nil {
			return
		}
		for site := range s.game.Sites(e.root) {
			if phrase := s.game.Vocabulary.Parse(site.Role, site.Text()); phrase != nil && !yield(site.Path, phrase) {
				return
			}
		}
	}
}
