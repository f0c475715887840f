package salamamba

import "coil/rules"

// Token is the token on one of Game.Spaces.
func (s *State) Token(space int) Token { return s.tokens[space] }

// TokenAt is the token on a cell. Its Lie is Gone where there is none.
func (s *State) TokenAt(cell Cell) Token {
	if space := s.game.spaceAt[cell]; space >= 0 {
		return s.tokens[space]
	}
	return Token{Kind: NoKind}
}

// AppendUnseen appends what a section's bag still holds: the odds for each of its unseen tokens.
func (s *State) AppendUnseen(lots []Lot, section int) []Lot {
	bag := &s.game.Sections[section]
	for i, lot := range bag.Bag {
		if left := s.bags[bag.firstLot+i]; left > 0 {
			lots = append(lots, Lot{lot.Kind, int(left)})
		}
	}
	return lots
}

// AppendHidden appends the cells whose unseen tokens an action would show, in order.
func (s *State) AppendHidden(cells []Cell, a Action) []Cell {
	var buffer [MaxPieceCells + 1]Cell
	for _, cell := range s.appendShown(buffer[:0], a) {
		if s.TokenAt(cell).Unseen() {
			cells = append(cells, cell)
		}
	}
	return cells
}

// appendShown appends the cells whose tokens, if they have any, an action shows.
func (s *State) appendShown(cells []Cell, a Action) []Cell {
	switch {
	case a.Verb.grows():
		return s.appendTrail(cells, a)
	case a.Verb.looks():
		return append(cells, a.Cell)
	case a.Verb == Show:
		for space := s.nextToShow(0); space >= 0; space = s.nextToShow(space + 1) {
			cells = append(cells, s.game.Spaces[space].Cell)
		}
	}
	return cells
}

// Learn settles what the unseen token on a cell is, and takes it from its bag. It stays face down.
// Learn reports whether the bag had one of that kind.
func (s *State) Learn(cell Cell, kind Kind) bool {
	s.tokens[s.game.spaceAt[cell]].Kind = kind
	section := &s.game.Sections[s.game.SectionAt(cell)]
	for i, lot := range section.Bag {
		if left := &s.bags[section.firstLot+i]; lot.Kind == kind && *left > 0 {
			*left--
			return true
		}
	}
	return false
}

// Deal draws each unseen token that an action would show, so that the action can be applied.
func (s *State) Deal(a Action, random *rules.Rand) {
	if a.Verb == Show { // which may turn more tokens than the buffer holds
		for space := s.nextToShow(0); space >= 0; space = s.nextToShow(space + 1) {
			if at := s.game.Spaces[space]; s.tokens[space].Unseen() {
				s.Learn(at.Cell, s.drawKind(at.Section, random))
			}
		}
		return
	}
	var buffer [MaxPieceCells + 1]Cell
	for _, cell := range s.appendShown(buffer[:0], a) {
		if s.TokenAt(cell).Unseen() {
			s.Learn(cell, s.drawKind(s.game.SectionAt(cell), random))
		}
	}
}

func (s *State) drawKind(index int, random *rules.Rand) Kind {
	section := &s.game.Sections[index]
	left, total := s.bags[section.firstLot:][:len(section.Bag)], 0
	for _, count := range left {
		total += int(count)
	}
	lot := 0
	for n := int32(random.IntN(total)); n >= left[lot]; lot++ {
		n -= left[lot]
	}
	return section.Bag[lot].Kind
}

// turnOver turns a token face up, or takes it away, and reports whether it lay face down.
func (s *State) turnOver(cell Cell, lie Lie) (kind Kind, wasFaceDown bool) {
	token := &s.tokens[s.game.spaceAt[cell]]
	kind, wasFaceDown = token.Kind, token.Lie == FaceDown
	if wasFaceDown {
		s.faceDown[s.game.SectionAt(cell)]--
	}
	if token.Lie = lie; lie == Gone {
		token.Kind = NoKind
	}
	return kind, wasFaceDown
}

// collect takes the token, if any, from a cell that the snake was just laid on.
func (s *State) collect(cell Cell) {
	// One that is unseen again was shuffled after a rule took the piece off it.
	if token := s.TokenAt(cell); token.Lie == Gone || token.Unseen() {
		return
	}
	if len(s.game.bansOn[collecting]) > 0 && s.leaveBanned(cell) {
		return
	}
	kind, wasFaceDown := s.turnOver(cell, Gone)
	section := s.game.SectionAt(cell)
	s.gain(kind, section)
	s.note(Event{Type: Collected, Cell: cell, Kind: kind})
	switch token := &s.game.Kinds[kind]; {
	case token.Class == AnimalClass:
		s.moveWitch(token.Hats)
	case token.Class == PortalClass && len(s.game.Portals[token.Portal].Entrances) > 0:
		s.owed = append(s.owed, Debt{Portal: kind, Section: int8(section)})
	}
	if wasFaceDown {
		s.fire(Event{Type: Uncovered, Cell: cell, Kind: kind})
	}
	s.fire(Event{Type: Collected, Cell: cell, Kind: kind})
}

// leaveBanned turns a token that may not be collected face up, and reports whether it is one.
func (s *State) leaveBanned(cell Cell) bool {
	ban := s.banOn(collecting, attempt{cell: cell, kind: s.TokenAt(cell).Kind})
	if ban < 0 {
		return false
	}
	kind, wasFaceDown := s.turnOver(cell, FaceUp)
	if s.note(Event{Type: Forbidden, N: ban, Cell: cell, Kind: kind}); wasFaceDown {
		s.fire(Event{Type: Uncovered, Cell: cell, Kind: kind})
	}
	return true
}

// gain counts a token as the players' own.
func (s *State) gain(kind Kind, section int) {
	s.collected[kind]++
	if class := s.game.Kinds[kind].Class; class == ItemClass {
		s.hand[kind]++
	} else if class != AnimalClass {
		s.kept[kind]++
	}
	for i, match := range s.game.tallies {
		if s.game.Matches(match, kind, section) {
			s.tallies[i]++
		}
	}
}

// reveal turns a token by the twilight spell or the glasses.
func (s *State) reveal(cell Cell) {
	kind := s.TokenAt(cell).Kind
	uncovered := Event{Type: Uncovered, Cell: cell, Kind: kind}
	s.note(uncovered)
	if token := &s.game.Kinds[kind]; token.Class == AnimalClass {
		s.turnOver(cell, Gone)
		s.moveWitch(token.Hats)
	} else {
		s.turnOver(cell, FaceUp)
	}
	s.fire(uncovered)
}

func (s *State) pick(cell Cell) {
	s.pay(Pick, NoKind)
	lie := FaceUp
	if class := s.game.Kinds[s.TokenAt(cell).Kind].Class; class == AnimalClass || class == ItemClass {
		lie = Gone
	}
	kind, _ := s.turnOver(cell, lie)
	s.happen(Event{Type: WitchFound, Cell: cell, Kind: kind})
}
