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
		if path := []string{sort.Home, key}; s.variant != variant && len(d.patch(s.variant).Get(path...).All()) > 0 {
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
		gone[s.view.Get(sort.Entry(key)...)] = true
	}
	for _, m := range s.mentionsOf(s.view, sort, key) {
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
	if sort.Name == gamefile.OwnTerrain {
		s.paintOver(key)
	}
	dropAll(s.view, gone)
	s.dropOrphanedNames()
}

// paintOver makes ground of a terrain's cells.
func (s *session) paintOver(terrain string) {
	signs := gamefile.OwnSigns(s.before)
	for _, section := range Keys(s.view.Get("sections")) {
		var names, cells []string
		grid := gridOf(s.view, section)
		for cell, sign := range grid.All() {
			if key, own := signs[sign]; own && key == terrain {
				grid.set(cell, ground)
				names, cells = append(names, cell.String()), append(cells, cell.In(section))
			}
		}
		if cells != nil {
			gamefile.Set(s.view, mapPath(section), grid.node())
			s.note(Note{Said: message.New("in {section, inline} there will be ground on {cells}", s.noun(gamefile.Section, section), Some(names)), Path: mapPath(section), Cells: cells})
		}
	}
}

// dropOrphanedNames removes the names of things that went with their list, as cards do with their deck.
func (s *session) dropOrphanedNames() {
	for _, sort := range s.game.Sorts {
		if sort.Within == "" {
			continue
		}
		left := newList(sort.Keys(s.view))
		for _, key := range sort.Keys(s.before) {
			if !left.has[key] {
				gamefile.Set(s.view, sort.Entry(key), nil)
			}
		}
	}
}
