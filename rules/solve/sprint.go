package solve

// sprintSteps bounds the search for a sure win. One that it misses is still found with all other positions.
const sprintSteps = 30_000

// sprinter looks for a way to win within the turn, whatever chance does. That needs no table of the turns to come,
// so it works on a board of any size.
type sprinter struct {
	next []position
	// failed has the most actions with which a position was tried in vain.
	failed map[uint64]int
	steps  int
	goal   slot
	// cut is true once a way was given up for its length.
	cut bool
	attempt
}

// attempt is about the position that is being tried.
type attempt struct {
	actionsLeft   int
	spoilt, found bool
}

// shortestWin is the fewest actions that are sure to win in this turn, or 0 if it finds none.
func (v *Solver) shortestWin(root position) int {
	s := &v.sprinter
	s.failed, s.steps, s.goal, s.cut = map[uint64]int{}, 0, firstWins+slot(root.mover()), true
	defer func() { v.work += s.steps }()
	for actions := 1; s.cut && s.steps < sprintSteps && actions < deepest; actions++ {
		if len(s.next) < actions {
			s.next = append(s.next, root.blank())
		}
		if s.cut = false; s.wins(root, actions) {
			return actions
		}
	}
	return 0
}

func (s *sprinter) wins(p position, actions int) bool {
	if actions == 0 {
		s.cut = true
		return false
	}
	key := p.key()
	if s.failed[key] >= actions {
		return false
	}
	outer := s.attempt
	s.attempt = attempt{actionsLeft: actions - 1}
	p.branch(s.next[actions-1], s)
	found := s.found
	if s.attempt = outer; !found && key != 0 {
		s.failed[key] = actions
	}
	return found
}

func (s *sprinter) outcome(next position, _ float64, endsTurn bool) bool {
	if result, over := next.end(); over || endsTurn {
		s.spoilt = s.spoilt || result != s.goal || !over
	} else if !s.spoilt && !s.wins(next, s.actionsLeft) {
		s.spoilt = true
	}
	s.steps++
	return s.steps < sprintSteps
}

func (s *sprinter) decided() bool {
	s.found, s.spoilt = !s.spoilt, false
	return !s.found
}
