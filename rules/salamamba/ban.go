package salamamba

import (
	"slices"
	"sync"
)

// Ban is a house rule that forbids something while its conditions hold.
type Ban struct {
	// Name is its key in the scenario file. Title is what to call it, and Text the designer's own wording, if any.
	Name, Title, Text string
	If                []Condition

	word   int // into the table of bans
	tokens Match
	region *Region
}

// forbiddable is something that the engine asks the bans about.
type forbiddable uint8

const (
	takingAction forbiddable = iota
	crossing
	bending
	collecting
	witchMoving
	forbiddables
)

// attempt is what is about to happen: an action, a step onto a cell or a bend on it, or the collecting of a kind of token there.
type attempt struct {
	verb Verb
	cell Cell
	kind Kind
}

// banOn is the index into Game.Bans of the first ban in force against something, or -1.
func (s *State) banOn(what forbiddable, about attempt) int {
	for _, index := range s.game.bansOn[what] {
		ban := &s.game.Bans[index]
		if s.game.words.bans[ban.word].covers(s, ban, about) && s.inForce(ban, what) {
			return index
		}
	}
	return -1
}

var spareStates = sync.Pool{New: func() any { return new(State) }}

// inForce asks a ban's conditions. An action before the roll begins its turn, so it is judged by that turn's
// number and player, on a stand-in because others may be reading this state.
func (s *State) inForce(ban *Ban, what forbiddable) bool {
	if s.underWay || what == witchMoving || s.game.reads&PartTurn == 0 {
		return s.allHold(ban.If)
	}
	begun := spareStates.Get().(*State)
	*begun = *s
	begun.turn++
	holds := begun.allHold(ban.If)
	*begun = State{}
	spareStates.Put(begun)
	return holds
}

// banAgainst is the ban that forbids an action as such, wherever it leads, or -1.
func (s *State) banAgainst(a Action) int {
	return s.banOn(takingAction, attempt{verb: a.Verb, cell: a.Cell, kind: a.Item()})
}

func (s *State) banned(a Action) bool { return len(s.game.Bans) > 0 && s.banAgainst(a) >= 0 }

// forbiddenBy finds an action that would be legal but for one ban.
func (s *State) forbiddenBy(ban int) (action string, found bool) {
	for _, what := range [...]forbiddable{takingAction, crossing, bending} {
		at := slices.Index(s.game.bansOn[what], ban)
		if at < 0 || !s.inForce(&s.game.Bans[ban], what) {
			continue
		}
		lenient, free, legal := *s.game, s.Copy(), map[string]bool{}
		lenient.bansOn[what] = slices.Delete(slices.Clone(lenient.bansOn[what]), at, at+1)
		lenient.trials, free.game = new(sync.Pool), &lenient
		for _, choice := range s.Legal() {
			legal[choice.Action] = true
		}
		for _, choice := range free.Legal() {
			if !legal[choice.Action] {
				return choice.Action, true
			}
		}
	}
	return "", false
}

// checkHindrances decides about a step of the head in a game with bans on places, or figures that block.
func (s *State) checkHindrances(from, to Cell, bends bool) fault {
	switch {
	case bends && s.banOn(bending, attempt{cell: from}) >= 0:
		return fault{bendingBanned, from}
	case s.blocker(to) >= 0:
		return fault{blocked, to}
	case s.banOn(crossing, attempt{cell: to}) >= 0:
		return fault{crossingBanned, to}
	}
	return fault{}
}
