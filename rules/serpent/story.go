package serpent

import (
	"coil/rules"
	"coil/rules/message"
)

// table is a position with the people who play it, for saying what happens.
type table struct {
	*State
	names []string
}

func (t table) name(seat int) message.Message { return rules.SayPlayer(t.names, seat) }

func (t table) piece(p Piece) message.Message {
	switch owner, seat := t.name(p.Seat()), t.game.Seat(p.Seat()); {
	case p.Divine() && t.game.WayHome:
		return message.New("{player}'s lion", owner)
	case p.Divine():
		return message.New("{player}'s divine creature", owner)
	case seat.Name != "":
		return message.New("{player}'s {animal}##a seat's own animal", owner, seat.noun)
	default:
		return message.New("{player}'s animal", owner)
	}
}

func (t table) ending() message.Message {
	if t.Result() == rules.Drawn {
		return message.New("The game is drawn after {count, plural, one {# turn} other {# turns}}.", t.turn)
	}
	var winners []message.Message
	for _, seat := range t.game.members(t.Winner() - 1) {
		winners = append(winners, t.name(seat))
	}
	wins := message.New("{player, capital} wins.", winners[0])
	if len(winners) > 1 {
		wins = message.New("{players, capital} win.", message.And(winners))
	}
	if t.taken == 0 || t.game.Win.Aim == LastIn || t.sidesIn() == only(t.Winner()-1) {
		return wins
	}
	var counts []int
	for seat := range t.game.Players {
		if t.game.SideOf(seat) == seat {
			counts = append(counts, t.Prizes(seat))
		}
	}
	return message.Sentences(message.New("The prizes are counted: {counts}.", message.Join(" : ", counts)), wins)
}

func toldStep(action string, sentences ...message.Message) rules.Step {
	said := message.Sentences(sentences...)
	return rules.Step{Action: action, Story: said.String(), Said: said}
}

// play applies a move and tells it.
func (t table) play(score int, move Move) rules.Step {
	before := t.progress
	seat, route := t.seat, t.route(score, move)
	player := t.name(seat)
	first := t.tell(t.deed(score, move), t.backs(score, move))
	story := append(make([]message.Message, 0, 8), first.said)
	say := func(pattern message.Pattern, args ...any) { story = append(story, message.New(pattern, args...)) }
	var fired []string
	var titles []message.Message
	fire := func(mark Mark) {
		fired, titles = append(fired, mark.KeyOn(int(move.To))), append(titles, mark.SayOn(int(move.To)))
	}

	outcome := t.Apply(score, move)
	if outcome.Met != 0 {
		story = append(story, t.sayMeeting(move, outcome))
	}
	if t.lions.has(seat) && !before.lions.has(seat) {
		say("{lion, capital} wakes.", t.piece(Piece(seat+1)<<sideShift|divineBit))
	}
	if t.taken != before.taken {
		say("{player, capital} takes the prize on {square}.", player, move.To)
		fire(Mark{Effect: Prize})
	}
	if outcome.SlidTo != 0 {
		say("The mark on {square} takes the mover on to {to}.", move.To, outcome.SlidTo)
		route = append(route, int(outcome.SlidTo))
		fire(t.game.Marks[move.To])
	}
	switch {
	case !outcome.Ascended || move.Verb == Ascend:
	case t.game.WayHome:
		say("It turns round at once, and is now on its way home.")
	default:
		say("It ascends at once, and is now divine.")
	}
	switch {
	case outcome.Spent:
		say("That was the last turn that {player} may have in a row.", player)
	case outcome.Again && outcome.TriesOn:
		say("{player, capital} has another try.", player)
	case outcome.Again && t.game.again[score].has(seat):
		say("A {score} gives {player} another turn.", score, player)
	case outcome.Again:
		say("The mark on {square} gives {player} another turn.", move.To, player)
		fire(Mark{Effect: Again})
	}
	if move.Verb != Ascend && t.game.HasMark(int(move.To), Miss) && !t.over {
		say("The mark on {square} costs {player} a turn.", move.To, player)
		fire(Mark{Effect: Miss})
		before.missing |= only(seat)
	}
	if move.Verb != Ascend && move.Verb != EnterLion && outcome.SlidTo == 0 && !first.divine && t.game.HasMark(int(move.To), Trap) && !t.over {
		say("The trap on {square} holds the animal until a special score is thrown.", move.To)
		fire(Mark{Effect: Trap})
	}
	if tally := t.Tally(seat); tally > int(before.tally[t.game.SideOf(seat)]) && !t.over {
		say("That makes {tally} of {count}.", tally, t.game.Win.Count)
	}
	for next := range t.game.Players {
		if other := (seat + 1 + next) % t.game.Players; before.missing.has(other) && !t.missing.has(other) && t.canPlay(other) {
			say("{player, capital} misses a turn.", t.name(other))
		}
	}
	if t.over {
		story = append(story, t.ending())
	}

	step := rules.Step{Action: first.action, Story: first.english, Said: first.said}
	if len(story) > 1 {
		step = toldStep(first.action, story...)
	}
	step.Cells, step.Completes, step.Rules, step.RuleTitles = numerals(route...), before.phase == thrown, fired, titles
	return step
}

// sayMeeting tells what became of the piece that was landed on.
func (t table) sayMeeting(move Move, outcome Outcome) message.Message {
	switch met := outcome.Met; {
	case outcome.SentHome && outcome.Caught:
		return message.New("It catches {piece}, which must enter again.", t.piece(met))
	case outcome.SentHome:
		return message.New("It hits {piece}, which must enter again.", t.piece(met))
	case outcome.BackTo != 0:
		return message.New("It hits {piece}, which goes back to {square}.", t.piece(met), outcome.BackTo)
	case !outcome.Destroyed:
		return message.New("It swaps with {piece}, which goes to {square}.", t.piece(met), move.From)
	case t.canPlay(met.Seat()):
		return message.New("It destroys {piece}.", t.piece(met))
	default:
		return message.Sentences(message.New("It destroys {piece}.", t.piece(met)), message.New("{player, capital} is out.", t.name(met.Seat())))
	}
}
