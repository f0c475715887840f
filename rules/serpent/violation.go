package serpent

import (
	"cmp"
	"fmt"
	"slices"

	"coil/rules"
	"coil/rules/internal/phrase"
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

func violation(f fault, format string, args ...any) *rules.Violation {
	return &rules.Violation{Code: codes[f], Message: phrase.Sentence(fmt.Sprintf(format, args...))}
}

// check lets AppendMoves decide what is legal. The rest of this file only finds the words for a refusal.
func (t table) check(action written) *rules.Violation {
	score, move := action.score, action.move
	switch {
	case t.phase == thrown && (score != t.score || !action.hasMove):
		v := violation(alreadyThrown, "%s has already thrown a %d this turn", t.name(t.seat), t.score)
		t.suggest(v, t.score, move)
		return v
	case score > MaxSquares || t.game.traits[score]&throwable == 0:
		scores := phrase.Numbers(t.game.scores())
		v := violation(noSuchScore, "nobody can throw a %d in this game. The throw gives %s", score, phrase.Or(scores))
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
	default:
		return true
	}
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
		return violation(mustMove, "%s cannot pass, for a player who can move must", player)
	case move.Verb == Enter && t.waiting[t.seat] == 0:
		return violation(noneWaiting, "%s has no animal waiting to enter", player)
	case move.Verb == Enter && there != 0:
		return violation(tailTaken, "an animal can only enter on an empty square 1, and %s stands there", t.piece(there))
	case move.Verb == Ascend && there.Seat() != t.seat:
		return violation(nobodyOnHead, "%s has no animal on the head, square %d, so none can ascend", player, move.To)
	case move.Verb == Ascend && there.Divine():
		return violation(alreadyDivine, "%s's creature on the head is divine already", player)
	case len(t.game.Special) == 0:
		return violation(notSpecial, "it takes a special score to %s, and this game has none", move.Verb)
	default:
		return violation(notSpecial, "it takes a %s to %s, not a %d", phrase.Or(phrase.Numbers(t.game.Special)), move.Verb, score)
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
		return violation(emptySquare, "nobody stands on square %d", from)
	case piece.Seat() != t.seat:
		return violation(notYours, "it is %s's turn, and square %d holds %s", t.name(t.seat), from, t.piece(piece))
	case piece.Divine() && !t.onTheBoard(to):
		return t.offTheBoard(to)
	case piece.Divine() && to != from+score && to != from-score:
		return violation(wrongDistance, "a divine creature moves exactly by the score, and %d is not %s from %d",
			to, phrase.Count(score, "square"), from)
	case piece.Divine():
		return t.explainLanding(piece, to)
	case from == head:
		return violation(waitsOnHead, "an animal on the head stays there until it ascends")
	case to < from:
		return violation(backward, "only a divine creature can move back, and the animal on %d is not divine yet", from)
	}

	landing := t.landing(from, score)
	switch {
	case landing > head:
		return violation(pastHead, "a %d would carry the animal on %d past the head, square %d, which it must reach exactly", score, from, head)
	case landing == to:
		return t.explainLanding(piece, to)
	case t.game.Marks[landing] == Mark{Slide, to}:
		return violation(wrongDistance, "a move names the square landed on, here %d, even when its mark leads on to %d", landing, to)
	case landing != from+score:
		return violation(wrongDistance, "with a %d the animal on %d meets its own side on %d and jumps on to %d, so it cannot stop on %d",
			score, from, from+score, landing, to)
	default:
		return violation(wrongDistance, "a %d takes the animal on %d to %d, not to %d", score, from, landing, to)
	}
}

func (t table) offTheBoard(square int) *rules.Violation {
	return violation(noSuchSquare, "there is no square %d. The squares run from 1 to %d", square, t.game.Squares)
}

func (t table) explainLanding(mover Piece, to int) *rules.Violation {
	other := t.piece(t.board[to])
	switch f := t.barrier(mover, to); f {
	case ownPiece:
		return violation(f, "a divine creature never lands on its own side, and %s stands on %d", other, to)
	case safeSquare:
		return violation(f, "square %d is safe, so nobody may land on %s there", to, other)
	case noSwapDivine:
		return violation(f, "in this game an animal cannot swap with a divine creature, and %s stands on %d", other, to)
	default:
		return violation(f, "in this game nobody is swapped off the head, and %s stands there", other)
	}
}

// suggest adds the legal moves to a violation, those most like the wanted one first.
func (t table) suggest(v *rules.Violation, score int, wanted Move) {
	unlike := func(m Move) int {
		from, to := int(m.From)-int(wanted.From), int(m.To)-int(wanted.To)
		return min(from*from, to*to+1)
	}
	moves := t.sortedMoves(score)
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(unlike(a), unlike(b)) })
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = move.word()
		v.Instead = append(v.Instead, move.Notation(score))
	}
	if moves[0].Verb == Pass {
		v.Message += fmt.Sprintf(" With a %d, %s can only pass.", score, t.name(t.seat))
	} else {
		v.Message += fmt.Sprintf(" With a %d, %s can play %s.", score, t.name(t.seat), phrase.Or(words))
	}
}
