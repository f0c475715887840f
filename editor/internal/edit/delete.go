package edit

import (
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// Delete removes a thing with all that rests on it. Any other mention of it stays, as an error to mend:
// a rule that lost a condition would go on working, and do something else.
func (d Document) Delete(variant, thing, key string) (Result, error) {
	view := d.View(variant)
	if sort, _ := d.Game.Sort(thing); isShared(sort) {
		variant, view = Standard, d.Root
	}
	sort, err := d.mustDefine(view, thing, key)
	if err != nil {
		return Result{}, err
	}
	if thing == gamefile.Variant {
		root := d.Root.Clone()
		if gamefile.Set(root, []string{"variants", key}, nil); len(root.Get("variants").Children) == 0 {
			root = root.Without("variants")
		}
		return Result{Root: root}, nil
	}
	result, _ := d.change(variant, func(s *session) error { // the edit cannot fail
		if path := []string{sort.Home, key}; s.variant != variant && gamefile.IsMap(d.patch(s.variant).Get(path...)) {
			s.note(Note{Said: message.New("{subject} has changes of the variant’s own, which are lost too", s.subject(path)), Path: path})
		}
		s.delete(sort, key)
		return nil
	})
	d.dropOrphanedImages(result.Root)
	return result, nil
}

func (s *session) delete(sort gamefile.Sort, key string) {
	gone := map[*tree.Node]bool{s.view.Get(sort.Home, key): true}
	if sort.TokenPrefix != "" {
		gone[s.view.Get(sort.NamePath(key)[:2]...)] = true
	}
	for _, m := range mentionsOf(s.game, s.view, sort, key) {
		var cells []string
		if m.Area != nil {
			cells = []string{Point{m.Area.Min.X, m.Area.Min.Y}.In(key)}
		}
		switch {
		case len(m.Path) >= 2 && gone[s.view.Get(m.Path[:2]...)]:
		case m.Bond == words.Refers:
			said := message.New("{subject} names {thing, inline}, so it must be mended", s.subject(s.game.Part(m.Path)), sort.Noun(s.before, key))
			severity := rules.Error
			if s.game.Key(m.Path).Cosmetic {
				severity = rules.Warning
			}
			s.note(Note{Said: said, Path: m.Path, Cells: cells, Severity: severity})
		default:
			gone[m.Entry] = true
			if loss := s.game.Loss(gamefile.Edition{View: s.before}, m.Path); !loss.IsZero() {
				s.note(Note{Said: loss, Path: m.Path, Cells: cells})
			}
		}
	}
	if path := []string{sort.Home, key, "photo"}; s.view.Get(path...) != nil {
		s.note(Note{Said: s.game.Loss(gamefile.Edition{View: s.before}, path), Path: path})
	}
	dropAll(s.view, gone)
}
