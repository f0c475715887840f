package edit

import (
	"cmp"
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// follow makes in this edition the changes that lead from one view to another, wherever it has made none of its own.
// It notes where it has.
func (s *session) follow(was, now *tree.Node) { s.view = s.merge(nil, was, now, s.view).Clone() }

func (s *session) merge(path []string, was, now, own *tree.Node) *tree.Node {
	switch {
	case alike(was, now):
		return own
	case alike(was, own) && path != nil, alike(now, own) && path != nil:
		return now
	}
	switch form := s.game.FormOf(path); form {
	case gamefile.Terrain:
		if size := ReadGrid(own).Size(); size.X > 0 && ReadGrid(was).Size() == size && ReadGrid(now).Size() == size {
			return s.mergeTerrain(path, was, now, own)
		}
	case gamefile.Area:
		if was != nil && now != nil && own != nil {
			return s.mergeArea(path, was, now, own)
		}
	case gamefile.Members, gamefile.Phrases:
		if _, defines := s.game.SortAt(path); (!defines || now != nil && own != nil) && !gamefile.IsMap(was) && !gamefile.IsMap(now) && !gamefile.IsMap(own) {
			return s.mergeList(path, form, was, now, own)
		}
	case gamefile.Group:
		if !was.IsScalar() && !now.IsScalar() && !own.IsScalar() {
			fill := func(value *tree.Node) *tree.Node { return s.game.OrDefault(s.view, path, value) }
			return s.mergeKeys(path, fill(was), fill(now), fill(own))
		}
	case gamefile.Whole, gamefile.Definition, gamefile.Clauses:
		if (was == nil || gamefile.IsMap(was)) && gamefile.IsMap(now) && gamefile.IsMap(own) {
			return s.mergeKeys(path, was, now, own)
		}
	}
	if own != nil {
		s.note(Note{Said: ownStays(s.subject(path)), Path: path})
	}
	return own
}

func ownStays(subject message.Message) message.Message {
	return message.New("{subject} stays as the variant has it", subject)
}

func (s *session) mergeKeys(path []string, was, now, own *tree.Node) *tree.Node {
	merged := &tree.Node{Kind: tree.Map}
	inWas, inNow, inOwn := was.ByKey(), now.ByKey(), own.ByKey()
	for _, key := range Keys(own, now) {
		if value := s.merge(gamefile.Below(path, key), inWas[key], inNow[key], inOwn[key]); value != nil {
			entry := *value
			entry.Key = key
			merged.Children = append(merged.Children, &entry)
		}
	}
	if len(merged.Children) == 0 && now == nil {
		return nil
	}
	return merged
}

func (s *session) mergeTerrain(path []string, was, now, own *tree.Node) *tree.Node {
	old, changed, merged := ReadGrid(was), ReadGrid(now), ReadGrid(own)
	var names, cells []string
	for cell, sign := range changed.All() {
		switch {
		case sign == old.At(cell) || sign == merged.At(cell):
		case merged.At(cell) == old.At(cell):
			merged.set(cell, sign)
		default:
			names, cells = append(names, cell.String()), append(cells, cell.In(path[1]))
		}
	}
	if cells != nil {
		said := message.New("in {section, inline}, the variant keeps its own terrain on {cells}", s.noun(gamefile.Section, path[1]), Some(names))
		s.note(Note{Said: said, Path: path, Cells: cells})
	}
	if slices.EqualFunc(merged, changed, slices.Equal) {
		return now
	}
	return merged.node()
}

// Some lists the first few of many cells.
func Some(names []string) message.Message {
	const mostNamed = 6
	if len(names) > mostNamed {
		return message.New("{cells} and {count} more", message.Join(", ", names[:mostNamed]), len(names)-mostNamed)
	}
	return message.Join(", ", names)
}

func (s *session) mergeList(path []string, form gamefile.Form, was, now, own *tree.Node) *tree.Node {
	old, changed, mine := listOf(was), listOf(now), listOf(own)
	if form == gamefile.Phrases {
		// A phrase that the edition has reworded, or a list that it has written anew, is its own affair.
		unrelated := len(old.items) > 0 && len(old.keep(mine).items) == 0
		followed := slices.Clone(changed.items)
		for i, item := range changed.items {
			if i < len(old.items) && !old.has[item] && !changed.has[old.items[i]] && !mine.has[old.items[i]] {
				followed[i] = old.items[i]
			}
		}
		if unrelated || !slices.Equal(followed, changed.items) {
			s.note(Note{Said: ownStays(s.subject(path)), Path: path})
		}
		if changed = newList(followed); unrelated {
			return own
		}
	}
	// Whoever has put the items in another order gives the order.
	merged := changed.with(old, mine)
	if !slices.Equal(old.keep(mine).items, mine.keep(old).items) {
		merged = mine.with(old, changed)
	}
	if len(merged) == 0 && now == nil {
		return nil
	}
	if slices.Equal(merged, listOf(now).items) {
		return now
	}
	result := &tree.Node{Kind: tree.List}
	for _, item := range merged {
		result.Children = append(result.Children, text(item))
	}
	result.CopyNotes(cmp.Or(own, result))
	return result
}

// list is the items of a list, quick to look up.
type list struct {
	items []string
	has   map[string]bool
}

func newList(items []string) list {
	l := list{items, map[string]bool{}}
	for _, item := range items {
		l.has[item] = true
	}
	return l
}

func listOf(node *tree.Node) list {
	var items []string
	for _, item := range gamefile.Items(node) {
		items = append(items, item.String())
	}
	return newList(items)
}

// keep is the items that another list has too.
func (l list) keep(other list) list {
	return newList(slices.DeleteFunc(slices.Clone(l.items), func(item string) bool { return !other.has[item] }))
}

// with removes what was removed from one list to the other, and adds what was added after the item that it follows there.
func (l list) with(from, to list) []string {
	added, before := map[string][]string{}, ""
	for _, item := range to.items {
		if l.has[item] {
			before = item
		} else if !from.has[item] {
			added[before] = append(added[before], item)
		}
	}
	items := added[""]
	for _, item := range l.items {
		if to.has[item] || !from.has[item] {
			items = append(items, item)
		}
		items = append(items, added[item]...)
		delete(added, item)
	}
	return items
}
