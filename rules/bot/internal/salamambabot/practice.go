package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

const (
	// practiceSeed is apart from the seeds that people type.
	practiceSeed  = 0x70726163746963
	practiceGames = 40
	// A game is given up after practiceTurns turns, and the scout's part in a practice after practiceWork.
	practiceTurns, practiceWork = 200, 2 * scoutEffort
)

// style is how a player goes about a scenario. It is found out once, in some games of practice.
// What makes her try another does not depend on the track, lest a longer one make her play worse.
type style uint8

const (
	// alone goes by the rules as told.
	alone style = iota
	// scouting follows a scout's plan.
	scouting
	// puzzling is for the casual player on a cramped board, where the nearest step is too often the wrong one.
	puzzling
)

func (l *lesson) casualStyle(p *prices) style {
	l.casual.once.Do(func() {
		const tolerated = practiceGames / 4
		failed := unhurried(p.game, newCasual(p), practiceGames)
		switch {
		case (failed > tolerated || mayHideATrick(p)) && l.scoutHelps(newCasual(p), newCasual(p), true, &l.casual.work):
			l.casual.style = scouting
		case isCramped(p) && wins(p.game, newPuzzler(p)) > wins(p.game, newCasual(p)):
			l.casual.style = puzzling
		}
	})
	return l.casual.style
}

func (l *lesson) expertStyle(p *prices) style {
	l.expert.once.Do(func() {
		const games, tolerated = 16, 1
		failed := unhurried(p.game, newExpert(p, Quick), games)
		if (failed > tolerated || mayHideATrick(p)) && l.scoutHelps(newExpert(p, Quick), newExpert(p, Quick), false, &l.expert.work) {
			l.expert.style = scouting
		}
	})
	return l.expert.style
}

// PracticeWork is what the casual player's practice of a game spent on the scout.
func PracticeWork(g *sm.Game) int {
	l := lessonOf(g)
	l.casualStyle(newPrices(g, Fitted))
	return l.casual.work
}

// mayHideATrick reports whether there may be a quicker way than the plain one: another way to win, or house rules on
// a board without secrets, where a scout costs little.
func mayHideATrick(p *prices) bool {
	return hasAnotherWay(p) || !hasSecrets(p.game) && len(p.game.Rules)+len(p.game.Bans) > 0
}

func hasAnotherWay(p *prices) bool {
	for write := range p.game.AllWrites() {
		if write.Part == sm.PartOutcome && write.By > 0 {
			return true
		}
	}
	return slices.ContainsFunc(p.reading.goal, func(d demand) bool { return d.either })
}

// unhurried plays games in which the witch waits short of the end. It counts those that are lost by a rule or get
// nowhere. On a large board it plays fewer.
func unhurried(g *sm.Game, strategy Strategy, games int) (failed int) {
	const safeRoom, mostTurns = 10, 10 * practiceTurns
	turns, patience := 0, 8+int(math.Sqrt(float64(g.Cells())))
	for number := 0; number < games && turns*(1+g.Cells()/1000) < mostTurns; number++ {
		var key uint64
		var since int
		s := practise(g, strategy, number, func(s *sm.State) bool {
			s.SupposeWitch(min(s.Witch(), g.Track.Last-safeRoom))
			if now := s.KeyOf(tokenParts); now != key {
				key, since = now, s.Turn()
			}
			return s.Turn() < since+patience
		})
		if turns += s.Turn(); s.Ending() == sm.LostByRule || s.Ending() == sm.NotOver && s.Turn() < practiceTurns {
			failed++
		}
	}
	return failed
}

// wins counts those of many short games, as they may be rare.
func wins(g *sm.Game, strategy Strategy) (won int) {
	const games, mostTurns = 300, 10 * practiceTurns
	for number, turns := 0, 0; number < games && turns < mostTurns; number++ {
		s := practise(g, strategy, number, always)
		if turns += s.Turn(); s.Result() == rules.Won {
			won++
		}
	}
	return won
}

func always(*sm.State) bool { return true }

// scoutHelps plays one walker with a scout and one without on the same dice, until the matter is clear.
func (l *lesson) scoutHelps(guidedOne, loneOne walker, dawdles bool, work *int) bool {
	const clearLead = 6
	with := newGuided(guidedOne, l, dawdles)
	defer func() { *work = with.opening.work + with.scout.work }()
	if len(with.opening.plan) == 0 {
		return false
	}
	with.plans = &memo[scouted]{} // so that her work does not depend on who practised first
	g, lead, bothWon, turnsSaved := with.scout.game, 0, 0, 0
	for number := 0; number < practiceGames && max(lead, -lead) < clearLead && with.scout.work < practiceWork; number++ {
		a, b := practise(g, with, number, always), practise(g, loneOne, number, always)
		switch aWon, bWon := a.Result() == rules.Won, b.Result() == rules.Won; {
		case aWon && bWon:
			bothWon, turnsSaved = bothWon+1, turnsSaved+b.Turn()-a.Turn()
		case aWon:
			lead++
		case bWon:
			lead--
		}
	}
	if hasSecrets(g) {
		// Here she has to search again and again, which a lead by luck is not worth.
		return 2*lead >= clearLead || lead > 0 && bothWon == 0
	}
	return lead > 0 || lead == 0 && turnsSaved > bothWon
}

// practise plays a game for as long as goOn says after each turn.
func practise(g *sm.Game, strategy Strategy, number int, goOn func(*sm.State) bool) *sm.State {
	s, player := g.NewState(1), NewPlayer(strategy)
	dice, others := rules.NewRand(practiceSeed, 2*uint64(number)), rules.NewRand(practiceSeed, 2*uint64(number)+1)
	for player.Forget(); s.Result() == rules.Open; {
		a, acts := player.Choose(s, &others)
		switch {
		case !acts:
			if s.FinishTurn(); s.Result() == rules.Open && (s.Turn() >= practiceTurns || !goOn(s)) {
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
