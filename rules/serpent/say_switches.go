package serpent

import (
	"slices"
	"strconv"

	"coil/rules/message"
)

// Switch is a house rule in which a game differs from the usual one.
type Switch struct {
	// Key is where it stands in a scenario file: "hit", or "seats/2".
	Key string
	// Said explains it well enough to play by.
	Said message.Message
}

// SaySwitches lists the game's switches, the way to win first. Marks and the game's scores are not among them.
func (g *Game) SaySwitches() (switches []Switch) {
	add := func(holds bool, key string, said message.Message) {
		if holds {
			switches = append(switches, Switch{key, said})
		}
	}
	add(g.Win.Aim != LastIn, "win", g.SayWin())
	add(len(g.Teams) > 0, "teams", g.sayTeams())
	add(g.Hit != Swap, "hit", g.Hit.Say(g.Back))
	add(g.CatchSendsHome, "catch", g.SayCatch())
	add(g.AscendsAtOnce, "ascend_at_once", message.New("An animal whose move ends on the head ascends at once, with no special score."))
	add(g.MustHit, "must_hit", message.New("A player who can land on an opposing piece must do so."))
	add(g.MostThrows > 0, "most_throws", message.New("Nobody has more than {count, plural, one {one turn} other {# turns}} in a row, whatever they throw or land on.", g.MostThrows))
	add(g.Tries > 1, "tries", message.New("A player with no piece on the board may throw up to {count} times to enter one.", g.Tries))
	add(g.Finish != Exact, "finish", g.Finish.Say())
	add(g.Blockades, "blockades", message.New("Two pieces of one side on neighbouring squares are a blockade. No opposing ordinary animal may land on them or pass them."))
	add(g.WayHome, "way_home", message.New("An animal that ascends does not become divine, but turns round. It runs back toward the tail, jumping and hitting as before, and no mark leads it to another square. Once it gets past square 1, it is home and safe."))
	add(g.Lion > 0, "lion", message.New("Once {count, plural, one {one of a player's animals is} other {# of a player's animals are}} home, or the last that the player has left, that player's lion wakes. It enters as an animal does, and moves and destroys as a divine creature does.", g.Lion))
	for seat := range g.Players {
		said := g.SaySeat(seat)
		add(!said.IsZero(), "seats/"+strconv.Itoa(seat+1), said)
	}
	return switches
}

// SayWin says how the game is won.
func (g *Game) SayWin() message.Message {
	var aim message.Message
	switch n := g.Win.Count; {
	case g.Win.Aim == LastIn:
		return message.New("The last side with an animal left wins.")
	case g.Win.Aim == PrizesTaken:
		aim = message.Sentences(message.New("The game ends when a side has {count, plural, one {a prize} other {# prizes}}, or none is left.", n), mostPrizes)
	case g.prizes != nil:
		aim = message.Sentences(message.New(endsWith[g.Win.Aim], n), mostPrizes)
	case g.Win.Aim == Catches && g.CatchSendsHome:
		aim = message.New("The first side to catch {count, plural, one {an opposing piece} other {# opposing pieces}} wins.", n)
	default:
		aim = message.New(winsWith[g.Win.Aim], n)
	}
	if g.WayHome && g.Lion == 0 || g.CatchSendsHome || g.Win == (Win{Ascents, 1}) {
		return aim
	}
	return message.Sentences(aim, message.New("The last side with an animal left wins too."))
}

var (
	winsWith = [...]message.Pattern{
		Ascents:     "The first side to let {count, plural, one {an animal} other {# animals}} ascend wins.",
		Catches:     "The first side to destroy {count, plural, one {an opposing piece} other {# opposing pieces}} wins.",
		Homecomings: "The first side to bring {count, plural, one {an animal} other {# animals}} home wins.",
	}
	endsWith = [...]message.Pattern{
		Ascents:     "The game ends when a side has let {count, plural, one {an animal} other {# animals}} ascend.",
		Catches:     "The game ends when a side has caught {count, plural, one {an opposing piece} other {# opposing pieces}}.",
		Homecomings: "The game ends when a side has {count, plural, one {an animal} other {# animals}} home.",
	}
	mostPrizes = message.New("Then the most prizes win. In a tie, go round the table from whoever ended the game: the first with that many wins.")
)

// SayCatch says what becomes of a piece that a divine creature lands on.
func (g *Game) SayCatch() message.Message {
	if g.CatchSendsHome {
		return message.New("A piece that is caught in the hunt is not destroyed, but waits to enter again.")
	}
	return message.New("A piece that is caught in the hunt is destroyed.")
}

func (g *Game) sayTeams() message.Message {
	var sentences []message.Message
	for _, team := range g.Teams {
		numbers := make([]int, len(team))
		for i, seat := range team {
			numbers[i] = seat + 1
		}
		sentences = append(sentences, message.New("Players {seats} are a team.", message.And(numbers)))
	}
	together := message.New("Partners win together. A partner's piece counts as one's own for jumping and landing, but only its owner moves it.")
	return message.Sentences(append(sentences, together)...)
}

// Say explains the hit. back is the Back that goes with it.
func (h Hit) Say(back int) message.Message {
	if h == SendBack {
		return message.New("An animal that lands on an opposing piece sends it {count, plural, one {one square} other {# squares}} back along its way, or to the next empty square behind that. If there is none, the piece waits to enter again as an ordinary animal.", back)
	}
	return message.New([...]message.Pattern{
		Swap:     "An animal that lands on an opposing piece swaps places with it.",
		SendHome: "An animal that lands on an opposing piece sends it off the board, where it waits to enter again as an ordinary animal.",
		NoHit:    "An ordinary animal may not land on an opposing piece.",
	}[h])
}

// Say explains the finish.
func (f Finish) Say() message.Message {
	return message.New([...]message.Pattern{
		Exact:     "An animal must reach the head exactly.",
		Bounce:    "An animal that would pass the head counts the rest of its move back. It may not end on its own side that way, or where it began.",
		AnyFinish: "An animal that would pass the head stops on it, unless its own side is there.",
	}[f])
}

// SaySeat gives a seat's own animal and powers. It says nothing for a seat like any other.
func (g *Game) SaySeat(index int) message.Message {
	seat, number := &g.seats[index], index+1
	var sentences []message.Message
	say := func(holds bool, pattern message.Pattern, args ...any) {
		if holds {
			sentences = append(sentences, message.New(pattern, args...))
		}
	}
	ownSpecial, ownAgain := !slices.Equal(seat.Special, g.Special), !slices.Equal(seat.ThrowAgain, g.ThrowAgain)
	say(seat.Name != "", "Player {seat} plays {animal, the}.", number, seat.noun)
	say(ownSpecial && len(seat.Special) > 0, "Player {seat} enters and ascends with a {scores}.", number, message.Or(seat.Special))
	say(ownSpecial && len(seat.Special) == 0, "Player {seat} has no special score.", number)
	say(ownAgain && len(seat.ThrowAgain) > 0, "Player {seat} throws again after a {scores}.", number, message.Or(seat.ThrowAgain))
	say(ownAgain && len(seat.ThrowAgain) == 0, "No score gives player {seat} another turn.", number)
	say(seat.Bonus > 0, "Player {seat}'s ordinary animals go {count, plural, one {# square} other {# squares}} farther with each step and jump.", number, seat.Bonus)
	say(seat.Bonus < 0, "Player {seat}'s ordinary animals go {count, plural, one {# square} other {# squares}} less with each step and jump.", number, -seat.Bonus)
	sentences = append(sentences, g.SayBeginning(index))
	say(seat.Safe, "No ordinary animal may land on player {seat}'s pieces.", number)
	say(seat.Hit != g.Hit || seat.Back != g.Back, "For player {seat} alone: {rule}", number, seat.Hit.Say(seat.Back))
	say(seat.Finish != g.Finish, "For player {seat} alone: {rule}", number, seat.Finish.Say())
	return message.Sentences(sentences...)
}

// SayBeginning says how a seat is set up, if not as any other.
func (g *Game) SayBeginning(index int) message.Message {
	var fewer, ahead message.Message
	if own := g.seats[index].Animals; own != g.Animals {
		fewer = message.New("Player {seat} has only {count, plural, one {one animal} other {# animals}}.", index+1, own)
	}
	if square := g.seats[index].HeadStart; square > 0 {
		ahead = message.New("One of player {seat}'s animals begins on square {square}.", index+1, square)
	}
	return message.Sentences(fewer, ahead)
}

// Say is the mark in a word or two. In English that is how a file has it.
func (m Mark) Say() message.Message {
	if m.Effect == Slide {
		return message.New("to {square}##a mark", m.To)
	}
	return message.New([...]message.Pattern{
		Safe: "safe##a mark", Again: "again##a mark", Miss: "miss##a mark", Trap: "trap##a mark", Prize: "prize##a mark",
	}[m.Effect])
}

// SayOn is what to call the mark of a square.
func (m Mark) SayOn(square int) message.Message {
	switch m.Effect {
	case Safe:
		return message.New("safe on {square}", square)
	case Again:
		return message.New("throw again on {square}", square)
	case Slide:
		return message.New("from {square} on to {to}", square, m.To)
	case Miss:
		return message.New("miss a turn on {square}", square)
	case Trap:
		return message.New("a trap on {square}", square)
	case Prize:
		return message.New("a prize on {square}", square)
	case Unmarked:
	}
	return message.Message{}
}

// Say explains what a mark with this effect does, wherever it stands.
func (e Effect) Say() message.Message {
	if e == Unmarked {
		return message.Message{}
	}
	return message.New([...]message.Pattern{
		Safe:  "No opponent may land on a piece here.",
		Again: "Whoever ends a move or an entry here throws again.",
		Slide: "An ordinary animal that lands here goes on to the square that the mark names, if that is empty.",
		Miss:  "Whoever ends a move or an entry here misses their next turn. An extra turn comes first.",
		Trap:  "An ordinary animal that stands here moves on only with a special score.",
		Prize: "Whoever first ends a move or an entry here takes the prize.",
	}[e])
}
