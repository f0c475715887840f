package salamamba

import (
	"cmp"
	"slices"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

const mostSuggestions = 12

// refusal finds the words for a fault. The action is nil at the end of a turn.
type refusal struct {
	*State
	fault
	action *written
	text   message.Message // the action's notation
}

func (s *State) explain(f fault, w *written) *rules.Violation {
	r := refusal{State: s, fault: f, action: w, text: message.New("the turn's end##after “before”")}
	v := &rules.Violation{Code: codes[f.code], Cells: s.game.cellNames(f.cell)}
	if w != nil {
		r.text = message.Verbatim(s.Notation(w.Action))
		if w.Verb.grows() && len(s.snake) > 0 {
			trail := s.appendTrail(nil, w.Action)
			v.Cells = append(v.Cells, s.game.cellNames(slices.DeleteFunc(trail, func(c Cell) bool { return c == f.cell })...)...)
		}
		v.Word = r.blame()
	}
	v = v.Say(r.say())
	v.Instead = r.suggestions()
	if f.code >= headIsOut && f.code <= noSuchPiece {
		return v.Say(r.waysToGrow())
	}
	return v
}

// blame picks the word at fault.
func (r refusal) blame() int {
	switch {
	case r.code >= tokenNotNamed:
		if name, found := r.naming(); found {
			return name.word
		}
		return r.action.operand
	case r.code == noSuchScore:
		return r.action.scoreWord
	case r.code >= drawOwed && r.code <= slideOwed:
		return 0
	case r.code >= noStar || r.code == noSuchFace || r.code == magicDieGone || r.cell != Nowhere:
		return r.action.operand
	}
	return 0
}

func (r refusal) naming() (found naming, ok bool) {
	for _, name := range r.action.names {
		if name.cell == r.cell {
			found, ok = name, true
		}
	}
	return found, ok
}

func (r refusal) waysToGrow() message.Message {
	if !r.action.Verb.grows() || r.code == headIsOut {
		return message.Message{}
	}
	var paths []string
	for _, grow := range r.AppendGrows(nil, r.action.Verb) {
		paths = append(paths, grow.Path.String())
	}
	head := r.game.CellName(r.Head().Cell)
	if len(paths) == 0 {
		return message.New("From {cell} she cannot {verb, select, balloon {use the balloon} jug {use the jug} other {grow}} at all.", head, r.action.Verb)
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return message.New("From {cell} she can {verb, select, balloon {use the balloon} jug {use the jug} other {grow}} {paths}.",
		head, r.action.Verb, message.Or(paths))
}

// suggestions lists legal actions, those most like the refused one first.
func (r refusal) suggestions() []string {
	if r.code == tokenNotNamed || r.code == notInBag {
		return r.otherNames()
	}
	type candidate struct {
		text     string
		distance int
	}
	var candidates []candidate
	for _, a := range r.AppendLegal(nil) {
		c := candidate{text: r.Notation(a)}
		if r.action != nil {
			c.distance = r.actionDistance(a, r.action.Action)
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.distance - b.distance })
	var texts []string
	for _, c := range candidates[:min(len(candidates), mostSuggestions)] {
		texts = append(texts, c.text)
	}
	return texts
}

// otherNames offers the same action with each kind that the token at fault can be.
func (r refusal) otherNames() (texts []string) {
	token := &r.tokens[r.game.spaceAt[r.cell]]
	for _, lot := range r.AppendUnseen(nil, r.game.SectionAt(r.cell)) {
		token.Kind = lot.Kind
		texts = append(texts, r.spellOut(r.action))
	}
	return texts
}

func (s *State) actionDistance(a, wanted Action) int {
	const otherVerb, otherGrow, otherMove = 3000, 3, 1000
	switch {
	case a.Verb.grows() && wanted.Verb.grows():
		distance := 2 * pathDistance(a.Path, wanted.Path)
		if a.Verb != wanted.Verb {
			distance += otherGrow
		}
		return distance
	case a.Verb == wanted.Verb:
		x, y := s.game.XY(a.Cell)
		wantedX, wantedY := s.game.XY(wanted.Cell)
		distance := abs(x-wantedX) + abs(y-wantedY) + abs(int(a.Score)-int(wanted.Score))
		if a.Face != wanted.Face && (a.Verb <= UseBook) {
			distance++
		}
		return distance
	case a.Verb.IsMove() || a.Verb == Keep || a.Verb == Roll:
		return otherMove + a.Path.Len()
	}
	return otherVerb
}

// pathDistance counts the steps that differ, and those that one path has beyond the other.
func pathDistance(a, b Path) int {
	distance := abs(a.Len() - b.Len())
	for i := range min(a.Len(), b.Len()) {
		if a.Step(i) != b.Step(i) {
			distance++
		}
	}
	return distance
}

func abs(n int) int { return max(n, -n) }
