package playtest

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

// stallTurns is how long the snake must find no token and no new cell before her loss is put down to that.
const stallTurns = 6

// salamambaNotes follows one game at a time, and adds it to a tally.
type salamambaNotes struct {
	game *salamamba.Game
	into *tally
	// events is where the state logs what happens.
	events []salamamba.Event

	seen    []bool // by cell
	visited []salamamba.Cell
	// lastHeadway is the last turn in which the snake collected a token or came to a new cell.
	lastHeadway                             int
	gained, used, starred, fired, crawledIn counter
}

func newSalamambaNotes(g *salamamba.Game) *salamambaNotes {
	return &salamambaNotes{game: g, seen: make([]bool, g.Cells())}
}

func (n *salamambaNotes) begin(s *salamamba.State, into *tally) {
	n.into, n.lastHeadway = into, 0
	s.Watch(&n.events)
}

// afterAction reads what the last action did.
func (n *salamambaNotes) afterAction(s *salamamba.State) {
	// The log does not say why the witch moved, so each cause claims as many of the next moves as it makes.
	cause, claimed := byDie, 0
	for _, event := range n.events {
		if by, moves := n.push(event); moves > 0 {
			cause, claimed = by, claimed+moves
		}
		switch event.Type {
		case salamamba.WitchMoved:
			n.into.add(witchByCause, cause, event.N-event.From)
			if claimed = max(claimed-1, 0); claimed == 0 {
				cause = byDie
			}
		case salamamba.Collected:
			n.into.add(collectedByCell, int(event.Cell), 1)
			n.gained.add(int(event.Kind), 1)
			n.lastHeadway = s.Turn()
		case salamamba.Given:
			n.gained.add(int(event.Kind), 1)
		case salamamba.ItemUsed:
			n.used.add(int(event.Kind), 1)
		case salamamba.StarUsed:
			n.starred.add(int(event.Kind), 1)
		case salamamba.RuleFired:
			n.fired.add(event.N, 1)
		case salamamba.Crawled:
			n.noteCrawl(s.Head())
		default:
		}
	}
	n.events = n.events[:0]
	for _, segment := range s.Snake() {
		if !n.seen[segment.Cell] {
			n.seen[segment.Cell] = true
			n.visited = append(n.visited, segment.Cell)
			n.lastHeadway = s.Turn()
		}
	}
}

// push tells how many moves of the witch an event brings on, and under which cause they count.
func (n *salamambaNotes) push(event salamamba.Event) (cause, moves int) {
	switch event.Type {
	case salamamba.Collected, salamamba.Uncovered:
		return byAnimal, min(n.game.Kinds[event.Kind].Hats, 1)
	case salamamba.StarUsed:
		return byItem, 1
	case salamamba.ItemUsed:
		return byItem, witchMoves(n.game.Kinds[event.Kind].Use)
	case salamamba.RuleFired:
		return byRule, witchMoves(n.game.Rules[event.N].Do)
	default:
		return byDie, 0
	}
}

func witchMoves(effects []salamamba.Effect) (moves int) {
	for _, effect := range effects {
		if effect.Type == salamamba.MoveWitch && effect.N != 0 {
			moves++
		}
	}
	return moves
}

func (n *salamambaNotes) noteCrawl(head salamamba.Place) {
	through := slices.IndexFunc(n.game.Passages, func(p salamamba.Passage) bool {
		return head == salamamba.Place{Cell: p.To, Direction: p.Direction} ||
			head == salamamba.Place{Cell: p.From, Direction: p.Direction.Opposite()}
	})
	if through >= 0 {
		n.crawledIn.add(through, 1)
	}
}

func (n *salamambaNotes) noteStuck(s *salamamba.State) {
	n.into.add(stuckByCell, int(s.Head().Cell), 1)
}

// The groups that Salamamba's examples come from.
const (
	wonGames     = "won"     // by spaces to spare and turns
	lostGames    = "lost"    // by steps missing and turns
	stalledGames = "stalled" // by turns
)

func (n *salamambaNotes) end(s *salamamba.State, number int) {
	t, won := n.into, s.Result() == rules.Won
	t.addGame(s.Turn(), won)
	for _, cell := range n.visited {
		t.add(visitsByCell, int(cell), 1)
		n.seen[cell] = false
	}
	n.visited = n.visited[:0]
	t.addUses(kindsGained, n.gained, won)
	t.addUses(kindsUsed, n.used, won)
	t.addUses(kindsStarred, n.starred, won)
	t.addUses(rulesFired, n.fired, won)
	t.addUses(passageCrawled, n.crawledIn, won)

	if won {
		spare := n.game.Track.Last - s.Witch()
		t.add(winsBySpare, spare, 1)
		t.remember(description{wonGames, spare, s.Turn()}, number)
		return
	}
	cause, missing := n.causeOfLoss(s), n.noteLacking(s)
	t.add(lossesByCause, cause, 1)
	t.add(lossesByMissing, missing, 1)
	t.add(lossesByCell, int(s.Head().Cell), 1)
	if cause == snakeStalled {
		t.remember(description{stalledGames, s.Turn(), 0}, number)
	} else {
		t.remember(description{lostGames, missing, s.Turn()}, number)
	}
}

func (n *salamambaNotes) causeOfLoss(s *salamamba.State) int {
	switch {
	case s.Ending() == salamamba.LostByRule:
		return ruleEndedIt
	case s.Ending() == salamamba.OutOfTurns:
		return turnsRanOut
	case s.Turn()-n.lastHeadway > stallTurns:
		return snakeStalled
	default:
		return witchGotHome
	}
}

// noteLacking counts the goal's first unmet condition, and returns how many steps are missing in all.
func (n *salamambaNotes) noteLacking(s *salamamba.State) (missing int) {
	for i, condition := range n.game.Goal {
		if s.Holds(condition) {
			continue
		}
		if missing == 0 {
			n.into.add(lossesByCondition, i, 1)
		}
		if condition.Subject == salamamba.Have {
			missing += condition.N - s.Measure(condition)
		} else {
			missing++
		}
	}
	return missing
}
