package serpent

import (
	"fmt"
	"slices"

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
	if p.Divine() {
		return message.New("{player}'s divine creature", t.name(p.Seat()))
	}
	return message.New("{player}'s animal", t.name(p.Seat()))
}

func (t table) ending() message.Message {
	if t.Result() == rules.Drawn {
		return message.New("The game is drawn after {count, plural, one {# turn} other {# turns}}.", t.turn)
	}
	return message.New("{player, capital} wins.", t.name(t.seat))
}

func toldStep(action string, sentences ...message.Message) rules.Step {
	said := message.Sentences(sentences...)
	return rules.Step{Action: action, Story: said.String(), Said: said}
}

// play applies a move and tells it.
func (t table) play(score int, move Move) rules.Step {
	player, route, completes := t.name(t.seat), t.route(score, move), t.phase == thrown
	story := []message.Message{message.New("{player, capital} throws a {score} and {move}.", player, score, t.sayMove(move, route))}
	say := func(pattern message.Pattern, args ...any) { story = append(story, message.New(pattern, args...)) }

	outcome := t.Apply(score, move)
	switch {
	case outcome.Destroyed:
		say("It destroys {piece}.", t.piece(outcome.Met))
		if loser := outcome.Met.Seat(); t.Left(loser) == 0 {
			say("{player, capital} is out.", t.name(loser))
		}
	case outcome.Met != 0:
		say("It swaps with {piece}, which goes to {square}.", t.piece(outcome.Met), move.From)
	}
	if outcome.SlidTo != 0 {
		say("The mark on {square} takes the mover on to {to}.", move.To, outcome.SlidTo)
		route = append(route, int(outcome.SlidTo))
	}
	byMark := outcome.Again && !slices.Contains(t.game.ThrowAgain, score)
	switch {
	case byMark:
		say("The mark on {square} gives {player} another turn.", move.To, player)
	case outcome.Again:
		say("A {score} gives {player} another turn.", score, player)
	}
	if t.over {
		story = append(story, t.ending())
	}

	step := toldStep(move.Notation(score), story...)
	step.Cells, step.Completes = numerals(route...), completes
	if byMark || outcome.SlidTo != 0 {
		step.Rules = []string{fmt.Sprintf("%d: %s", move.To, t.game.Marks[move.To])}
		step.RuleTitles = step.Rules
	}
	return step
}

// sayMove tells a move before it is made, as the second half of a sentence.
func (t table) sayMove(move Move, route []int) message.Message {
	switch move.Verb {
	case Pass:
		return message.New("passes")
	case Enter:
		return message.New("enters an animal on the tail")
	case Ascend:
		return message.New("lets the animal on the head ascend: it is now divine")
	case Run:
	}
	if t.board[move.From].Divine() {
		return message.New("moves a divine creature from {from} to {to}", move.From, move.To)
	}
	run := message.New("moves an animal from {from} to {to}", move.From, move.To)
	if int(move.To) == t.game.Squares {
		run = message.New("moves an animal from {from} to the head", move.From)
	}
	if backs := route[1 : len(route)-1]; len(backs) > 0 {
		return message.New("{move}, jumping off its own side on {squares}", run, message.And(backs))
	}
	return run
}
