package salamamba

import (
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

const (
	mostDieFaces = 100
	mostStars    = 3
)

func (c *compiler) pieces() {
	if c.supply("pieces", c.spec.Pieces, false) == 0 && !c.faultIn("pieces") {
		c.Fail(path("pieces"), "The supply needs at least one piece, as in {example}.", "{S: 2, L: 2, SS: 1}")
	}
	c.supply("dust", c.spec.Dust, true)
	for i, length := range c.spec.Tunnels {
		if c.Within(item(path("tunnels"), i), message.New("A tunnel tile's length"), length, 1, MaxBoardSide) {
			c.Tunnels = append(c.Tunnels, length)
		}
	}
}

func (c *compiler) faultIn(key string) bool {
	return slices.ContainsFunc(c.Problems, func(p rules.Problem) bool { return p.Severity == rules.Error && p.Path[0] == key })
}

// supply adds up equal shapes, however they are written.
func (c *compiler) supply(key string, counts rules.Map[int], dust bool) (total int) {
	for _, entry := range counts {
		at, shape := path(key, entry.Key), strings.ToUpper(strings.TrimSpace(entry.Key))
		before := len(c.Problems)
		switch {
		case !c.isShape(at, entry.Key):
			c.onKey(before)
		case !c.Within(at, message.New("The number of pieces"), entry.Value, 0, MaxPieces) || entry.Value == 0:
		default:
			if total += entry.Value; !c.Within(path(key), message.New("The number of pieces"), total, 0, MaxPieces) {
				return total
			}
			if i := slices.IndexFunc(c.Pieces, func(p Piece) bool { return p.Dust == dust && sameShape(p.Shape, shape) }); i >= 0 {
				c.Pieces[i].Count += entry.Value
			} else {
				c.Pieces = append(c.Pieces, Piece{shape, entry.Value, dust})
			}
		}
	}
	return total
}

func (c *compiler) isShape(at []string, text string) bool {
	switch shape := strings.ToUpper(strings.TrimSpace(text)); {
	case shape == "" || strings.Trim(shape, "SLR") != "":
		c.Fail(at, "{word} is not a shape. Write a letter for each cell: S for straight, L for left, R for right.", message.Quote(text))
	case len(shape) > MaxPieceCells:
		c.Fail(at, "This piece has {count} cells, past the limit of {limit}.", len(shape), MaxPieceCells)
	default:
		return true
	}
	return false
}

func (c *compiler) dice() {
	magic, snake := path("dice", "magic"), path("dice", "snake")
	withoutMagic := len(c.spec.Dice.Magic) == 0 && c.spec.Track.Pace != nil
	if len(c.spec.Dice.Magic) == 0 && !withoutMagic {
		c.Fail(magic, `The magic die needs at least one face. To play without it, give the witch a "pace" under "track".`)
	} else if !withoutMagic && c.Within(magic, message.New("The number of faces on the magic die"), len(c.spec.Dice.Magic), 1, mostDieFaces) {
		for i, word := range c.spec.Dice.Magic {
			if face, ok := c.FaceOf(strings.TrimSpace(word)); ok {
				c.MagicDie = append(c.MagicDie, face)
			} else {
				c.Fail(item(magic, i), "{word} is not a face of the magic die. Write eye, arc, hat with a number, as in hat2, or the key of one of your own faces.", message.Quote(word))
			}
		}
	}
	if c.Within(snake, message.New("The number of faces on the snake die"), len(c.spec.Dice.Snake), 1, mostDieFaces) {
		for i, score := range c.spec.Dice.Snake {
			if c.Within(item(snake, i), message.New("A score"), score, 0, maxDieNumber) {
				c.SnakeDie = append(c.SnakeDie, score)
			}
		}
	}
}

func (c *compiler) track() {
	spec := c.spec.Track
	if c.Track.Last = spec.Last; !c.Within(path("track", "last"), message.New("The track's last space"), spec.Last, 1, MaxTrack) {
		c.Track.Last = MaxTrack
	}
	if pace := path("track", "pace"); spec.Pace != nil && c.Within(pace, message.New("The witch's pace"), *spec.Pace, 0, MaxTrack) {
		if c.Track.Pace, c.laterWords = *spec.Pace, true; len(c.spec.Dice.Magic) > 0 {
			c.Warn(pace, "The witch's pace counts only in a game without a magic die.")
		}
	}
	last, stars := c.Track.Last, path("track", "stars")
	c.Within(stars, message.New("The number of star spaces"), len(spec.Stars), 1, mostStars)
	for i, space := range spec.Stars {
		if space < 0 || space >= last {
			c.Fail(item(stars, i), "The witch must start on a space from 0 to {highest}, before his last one, and not on {space}.", last-1, space)
		}
	}
	c.Track.Stars = slices.Clone(spec.Stars)
	c.Track.Mushrooms = slices.Repeat([]int{NoSection}, last+1)
	for _, entry := range spec.Mushrooms {
		at := path("track", "mushrooms", entry.Key)
		space, err := strconv.Atoi(strings.TrimSpace(entry.Key))
		if err != nil || space < 0 || space > last {
			c.Fail(at, "A mushroom stands on a space from 0 to {last}, not on {word}.", last, message.Quote(entry.Key)).OnKey = true
		} else if section, ok := c.section(at, entry.Value); ok {
			c.Track.Mushrooms[space] = section
		}
	}
}
