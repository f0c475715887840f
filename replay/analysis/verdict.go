package analysis

import (
	"cmp"
	"slices"

	"coil/rules/message"
)

// decisive is the least that a side's luck or loss must add up to for the verdict to count it.
const decisive = 2 * notable

// choseWell reports whether a side made no mistake, and its smaller losses do not add up to much.
func (t *storyteller) choseWell(seat int) bool {
	return t.Sides[seat].Mistakes == 0 && t.Sides[seat].Loss < decisive
}

// verdict says whether it was the dice or the players.
func (t *storyteller) verdict() message.Message {
	if !t.together {
		return t.verdictBetweenSides()
	}
	side, careful := t.Sides[0], t.choseWell(0)
	lucky, unlucky := side.Luck >= decisive, side.Luck <= -decisive
	luckWasTold := slices.ContainsFunc(t.moments, func(m placedMoment) bool { return m.Kind == luckyMoment || m.Kind == unluckyMoment })
	switch {
	case careful && lucky:
		return message.New("Good choices and good luck went hand in hand.")
	case careful && unlucky:
		return message.New("The choices were good ones. It was the dice and the tokens that would not help.")
	case careful && luckWasTold:
		return message.New("No choice did any real harm, and all in all luck tipped the scales only a little.")
	case careful:
		return message.New("No choice did any real harm, and luck had little to do with it.")
	case lucky:
		return message.New("Luck lent a hand, and there are still a few tricks to discover.")
	case unlucky && -side.Luck > side.Loss:
		return message.New("Most of it was bad luck, and nobody can help that.")
	case unlucky:
		return message.New("Luck was no help, but the good news is that a few other choices can make all the difference.")
	}
	return message.New("All in all luck tipped the scales only a little, and there are still a few tricks to discover.")
}

func (t *storyteller) verdictBetweenSides() message.Message {
	luckiest := slices.MaxFunc(t.Sides, func(a, b Side) int { return cmp.Compare(a.Luck-a.Gifts, b.Luck-b.Gifts) })
	kindest := message.And(t.team(slices.Index(t.Sides, luckiest)))
	steadiest, allWell := 0, true
	for seat, side := range t.Sides {
		if allWell = allWell && t.choseWell(seat); side.Loss < t.Sides[steadiest].Loss {
			steadiest = seat
		}
	}
	// Whoever is shown a better way is not also praised for care.
	praised := len(t.Mistakes) == 0 || t.worstMistake().Seat != steadiest
	switch fair := luckiest.Luck-luckiest.Gifts < notable; {
	case fair && allWell:
		return message.New("Everybody chose well, and the sticks were fair to all.")
	case fair && praised:
		return message.New("The sticks were fair to all, and {careful} chose most carefully.", t.name(steadiest))
	case fair:
		return message.New("The sticks were fair to all.")
	case allWell:
		return message.New("Everybody chose well, and the sticks were kindest to {player}.", kindest)
	case !praised:
		return message.New("The sticks were kindest to {player}.", kindest)
	case luckiest == t.Sides[steadiest] && len(t.team(steadiest)) == 1:
		return message.New("{player} had the kindest sticks, and chose most carefully too.", kindest)
	}
	return message.New("The sticks were kindest to {lucky}, and {careful} chose most carefully.", kindest, t.name(steadiest))
}
