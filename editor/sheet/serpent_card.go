package sheet

import (
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/serpent"
)

func (r race) chart(phrases) (panels []prose.Panel, unshown []message.Message) {
	turn, goal := r.turnStrips(), r.goalStrips()
	return []prose.Panel{
		r.panel("Your turn##on a card", draw.Icon("chart-hand"), len(turn), turn),
		r.panel("How to win", draw.Icon("chart-win"), len(goal), goal),
		r.panel("When animals meet", r.piece(1, draw.Ordinary), 3, r.meetingStrips()),
		r.panel("House rules", draw.Icon("picture-house"), 0, r.houseStrips()),
	}, nil
}

// rival is a seat that plays against the given one.
func (r race) rival(seat int) int {
	for other := range r.Players {
		if r.SideOf(other) != r.SideOf(seat) {
			return other
		}
	}
	return seat
}

func (r race) animal(seat int) signs { return pictured(r.piece(seat, draw.Ordinary)) }

func scoreSigns(scores []int) (all signs) {
	const most = 6
	for _, score := range scores[:min(most, len(scores))] {
		all = append(all, prose.Sign{Picture: draw.Die(strconv.Itoa(score))})
	}
	if len(scores) > most {
		return slices.Concat(all, written("…"))
	}
	return all
}

func squareSign(number int) signs {
	return signs{{Picture: draw.Icon("chart-square"), Text: strconv.Itoa(number)}}
}

func (r race) turnStrips() []prose.Strip {
	example := r.Throws[min(2, len(r.Throws)-1)].Score
	thrown := scoreSigns(each(r.Throws, func(throw serpent.Throw) int { return throw.Score }))
	hand := symbol("hand")
	if waysOfSticks := 8; r.TotalWeight == waysOfSticks {
		white, black := prose.Sign{Picture: draw.Icon("stick-white"), Width: 0.3}, prose.Sign{Picture: draw.Icon("stick-black"), Width: 0.3}
		hand = append(hand, white, black, white)
	}
	strips := []prose.Strip{
		leading(1, r.strip(message.New("Throw once##on a card"), hand, then(), thrown)),
		leading(2, r.strip(message.New("Move one animal that far"), scoreSigns([]int{example}), then(), r.animal(0), hops(example, "hop"))),
	}
	if len(r.Special) == 0 {
		return strips
	}
	rank, ascend := draw.Divine, message.New("Or make an animal on the head divine")
	if r.WayHome {
		rank, ascend = draw.Homeward, message.New("Or turn an animal on the head round")
	}
	return append(strips,
		r.strip(message.New("Or let an animal enter"), scoreSigns(r.Special), then(), r.animal(0), symbol("hop"), squareSign(1)),
		r.strip(ascend, scoreSigns(r.Special), then(), symbol("serpent"), r.animal(0), symbol("flip"), pictured(r.piece(0, rank))))
}

func (r race) goalStrips() []prose.Strip {
	hunter, prey, won := pictured(r.piece(0, draw.Divine)), r.animal(r.rival(0)), slices.Concat(then(), symbol("win"))
	strips := []prose.Strip{r.strip(message.New("Run to the head"), r.animal(0), hops(3, "hop"), symbol("serpent"))}
	house := pictured(draw.Icon("picture-house"))
	if r.WayHome {
		strips = append(strips, r.strip(message.New("Run home"), house, hops(3, "back"), pictured(r.piece(0, draw.Homeward))))
	}
	prize, risen := pictured(draw.Icon("mark-prize")), hunter
	if r.WayHome {
		risen = pictured(r.piece(0, draw.Homeward))
	}
	mostPrizes := r.strip(message.New("Then the most prizes win"), heap(3, prize), written(">"), heap(2, prize), won)
	if len(r.Prizes()) > 0 && r.Win.Aim != serpent.LastIn {
		won = slices.Concat(then(), crossed(symbol("hand")))
	}
	switch n := r.Win.Count; r.Win.Aim {
	case serpent.LastIn:
		return append(strips, r.strip(message.New("Catch all the others"), hunter, symbol("hop"), crossed(heap(r.Seat(r.rival(0)).Animals, prey)), won))
	case serpent.Ascents:
		strips = append(strips, r.strip(message.New("Be the first to let {count, plural, one {an animal} other {# animals}} ascend", n), heap(n, risen), won))
	case serpent.Catches:
		strips = append(strips, r.strip(message.New("Be the first to catch {count, plural, one {an animal} other {# animals}}", n), hunter, symbol("hop"), crossed(heap(n, prey)), won))
	case serpent.Homecomings:
		strips = append(strips, r.strip(message.New("Be the first to bring {count, plural, one {an animal} other {# animals}} home", n), heap(n, r.animal(0)), house, won))
	case serpent.PrizesTaken:
		strips = append(strips, r.strip(message.New("Take {count, plural, one {a prize} other {# prizes}}, or the last one", n), heap(n, prize), won))
	}
	if len(r.Prizes()) > 0 {
		strips[len(strips)-1].Caption = r.say(message.New("This ends the game"))
		strips = append(strips, mostPrizes)
	}
	return strips
}

func (r race) hitSigns(seat int, hit serpent.Hit, back int) (message.Message, signs) {
	own, other := r.animal(seat), r.animal(r.rival(seat))
	switch hit {
	case serpent.SendHome:
		return message.New("On an opponent: it must start again"), slices.Concat(own, symbol("hop"), other, then(), symbol("hand"), other)
	case serpent.NoHit:
		return message.New("Never on an opponent"), slices.Concat(own, crossed(symbol("hop")), other)
	case serpent.SendBack:
		return message.New("On an opponent: it must go back"), slices.Concat(own, symbol("hop"), other, then(), hops(back, "back"), other)
	case serpent.Swap:
	}
	return message.New("On an opponent: change places"), slices.Concat(own, symbol("hop"), other, then(), other, symbol("swap"), own)
}

func (r race) finishSigns(seat int, finish serpent.Finish) (message.Message, signs) {
	arrives := slices.Concat(r.animal(seat), symbol("hop"), symbol("serpent"))
	switch finish {
	case serpent.Bounce:
		return message.New("Too far? Count the rest back"), slices.Concat(arrives, then(), symbol("back"), r.animal(seat))
	case serpent.AnyFinish:
		return message.New("Too far? Stop on the head"), slices.Concat(arrives, symbol("hand"))
	case serpent.Exact:
	}
	return message.New("Never past the head"), slices.Concat(arrives, crossed(symbol("hop")))
}

func (r race) meetingStrips() []prose.Strip {
	own, other := r.animal(0), r.animal(r.rival(0))
	strips := []prose.Strip{r.strip(message.New("On a friend: leap as far again"), own, hops(2, "hop"), own, hops(2, "hop")), r.strip(r.hitSigns(0, r.Hit, r.Back))}
	if !r.WayHome || r.Lion > 0 {
		hunter := pictured(r.piece(0, draw.Divine))
		strips = append(strips, r.strip(message.New("The hunter goes both ways, and catches"), crossed(other), symbol("back"), hunter, symbol("hop"), crossed(other)))
	}
	if r.CatchSendsHome {
		strips = append(strips, r.strip(message.New("Whoever is caught starts again"), crossed(other), then(), symbol("hand"), other))
	}
	if r.MustHit {
		strips = append(strips, r.strip(message.New("If you can land on an opponent, you must"), own, symbol("hop"), other, written("!")))
	}
	if r.Blockades {
		strips = append(strips, r.strip(message.New("Two side by side bar the way"), own, crossed(symbol("hop")), other, other))
	}
	return append(strips, r.strip(r.finishSigns(0, r.Finish)))
}

func (r race) houseStrips() (strips []prose.Strip) {
	own, again := r.animal(0), pictured(draw.Icon("mark-again"))
	if r.Lion > 0 {
		strips = append(strips, r.strip(message.New("Your lion wakes"), heap(r.Lion, own), pictured(draw.Icon("picture-house")), then(), pictured(r.piece(0, draw.Divine))))
	}
	if len(r.ThrowAgain) > 0 {
		strips = append(strips, r.strip(message.New("Take another turn"), scoreSigns(r.ThrowAgain), then(), again))
	}
	if r.Tries > 1 {
		strips = append(strips, r.strip(message.New("Nobody out yet? Try {count} times", r.Tries), heap(r.Tries, symbol("hand")), then(), own, symbol("hop"), squareSign(1)))
	}
	if r.AscendsAtOnce {
		strips = append(strips, r.strip(message.New("On the head: ascend at once"), own, symbol("hop"), symbol("serpent"), then(), symbol("flip")))
	}
	if r.MostThrows > 0 {
		strips = append(strips, r.strip(message.New("At most {count, plural, one {one turn} other {# turns}} in a row", r.MostThrows), heap(r.MostThrows, symbol("hand")), then(), crossed(again)))
	}
	outcomes := map[serpent.Effect]signs{
		serpent.Trap: slices.Concat(scoreSigns(r.Special), then(), symbol("hop")), serpent.Prize: slices.Concat(then(), symbol("hand"), pictured(draw.Icon("mark-prize"))),
		serpent.Safe: slices.Concat(crossed(symbol("back")), r.animal(r.rival(0))), serpent.Again: slices.Concat(then(), symbol("hand"), scoreSigns([]int{r.Throws[0].Score})),
		serpent.Miss: slices.Concat(then(), crossed(symbol("hand"))), serpent.Slide: slices.Concat(then(), symbol("speed"), own),
	}
	for _, mark := range markLegend {
		if r.marked(mark.effect) != nil {
			strips = append(strips, r.strip(message.New(mark.text), own, pictured(draw.Icon(draw.MarkSymbol(mark.effect))), outcomes[mark.effect]))
		}
	}
	for _, team := range r.Teams {
		strips = append(strips, r.strip(message.New("These play together"), slices.Concat(each(team, r.animal)...), pictured(draw.Icon("picture-heart"))))
	}
	for seat := range r.Players {
		strips = append(strips, r.seatStrips(seat)...)
	}
	return strips
}

// seatStrips show what only one player's animals can do.
func (r race) seatStrips(index int) (strips []prose.Strip) {
	seat, own := r.Seat(index), r.animal(index)
	add := func(what message.Message, shown signs) {
		strips = append(strips, r.strip(message.New("{name, capital}: {sentence}", draw.SeatNoun(r.Game, index), what), shown))
	}
	if seat.Bonus != 0 {
		add(message.New("{squares, plural, one {# square} other {# squares}} farther", seat.Bonus), slices.Concat(own, symbol("plus"), hops(seat.Bonus, "hop")))
	}
	if !slices.Equal(seat.Special, r.Special) && len(seat.Special) > 0 {
		add(message.New("enters and ascends with {scores}", live.Or(seat.Special)), slices.Concat(scoreSigns(seat.Special), then(), own, symbol("hop"), squareSign(1)))
	} else if len(seat.Special) < len(r.Special) {
		add(message.New("cannot enter"), slices.Concat(own, crossed(squareSign(1))))
	}
	if again := pictured(draw.Icon("mark-again")); !slices.Equal(seat.ThrowAgain, r.ThrowAgain) && len(seat.ThrowAgain) > 0 {
		add(message.New("Take another turn"), slices.Concat(own, scoreSigns(seat.ThrowAgain), then(), again))
	} else if len(seat.ThrowAgain) < len(r.ThrowAgain) {
		add(message.New("No score gives another turn."), slices.Concat(own, crossed(again)))
	}
	if seat.Animals != r.Animals {
		add(message.New("{count, plural, one {only one animal} other {only # animals}}", seat.Animals), heap(seat.Animals, own))
	}
	if seat.Safe {
		add(message.New("no animal may land on it"), slices.Concat(r.animal(r.rival(index)), crossed(symbol("hop")), own))
	}
	if seat.HeadStart > 0 {
		add(message.New("one begins on square {square}", seat.HeadStart), slices.Concat(own, then(), squareSign(seat.HeadStart)))
	}
	if seat.Hit != r.Hit || seat.Back != r.Back {
		add(r.hitSigns(index, seat.Hit, seat.Back))
	}
	if seat.Finish != r.Finish {
		add(r.finishSigns(index, seat.Finish))
	}
	return strips
}
