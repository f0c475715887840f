package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

func startPath(start salamamba.Start) []string {
	if start.Face == salamamba.NoFace {
		return []string{"start"}
	}
	return []string{"start", start.Face.String()}
}

func (c *checker) starts() {
	// A rule may open a door, hand out a jug or simply declare the game won.
	helped := c.hasEffect(salamamba.OpenDoor, salamamba.Give, salamamba.Win) ||
		!slices.ContainsFunc(c.Goal, func(goal salamamba.Condition) bool { return goal.Subject <= salamamba.HeadOut })
	for _, start := range c.Starts {
		if c.canMoveFrom(start) {
			continue
		}
		report := c.Errorf
		if helped {
			report = c.Warnf
		}
		name := c.LocalName(start.Cell)
		report(startPath(start), "The snake has no move from her start at %s: no piece of the supply fits there.", name).Cells = []string{name}
	}
	if slices.Max(c.SnakeDie) == 0 && !c.hasEffect(salamamba.AddMoves) {
		c.Warnf([]string{"dice", "snake"}, "Every face of the snake die is 0, so the snake never gets a move.")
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
	if c.Terrain(c.Next(start.Cell, start.Direction.Opposite())) != salamamba.Ground {
		return false
	}
	state.Apply(salamamba.Action{Verb: salamamba.Reverse})
	return len(state.AppendGrows(nil, salamamba.Grow)) > 0
}

func (c *checker) tokens() {
	for i, section := range c.Sections {
		switch missed := c.best.missedSpaces(i); {
		case !c.best.entered[i]:
			c.Warnf([]string{"layout", section.Key}, "The snake can never get into the section %s%s.", section.Key, c.best.lockedOut()).
				Cells = c.names(missed)
		case len(missed) == 1:
			c.Warnf([]string{"sections", section.Key, "spaces"}, "The token on %s cannot be reached%s.", c.LocalName(missed[0]), c.best.lockedOut()).
				Cells = c.names(missed)
		case len(missed) > 1:
			c.Warnf([]string{"sections", section.Key, "spaces"}, "The tokens on %s and %d more cannot be reached%s.",
				c.LocalName(missed[0]), len(missed)-1, c.best.lockedOut()).Cells = c.names(missed)
		}
	}
	for _, space := range c.Spaces {
		if space.Placed != salamamba.NoKind && !c.best.seen[space.Cell] && c.best.entered[space.Section] {
			name := c.LocalName(space.Cell)
			c.Warnf([]string{"placed", name}, "The %s on %s cannot be reached%s.", c.Kinds[space.Placed].Name, name, c.best.lockedOut()).
				Cells = []string{name}
		}
	}
}

func (c *checker) exits() {
	if len(c.Exits) > 0 && !slices.ContainsFunc(c.Goal, func(goal salamamba.Condition) bool { return goal.Subject == salamamba.HeadOut }) {
		c.Warnf([]string{"exits"}, "The exits are never used: the head may leave the board only when the goal asks for that.")
		return
	}
	for i, exit := range c.Exits {
		if name := c.LocalName(exit.Cell); !c.best.seen[exit.Cell] {
			c.Warnf(index("exits", i), "The exit at %s cannot be reached%s.", name, c.best.lockedOut()).Cells = []string{name}
		}
	}
}

func (c *checker) links() {
	if canCrawl(c.Game) {
		return
	}
	const advice = "crawling takes a piece that is one cell long, and the supply has none."
	if len(c.Passages) > 0 {
		var mouths []salamamba.Cell
		for _, passage := range c.Passages {
			mouths = append(mouths, passage.From, passage.To)
		}
		c.Warnf([]string{"pieces"}, "The passage at %s cannot be used: %s", c.LocalName(mouths[0]), advice).Cells = c.names(mouths)
	}
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 {
			c.Warnf([]string{"portals", portal.Name}, "The %s portal cannot be used: %s", portal.Name, advice)
		}
	}
}

func (c *checker) doors() {
	opens := map[salamamba.Cell]bool{}
	for effect := range c.Effects() {
		opens[effect.Cell] = opens[effect.Cell] || effect.Type == salamamba.OpenDoor
	}
	shut := make([][]salamamba.Cell, len(c.Sections))
	for cell := range salamamba.Cell(c.Cells()) {
		if c.Terrain(cell) == salamamba.Door && !opens[cell] {
			shut[c.SectionAt(cell)] = append(shut[c.SectionAt(cell)], cell)
		}
	}
	for i, doors := range shut {
		if len(doors) > 0 {
			c.Warnf([]string{"sections", c.Sections[i].Key, "map"}, "No rule or item opens the door at %s.", c.LocalName(doors[0])).Cells = c.names(doors)
		}
	}
}

func (c *checker) items() {
	kinds := c.KindsInPlay()
	if slices.Contains(kinds, salamamba.Jug) && !hasDust(c.Game) {
		c.Warnf([]string{"dust"}, "The magic jug needs a fairy-dust piece, and the box has none.")
	}
	if slices.Contains(kinds, salamamba.Shovel) && len(c.Tunnels) == 0 {
		c.Warnf([]string{"tunnels"}, "The magic shovel needs a tunnel tile, and the box has none.")
	}
}
