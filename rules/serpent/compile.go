package serpent

import (
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

const (
	defaultSquares   = 88
	defaultPlayers   = 2
	defaultAnimals   = 3
	defaultTurnLimit = 5000
	// mostFaces bounds the table that turns a random number into a score.
	mostFaces = 4096
)

// Three sticks worth 1, 2 and 3 when white, with all black scoring 6.
var (
	defaultThrows  = []Throw{{1, 1}, {2, 1}, {3, 2}, {4, 1}, {5, 1}, {6, 2}}
	defaultSpecial = []int{1, 6}
)

type compiler struct {
	*Game
	rules.Problems
}

// Compile checks a scenario and builds its tables. The game is nil if any problem is an error.
func Compile(spec *Spec) (*Game, rules.Problems) {
	c := compiler{Game: &Game{
		SwapDivine: spec.Rulings.SwapDivine == nil || *spec.Rulings.SwapDivine,
		SwapOnHead: spec.Rulings.SwapOnHead == nil || *spec.Rulings.SwapOnHead,
	}}
	c.Squares = c.number("squares", "The number of squares", spec.Squares, defaultSquares, 2, MaxSquares)
	c.Players = c.number("players", "The number of players", spec.Players, defaultPlayers, 2, MaxPlayers)
	c.Animals = c.number("animals", "The number of animals", spec.Animals, defaultAnimals, 1, MaxAnimals)
	c.TurnLimit = c.number("turn_limit", "The turn limit", spec.TurnLimit, defaultTurnLimit, 1, rules.MaxTurns)
	c.throws(spec.Throw)
	if spec.Special == nil {
		c.Special = c.give(special, defaultSpecial)
	} else {
		c.Special = c.give(special, c.scoreList("special", spec.Special))
	}
	c.ThrowAgain = c.give(throwsAgain, c.scoreList("throw_again", spec.ThrowAgain))
	c.marks(spec.Marks)
	if c.HasError() {
		return nil, c.Problems
	}
	c.warnOfDeadEnds()
	return c.Game, c.Problems
}

// number returns the highest value in place of a wrong one, so that one mistake raises no others.
func (c *compiler) number(key string, what message.Pattern, value *int, standard, low, high int) int {
	switch {
	case value == nil:
		return standard
	case c.Within([]string{key}, message.New(what), *value, low, high):
		return *value
	default:
		return high
	}
}

// numberKey reads a key that must be a number from 1 to high, and that seen must not have yet.
func (c *compiler) numberKey(path []string, what message.Noun, high int, seen map[int]bool) (int, bool) {
	key := path[len(path)-1]
	n, err := strconv.Atoi(strings.TrimSpace(key))
	switch {
	case err != nil || n < 1 || n > high:
		c.Fail(path, "A {thing} is a whole number from 1 to {high}, not {word}.", what, high, message.Quote(key)).OnKey = true
		return 0, false
	case seen[n]:
		c.Fail(path, "The {thing} {number} is listed twice.", what, n).OnKey = true
		return 0, false
	}
	seen[n] = true
	return n, true
}

func (c *compiler) throws(weights rules.Map[int]) {
	if weights == nil {
		c.Throws = slices.Clone(defaultThrows)
	}
	before, seen := len(c.Problems), map[int]bool{}
	for _, entry := range weights {
		path := []string{"throw", entry.Key}
		score, ok := c.numberKey(path, message.Term("score|scores"), MaxSquares, seen)
		if ok && c.Within(path, message.New("A score's weight"), entry.Value, 0, MaxWeight) && entry.Value > 0 {
			c.Throws = append(c.Throws, Throw{score, entry.Value})
		}
	}
	if len(c.Throws) == 0 && len(c.Problems) == before {
		c.Fail([]string{"throw"}, "No score can be thrown. Give at least one a weight, as in {example}.", "{1: 1, 2: 1, 6: 1}")
	}
	slices.SortFunc(c.Throws, func(a, b Throw) int { return a.Score - b.Score })
	for _, throw := range c.Throws {
		c.TotalWeight += throw.Weight
		c.traits[throw.Score] |= throwable
	}
	if c.TotalWeight <= mostFaces {
		for _, throw := range c.Throws {
			c.faces = append(c.faces, slices.Repeat([]int16{int16(throw.Score)}, throw.Weight)...)
		}
	}
}

func (c *compiler) scoreList(key string, scores []int) (valid []int) {
	var listed [MaxSquares + 1]bool
	for i, score := range scores {
		path := []string{key, strconv.Itoa(i)}
		if !c.Within(path, message.New("A score"), score, 1, MaxSquares) || listed[score] {
			continue
		}
		if len(c.Throws) > 0 && c.traits[score]&throwable == 0 {
			c.Warn(path, "A {score} is never thrown, so it does nothing here. The throw gives {scores}.",
				score, message.Or(c.scores()))
		}
		valid, listed[score] = append(valid, score), true
	}
	return valid
}

// give gives scores a trait, and returns those that can be thrown.
func (c *compiler) give(t trait, scores []int) []int {
	for _, score := range scores {
		c.traits[score] |= t
	}
	return slices.DeleteFunc(c.scores(), func(score int) bool { return c.traits[score]&t == 0 })
}

func (c *compiler) marks(marks rules.Map[string]) {
	c.Marks = make([]Mark, c.Squares+1)
	seen := map[int]bool{}
	for _, entry := range marks {
		path := []string{"marks", entry.Key}
		square, ok := c.numberKey(path, message.Term("square|squares"), c.Squares, seen)
		if !ok {
			continue
		}
		mark, ok := parseMark(entry.Value)
		switch {
		case !ok:
			c.Fail(path, `The mark on square {square} is {text}, but a mark is {forms}, as in "to 12".`,
				square, message.Quote(entry.Value), vocabulary.SayUsages(words.Mark, "")).Cells = numerals(square)
		case mark.Effect == Slide && (mark.To < 1 || mark.To > c.Squares):
			c.Fail(path, "The mark on square {square} leads to {to}, but the squares run from 1 to {last}.",
				square, mark.To, c.Squares).Cells = numerals(square)
		case mark.Effect == Slide && mark.To == square:
			c.Warn(path, "The mark on square {square} leads to that same square, so it does nothing.", square).Cells = numerals(square)
		default:
			c.Marks[square] = mark
		}
	}
}

func (c *compiler) warnOfDeadEnds() {
	switch {
	case len(c.Special) == 0:
		c.Warn([]string{"special"}, "No special score can be thrown, so no animal can enter and every game is drawn.")
	case !c.headReachable():
		c.Warn([]string{"throw"}, "These scores never add up to square {square}, so no animal reaches the head and every game is drawn.",
			c.Squares).Cells = numerals(c.Squares)
	}
	if len(c.ThrowAgain) == len(c.Throws) {
		c.Warn([]string{"throw_again"}, "Every score throws again, so player 1 never hands the sticks on.")
	}
}

// headReachable errs toward yes: it lets an animal both take a slide and find the slide's end taken.
func (g *Game) headReachable() bool {
	reached := make([]bool, g.Squares+1)
	var visit func(square int)
	visit = func(square int) {
		if square < 1 || square > g.Squares || reached[square] {
			return
		}
		reached[square] = true
		visit(g.Marks[square].To)
		for _, throw := range g.Throws {
			visit(square + throw.Score)
		}
	}
	visit(1)
	return reached[g.Squares]
}

func numerals(squares ...int) []string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = strconv.Itoa(square)
	}
	return names
}
