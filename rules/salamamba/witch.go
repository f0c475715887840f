package salamamba

import "slices"

// Debt is something that must be done before anything else: a pick, or the placing of a portal.
type Debt struct {
	// Portal is the token of the portal to place, or NoKind for a pick.
	Portal  Kind
	Section int8
}

// Owed lists what is owed, oldest first. The first can always be done.
func (s *State) Owed() []Debt { return s.owed }

func (s *State) moveWitch(spaces int) {
	track, from := &s.game.Track, s.witch
	if from == track.Last {
		return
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
}

// owePick queues a pick, unless the earlier ones will use up the section's tokens.
// Such a pick is sure to lapse, and leaving it out bounds the queue.
func (s *State) owePick(section int) (owed bool) {
	pick, queued := Debt{NoKind, int8(section)}, int32(0)
	for _, debt := range s.owed {
		if debt == pick {
			queued++
		}
	}
	if queued >= s.faceDown[section] {
		s.note(Event{Type: Lapsed, Kind: NoKind})
		return false
	}
	s.owed = append(s.owed, pick)
	return true
}

// dropLapsed removes debts from the front of the queue until one can be done.
func (s *State) dropLapsed() {
	for len(s.owed) > 0 && !s.canPay(s.owed[0]) {
		s.note(Event{Type: Lapsed, Kind: s.owed[0].Portal})
		s.owed = slices.Delete(s.owed, 0, 1)
	}
}

func (s *State) canPay(debt Debt) bool {
	if debt.Portal == NoKind {
		return s.faceDown[debt.Section] > 0
	}
	return s.gates[s.game.Kinds[debt.Portal].Portal].Exit.Cell == Nowhere &&
		s.findSide(int(debt.Section), func(Place) bool { return true })
}

// pay takes the oldest pick, or the placing of this portal, off the queue.
func (s *State) pay(portal Kind) {
	if i := slices.IndexFunc(s.owed, func(debt Debt) bool { return debt.Portal == portal }); i >= 0 {
		s.owed = slices.Delete(s.owed, i, i+1)
	}
}
