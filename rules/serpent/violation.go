package serpent

import (
	"cmp"
	"fmt"
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// fault is a rule that an action breaks.
type fault uint8

const (
	noFault fault = iota
	notThrown
	noSuchScore
	alreadyThrown
	moveMissing
	alreadyMoved
	mustMove
	notSpecial
	noneWaiting
	tailTaken
	nobodyOnHead
	alreadyDivine
	noSuchSquare
	emptySquare
	notYours
	waitsOnHead
	backward
	pastHead
	wrongDistance
	ownPiece
	safeSquare
	noSwapDivine
	noSwapOnHead
)

// codes are stored and scripted against, so they never change.
var codes = [...]string{
	notThrown:     "not-thrown",
	noSuchScore:   "no-such-score",
	alreadyThrown: "already-thrown",
	moveMissing:   "move-missing",
	alreadyMoved:  "already-moved",
	mustMove:      "must-move",
	notSpecial:    "not-special",
	noneWaiting:   "none-waiting",
	tailTaken:     "tail-taken",
	nobodyOnHead:  "nobody-on-head",
	alreadyDivine: "already-divine",
	noSuchSquare:  "no-such-square",
	emptySquare:   "empty-square",
	notYours:      "not-yours",
	waitsOnHead:   "waits-on-head",
	backward:      "backward",
	pastHead:      "past-head",
	wrongDistance: "wrong-distance",
	ownPiece:      "own-piece",
	safeSquare:    "safe-square",
	noSwapDivine:  "no-swap-divine",
	noSwapOnHead:  "no-swap-on-head",
}

func violation(f fault, pattern message.Pattern, args ...any) *rules.Violation {
	return (&rules.Violation{Code: codes[f]}).Say(message.New(pattern, args...))
}

// check lets AppendMoves decide what is legal. The rest of this file only finds the words for a refusal.
func (t table) check(action written) *rules.Violation {
	score, move := action.score, action.move
	switch {
	case t.phase == thrown && (score != t.score || !action.hasMove):
		v := violation(alreadyThrown, "{player, capital} has already thrown a {score} this turn.", t.name(t.seat), t.score)
		t.suggest(v, t.score, move)
		return v
	case score > MaxSquares || t.game.traits[score]&throwable == 0:
		scores := numerals(t.game.scores()...)
		v := violation(noSuchScore, "Nobody can throw a {score} in this game. The throw gives {scores}.", score, message.Or(scores))
		v.Instead = scores
		v.Allowable = action.hasMove && score >= 1 && score <= MaxSquares && t.makesSense(move)
		return v
	case !action.hasMove || slices.Contains(t.AppendMoves(nil, score), move):
		return nil
	}
	v := t.explain(score, move)
	v.Word, v.Allowable = action.moveWord, t.makesSense(move)
	for _, square := range []int16{move.From, move.To} {
		if name := fmt.Sprint(square); t.onTheBoard(int(square)) && !slices.Contains(v.Cells, name) {
			v.Cells = append(v.Cells, name)
		}
	}
	t.suggest(v, score, move)
	return v
}

// makesSense reports whether a move would leave a position that can be played on, whatever the rules say.
func (s *State) makesSense(move Move) bool {
	from, to := int(move.From), int(move.To)
	switch move.Verb {
	case Enter:
		return s.waiting[s.seat] > 0 && s.board[to] == 0
	case Ascend:
		return s.board[to].Seat() == s.seat && !s.board[to].Divine()
	case Run:
		return s.onTheBoard(from) && s.onTheBoard(to) && s.board[from].Seat() == s.seat && s.board[to].Seat() != s.seat
	case Pass:
	}
	return true
}

func (s *State) onTheBoard(square int) bool { return square >= 1 && square <= s.game.Squares }

func (t table) explain(score int, move Move) *rules.Violation {
	player, there := t.name(t.seat), Piece(0)
	if t.onTheBoard(int(move.To)) {
		there = t.board[move.To]
	}
	switch {
	case move.Verb == Run:
		return t.explainRun(score, int(move.From), int(move.To))
	case move.Verb == Pass:
		return violation(mustMove, "{player, capital} cannot pass, for a player who can move must.", player)
	case move.Verb == Enter && t.waiting[t.seat] == 0:
		return violation(noneWaiting, "{player, capital} has no animal waiting to enter.", player)
	case move.Verb == Enter && there != 0:
		return violation(tailTaken, "An animal can only enter on an empty square 1, and {piece} stands there.", t.piece(there))
	case move.Verb == Ascend && there.Seat() != t.seat:
		return violation(nobodyOnHead, "{player, capital} has no animal on the head, square {square}, so none can ascend.", player, move.To)
	case move.Verb == Ascend && there.Divine():
		return violation(alreadyDivine, "{player, capital}'s creature on the head is divine already.", player)
	case len(t.game.Special) == 0:
		return violation(notSpecial, "It takes a special score to {verb, select, enter {enter} other {ascend}}, and this game has none.", move.Verb)
	default:
		return violation(notSpecial, "It takes a {scores} to {verb, select, enter {enter} other {ascend}}, not a {score}.", message.Or(t.game.Special), move.Verb, score)
	}
}

func (t table) explainRun(score, from, to int) *rules.Violation {
	head := t.game.Squares
	if !t.onTheBoard(from) {
		return t.offTheBoard(from)
	}
	piece := t.board[from]
	switch {
	case piece == 0:
		return violation(emptySquare, "Nobody stands on square {square}.", from)
	case piece.Seat() != t.seat:
		return violation(notYours, "It is {player}'s turn, and square {square} holds {piece}.", t.name(t.seat), from, t.piece(piece))
	case piece.Divine() && !t.onTheBoard(to):
		return t.offTheBoard(to)
	case piece.Divine() && to != from+score && to != from-score:
		return violation(wrongDistance, "A divine creature moves exactly by the score, and {to} is not {count, plural, one {# square} other {# squares}} from {from}.",
			to, score, from)
	case piece.Divine():
		return t.explainLanding(piece, to)
	case from == head:
		return violation(waitsOnHead, "An animal on the head stays there until it ascends.")
	case to < from:
		return violation(backward, "Only a divine creature can move back, and the animal on {square} is not divine yet.", from)
	}

	landing := t.landing(from, score)
	switch {
	case landing > head:
		return violation(pastHead, "A {score} would carry the animal on {from} past the head, square {head}, which it must reach exactly.", score, from, head)
	case landing == to:
		return t.explainLanding(piece, to)
	case t.game.Marks[landing] == Mark{Slide, to}:
		return violation(wrongDistance, "A move names the square landed on, here {landing}, even when its mark leads on to {to}.", landing, to)
	case landing != from+score:
		return violation(wrongDistance, "With a {score} the animal on {from} meets its own side on {back} and jumps on to {landing}, so it cannot stop on {to}.",
			score, from, from+score, landing, to)
	default:
		return violation(wrongDistance, "A {score} takes the animal on {from} to {landing}, not to {to}.", score, from, landing, to)
	}
}

func (t table) offTheBoard(square int) *rules.Violation {
	return violation(noSuchSquare, "There is no square {square}. The squares run from 1 to {last}.", square, t.game.Squares)
}

func (t table) explainLanding(mover Piece, to int) *rules.Violation {
	other := t.piece(t.board[to])
	switch f := t.barrier(mover, to); {
	case f == ownPiece:
		return violation(f, "A divine creature never lands on its own side, and {piece} stands on {square}.", other, to)
	case f == safeSquare:
		return violation(f, "Square {square} is safe, so nobody may land on {piece} there.", to, other)
	case f == noSwapDivine:
		return violation(f, "In this game an animal cannot swap with a divine creature, and {piece} stands on {square}.", other, to)
	default:
		return violation(f, "In this game nobody is swapped off the head, and {piece} stands there.", other)
	}
}

// suggest adds the legal moves to a violation, those most like the wanted one first.
func (t table) suggest(v *rules.Violation, score int, wanted Move) {
	distance := func(m Move) int {
		from, to := int(m.From)-int(wanted.From), int(m.To)-int(wanted.To)
		return min(from*from, to*to+1)
	}
	moves := t.sortedMoves(score)
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(distance(a), distance(b)) })
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = move.word()
		v.Instead = append(v.Instead, move.Notation(score))
	}
	if moves[0].Verb == Pass {
		v.Say(message.New("With a {score}, {player} can only pass.", score, t.name(t.seat)))
	} else {
		v.Say(message.New("With a {score}, {player} can play {moves}.", score, t.name(t.seat), message.Or(words)))
	}
}
