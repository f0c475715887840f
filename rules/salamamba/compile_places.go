package salamamba

import (
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

func (c *compiler) start() {
	at, spec := path("start"), c.spec.Start
	add := func(at []string, text string, face Face) {
		place, ok := c.place(at, text)
		if !ok || !c.onGround(at, place.Cell, "the head") {
			return
		}
		if tail := c.Next(place.Cell, place.Direction.Opposite()); !c.Terrain(tail).IsGround() && c.Terrain(tail) != Void {
			c.blame(at, tail, "The tail would start at {cell}, which is {terrain}. It must lie on ground or off the board.", c.SayTerrain(c.Terrain(tail)))
		}
		c.Starts = append(c.Starts, Start{place, face})
	}
	switch {
	case len(spec.Rolled) > 0 && !c.HasMagicDie() && !c.faultIn("dice"):
		c.Fail(at, "Without a magic die the start cannot be rolled. Give one place.")
	case len(spec.Rolled) > 0:
		readRolled(c, at, spec.Rolled, magicDie, c.MagicDie, c.FaceOf, c.FaceKey, add)
	case strings.TrimSpace(spec.Fixed) == "":
		c.Fail(at, `The snake needs a start: the head's cell and facing, as in "glade.A3 E".`)
	default:
		add(at, spec.Fixed, NoFace)
	}
}

// readRolled reads a place for each face of a die.
func readRolled[F comparable](
	c *compiler, at []string, places rules.Map[string], die message.Noun, faces []F,
	parse func(string) (F, bool), key func(F) string, add func([]string, string, F),
) {
	seen := map[F]bool{}
	for _, entry := range places {
		switch face, ok := parse(strings.TrimSpace(entry.Key)); {
		case !ok || seen[face]:
			c.Fail(below(at, entry.Key), "{word} is not a face of {die, the}, or is listed twice.", message.Quote(entry.Key), die).OnKey = true
		case !slices.Contains(faces, face):
			if !c.faultIn("dice") {
				c.Warn(below(at, entry.Key), "The {die} never shows {face}, so this place is never used.", die, key(face)).OnKey = true
			}
		default:
			seen[face] = true
			add(below(at, entry.Key), entry.Value, face)
		}
	}
	for _, face := range faces {
		if !seen[face] {
			seen[face] = true
			c.Fail(at, "The {die} can show {face}, but no place is given for that.", die, key(face))
		}
	}
}

func (c *compiler) exits() {
	for i, text := range c.spec.Exits {
		at := item(path("exits"), i)
		switch side, ok := c.place(at, text); {
		case !ok || c.Terrain(side.Cell) != Door && !c.onGround(at, side.Cell, "an exit"):
		case c.Terrain(c.Next(side.Cell, side.Direction)) != Void:
			c.blame(at, side.Cell, "The exit at {cell} must lead off the board, but there is more board on that side.")
		case !slices.Contains(c.Exits, side):
			c.Exits = append(c.Exits, side)
		}
	}
}

func (c *compiler) portals() {
	for i := range c.Portals {
		portal := &c.Portals[i]
		spec, _ := c.spec.Portals.Get(portal.Name)
		at := path("portals", portal.Name, "entrance")
		add := func(at []string, text string, score int) {
			place, ok := c.place(at, text)
			if !ok || !c.onGround(at, place.Cell, "a portal's entrance") {
				return
			}
			if c.Terrain(c.Next(place.Cell, place.Direction.Opposite())) == Hollow {
				c.blame(at, place.Cell, "The portal would come out at {cell} from the side where a passage is.")
			}
			portal.Entrances = append(portal.Entrances, Entrance{place, score})
		}
		if portal.Rolled = len(spec.Entrance.Rolled) > 0; portal.Rolled {
			readRolled(c, at, spec.Entrance.Rolled, snakeDie, c.SnakeDie, wholeNumber, strconv.Itoa, add)
		} else if strings.TrimSpace(spec.Entrance.Fixed) != "" {
			add(at, spec.Entrance.Fixed, 0)
		}
		portal.Needs = readAll(path("portals", portal.Name, "needs"), spec.Needs, c.condition)
	}
}

func wholeNumber(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil
}
