package serpent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/internal/phrase"
)

// table is a position with the people who play it, for saying what happens.
type table struct {
	*State
	names []string
}

func (t table) name(seat int) string {
	if seat < len(t.names) && strings.TrimSpace(t.names[seat]) != "" {
		return strings.TrimSpace(t.names[seat])
	}
	return "player " + strconv.Itoa(seat+1)
}

func (t table) piece(p Piece) string {
	if p.Divine() {
		return t.name(p.Seat()) + "'s divine creature"
	}
	return t.name(p.Seat()) + "'s animal"
}

func (t table) throws(seat, score int) string {
	return fmt.Sprintf("%s throws a %d", t.name(seat), score)
}

func (t table) ending() string {
	if t.Result() == rules.Drawn {
		return fmt.Sprintf("The game is drawn after %s.", phrase.Count(t.turn, "turn"))
	}
	return phrase.Sentence(t.name(t.seat) + " wins")
}

// play applies a move and tells it.
func (t table) play(score int, move Move) rules.Step {
	seat, route := t.seat, t.route(score, move)
	step := rules.Step{Action: move.Notation(score), Completes: t.phase == thrown}
	story := []string{t.throws(seat, score) + " and " + t.deed(move, route)}

	outcome := t.Apply(score, move)
	switch {
	case outcome.Destroyed:
		story = append(story, "it destroys "+t.piece(outcome.Met))
		if loser := outcome.Met.Seat(); t.Left(loser) == 0 {
			story = append(story, t.name(loser)+" is out")
		}
	case outcome.Met != 0:
		story = append(story, fmt.Sprintf("it swaps with %s, which goes to %d", t.piece(outcome.Met), move.From))
	}
	if outcome.SlidTo != 0 {
		story = append(story, fmt.Sprintf("the mark on %d takes the mover on to %d", move.To, outcome.SlidTo))
		route = append(route, int(outcome.SlidTo))
	}
	byMark := outcome.Again && !slices.Contains(t.game.ThrowAgain, score)
	switch {
	case byMark:
		story = append(story, fmt.Sprintf("the mark on %d gives %s another turn", move.To, t.name(seat)))
	case outcome.Again:
		story = append(story, fmt.Sprintf("a %d gives %s another turn", score, t.name(seat)))
	}
	if byMark || outcome.SlidTo != 0 {
		step.Rules = []string{fmt.Sprintf("%d: %s", move.To, t.game.Marks[move.To])}
	}

	for i, clause := range story {
		story[i] = phrase.Sentence(clause)
	}
	if t.over {
		story = append(story, t.ending())
	}
	step.Story, step.Cells = strings.Join(story, " "), squareNames(route...)
	return step
}

// deed tells a move before it is made.
func (t table) deed(move Move, route []int) string {
	switch {
	case move.Verb == Pass:
		return "passes"
	case move.Verb == Enter:
		return "enters an animal on the tail"
	case move.Verb == Ascend:
		return "lets the animal on the head ascend: it is now divine"
	case t.board[move.From].Divine():
		return fmt.Sprintf("moves a divine creature from %d to %d", move.From, move.To)
	}
	deed := fmt.Sprintf("moves an animal from %d to %d", move.From, move.To)
	if int(move.To) == t.game.Squares {
		deed = fmt.Sprintf("moves an animal from %d to the head", move.From)
	}
	if backs := route[1 : len(route)-1]; len(backs) > 0 {
		deed += ", jumping off its own side on " + phrase.And(squareNames(backs...))
	}
	return deed
}
