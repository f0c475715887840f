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
	noHit
	blockaded
	tooSlow
	pastTail
	notHomeward
	noLion
	trapped
	mustHit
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
	noHit:         "no-hit",
	blockaded:     "blockade",
	tooSlow:       "too-slow",
	pastTail:      "past-tail",
	notHomeward:   "not-homeward",
	noLion:        "no-lion",
	trapped:       "trapped",
	mustHit:       "must-hit",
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
	case t.game.Chance(score) == 0:
		scores := numerals(t.game.scores()...)
		v := violation(noSuchScore, "Nobody can throw a {score} in this game. The throw gives {scores}.", score, message.Or(scores))
		v.Instead = scores
		v.Allowable = action.hasMove && score >= 1 && score <= MaxSquares && t.makesSense(move)
		return v
	case !action.hasMove || slices.Contains(t.AppendMoves(make([]Move, 0, 16), score), move):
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
	isOwn := func(square int) bool { return s.onTheBoard(square) && s.board[square].Seat() == s.seat }
	switch move.Verb {
	case Enter:
		return s.waiting[s.seat] > 0 && s.board[to] == 0
	case EnterLion:
		return s.lions.has(s.seat) && s.board[to] == 0
	case Ascend:
		return isOwn(to) && !s.board[to].Divine() && !s.board[to].Homeward()
	case Run:
		return isOwn(from) && s.onTheBoard(to) && !s.game.allied(s.board[to], s.board[from])
	case GoHome:
		return isOwn(from) && s.board[from].Homeward()
	case Pass:
	}
	return true
}

func (s *State) onTheBoard(square int) bool { return square >= 1 && square <= s.game.Squares }

func (t table) explain(score int, move Move) *rules.Violation {
	player, there, special := t.name(t.seat), Piece(0), t.game.Seat(t.seat).Special
	if t.onTheBoard(int(move.To)) {
		there = t.board[move.To]
	}
	verb := move.Verb
	if verb == EnterLion {
		verb = Enter
	}
	switch {
	case t.game.MustHit && slices.Contains(t.unforcedMoves(score), move):
		return violation(mustHit, "{player, capital} can land on an opponent, and in this game must.", player)
	case verb == Run || verb == GoHome:
		return t.explainRun(score, move)
	case verb == Pass:
		return violation(mustMove, "{player, capital} cannot pass, for a player who can move must.", player)
	case move.Verb == EnterLion && !t.lions.has(t.seat):
		return violation(noLion, "{player, capital} has no lion waiting to enter.", player)
	case move.Verb == Enter && t.waiting[t.seat] == 0:
		return violation(noneWaiting, "{player, capital} has no animal waiting to enter.", player)
	case verb == Enter && there != 0:
		return violation(tailTaken, "An animal can only enter on an empty square 1, and {piece} stands there.", t.piece(there))
	case verb == Ascend && there.Seat() != t.seat:
		return violation(nobodyOnHead, "{player, capital} has no animal on the head, square {square}, so none can ascend.", player, move.To)
	case verb == Ascend && there.Divine():
		return violation(alreadyDivine, "{player, capital}'s creature on the head is divine already.", player)
	case verb == Ascend && there.Homeward():
		return violation(alreadyDivine, "The animal on the head has turned round already.")
	case len(special) == 0:
		return violation(notSpecial, "It takes a special score to {verb, select, enter {enter} other {ascend}}, and this game has none.", verb)
	default:
		return violation(notSpecial, "It takes a {scores} to {verb, select, enter {enter} other {ascend}}, not a {score}.", message.Or(special), verb, score)
	}
}

// unforcedMoves are the moves that there would be if nobody had to hit.
func (s *State) unforcedMoves(score int) []Move {
	game, state := *s.game, *s
	game.MustHit, state.game = false, &game
	return state.AppendMoves(nil, score)
}

func (t table) explainRun(score int, move Move) *rules.Violation {
	from, to := int(move.From), int(move.To)
	if !t.onTheBoard(from) {
		return t.offTheBoard(from)
	}
	piece := t.board[from]
	switch finish := t.game.Seat(t.seat).Finish; {
	case piece == 0:
		return violation(emptySquare, "Nobody stands on square {square}.", from)
	case piece.Seat() != t.seat:
		return violation(notYours, "It is {player}'s turn, and square {square} holds {piece}.", t.name(t.seat), from, t.piece(piece))
	case move.Verb == GoHome && !piece.Homeward():
		return violation(notHomeward, "Only an animal that has turned round on the head can go home.")
	case piece.Divine() && !t.onTheBoard(to):
		return t.offTheBoard(to)
	case piece.Divine() && to != from+score && to != from-score:
		return violation(wrongDistance, "A divine creature moves exactly by the score, and {to} is not {count, plural, one {# square} other {# squares}} from {from}.",
			to, score, from)
	case piece.Divine():
		return t.explainLanding(piece, to)
	case piece.Homeward() && to > from:
		return violation(backward, "The animal on {square} is on its way home, so it only moves toward the tail.", from)
	case piece.Homeward() || finish == Bounce:
	case from == t.game.Squares:
		return violation(waitsOnHead, "An animal on the head stays there until it ascends.")
	case to < from && t.game.WayHome:
		return violation(backward, "The animal on {square} has not turned round on the head yet, so it cannot move back.", from)
	case to < from:
		return violation(backward, "Only a divine creature can move back, and the animal on {square} is not divine yet.", from)
	}
	return t.explainDistance(score, move)
}

// explainDistance is for an ordinary animal that was moved the right way.
func (t table) explainDistance(score int, move Move) *rules.Violation {
	from, to, step := int(move.From), int(move.To), t.step(score)
	legal, f := t.animalMove(from, step)
	landing, backs := int(legal.To), t.backs(score, legal)
	switch {
	case f == tooSlow:
		return violation(f, "{player, capital}'s animals are too slow to move at all with a {score}.", t.name(t.seat), score)
	case f == trapped:
		return violation(f, "The animal on {from} is in a trap, and only a special score gets it out.", from)
	case f == pastHead:
		return violation(f, "A {score} would carry the animal on {from} past the head, square {head}, which it must reach exactly.", score, from, t.game.Squares)
	case f == pastTail:
		return violation(f, "A {score} would bounce the animal on {from} back past the tail.", score, from)
	case f == blockaded && landing == to:
		first := t.blockade(from, t.landing(from, step), landing)
		v := violation(f, "The pieces on {first} and {second} are a blockade, which no ordinary animal can pass or land on.", first, first+1)
		v.Cells = numerals(first, first+1)
		return v
	case landing == 0:
		return violation(wrongDistance, `A {score} takes the animal on {from} home. Write "{move}".`, score, from, Move{move.From, 0, GoHome}.word())
	case move.Verb == GoHome:
		return violation(wrongDistance, "A {score} takes the animal on {from} only to {landing}, and not home yet.", score, from, landing)
	case landing == to:
		return t.explainLanding(t.board[from], to)
	case t.game.Marks[landing] == Mark{Slide, to}:
		return violation(wrongDistance, "A move names the square landed on, here {landing}, even when its mark leads on to {to}.", landing, to)
	case len(backs) > 0:
		return violation(wrongDistance, "With a {score} the animal on {from} meets its own side on {back} and jumps on to {landing}, so it cannot stop on {to}.",
			score, from, backs[0], landing, to)
	case step != score:
		return violation(wrongDistance, "With its bonus of {bonus}, a {score} takes the animal on {from} to {landing}, not to {to}.", step-score, score, from, landing, to)
	default:
		return violation(wrongDistance, "A {score} takes the animal on {from} to {landing}, not to {to}.", score, from, landing, to)
	}
}

func (t table) offTheBoard(square int) *rules.Violation {
	return violation(noSuchSquare, "There is no square {square}. The squares run from 1 to {last}.", square, t.game.Squares)
}

func (t table) explainLanding(mover Piece, to int) *rules.Violation {
	other, swaps := t.piece(t.board[to]), t.game.Seat(t.seat).Hit == Swap
	switch f := t.barrier(mover, to); {
	case t.board[to] == mover:
		return violation(f, "The animal would bounce back to {square}, where it began, and that is no move.", to)
	case f == ownPiece && !mover.Divine():
		return violation(f, "An animal that would pass the head may not end on its own side, and {piece} stands on {square}.", other, to)
	case f == ownPiece:
		return violation(f, "A divine creature never lands on its own side, and {piece} stands on {square}.", other, to)
	case f == safeSquare:
		return violation(f, "Square {square} is safe, so nobody may land on {piece} there.", to, other)
	case f == noHit && t.game.Seat(t.seat).Hit != NoHit:
		return violation(f, "No ordinary animal may land on {piece}, which stands on {square}.", other, to)
	case f == noHit:
		return violation(f, "In this game the animal may not land on an opponent, and {piece} stands on {square}.", other, to)
	case f == noSwapDivine && swaps:
		return violation(f, "In this game an animal cannot swap with a divine creature, and {piece} stands on {square}.", other, to)
	case f == noSwapDivine:
		return violation(f, "In this game an animal cannot hit a divine creature, and {piece} stands on {square}.", other, to)
	case swaps:
		return violation(f, "In this game nobody is swapped off the head, and {piece} stands there.", other)
	default:
		return violation(f, "In this game nobody is hit on the head, and {piece} stands there.", other)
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
	advice := message.New("With a {score}, {player} can play {moves}.", score, t.name(t.seat), message.Or(words))
	if moves[0].Verb == Pass {
		advice = message.New("With a {score}, {player} can only pass.", score, t.name(t.seat))
	}
	_ = v.Say(advice) // it returns v itself
}
