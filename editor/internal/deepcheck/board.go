package deepcheck

import (
	"slices"

	"coil/rules/message"
	"coil/rules/salamamba"
)

func startPath(start salamamba.Start) []string {
	if start.Face == salamamba.NoFace {
		return []string{"start"}
	}
	return []string{"start", start.Face.String()}
}

func (c *checker) starts() {
	// A rule may open a door, hand out a jug or simply declare the game won. A ban that is lifted later only delays her.
	helped := c.Format() > 1 || c.mayGain(salamamba.PartWays|salamamba.PartFound|salamamba.PartOutcome) ||
		all(c.Reads(c.Goal...), func(read salamamba.Access) bool { return read.Part&(salamamba.PartFound|salamamba.PartHead) == 0 })
	for _, start := range c.Starts {
		if c.canMoveFrom(start) || len(c.best.locks) < len(c.Bans) {
			continue
		}
		report := c.Fail
		if helped {
			report = c.Warn
		}
		report(startPath(start), "The snake has no move from her start at {cell}: no piece of the supply fits there.", c.SayCell(start.Cell)).
			Cells = c.LocalNames(start.Cell)
	}
	if slices.Max(c.SnakeDie) == 0 && !c.mayGain(salamamba.PartMoves) {
		c.Warn([]string{"dice", "snake"}, "Every face of the snake die is 0, so the snake never gets a move.")
	}
}

func (c *checker) canMoveFrom(start salamamba.Start) bool {
	state := c.NewState(1)
	if start.Face != salamamba.NoFace {
		state.Apply(salamamba.Action{Verb: salamamba.RollStart, Face: start.Face})
	}
	if len(state.AppendGrows(nil, salamamba.Grow)) > 0 {
		return true
	}
	if !c.Terrain(c.Next(start.Cell, start.Direction.Opposite())).IsGround() {
		return false
	}
	state.Apply(salamamba.Action{Verb: salamamba.Reverse})
	return len(state.AppendGrows(nil, salamamba.Grow)) > 0
}

// outOfReach warns of something that the snake cannot get to, on some cells.
func (c *checker) outOfReach(path []string, cells []salamamba.Cell, pattern message.Pattern, args ...any) {
	c.Warn(path, "{clause, sentence}", c.best.withCause(message.New(pattern, args...))).Cells = c.LocalNames(cells...)
}

func (c *checker) tokens() {
	for i, section := range c.Sections {
		switch missed, spaces := c.best.missedSpaces(i), []string{"sections", section.Key, "spaces"}; {
		case !c.best.entered[i]:
			c.outOfReach([]string{"layout", section.Key}, missed, "the snake can never get into the section {section}", message.Quote(section.Name))
		case len(missed) == 1:
			c.outOfReach(spaces, missed, "the token on {cell} cannot be reached", c.SayCell(missed[0]))
		case len(missed) > 1:
			c.outOfReach(spaces, missed, "the tokens on {cell} and {count} more cannot be reached", c.SayCell(missed[0]), len(missed)-1)
		}
	}
	for _, space := range c.Spaces {
		if space.Placed != salamamba.NoKind && !c.best.seen[space.Cell] && c.best.entered[space.Section] {
			c.outOfReach([]string{"placed", c.LocalName(space.Cell)}, []salamamba.Cell{space.Cell},
				"{token, the} on {cell} cannot be reached", c.Noun(space.Placed), c.SayCell(space.Cell))
		}
	}
}

func (c *checker) exits() {
	if len(c.Exits) > 0 && !slices.ContainsFunc(c.Reads(c.Goal...), isOffTheBoard) {
		c.Warn([]string{"exits"}, "The exits are never used: the head may leave the board only when the goal asks for that.")
		return
	}
	for i, exit := range c.Exits {
		if !c.best.seen[exit.Cell] {
			c.outOfReach(index("exits", i), []salamamba.Cell{exit.Cell}, "the exit at {cell} cannot be reached", c.SayCell(exit.Cell))
		}
	}
}

func (c *checker) links() {
	if canCrawl(c.Game) {
		return
	}
	why := message.New("crawling takes a piece that is one cell long, and the supply has none")
	if len(c.Passages) > 0 {
		var mouths []salamamba.Cell
		for _, passage := range c.Passages {
			mouths = append(mouths, passage.From, passage.To)
		}
		c.Warn([]string{"pieces"}, "The passage at {cell} cannot be used: {why}.", c.SayCell(mouths[0]), why).Cells = c.LocalNames(mouths...)
	}
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 {
			c.Warn([]string{"portals", portal.Name}, "The {portal} cannot be used: {why}.", c.Noun(portal.Kind), why)
		}
	}
}

func (c *checker) doors() {
	opens := map[salamamba.Cell]bool{}
	for write := range c.AllWrites() {
		if write.Part == salamamba.PartWays && write.By > 0 {
			opens[write.Cell] = true
		} else if write.Part == salamamba.PartTerrain {
			c.best.someCellOf(write.Region, func(cell salamamba.Cell) bool {
				opens[cell] = true
				return false
			})
		}
	}
	shut := make([][]salamamba.Cell, len(c.Sections))
	for cell := range salamamba.Cell(c.Cells()) {
		if c.Terrain(cell) == salamamba.Door && !opens[cell] {
			shut[c.SectionAt(cell)] = append(shut[c.SectionAt(cell)], cell)
		}
	}
	for i, doors := range shut {
		if len(doors) > 0 {
			c.Warn([]string{"sections", c.Sections[i].Key, "map"}, "No rule or item opens the door at {cell}.", c.SayCell(doors[0])).Cells = c.LocalNames(doors...)
		}
	}
}

func (c *checker) items() {
	kinds := c.KindsInPlay()
	if slices.Contains(kinds, salamamba.Jug) && !hasDust(c.Game) {
		c.Warn([]string{"dust"}, "The magic jug needs a fairy-dust piece, and the box has none.")
	}
	if slices.Contains(kinds, salamamba.Shovel) && len(c.Tunnels) == 0 {
		c.Warn([]string{"tunnels"}, "The magic shovel needs a tunnel tile, and the box has none.")
	}
}
