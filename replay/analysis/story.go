package analysis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"coil/replay"
	"coil/rules"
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
	t.add(0, Moment{Kind: startMoment, Text: t.opening(), At: t.Points[ready].At})
	t.luck()
	t.choice()
	t.turningPoint()
	slices.SortStableFunc(t.moments, func(a, b placedMoment) int { return cmp.Compare(a.index, b.index) })

	end := Moment{Kind: endMoment, Text: t.ending(), At: last.Address(), Title: "The end"}
	if analysis.Result == rules.Open {
		end.Title = "How it stands"
	}
	t.add(index, end)
	if items := c.unusedItems(game.State(last)); len(items) > 0 && analysis.Result != rules.Open {
		t.add(index, Moment{Kind: unusedMoment, Text: t.unused(items)})
	}
	if len(analysis.Turns) > 0 {
		t.add(index, Moment{Kind: verdictMoment, Text: t.verdict()})
	}
	moments := make([]Moment, len(t.moments))
	for i := range moments {
		moments[i] = t.moments[i].Moment
	}
	return moments
}

func (t *storyteller) add(index int, moment Moment) {
	t.moments = append(t.moments, placedMoment{moment, index})
}

// name is a side's, for the middle of a sentence.
func (t *storyteller) name(seat int) string {
	if t.together {
		return "the snake"
	}
	return t.Sides[seat].Name
}

func (t *storyteller) opening() string {
	switch chance := t.StartWinChance; {
	case !t.together:
		if leader := leaderOf(t.Points[0]); t.Points[0].Chances[leader] > 1/float64(len(t.Sides))+max(notable, t.Points[0].Noise) {
			return t.name(leader) + " sets out a little ahead."
		}
		return "Everybody sets out with about the same chance."
	case chance >= 0.95:
		return "The snake sets out with time on her side: very careful players win this game nearly always."
	case chance < 0.05:
		return "The snake sets out on a very hard journey: even very careful players seldom win it."
	default:
		return fmt.Sprintf("The snake sets out. Very careful players would win about %.0f games in 10.", math.Round(10*chance))
	}
}

func leaderOf(p Point) int { return slices.Index(p.Chances, slices.Max(p.Chances)) }

// luck tells the luckiest roll, and for players who play together the best find and the hardest blow.
func (t *storyteller) luck() {
	rolls := func(s swing) bool { return t.coach.isRoll(s.step) }
	if s, found := t.greatest(func(s swing) bool { return rolls(s) && s.luck > 0 }); found {
		dice := "throw"
		if t.together {
			dice = "roll"
		}
		t.tellSwing(s, luckyMoment, "The luckiest "+dice, fmt.Sprintf("The luckiest %s comes in turn %d.", dice, s.step.Turn.Number))
	}
	if s, found := t.greatest(func(s swing) bool { return !rolls(s) && s.luck > 0 }); found {
		t.tellSwing(s, luckyMoment, "The best find", fmt.Sprintf("Turn %d brings the best find.", s.step.Turn.Number))
	}
	if s, found := t.greatest(func(s swing) bool { return s.luck < 0 }); found {
		t.tellSwing(s, unluckyMoment, "Bad luck", fmt.Sprintf("Turn %d is plain bad luck.", s.step.Turn.Number))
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

func (t *storyteller) tellSwing(s swing, kind, title, lead string) {
	went, whose := "falls", "Our"
	if s.after > s.before {
		went = "rises"
	}
	if !t.together {
		whose = t.name(s.seat) + "'s"
	}
	change := fmt.Sprintf("%s chance %s from %s to %s.", whose, went, percent(s.before), percent(s.after))
	t.add(s.index, Moment{Kind: kind, Title: title, At: s.step.Address(), Text: strings.Join(strings.Fields(lead+" "+t.coach.describeLuck(s.step)+" "+change), " ")})
}

// choice tells the one choice that is most worth another look.
func (t *storyteller) choice() {
	if len(t.Mistakes) == 0 {
		return
	}
	m := slices.MaxFunc(t.Mistakes, func(a, b Mistake) int { return cmp.Compare(a.Loss, b.Loss) })
	index := t.indexOf(m.From)
	t.add(index, Moment{Kind: choiceMoment, Title: "Worth another look", At: m.From, Text: fmt.Sprintf(
		"In turn %d there is a better way, and it is easy to miss: %s could %s. That would win about %d more games in 100.",
		m.Turn, t.name(m.Seat), m.Better.Text, wholePercent(m.Loss))})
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
		favoured = "the witch"
	}
	if point.Turn < t.Points[len(t.Points)-1].Turn {
		t.add(index, Moment{Kind: turningPointMoment, Title: "The turning point", At: point.At,
			Text: fmt.Sprintf("Turn %d is the turning point: from here on, %s stays ahead.", point.Turn, favoured)})
	}
}

func (t *storyteller) ending() string {
	last := t.Points[len(t.Points)-1]
	switch t.Result {
	case rules.Won:
		return fmt.Sprintf("In turn %d, %s wins!", last.Turn, t.name(max(t.Winner-1, 0)))
	case rules.Lost:
		return fmt.Sprintf("In turn %d the witch wins, this time.", last.Turn)
	case rules.Drawn:
		return fmt.Sprintf("After %d turns nobody has won, so the game is a draw.", last.Turn)
	default:
		leader := leaderOf(last)
		return fmt.Sprintf("The game is not over yet: the chance for %s is %s.", t.name(leader), percent(last.Chances[leader]))
	}
}

func (t *storyteller) unused(items []string) string {
	list := items[len(items)-1]
	if len(items) > 1 {
		list = strings.Join(items[:len(items)-1], ", ") + " and " + list
	}
	if t.Result == rules.Won {
		return "She did not even need " + list + "."
	}
	return "She never got round to using " + list + ". Next time, that magic may be just what she needs."
}

// verdict says whether it was the dice or the players.
func (t *storyteller) verdict() string {
	if !t.together {
		luckiest := slices.MaxFunc(t.Sides, func(a, b Side) int { return cmp.Compare(a.Luck, b.Luck) })
		steadiest := slices.MinFunc(t.Sides, func(a, b Side) int { return cmp.Compare(a.Loss, b.Loss) })
		switch {
		case len(t.Mistakes) == 0:
			return "Everybody chose well, and the sticks were kindest to " + luckiest.Name + "."
		case luckiest == steadiest:
			return luckiest.Name + " had the kindest sticks, and chose most carefully too."
		}
		return "The sticks were kindest to " + luckiest.Name + ", and " + steadiest.Name + " chose most carefully."
	}
	side := t.Sides[0]
	lucky, careful := side.Luck >= 0, side.Loss < 2*notable
	switch {
	case careful && math.Abs(side.Luck) < 2*notable:
		return "No choice did any real harm, and luck had little to do with it."
	case careful && lucky:
		return "Good choices and good luck went hand in hand."
	case careful:
		return "The choices were good ones. It was the dice and the tokens that would not help."
	case lucky:
		return "Luck lent a hand, and there are still a few tricks to discover."
	case -side.Luck > side.Loss:
		return "Most of it was bad luck, and nobody can help that."
	}
	return "Luck was no help, but the good news is that a few other choices can make all the difference."
}
