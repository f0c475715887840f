package serpent

import (
	"sync/atomic"

	"coil/rules/internal/hash"
	"coil/rules/message"
)

// deed is all that the first sentence of a turn depends on, but for any jumps.
type deed struct {
	player          message.Message
	seat, score     int
	move            Move
	divine, bounced bool
}

// deed describes a move before it is made.
func (t table) deed(score int, move Move) deed {
	d := deed{player: t.name(t.seat), seat: t.seat, score: score, move: move}
	if from := int(move.From); move.Verb == Run {
		legal, _ := t.animalMove(from, t.step(score))
		d.divine, d.bounced = t.board[from].Divine(), legal == move && t.landing(from, t.step(score)) > t.game.Squares
	}
	return d
}

// telling is a deed in notation and in words.
type telling struct {
	deed
	action, english string
	said            message.Message
}

// tellings remembers recent ones. A chase repeats a few hundred deeds for thousands of turns, which then share their text.
type tellings [4096]atomic.Pointer[telling]

func (t table) tell(d deed, backs []int) *telling {
	slot := &t.game.told[uint64(hash.Start.With(d.seat).With(d.score).With(int(d.move.From)).With(int(d.move.To)))%uint64(len(tellings{}))]
	if known := slot.Load(); known != nil && known.deed == d && len(backs) == 0 {
		return known
	}
	move := t.game.sayMove(d)
	if len(backs) > 0 {
		move = message.New("{move}, jumping off its own side on {squares}", move, message.And(backs))
	}
	said := message.New("{player, capital} throws a {score} and {move}.", d.player, d.score, move)
	told := &telling{d, d.move.Notation(d.score), said.String(), said}
	if len(backs) == 0 {
		slot.Store(told)
	}
	return told
}

// sayMove is the second half of a sentence.
func (g *Game) sayMove(d deed) message.Message {
	switch d.move.Verb {
	case Pass:
		return message.New("passes")
	case Enter:
		return message.New("enters an animal on the tail")
	case EnterLion:
		return message.New("lets the lion loose on the tail")
	case Ascend:
		if g.WayHome {
			return message.New("turns the animal on the head round: it is now on its way home")
		}
		return message.New("lets the animal on the head ascend: it is now divine")
	case GoHome:
		return message.New("brings an animal home from {from}", d.move.From)
	case Run:
	}
	switch from, to, seat := int(d.move.From), int(d.move.To), g.Seat(d.seat); {
	case d.divine && g.WayHome:
		return message.New("moves the lion from {from} to {to}", from, to)
	case d.divine:
		return message.New("moves a divine creature from {from} to {to}", from, to)
	case to == g.Squares:
		return message.New("moves an animal from {from} to the head", from)
	case d.bounced:
		return message.New("moves an animal from {from} to the head and back to {to}", from, to)
	case seat.Name != "":
		return message.New("moves {animal, the} from {from} to {to}", seat.noun, from, to)
	default:
		return message.New("moves an animal from {from} to {to}", from, to)
	}
}
