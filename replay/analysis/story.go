package analysis

import (
	"cmp"
	"math"
	"slices"

	"coil/replay"
	"coil/rules"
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
		s := swing{step, index, seat, before.Chances[seat], after.Chances[seat], after.Chances[seat] - before.Chances[seat] + v.loss}
		if v.after != nil && step.Bent == nil && math.Abs(s.luck) > max(notable, before.Noise, after.Noise) && s.luck*(s.after-s.before) > 0 {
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
		if items := c.unusedItems(game.State(last)); len(items) > 0 {
			t.add(index, unusedMoment, "", "", t.unused(items))
		}
	}
	if len(analysis.Turns) > 0 {
		t.add(index, verdictMoment, "", "", t.verdict())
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
	switch chance := t.StartWinChance; {
	case !t.together:
		if leader := leaderOf(t.Points[0]); t.Points[0].Chances[leader] > t.fairShare()+max(notable, t.Points[0].Noise) {
			return message.New("{player} sets out a little ahead.", t.name(leader))
		}
		return message.New("Everybody sets out with about the same chance.")
	case chance >= 0.95:
		return message.New("The snake sets out with time on her side: very careful players win this game nearly always.")
	case chance < 0.05:
		return message.New("The snake sets out on a very hard journey: even very careful players seldom win it.")
	default:
		return message.New("The snake sets out. Very careful players would win about {games, plural, one {# game} other {# games}} in 10.",
			int(math.Round(10*chance)))
	}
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

func (t *storyteller) fairShare() float64 {
	sides := 0
	for seat := range t.Sides {
		if t.coach.sideOf(seat) == seat {
			sides++
		}
	}
	return 1 / float64(sides)
}

func leaderOf(p Point) int { return slices.Index(p.Chances, slices.Max(p.Chances)) }

// luck tells the luckiest roll, and for players who play together the best find and the hardest blow.
func (t *storyteller) luck() {
	rolls := func(s swing) bool { return t.coach.isRoll(s.step) }
	if s, found := t.greatest(func(s swing) bool { return rolls(s) && s.luck > 0 }); found {
		if t.together {
			t.tellSwing(s, luckyMoment, "The luckiest roll", "The luckiest roll comes in turn {turn}.")
		} else {
			t.tellSwing(s, luckyMoment, "The luckiest throw", "The luckiest throw comes in turn {turn}.")
		}
	}
	if s, found := t.greatest(func(s swing) bool { return !rolls(s) && s.luck > 0 }); found {
		t.tellSwing(s, luckyMoment, "The best find", "Turn {turn} brings the best find.")
	}
	if s, found := t.greatest(func(s swing) bool { return s.luck < 0 }); found {
		t.tellSwing(s, unluckyMoment, "Bad luck", "Turn {turn} is plain bad luck.")
	}
}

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
	m := slices.MaxFunc(t.Mistakes, func(a, b Mistake) int { return cmp.Compare(a.Loss, b.Loss) })
	t.add(t.indexOf(m.From), choiceMoment, m.From, "Worth another look", message.New(
		"In turn {turn} there is a better way, and it is easy to miss: {player} could {advice}. That would win about {games} more games in 100.",
		m.Turn, t.name(m.Seat), m.Better.Said, wholePercent(m.Loss)))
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
	if point.Turn < t.Points[len(t.Points)-1].Turn {
		t.add(index, turningPointMoment, point.At, "The turning point",
			message.New("Turn {turn} is the turning point: from here on, {player} stays ahead.", point.Turn, favoured))
	}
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

// verdict says whether it was the dice or the players.
func (t *storyteller) verdict() message.Message {
	if !t.together {
		luckiest := slices.MaxFunc(t.Sides, func(a, b Side) int { return cmp.Compare(a.Luck, b.Luck) })
		steadiest := slices.MinFunc(t.Sides, func(a, b Side) int { return cmp.Compare(a.Loss, b.Loss) })
		switch {
		case len(t.Mistakes) == 0:
			return message.New("Everybody chose well, and the sticks were kindest to {player}.", luckiest.Said)
		case luckiest == steadiest:
			return message.New("{player} had the kindest sticks, and chose most carefully too.", luckiest.Said)
		}
		return message.New("The sticks were kindest to {lucky}, and {careful} chose most carefully.", luckiest.Said, steadiest.Said)
	}
	side := t.Sides[0]
	lucky, careful := side.Luck >= 0, side.Loss < 2*notable
	switch {
	case careful && math.Abs(side.Luck) < 2*notable:
		return message.New("No choice did any real harm, and luck had little to do with it.")
	case careful && lucky:
		return message.New("Good choices and good luck went hand in hand.")
	case careful:
		return message.New("The choices were good ones. It was the dice and the tokens that would not help.")
	case lucky:
		return message.New("Luck lent a hand, and there are still a few tricks to discover.")
	case -side.Luck > side.Loss:
		return message.New("Most of it was bad luck, and nobody can help that.")
	}
	return message.New("Luck was no help, but the good news is that a few other choices can make all the difference.")
}
