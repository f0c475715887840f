// Package edit makes the structural edits of a scenario: those that reach from one key into others, or from the
// standard game into its variants. It expects a document in the one spelling that gamefile's Respell gives.
package edit

import (
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Standard is the key of the standard game, where that of a variant is asked for.
const Standard = ""

// Document is a scenario file. Edits leave it as it is, and return another.
type Document struct {
	Game *gamefile.Game
	Root *tree.Node
}

// Result is an edited document, and what the edit cost.
type Result struct {
	Root *tree.Node
	// Key is that of the thing which the edit renamed.
	Key   string
	Costs []Note
}

// Note is a sentence about a place in one edition.
type Note struct {
	Said    message.Message
	Variant string
	Path    []string
	Cells   []string
	// Severity is set if the place is left with a problem to mend.
	Severity rules.Severity
}

// View is the file as a variant plays it. It shares its nodes with the document.
func (d Document) View(variant string) *tree.Node {
	base := d.Root.Without("variants")
	if patch := d.patch(variant); gamefile.IsMap(patch) {
		return tree.Merge(base, patch)
	}
	return base
}

func (d Document) patch(variant string) *tree.Node {
	if variant == Standard {
		return nil
	}
	return d.Root.Get("variants", variant)
}

// Variants lists the keys of the variants that can be edited.
func (d Document) Variants() (keys []string) {
	for _, patch := range d.Root.Get("variants").All() {
		if patch.Key != Standard && (patch.Kind == tree.Map || patch.Kind == tree.Null) && !slices.Contains(keys, patch.Key) {
			keys = append(keys, patch.Key)
		}
	}
	return keys
}

// reach lists the editions that an edit to one of them changes, that one first.
func (d Document) reach(variant string) []string {
	if variant != Standard {
		return []string{variant}
	}
	return append([]string{Standard}, d.Variants()...)
}

// session is one edition while it is edited.
type session struct {
	game    *gamefile.Game
	variant string
	// view is changed in place. before and standard are this edition and the standard game as they were.
	view, before, standard *tree.Node
	notes                  []Note
}

func (d Document) open(variant string) *session {
	view := d.View(variant)
	return &session{game: d.Game, variant: variant, view: view.Clone(), before: view, standard: d.View(Standard)}
}

func (s *session) subject(path []string) message.Message {
	return s.game.Subject(gamefile.Edition{View: s.before}, path)
}

func (s *session) note(note Note) {
	note.Variant, note.Said = s.variant, message.Sentence(note.Said)
	s.notes = append(s.notes, note)
}

// change makes the same edit to each edition that it reaches, as that is played, and works the patches out again.
func (d Document) change(variant string, edit func(*session) error) (Result, error) {
	result := Result{Root: d.Root.Clone()}
	for _, key := range d.reach(variant) {
		s := d.open(key)
		if err := edit(s); err != nil {
			return Result{}, err
		}
		result.Costs = append(result.Costs, s.notes...)
		if key == Standard {
			s.dropEmptied(nil, s.view, s.before, nil)
			result.Root = withBase(result.Root, s.view)
			continue
		}
		base := result.Root.Without("variants")
		s.dropEmptied(nil, s.view, s.before, base)
		s.dropEmptied(nil, s.view, s.standard, base)
		setPatch(result.Root, key, patchFor(base, s.view, d.patch(key)))
	}
	result.Costs = Distinct(result.Costs)
	return result, nil
}

// withBase gives a base the variants of a document, in their old place.
func withBase(root, base *tree.Node) *tree.Node {
	if variants := root.Get("variants"); variants != nil {
		base.Children = slices.Insert(base.Children, min(slices.Index(root.Children, variants), len(base.Children)), variants)
	}
	return base
}

func setPatch(root *tree.Node, variant string, patch *tree.Node) {
	if old := root.Get("variants", variant); old.Kind == tree.Map || len(patch.Children) > 0 {
		old.Kind, old.Children = tree.Map, patch.Children
	}
}

// dropEmptied removes the lists and maps that an edit has emptied, unless the base has them:
// a variant that removed those as a whole would miss what the base puts there later.
func (s *session) dropEmptied(path []string, now, before, base *tree.Node) {
	if !gamefile.IsMap(now) {
		return
	}
	old, inBase := before.ByKey(), base.ByKey()
	now.Children = slices.DeleteFunc(now.Children, func(child *tree.Node) bool {
		if len(old[child.Key].All()) == 0 {
			return false
		}
		at := gamefile.Below(path, child.Key)
		s.dropEmptied(at, child, old[child.Key], inBase[child.Key])
		sort, defines := s.game.SortAt(at)
		return (!defines || sort.IsBuiltIn(s.view, child.Key)) && !child.IsScalar() && len(child.Children) == 0 && inBase[child.Key] == nil
	})
}

// Distinct leaves out what is said twice of one edition, and what is said of a variant as of the standard game.
func Distinct(notes []Note) []Note {
	type saying struct {
		variant string
		said    message.Message
	}
	seen := map[saying]bool{}
	return slices.DeleteFunc(notes, func(note Note) bool {
		repeats := seen[saying{note.Variant, note.Said}] || seen[saying{Standard, note.Said}]
		seen[saying{note.Variant, note.Said}] = true
		return repeats
	})
}

// dropAll removes some values from wherever they stand below a node.
func dropAll(node *tree.Node, gone map[*tree.Node]bool) {
	node.Children = slices.DeleteFunc(node.Children, func(child *tree.Node) bool { return gone[child] })
	for _, child := range node.Children {
		dropAll(child, gone)
	}
}

func text(value string) *tree.Node { return &tree.Node{Kind: tree.Text, Value: value} }
