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
		told:       new(tellings),
		SwapDivine: spec.Rulings.SwapDivine == nil || *spec.Rulings.SwapDivine,
		SwapOnHead: spec.Rulings.SwapOnHead == nil || *spec.Rulings.SwapOnHead,
		format:     1,
	}}
	c.Squares = c.number("squares", "The number of squares", spec.Squares, defaultSquares, 2, MaxSquares)
	c.Players = c.number("players", "The number of players", spec.Players, defaultPlayers, 2, MaxPlayers)
	c.Animals = c.number("animals", "The number of animals", spec.Animals, defaultAnimals, 1, MaxAnimals)
	c.TurnLimit = c.number("turn_limit", "The turn limit", spec.TurnLimit, defaultTurnLimit, 1, rules.MaxTurns)
	c.throws(spec.Throw)
	if spec.Special == nil {
		c.Special = slices.DeleteFunc(slices.Clone(defaultSpecial), func(score int) bool { return c.Chance(score) == 0 })
	} else {
		c.Special = c.scoreList([]string{"special"}, spec.Special)
	}
	c.ThrowAgain = c.scoreList([]string{"throw_again"}, spec.ThrowAgain)
	c.marks(spec)
	c.switches(spec)
	if c.HasError() {
		return nil, c.Problems
	}
	for index, seat := range c.seats {
		for _, score := range seat.Special {
			c.special[score] |= only(index)
		}
		for _, score := range seat.ThrowAgain {
			c.again[score] |= only(index)
		}
	}
	c.warnOfDeadEnds()
	c.warnOfHighAims()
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
	}
	if c.TotalWeight <= mostFaces {
		for _, throw := range c.Throws {
			c.faces = append(c.faces, slices.Repeat([]int16{int16(throw.Score)}, throw.Weight)...)
		}
	}
}

// scoreList gives those of the scores that can be thrown, lowest first.
func (c *compiler) scoreList(at []string, scores []int) []int {
	var listed [MaxSquares + 1]bool
	for i, score := range scores {
		path := append(slices.Clip(at), strconv.Itoa(i))
		if !c.Within(path, message.New("A score"), score, 1, MaxSquares) || listed[score] {
			continue
		}
		if len(c.Throws) > 0 && c.Chance(score) == 0 {
			c.Warn(path, "A {score} is never thrown, so it does nothing here. The throw gives {scores}.",
				score, message.Or(c.scores()))
		}
		listed[score] = true
	}
	return slices.DeleteFunc(c.scores(), func(score int) bool { return !listed[score] })
}

func (c *compiler) marks(spec *Spec) {
	c.Marks, c.effects = make([]Mark, c.Squares+1), make([]uint8, c.Squares+1)
	lists := slices.Clone(spec.MarkLists)
	for _, entry := range spec.Marks {
		lists = append(lists, rules.Entry[[]string]{Key: entry.Key, Value: []string{entry.Value}})
	}
	seen := map[int]bool{}
	for _, entry := range lists {
		path := []string{"marks", entry.Key}
		square, ok := c.numberKey(path, message.Term("square|squares"), c.Squares, seen)
		switch {
		case !ok:
		case len(entry.Value) == 1:
			c.mark(path, square, entry.Value[0])
		case len(entry.Value) >= len(markWords):
			c.Fail(path, "Square {square} has more marks than there are kinds of them.", square).Cells = numerals(square)
		default:
			c.format = 2
			for i, text := range entry.Value {
				c.mark(append(slices.Clip(path), strconv.Itoa(i)), square, text)
			}
		}
	}
}

func (c *compiler) mark(path []string, square int, text string) {
	switch mark, ok := parseMark(text); {
	case !ok:
		c.Fail(path, `The mark on square {square} is {text}, but a mark is {forms}, as in "to 12".`,
			square, message.Quote(text), vocabulary.SayUsages(words.Mark, "")).Cells = numerals(square)
	case mark.Effect == Slide && (mark.To < 1 || mark.To > c.Squares):
		c.Fail(path, "The mark on square {square} leads to {to}, but the squares run from 1 to {last}.",
			square, mark.To, c.Squares).Cells = numerals(square)
	case mark.Effect == Slide && mark.To == square:
		c.Warn(path, "The mark on square {square} leads to that same square, so it does nothing.", square).Cells = numerals(square)
	case mark.Effect == Slide && c.HasMark(square, Slide) && c.Marks[square] != mark:
		c.Fail(path, "Square {square} leads to two squares, but can lead to only one.", square).Cells = numerals(square)
	default:
		if c.effects[square] == 0 || mark.Effect == Slide {
			c.Marks[square] = mark
		}
		c.effects[square] |= 1 << mark.Effect
		if mark.Effect >= Miss {
			c.format = 2
		}
	}
}

func (c *compiler) warnOfDeadEnds() {
	seats := c.seats[:c.Players]
	switch {
	case !slices.ContainsFunc(seats, func(seat Seat) bool { return len(seat.Special) > 0 }):
		c.Warn([]string{"special"}, "No special score can be thrown, so no animal can enter and every game is drawn.")
	case !slices.ContainsFunc(seats, c.reachesHead):
		c.Warn([]string{"throw"}, "These scores never add up to square {square}, so no animal reaches the head and every game is drawn.",
			c.Squares).Cells = numerals(c.Squares)
	default:
		for index, seat := range seats {
			if len(seat.Special) == 0 {
				c.Warn([]string{"seats", strconv.Itoa(index + 1)}, "Player {seat} has no special score, and so can never enter an animal.", index+1)
			}
		}
	}
	if len(seats[0].ThrowAgain) == len(c.Throws) {
		c.Warn([]string{"throw_again"}, "Every score throws again, so player 1 never hands the sticks on.")
	}
}

// reachesHead errs toward yes: it lets an animal both take a slide and find the slide's end taken. Where seats
// differ in their steps, a swap can put an animal anywhere.
func (g *Game) reachesHead(seat Seat) bool {
	if seat.Finish != Exact || seat.Bonus != g.seats[0].Bonus {
		return true
	}
	reached := make([]bool, g.Squares+1)
	var visit func(square int)
	visit = func(square int) {
		if square < 1 || square > g.Squares || reached[square] {
			return
		}
		reached[square] = true
		visit(g.Marks[square].To)
		for _, throw := range g.Throws {
			visit(square + max(0, throw.Score+seat.Bonus))
		}
	}
	visit(1)
	visit(seat.HeadStart)
	return reached[g.Squares]
}

func numerals(squares ...int) []string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = strconv.Itoa(square)
	}
	return names
}
