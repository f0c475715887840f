package edit

import (
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Revert takes back one difference of a variant from the standard game, and leaves its others. In a map, that is
// the terrain of some cells, or without cells its size.
func (d Document) Revert(variant string, path, cells []string) (Result, error) {
	if variant == Standard || len(path) == 0 {
		return Result{}, message.Errorf("only a difference of a variant can be taken back")
	}
	result, err := d.change(variant, func(s *session) error {
		standard, resized := Align(s.game, s.standard, s.view)
		sort, defines := s.game.SortAt(path)
		isMap := s.game.FormOf(path) == gamefile.Terrain
		size := slices.IndexFunc(resized, func(r Resized) bool { return isMap && r.Section == path[1] })
		switch {
		case size >= 0 && len(cells) == 0:
			s.revertSize(resized[size])
		case Same(s.game, s.view, path, standard.Get(path...), s.view.Get(path...)):
			return message.Errorf("the variant does not differ from the standard game there")
		case isMap && len(cells) > 0 && gridOf(s.view, path[1]).Size() == gridOf(standard, path[1]).Size():
			s.revertCells(standard, path[1], cells)
		case defines && sort.Defines(s.view, path[1]) && !sort.Defines(standard, path[1]):
			s.delete(sort, path[1])
		case defines && s.view.Get(path...) == nil:
			s.restore(standard, sort, path[1])
		case len(path) == 3 && path[0] == "sections" && path[2] == "passages":
			s.revertPassages(standard, path[1], func(*tree.Node) bool { return true })
		case defines:
			s.revertDefinition(standard, path)
		default:
			s.revertValue(standard, path)
			s.dropOrphanedNames()
		}
		s.settle(nil, s.view, s.standard, path)
		return nil
	})
	if err == nil {
		d.dropOrphanedImages(result.Root)
	}
	return result, err
}

// revertDefinition leaves the thing's name and wording, which are differences of their own.
func (s *session) revertDefinition(standard *tree.Node, path []string) {
	s.revertValue(standard, path)
	for _, key := range Keys(s.before.Get(path...), standard.Get(path...)) {
		if at := gamefile.Below(path, key); s.game.Key(at).Cosmetic {
			gamefile.Set(s.view, at, s.before.Get(at...))
		}
	}
}

// revertValue spells out the defaults above the value: a throw with one weight has no others.
func (s *session) revertValue(standard *tree.Node, path []string) {
	value := standard
	for n, key := range path {
		at := path[: n+1 : n+1]
		if value = value.Get(key); n == len(path)-1 {
			break
		}
		if value = s.game.OrDefault(standard, at, value); s.view.Get(at...) == nil {
			gamefile.Set(s.view, at, s.game.OrDefault(s.view, at, nil))
		}
	}
	gamefile.Set(s.view, path, value)
}

// settle writes as the standard game does whatever means the same by now, at or above the path, so that it leaves the patch.
func (s *session) settle(at []string, own, standard *tree.Node, path []string) {
	for _, key := range Keys(own, standard) {
		inner := gamefile.Below(at, key)
		onPath := len(inner) <= len(path) && slices.Equal(inner, path[:len(inner)])
		changed := !tree.Equal(s.before.Get(inner...), own.Get(key))
		switch {
		case !onPath && !changed:
		case Same(s.game, s.view, inner, own.Get(key), standard.Get(key)):
			gamefile.Set(own, []string{key}, standard.Get(key))
		case gamefile.IsMap(own.Get(key)):
			s.settle(inner, own.Get(key), standard.Get(key), path)
		}
	}
}

// revertSize brings back what the standard game has on the cells that the variant had cut off.
func (s *session) revertSize(r Resized) {
	back := Resized{Section: r.Section, Margins: r.Margins.inverse(), From: r.To, To: r.From}
	s.resize(r.Section, back.Margins)
	losses := s.notes
	s.follow(resizeAll(s.game, resizeAll(s.game, s.standard, []Resized{r}), []Resized{back}), s.standard)
	s.notes = losses

	// The table may have slid to keep the section's ground in place.
	places, standard := placesOf(s.view), placesOf(s.standard)
	if place, laid := places[r.Section]; laid {
		place.at = place.at.minus(back.Margins.turned(place.rotate).shift())
		places[r.Section] = place
		slid := s.view.Clone()
		places.write(slid, standard.corner().minus(places.corner()))
		if placesOf(slid).agreeWith(standard) > placesOf(s.view).agreeWith(standard) {
			s.view = slid
		}
	}
}

func (s *session) revertCells(standard *tree.Node, section string, cells []string) {
	chosen := newList(cells)
	grid, original := gridOf(s.view, section), gridOf(standard, section)
	for cell, sign := range original.All() {
		if chosen.has[cell.In(section)] {
			grid.set(cell, sign)
		}
	}
	gamefile.Set(s.view, mapPath(section), grid.node())
	s.revertPassages(standard, section, func(passage *tree.Node) bool {
		return slices.ContainsFunc(body(passage), func(cell Point) bool { return chosen.has[cell.In(section)] })
	})
}

// revertPassages makes some passages as in the standard game, with the cells of their bodies.
func (s *session) revertPassages(standard *tree.Node, section string, chosen func(*tree.Node) bool) {
	path := []string{"sections", section, "passages"}
	own, original := s.view.Get(path...), standard.Get(path...)
	grid, originalGrid := gridOf(s.view, section), gridOf(standard, section)
	passages, mine, theirs := &tree.Node{Kind: tree.List}, listOf(own), listOf(original)
	for i, passage := range slices.Concat(gamefile.Items(original), gamefile.Items(own)) {
		isOriginal, shared := i < len(theirs.items), mine.has[passage.Value] && theirs.has[passage.Value]
		reverts := !shared && chosen(passage)
		if isOriginal && (shared || reverts) || !isOriginal && !shared && !reverts {
			passages.Children = append(passages.Children, text(passage.Value))
		}
		for _, cell := range body(passage) {
			if reverts {
				grid.set(cell, originalGrid.At(cell))
			}
		}
	}
	if own != nil || len(passages.Children) > 0 {
		gamefile.Set(s.view, path, passages)
	}
	if grid != nil {
		gamefile.Set(s.view, mapPath(section), grid.node())
	}
}

// restore brings a thing back with all that went when it was deleted.
func (s *session) restore(standard *tree.Node, sort gamefile.Sort, key string) {
	without := session{game: s.game, view: standard.Clone(), before: standard}
	without.delete(sort, key)
	s.follow(without.view, standard)
	s.notes = nil
}
