package playtest

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

// stallTurns is how long the snake must find no token and no new cell before her loss is put down to that.
const stallTurns = 6

// salamambaWatcher follows one game at a time, and adds it to a tally.
type salamambaWatcher struct {
	game *salamamba.Game
	// movesByItem and movesByRule count the witch's moves that each makes, and goalReads has what each part of the goal asks for.
	movesByItem, movesByRule []int
	goalReads                [][]salamamba.Access
	loses                    []bool // by rule

	into *tally
	// events is where the state logs what happens.
	events []salamamba.Event

	seen    []bool // by cell
	visited []salamamba.Cell
	// lastProgress is the last turn in which the snake collected a token or came to a new cell.
	lastProgress                            int
	gained, used, starred, fired, crawledIn counter
	// pushed is how far each rule has moved the witch, and doomedBy the first that made the players lose, or -1.
	pushed   counter
	doomedBy int
}

func newSalamambaWatcher(g *salamamba.Game) *salamambaWatcher {
	w := &salamambaWatcher{game: g, seen: make([]bool, g.Cells())}
	for _, kind := range g.Kinds {
		w.movesByItem = append(w.movesByItem, witchMoves(g, kind.Use))
	}
	for _, rule := range g.Rules {
		w.movesByRule = append(w.movesByRule, witchMoves(g, rule.Do))
		w.loses = append(w.loses, slices.ContainsFunc(g.Writes(rule.Do...), func(write salamamba.Access) bool {
			return write.Part == salamamba.PartOutcome && write.By < 0
		}))
	}
	for _, condition := range g.Goal {
		w.goalReads = append(w.goalReads, g.Reads(condition))
	}
	return w
}

func witchMoves(g *salamamba.Game, effects []salamamba.Effect) (moves int) {
	for _, write := range g.Writes(effects...) {
		if write.Part == salamamba.PartWitch && (write.By != 0 || write.Maybe) {
			moves++
		}
	}
	return moves
}

func (w *salamambaWatcher) begin(s *salamamba.State, into *tally) {
	w.into, w.lastProgress, w.events = into, 0, w.events[:0]
	w.pushed, w.doomedBy = w.pushed[:0], -1
	s.Watch(&w.events)
}

// afterAction reads what the last action did.
func (w *salamambaWatcher) afterAction(s *salamamba.State) {
	// The log does not say why the witch moved, so each cause claims as many of the next moves as it makes.
	cause, claimed, rule := byDie, 0, 0
	claim := func(by, moves int) {
		if moves > 0 {
			cause, claimed = by, claimed+moves
		}
	}
	for _, event := range w.events {
		switch event.Type { //nolint:exhaustive // a report counts only these
		case salamamba.WitchMoved:
			w.into.add(witchByCause, cause, event.N-event.From)
			if cause == byRule {
				w.pushed.add(rule, event.N-event.From)
			}
			if claimed = max(claimed-1, 0); claimed == 0 {
				cause = byDie
			}
		case salamamba.Uncovered:
			claim(byAnimal, min(w.game.Kinds[event.Kind].Hats, 1))
		case salamamba.Collected:
			claim(byAnimal, min(w.game.Kinds[event.Kind].Hats, 1))
			w.into.add(collectedByCell, int(event.Cell), 1)
			w.gained.add(int(event.Kind), 1)
			w.lastProgress = s.Turn()
		case salamamba.Given:
			w.gained.add(int(event.Kind), 1)
		case salamamba.ItemUsed:
			claim(byItem, w.movesByItem[event.Kind])
			w.used.add(int(event.Kind), 1)
		case salamamba.StarUsed:
			claim(byItem, 1)
			w.starred.add(int(event.Kind), 1)
		case salamamba.RuleFired:
			claim(byRule, w.movesByRule[event.N])
			w.fired.add(event.N, 1)
			if w.movesByRule[event.N] > 0 {
				rule = event.N
			}
			if w.loses[event.N] && w.doomedBy < 0 {
				w.doomedBy = event.N
			}
		case salamamba.Crawled:
			w.noteCrawl(s.Head())
		}
	}
	w.events = w.events[:0]
	for _, segment := range s.Snake() {
		if !w.seen[segment.Cell] {
			w.seen[segment.Cell] = true
			w.visited = append(w.visited, segment.Cell)
			w.lastProgress = s.Turn()
		}
	}
}

func (w *salamambaWatcher) noteCrawl(head salamamba.Place) {
	through := slices.IndexFunc(w.game.Passages, func(p salamamba.Passage) bool {
		return head == salamamba.Place{Cell: p.To, Direction: p.Direction} ||
			head == salamamba.Place{Cell: p.From, Direction: p.Direction.Opposite()}
	})
	if through >= 0 {
		w.crawledIn.add(through, 1)
	}
}

func (w *salamambaWatcher) noteStuck(s *salamamba.State) {
	w.into.add(stuckByCell, int(s.Head().Cell), 1)
}

// The groups that Salamamba's examples come from.
const (
	wonGames     = "won"     // by spaces to spare and turns
	lostGames    = "lost"    // by steps missing and turns
	stalledGames = "stalled" // by turns
)

func (w *salamambaWatcher) end(s *salamamba.State, number, stars int) {
	t, won := w.into, s.Result() == rules.Won
	t.addGame(s.Turn(), won)
	for _, cell := range w.visited {
		t.add(visitsByCell, int(cell), 1)
		w.seen[cell] = false
	}
	w.visited = w.visited[:0]
	t.addUses(kindsGained, w.gained, won)
	t.addUses(kindsUsed, w.used, won)
	t.addUses(kindsStarred, w.starred, won)
	t.addUses(rulesFired, w.fired, won)
	t.addUses(passageCrawled, w.crawledIn, won)

	if won {
		spare := w.game.Track.Last - s.Witch()
		t.add(winsBySpare, spare, 1)
		for i := range w.game.Endings {
			if s.OwnEnding() == &w.game.Endings[i] {
				t.add(winsByEnding, i, 1)
			}
		}
		t.remember(outcome{wonGames, spare, s.Turn()}, number)
		return
	}
	cause, missing := w.causeOfLoss(s), w.noteLacking(s)
	t.add(lossesByCause, cause, 1)
	if rule := w.fatalRule(s, stars); rule >= 0 {
		t.add(lossesByRule, rule, 1)
	}
	t.add(lossesByMissing, missing, 1)
	t.add(lossesByCell, int(s.Head().Cell), 1)
	if cause == snakeStalled {
		t.remember(outcome{stalledGames, s.Turn(), 0}, number)
	} else {
		t.remember(outcome{lostGames, missing, s.Turn()}, number)
	}
}

// fatalRule is the rule that ended a lost game, or that took the witch more than half of his way home, or -1.
func (w *salamambaWatcher) fatalRule(s *salamamba.State, stars int) int {
	if s.Ending() != salamamba.WitchHome {
		return w.doomedBy
	}
	way := w.game.Track.Last - w.game.Track.Stars[stars-1]
	return slices.IndexFunc(w.pushed, func(spaces int) bool { return 2*spaces > way })
}

func (w *salamambaWatcher) causeOfLoss(s *salamamba.State) int {
	switch {
	case s.Ending() == salamamba.LostByRule:
		return ruleEndedIt
	case s.Ending() == salamamba.OutOfTurns:
		return turnsRanOut
	case s.Turn()-w.lastProgress > stallTurns:
		return snakeStalled
	default:
		return witchGotHome
	}
}

// noteLacking counts the goal's first unmet condition, and returns how many steps are missing in all.
func (w *salamambaWatcher) noteLacking(s *salamamba.State) (missing int) {
	for i, condition := range w.game.Goal {
		if s.Holds(condition) {
			continue
		}
		if missing == 0 {
			w.into.add(lossesByCondition, i, 1)
		}
		if reads := w.goalReads[i]; len(reads) == 1 && reads[0].Part == salamamba.PartFound {
			missing += condition.N - s.Measure(condition)
		} else {
			missing++
		}
	}
	return missing
}
