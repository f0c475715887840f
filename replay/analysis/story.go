package analysis

import (
	"cmp"
	"math"
	"slices"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// notable is the least change in a chance that the story mentions.
const notable = 0.06

// storyteller picks a game's moments. It is kind: it names what would have been better, and calls nothing bad.
type storyteller struct {
	*Analysis
	coach    coach
	together bool
	// swings are the steps in which chance had a part, in order.
	swings  []swing
	moments []placedMoment
}

type swing struct {
	step *replay.Step
	// index is the step's among the points, and seat the side that played it.
	index, seat   int
	before, after float64
	luck          float64
}

type placedMoment struct {
	Moment
	index int
}

// swings lists the steps in which chance changed much, in order.
func (a *analyst) swings(analysis *Analysis) (swings []swing) {
	index := len(a.setup)
	for _, v := range a.judged {
		before, step := analysis.Points[index], v.steps[len(v.steps)-1]
		index += len(v.steps)
		after, seat := analysis.Points[index], step.Turn.Seat
		// Chance has its say after the choices.
		chosen := max(before.Chances[seat]-v.loss, 0)
		s := swing{step, index, seat, chosen, after.Chances[seat], after.Chances[seat] - chosen}
		if v.after != nil && step.Bent == nil && math.Abs(s.luck) > max(notable, before.Noise, after.Noise) {
			swings = append(swings, s)
		}
	}
	return swings
}

func tellStory(analysis *Analysis, game *replay.Game, c coach, swings []swing) []Moment {
	t := storyteller{Analysis: analysis, coach: c, together: len(analysis.Sides) == 1, swings: swings}
	ready, index := 0, len(t.Points)-1
	for ready < index && t.Points[ready+1].Turn == 0 {
		ready++
	}
	last, _ := game.Find(t.Points[index].At)
	t.add(0, startMoment, t.Points[ready].At, "", t.opening())
	t.luck()
	t.choice()
	t.turningPoint()
	slices.SortStableFunc(t.moments, func(a, b placedMoment) int { return cmp.Compare(a.index, b.index) })

	if analysis.Result == rules.Open {
		t.add(index, endMoment, last.Address(), "How it stands", t.ending())
	} else {
		t.add(index, endMoment, last.Address(), "The end", t.ending())
		if items := c.unusedItems(game.State(last)); len(items) > 0 && (analysis.Result == rules.Won || !t.choseWell(0)) {
			t.add(index, unusedMoment, "", "", t.unused(items))
		}
	}
	if len(analysis.Turns) > 0 {
		t.add(index, verdictMoment, "", "", t.verdict())
	}
	if said, some := t.exactness(); some {
		t.add(index, exactMoment, "", "", said)
	}
	moments := make([]Moment, len(t.moments))
	for i := range moments {
		moments[i] = t.moments[i].Moment
	}
	return moments
}

// add tells a moment at the point with this index. Only a key position has a title.
func (t *storyteller) add(index int, kind string, at replay.Address, title message.Pattern, said message.Message) {
	moment := Moment{Kind: kind, At: at, Text: said.String(), Said: said}
	if title != "" {
		moment.SaidTitle = message.New(title)
		moment.Title = moment.SaidTitle.String()
	}
	t.moments = append(t.moments, placedMoment{moment, index})
}

// name is a side's, for the middle of a sentence.
func (t *storyteller) name(seat int) message.Message {
	if t.together {
		return message.New("the snake##as a subject")
	}
	return t.Sides[seat].Said
}

func (t *storyteller) opening() message.Message {
	start, ours := t.Points[0], t.Bot != bot.Expert
	switch chance := t.StartWinChance; {
	case !t.together:
		return t.openingBetweenSides()
	case start.Exact && chance == 0:
		return message.New("The snake sets out on a journey that nobody could win.")
	case chance >= 0.95 && ours:
		return message.New("The snake sets out with time on her side: players of this strength win this game nearly always.")
	case chance >= 0.95:
		return message.New("The snake sets out with time on her side: very careful players win this game nearly always.")
	case chance < 0.05 && ours:
		return message.New("The snake sets out on a very hard journey: players of this strength seldom win it.")
	case chance < 0.05:
		return message.New("The snake sets out on a very hard journey: even very careful players seldom win it.")
	case ours:
		return message.New("The snake sets out. Players of this strength win about {games, plural, one {# game} other {# games}} in 10.", int(math.Round(10*chance)))
	case start.Exact:
		return message.New("The snake sets out. With perfect play her chance is exactly {chance}.", message.Percent(chance, 1))
	default:
		return message.New("The snake sets out. Very careful players would win about {games, plural, one {# game} other {# games}} in 10.",
			int(math.Round(10*chance)))
	}
}

func (t *storyteller) openingBetweenSides() message.Message {
	const wide = 0.3
	start := t.Points[0]
	leader := leaderOf(start)
	switch lead := start.Chances[leader] - slices.Min(start.Chances); {
	case lead <= 2*max(notable, start.Noise):
		return message.New("Everybody sets out with about the same chance.")
	case lead < wide:
		return message.New("{player} sets out a little ahead.", t.name(leader))
	}
	return message.New("{player} sets out with the best chance, {chance}.", t.name(leader), percent(start.Chances[leader]))
}

// exactness says from where on the game is solved, unless that is only its end.
func (t *storyteller) exactness() (message.Message, bool) {
	first := len(t.Turns)
	for first > 0 && t.Turns[first-1].Exact {
		first--
	}
	switch {
	case t.Exact:
		return message.New("All these chances are exact: Coil went through everything that could happen."), true
	case first < len(t.Turns):
		return message.New("From turn {turn} on, the chances are exact. Before that they are estimates.", t.Turns[first].Turn), true
	}
	return message.Message{}, false
}

// team names all who win together with a seat.
func (t *storyteller) team(seat int) (names []message.Message) {
	for other := range t.Sides {
		if t.coach.sideOf(other) == t.coach.sideOf(seat) {
			names = append(names, t.name(other))
		}
	}
	return names
}

func leaderOf(p Point) int { return slices.Index(p.Chances, slices.Max(p.Chances)) }

// luck tells the luckiest roll, and for players who play together the best find and the hardest blow.
// Each must stand for its whole turn, and a turn with a mistake is never plain bad luck.
func (t *storyteller) luck() {
	rolls := func(s swing) bool { return t.coach.isRoll(s.step) }
	if s, found := t.greatest(func(s swing) bool { return rolls(s) && s.luck > 0 }); found && t.turnOf(s).Luck > 0 {
		if t.together {
			t.tellSwing(s, luckyMoment, "The luckiest roll", "The luckiest roll comes in turn {turn}.")
		} else {
			t.tellSwing(s, luckyMoment, "The luckiest throw", "The luckiest throw comes in turn {turn}.")
		}
	}
	if s, found := t.greatest(func(s swing) bool { return !rolls(s) && s.luck > 0 }); found && t.turnOf(s).Luck > 0 {
		t.tellSwing(s, luckyMoment, "The best find", "Turn {turn} brings the best find.")
	}
	if s, found := t.greatest(func(s swing) bool { return s.luck < 0 && t.turnOf(s).Luck < 0 && t.turnOf(s).Loss < leastSlip }); found {
		t.tellSwing(s, unluckyMoment, "Bad luck", "Turn {turn} is plain bad luck.")
	}
}

func (t *storyteller) turnOf(s swing) Turn { return t.Turns[s.step.Turn.Number-t.Turns[0].Turn] }

func (t *storyteller) greatest(fits func(swing) bool) (best swing, found bool) {
	for _, s := range t.swings {
		if fits(s) && math.Abs(s.luck) > math.Abs(best.luck) {
			best, found = s, true
		}
	}
	return best, found
}

func (t *storyteller) tellSwing(s swing, kind string, title, lead message.Pattern) {
	rises, before, after := s.after > s.before, percent(s.before), percent(s.after)
	change := message.New("Our chance {rises, select, true {rises} other {falls}} from {before} to {after}.", rises, before, after)
	if !t.together {
		change = message.New("{player}'s chance {rises, select, true {rises} other {falls}} from {before} to {after}.", t.name(s.seat), rises, before, after)
	}
	t.add(s.index, kind, s.step.Address(), title, message.Sentences(message.New(lead, s.step.Turn.Number), t.coach.describeLuck(s.step), change))
	t.moments[len(t.moments)-1].ChanceBefore = s.before
}

// choice tells the one choice that is most worth another look.
func (t *storyteller) choice() {
	if len(t.Mistakes) == 0 {
		return
	}
	m := t.worstMistake()
	t.add(t.indexOf(m.From), choiceMoment, m.From, "Worth another look", message.New(
		"In turn {turn} there is a better way, and it is easy to miss: {player} could {advice}. That would win about {games} more games in 100.",
		m.Turn, t.name(m.Seat), m.Better.Said, wholePercent(m.Loss)))
}

func (t *storyteller) worstMistake() Mistake {
	return slices.MaxFunc(t.Mistakes, func(a, b Mistake) int { return cmp.Compare(a.Loss, b.Loss) })
}

// turningPoint tells the turn after which the game leaned toward its end and never leaned back.
func (t *storyteller) turningPoint() {
	if t.Result != rules.Won && t.Result != rules.Lost {
		return
	}
	seat := max(t.Winner-1, 0)
	towardEnd := func(p Point) float64 {
		if t.Result == rules.Lost {
			return 1 - p.Chances[0]
		}
		return p.Chances[seat]
	}
	const leaning, doubt = 0.6, 0.5
	index := len(t.Points) - 1
	for index > 0 && towardEnd(t.Points[index-1]) > doubt {
		index--
	}
	if index == 0 {
		return
	}
	for towardEnd(t.Points[index]) < leaning {
		index++
	}
	point, favoured := t.Points[index], t.name(seat)
	if t.Result == rules.Lost {
		favoured = message.New("the witch##as a subject")
	}
	if point.Turn < t.Points[len(t.Points)-1].Turn && !t.toldAgainst(point.Turn, seat) {
		t.add(index, turningPointMoment, point.At, "The turning point",
			message.New("Turn {turn} is the turning point: from here on, {player} stays ahead.", point.Turn, favoured))
	}
}

// toldAgainst reports whether the story has a turn go the other way than the game went, for the winner's seat.
func (t *storyteller) toldAgainst(turn, seat int) bool {
	mover := t.Turns[turn-t.Turns[0].Turn].Seat
	favoured := t.Result == rules.Won && t.coach.sideOf(mover) == t.coach.sideOf(seat)
	if favoured && len(t.Mistakes) > 0 && t.worstMistake().Turn == turn {
		return true
	}
	return slices.ContainsFunc(t.moments, func(m placedMoment) bool {
		return t.Points[m.index].Turn == turn && (favoured && m.Kind == unluckyMoment || !favoured && m.Kind == luckyMoment)
	})
}

func (t *storyteller) ending() message.Message {
	last := t.Points[len(t.Points)-1]
	switch t.Result {
	case rules.Won:
		if team := t.team(max(t.Winner-1, 0)); len(team) > 1 {
			return message.New("In turn {turn}, {players} win together!", last.Turn, message.And(team))
		}
		return message.New("In turn {turn}, {player} wins!", last.Turn, t.name(max(t.Winner-1, 0)))
	case rules.Lost:
		return message.New("In turn {turn} the witch wins, this time.", last.Turn)
	case rules.Drawn:
		return message.New("After {turns} turns nobody has won, so the game is a draw.", last.Turn)
	case rules.Open:
	}
	leader := leaderOf(last)
	return message.New("The game is not over yet: the chance for {player} is {chance}.", t.name(leader), percent(last.Chances[leader]))
}

func (t *storyteller) unused(items []message.Noun) message.Message {
	if t.Result == rules.Won {
		return message.New("She did not even need {items, the}.", message.And(items))
	}
	return message.New("She never got round to using {items, the}. Next time, that magic may be just what she needs.", message.And(items))
}
