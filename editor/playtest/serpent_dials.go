package playtest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"coil/editor"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/serpent"
)

// fewestSquares still makes a coil, and a race of more than two throws.
const fewestSquares = 16

var serpentDials = []func(draft) dial{squaresDial, animalsDial}

// serpentOf is the standard game, or nil for a scenario of another game.
func serpentOf(scenario *editor.Scenario) *serpent.Game {
	game, _ := scenario.Rules("")
	g, _ := game.(*serpent.Game)
	return g
}

// squaresDial takes the marks along, unless a variant has marks or a length of its own.
func squaresDial(d draft) dial {
	g, root := serpentOf(d.scenario), treeOf(d.scenario)
	named := namedSquares(g)
	marksMove := len(named) > 0 && !slices.ContainsFunc(d.scenario.Variants(), func(key string) bool {
		return root.Get("variants", key, "marks") != nil || root.Get("variants", key, "squares") != nil
	})
	least := max(fewestSquares, len(named)+2)
	for seat := range serpent.MaxPlayers {
		least = max(least, g.Seat(seat).HeadStart+1)
	}
	least = min(least, g.Squares)
	return dial{least, g.Squares, min(3*g.Squares, serpent.MaxSquares), func(squares int) (message.Message, []Change) {
		told, changes := message.New("Give the serpent {squares} squares instead of {before}.", squares, g.Squares), []Change{changeOf(squares, "squares")}
		if marksMove {
			told = message.Sentences(told, message.New("The marks move along, and keep their order."))
			changes = append(changes, Change{[]string{"marks"}, movedMarks(g, root.Get("marks"), stretch(named, g.Squares, squares))})
		}
		return told, changes
	}}
}

// namedSquares lists those that have a mark, or that one leads to.
func namedSquares(g *serpent.Game) []int {
	named := map[int]bool{}
	for square := range g.Marks {
		for _, mark := range g.MarksAt(square) {
			if named[square] = true; mark.Effect == serpent.Slide {
				named[mark.To] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}

// stretch gives each square about the same share of another length, and a square of its own. Tail and head stay so.
func stretch(squares []int, before, after int) map[int]int {
	moved, last := map[int]int{}, 1
	for i, square := range squares {
		switch square {
		case 1:
		case before:
			last = after
		default:
			last = min(max((square*after+before/2)/before, last+1), after-len(squares)+i)
		}
		moved[square] = last
	}
	return moved
}

func movedMarks(g *serpent.Game, written *tree.Node, moved map[int]int) string {
	var entries []string
	for _, entry := range written.Children {
		square, _ := strconv.Atoi(entry.Key) // the scenario has no errors
		var marks []string
		for _, mark := range g.MarksAt(square) {
			marks = append(marks, serpent.Mark{Effect: mark.Effect, To: moved[mark.To]}.String())
		}
		if len(marks) == 1 {
			entries = append(entries, fmt.Sprintf("%d: %s", moved[square], marks[0]))
		} else if len(marks) > 1 {
			entries = append(entries, fmt.Sprintf("%d: [%s]", moved[square], strings.Join(marks, ", ")))
		}
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func animalsDial(d draft) dial {
	now := serpentOf(d.scenario).Animals
	return dial{1, now, min(2*now, serpent.MaxAnimals), func(animals int) (message.Message, []Change) {
		told := message.New("Give each player {count, plural, one {# animal} other {# animals}} instead of {before}.", animals, now)
		return told, []Change{changeOf(animals, "animals")}
	}}
}
