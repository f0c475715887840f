package serpent

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

const throwWord = "throw"

// written is an action as its words have it.
type written struct {
	score    int
	move     Move
	hasMove  bool
	moveWord int // the index of the move's first word
}

// Legal implements rules.State. It lists the scores before the throw, and the moves after it.
func (s *State) Legal() []rules.Choice {
	var choices []rules.Choice
	switch {
	case s.over:
	case s.phase == betweenTurns:
		for _, throw := range s.game.Throws {
			choices = append(choices, rules.Choice{Action: strconv.Itoa(throw.Score), Verb: throwWord, Dice: throwWord})
		}
	case s.phase == thrown:
		for _, move := range s.sortedMoves(s.score) {
			choices = append(choices, rules.Choice{
				Action: move.Notation(s.score), Verb: move.Verb.String(), Cells: numerals(s.route(s.score, move)...),
			})
		}
	}
	return choices
}

func (s *State) sortedMoves(score int) []Move {
	moves := s.AppendMoves(nil, score)
	slices.SortFunc(moves, func(a, b Move) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	return moves
}

// route lists the squares of a move: where it starts, the backs that it jumps off, and where it lands.
func (s *State) route(score int, move Move) []int {
	switch move.Verb {
	case Pass:
		return nil
	case Enter, EnterLion, Ascend:
		return []int{int(move.To)}
	case GoHome:
		return append([]int{int(move.From)}, s.backs(score, move)...)
	case Run:
	}
	return slices.Concat([]int{int(move.From)}, s.backs(score, move), []int{int(move.To)})
}

// backs are the squares that an animal jumps off. A move that the table allowed has none.
func (s *State) backs(score int, move Move) (squares []int) {
	from, step := int(move.From), s.step(score)
	if move.Verb != Run && move.Verb != GoHome || s.board[from].Divine() {
		return nil
	}
	if legal, _ := s.animalMove(from, step); legal != move {
		return nil
	}
	reach := s.landing(from, step)
	if s.board[from].Homeward() {
		step = -step
	}
	for square := from + step; square != reach; square += step {
		squares = append(squares, square)
	}
	return squares
}

// step is how far a score takes an ordinary animal of the seat to move.
func (s *State) step(score int) int { return score + s.game.seats[s.seat].Bonus }

// Draw implements rules.State: "throw" becomes a score.
func (s *State) Draw(words []string, random *rules.Rand) []string {
	if len(words) != 1 || !strings.EqualFold(words[0], throwWord) || s.over || s.phase != betweenTurns {
		return words
	}
	return []string{strconv.Itoa(s.game.Throw(random))}
}

// Play implements rules.State. A bare score leaves the turn under way, for an action with the move to complete.
func (s *State) Play(attempt rules.Attempt) (rules.Step, *rules.Violation) {
	t := table{s, attempt.Players}
	switch {
	case s.over:
		return rules.Step{}, (&rules.Violation{Code: rules.CodeGameOver}).Say(message.New("The game is already over. {ending, sentence}", t.ending()))
	case s.phase == moved:
		return rules.Step{}, violation(alreadyMoved, "A turn is one throw and one move, and this one has had both.")
	}
	action, flaw := s.parse(attempt.Words)
	if flaw != nil {
		return rules.Step{}, flaw
	}
	bent := t.check(action)
	if bent != nil && (!attempt.Allowed || !bent.Allowable) {
		return rules.Step{}, bent
	}
	if !action.hasMove {
		s.turn++
		s.phase, s.score = thrown, action.score
		return toldStep(strconv.Itoa(s.score), message.New("{player, capital} throws a {score}.", t.name(s.seat), s.score)), nil
	}
	step := t.play(action.score, action.move)
	step.Bent = bent
	s.phase = moved
	return step, nil
}

// EndTurn implements rules.State.
func (s *State) EndTurn() (rules.Step, *rules.Violation) {
	switch {
	case s.over || s.phase == moved:
		s.phase = betweenTurns
		return rules.Step{}, nil
	case s.phase == thrown:
		v := violation(moveMissing, "The turn has its score, {score}, but no move.", s.score)
		table{State: s}.suggest(v, s.score, Move{})
		return rules.Step{}, v
	default:
		return rules.Step{}, violation(notThrown, `The turn is empty. It needs a score and a move, as in "3 1-4" or "2 pass".`)
	}
}

// parse reads "SCORE", "SCORE MOVE", or just "MOVE" once the score is thrown.
func (s *State) parse(words []string) (written, *rules.Violation) {
	if len(words) == 0 {
		return written{}, syntax(0, `A turn is a score and a move, as in "3 1-4" or "2 pass".`)
	}
	action := written{score: s.Thrown()}
	if score, ok := wholeNumber(words[0]); ok {
		action.score, action.moveWord = score, 1
	} else if action.score == 0 {
		return action, syntax(0, `A turn begins with the score that was thrown, as in "3 1-4", not with {word}.`, message.Quote(words[0]))
	}
	rest := words[action.moveWord:]
	if len(rest) == 0 {
		return action, nil
	}
	switch action.move, action.hasMove = s.game.parseMove(rest[0]); {
	case !action.hasMove:
		return action, syntax(action.moveWord, `{word} is not a move. Write "enter", "ascend", "pass", or two squares such as "1-4".`,
			message.Quote(rest[0]))
	case len(rest) > 1:
		return action, syntax(action.moveWord+1, "A turn has one move, so {word} is a word too many.", message.Quote(rest[1]))
	}
	return action, nil
}

func (g *Game) parseMove(text string) (Move, bool) {
	switch strings.ToLower(text) {
	case Pass.String():
		return Move{}, true
	case Enter.String():
		return Move{0, 1, Enter}, true
	case Ascend.String():
		return Move{int16(g.Squares), int16(g.Squares), Ascend}, true
	case EnterLion.String():
		return Move{0, 1, EnterLion}, g.Lion > 0
	}
	first, second, _ := strings.Cut(text, "-")
	from, fromOK := wholeNumber(first)
	if g.WayHome && strings.EqualFold(second, GoHome.String()) {
		return Move{int16(from), 0, GoHome}, fromOK
	}
	to, toOK := wholeNumber(second)
	return Move{int16(from), int16(to), Run}, fromOK && toOK
}

func wholeNumber(word string) (int, bool) {
	n, err := strconv.ParseUint(word, 10, 15)
	return int(n), err == nil
}

func syntax(word int, pattern message.Pattern, args ...any) *rules.Violation {
	return (&rules.Violation{Code: rules.CodeSyntax, Word: word}).Say(message.New(pattern, args...))
}
