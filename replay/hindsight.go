package replay

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
)

// Hindsight tells what the game shows about the tokens on the board: their keys, by the cells that they lie on after
// a step. That is what the rest of the step's line turns up and, in a side line, what the lines that it left do.
func Hindsight(step *Step) map[string]string {
	kinds := map[string]string{}
	if step.Turn != nil {
		kinds = shownElsewhere(step.Turn.Line, step)
	}
	maps.Copy(kinds, shownFrom(step.Next))
	return kinds
}

// Dealt is Hindsight for playing on from a step: it also has what the side lines that begin in the same turn show.
func Dealt(step *Step) map[string]string {
	if step.Next == nil {
		return Hindsight(step)
	}
	kinds := shownBefore(fork(step))
	for _, earlier := range step.Next.Turn.Steps[:step.Next.index] {
		sweep(kinds, tokenMove(earlier))
	}
	maps.Copy(kinds, Hindsight(step))
	return kinds
}

// shownElsewhere is what the lines that a side line has left show, after one of its steps.
func shownElsewhere(line *Line, after *Step) map[string]string {
	if line.Replaces == nil {
		return map[string]string{}
	}
	kinds := shownBefore(line.Replaces)
	for step := line.first(); step != nil && step.Previous != after; step = step.Next {
		sweep(kinds, tokenMove(step))
	}
	return kinds
}

// shownBefore is what all the ways on show about the position before a turn. Its own line has the last word.
func shownBefore(turn *Turn) map[string]string {
	if len(turn.Steps) == 0 {
		return map[string]string{}
	}
	kinds := map[string]string{}
	for _, side := range slices.Backward(turn.Sides) {
		maps.Copy(kinds, shownFrom(side.first()))
	}
	maps.Copy(kinds, shownElsewhere(turn.Line, turn.Steps[0].Previous))
	maps.Copy(kinds, shownFrom(turn.Steps[0]))
	return kinds
}

func (l *Line) first() *Step {
	if len(l.Turns) == 0 || len(l.Turns[0].Steps) == 0 {
		return nil
	}
	return l.Turns[0].Steps[0]
}

// shownFrom is what a line turns up from a step on, by the cells that the tokens lie on before that step.
func shownFrom(first *Step) map[string]string {
	kinds := map[string]string{}
	origins := map[string]string{} // of the tokens that a broom has moved since, and empty for those that were shuffled
	origin := func(cell string) string {
		if from, moved := origins[cell]; moved {
			return from
		}
		return cell
	}
	for action := range tokenMoves(first) {
		arrivals := map[string]string{}
		for word := range strings.FieldsSeq(action) {
			if from, to, swept := strings.Cut(word, ">"); swept {
				arrivals[to] = origin(from)
			} else if cell, shuffled := strings.CutSuffix(word, shuffleMark); shuffled {
				arrivals[cell] = ""
			} else if cell, kind, named := strings.Cut(word, "="); named && cell != "magic" && cell != "snake" {
				// A token that is named again may have been put there since.
				kinds[origin(cell)] = cmp.Or(kinds[origin(cell)], kind)
			}
		}
		maps.Copy(origins, arrivals)
	}
	delete(kinds, "")
	return kinds
}

const shuffleMark = "?"

// tokenMove is a step's action, followed by a word for each cell that it shuffled.
func tokenMove(step *Step) string {
	if len(step.Shuffled) == 0 {
		return step.Action
	}
	return step.Action + " " + strings.Join(step.Shuffled, shuffleMark+" ") + shuffleMark
}

// tokenMoves yields the played actions that name, sweep or shuffle tokens, from a step to the end of its line.
func tokenMoves(first *Step) iter.Seq[string] {
	return func(yield func(string) bool) {
		if first == nil {
			return
		}
		for step := first; step != nil && step.Played; step = step.Next {
			if move := tokenMove(step); strings.ContainsAny(move, "=>"+shuffleMark) && !yield(move) {
				return
			}
		}
		for _, later := range first.Turn.Line.later {
			for _, action := range later.tokenMoves {
				if !yield(action) {
					return
				}
			}
		}
	}
}

// sweep moves what is known of the tokens along with an action that moves them.
func sweep(kinds map[string]string, action string) {
	arrivals := map[string]string{}
	for word := range strings.FieldsSeq(action) {
		if from, to, swept := strings.Cut(word, ">"); swept {
			arrivals[to] = kinds[from]
			delete(kinds, from)
		} else if cell, shuffled := strings.CutSuffix(word, shuffleMark); shuffled {
			arrivals[cell] = ""
		}
	}
	for to, kind := range arrivals {
		if kinds[to] = kind; kind == "" {
			delete(kinds, to)
		}
	}
}
