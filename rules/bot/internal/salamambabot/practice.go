package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// Quick is the expert in a hurry: several times as fast as Full, and a little weaker.
var (
	Full  = Effort{Stops: 8, Width: 20, Depth: 7, Follow: 1, Foresight: 30_000}
	Quick = Effort{Stops: 6, Width: 4, Depth: 5, Follow: 2}
)

const (
	// practiceSeed is apart from the seeds that people type.
	practiceSeed  = 0x70726163746963
	practiceGames = 40
	// A practice stops after practiceTurns turns on a small board, and the scout's part in it after practiceWork steps.
	practiceTurns, practiceWork = 2000, 3 * scoutEffort
)

// wantsGuide reports whether a player does better with a scout. It is found out once for each scenario.
func (l *lesson) wantsGuide(p *prices, isCasual bool) bool {
	verdict, newWalker := &l.needsGuide[0], func() walker { return newExpert(p, Quick) }
	if isCasual {
		verdict, newWalker = &l.needsGuide[1], func() walker { return newCasual(p) }
	}
	verdict.once.Do(func() {
		alone := newWalker()
		if Debug != nil {
			Debug("puzzled", isCasual, isPuzzled(p, alone, isCasual), mayHideATrick(p))
		}
		// What makes her try a scout does not depend on the track, lest a longer one make her play worse.
		if mayHideATrick(p) || isPuzzled(p, alone, isCasual) {
			with := newGuided(newWalker(), l, isCasual)
			with.plans = &memo[scouted]{} // so that her work does not depend on who practised first
			verdict.yes = doesBetter(p.game, with, alone)
		}
	})
	return verdict.yes
}

var Debug func(...any)

// mayHideATrick reports whether there may be a quicker way than the plain one: another way to win, or house rules on
// a board without secrets, where a scout costs little.
func mayHideATrick(p *prices) bool {
	g := p.game
	for write := range g.AllWrites() {
		if write.Part == sm.PartOutcome && write.By > 0 {
			return true
		}
	}
	open := !slices.ContainsFunc(g.Sections, func(section sm.Section) bool { return len(section.Bag) > 0 })
	return open && len(g.Rules)+len(g.Bans) > 0 || slices.ContainsFunc(p.reading.goal, func(d demand) bool { return d.either })
}

// isPuzzled reports whether a player too often loses by a rule, or gets nowhere, when the witch waits for her.
func isPuzzled(p *prices, w walker, isCasual bool) bool {
	games, tolerated := 16, 1
	if isCasual {
		games, tolerated = practiceGames, practiceGames/4
	}
	g, failed, turns := p.game, 0, 0
	patience := 8 + int(math.Sqrt(float64(g.Cells())))
	for number := 0; number < games && failed <= tolerated && turns*(1+g.Cells()/1000) < practiceTurns; number++ {
		var key uint64
		var since int
		s := practise(g, w, number, func(s *sm.State) bool {
			const safeRoom = 10
			s.SupposeWitch(min(s.Witch(), g.Track.Last-safeRoom))
			if now := s.KeyOf(sm.PartFound | sm.PartHand | sm.PartTokens); now != key {
				key, since = now, s.Turn()
			}
			return s.Turn() < since+patience && s.Turn() < practiceTurns/10
		})
		if turns += s.Turn(); s.Ending() == sm.LostByRule || s.Ending() == sm.NotOver && s.Turn() < practiceTurns/10 {
			failed++
		}
	}
	return failed > tolerated
}

// doesBetter plays both on the same dice. It stops when the matter is clear, or the scout has worked enough.
func doesBetter(g *sm.Game, with *guided, alone walker) bool {
	const clear = 6
	lead, turnsSaved, wins := 0, 0, 0
	going := func(s *sm.State) bool { return s.Turn() < practiceTurns/10 }
	for number := 0; number < practiceGames && max(lead, -lead) < clear && with.scout.work < practiceWork; number++ {
		a, b := practise(g, with, number, going), practise(g, alone, number, going)
		switch aWon, bWon := a.Result() == rules.Won, b.Result() == rules.Won; {
		case aWon && bWon:
			wins, turnsSaved = wins+1, turnsSaved+b.Turn()-a.Turn()
		case aWon:
			lead++
		case bWon:
			lead--
		}
	}
	if Debug != nil {
		Debug("lead", lead, "saved", turnsSaved, wins, "work", with.scout.work)
	}
	return lead > 0 || lead == 0 && turnsSaved > wins
}

// practise plays a game for as long as goOn says after each turn.
func practise(g *sm.Game, strategy Strategy, number int, goOn func(*sm.State) bool) *sm.State {
	s, player := g.NewState(1), NewPlayer(strategy)
	dice, others := rules.NewRand(practiceSeed, 2*uint64(number)), rules.NewRand(practiceSeed, 2*uint64(number)+1)
	for player.Forget(); s.Result() == rules.Open; {
		a, acts := player.Choose(s, &others)
		switch {
		case !acts:
			if s.FinishTurn(); s.Result() == rules.Open && !goOn(s) {
				return s
			}
		case a.Verb == sm.Roll:
			s.Apply(s.RollDice(&dice))
		default:
			a = s.Throw(a, &others)
			s.Deal(a, &others)
			s.Apply(a)
		}
	}
	return s
}
