package salamamba

func (s *State) moveWitch(spaces int) {
	track, from := &s.game.Track, s.witch
	if from == track.Last {
		return
	}
	if spaces > 0 && len(s.game.bansOn[witchMoving]) > 0 {
		if ban := s.banOn(witchMoving, attempt{}); ban >= 0 {
			s.note(Event{Type: Forbidden, N: ban, Kind: NoKind})
			return
		}
	}
	if s.witch = min(max(from+spaces, 0), track.Last); s.witch == from {
		return
	}
	s.note(Event{Type: WitchMoved, N: s.witch, From: from})
	var usedUp [MaxSections]bool
	for space := from + 1; space <= s.witch; space++ {
		if section := track.Mushrooms[space]; section != NoSection && !usedUp[section] {
			usedUp[section] = !s.owePick(section)
		}
	}
	// A rule may move him on, so the whole move counts as reached before any rule fires.
	first, last := s.farthest+1, s.witch
	s.farthest = max(s.farthest, last)
	for space := first; space <= last; space++ {
		s.happen(Event{Type: WitchReached, N: space})
	}
	if spaces > 0 && len(s.game.triggered[WitchMoved]) > 0 {
		s.fire(Event{Type: WitchMoved})
	}
}
