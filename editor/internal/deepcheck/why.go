package deepcheck

import (
	"slices"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// The reasons here are clauses that could stand as sentences.

// whyNot says why a condition never holds, and where. It says nothing of one that may.
func (r *reach) whyNot(c salamamba.Condition) (why message.Message, cells []salamamba.Cell) {
	for _, read := range r.Reads(c) {
		if !r.mayBe(read) {
			return r.whyNotSo(read)
		}
	}
	return why, nil
}

func (r *reach) whyNotSo(read salamamba.Access) (why message.Message, cells []salamamba.Cell) {
	switch read.Part {
	case salamamba.PartFound:
		return r.whyTooFew(read.Tokens, read.Low)
	case salamamba.PartHead:
		return r.whyNotThere(read)
	case salamamba.PartWitch:
		return message.New("his track ends at {space}", r.Track.Last), nil
	case salamamba.PartTurn:
		return message.New("the game ends after turn {turn}", r.TurnLimit), nil
	case salamamba.PartSnake:
		return message.New("the box holds only {count}", ceiling(r.Game, read.Part)), nil
	case salamamba.PartHand, salamamba.PartTokens, salamamba.PartPace, salamamba.PartMoves, salamamba.PartWays, salamamba.PartOutcome,
		salamamba.PartCounters, salamamba.PartFigures, salamamba.PartTerrain, salamamba.PartCards, salamamba.PartChoices, salamamba.PartFace:
	}
	return why, nil // the walk rules out nothing about these
}

func (r *reach) whyNotThere(read salamamba.Access) (why message.Message, cells []salamamba.Cell) {
	switch terrain := r.Terrain(read.Cell); {
	case isOffTheBoard(read) && len(r.Exits) == 0:
		return message.New("the board has no exit"), nil
	case isOffTheBoard(read):
		for _, exit := range r.Exits {
			cells = append(cells, exit.Cell)
		}
		return r.withLockedDoor(message.New("the snake cannot get to an exit")), cells
	case read.Cell == salamamba.Nowhere:
	case !terrain.IsGround() && terrain != salamamba.Door:
		return message.New("that cell is {terrain}", r.SayTerrain(terrain)), []salamamba.Cell{read.Cell}
	default:
		cells = []salamamba.Cell{read.Cell}
	}
	return r.withLockedDoor(message.New("the snake cannot get there")), cells
}

func (r *reach) whyTooFew(m salamamba.Match, n int) (why message.Message, cells []salamamba.Cell) {
	switch there := max(r.InBox(m), r.obtainable(m)); {
	case there == 0:
		return message.New("there is none to be found"), nil
	case there < n:
		return message.New("there can only be {count}", there), nil
	}
	for i := range r.Sections {
		if r.InBag(m, i) > 0 {
			cells = append(cells, r.missedSpaces(i)...)
		}
	}
	for _, space := range r.Spaces {
		if space.Placed != salamamba.NoKind && !r.seen[space.Cell] && r.Matches(m, space.Placed, space.Section) {
			cells = append(cells, space.Cell)
		}
	}
	return r.withLockedDoor(message.New("the snake can reach {count, plural, =0 {none} other {only #}}", r.obtainable(m))), cells
}

func (r *reach) whyUnmet(conditions []salamamba.Condition) message.Message {
	for _, condition := range conditions {
		if why, _ := r.whyNot(condition); !why.IsZero() {
			return message.New("it asks that {condition}, but {why}", r.SayConditions(condition), why)
		}
	}
	return message.New("its conditions cannot all hold at once")
}

// whyNever is for a trigger that cannot happen.
func (r *reach) whyNever(when salamamba.Trigger) message.Message {
	awaited := r.Awaits(when)
	read := awaited[slices.IndexFunc(awaited, func(read salamamba.Access) bool { return !r.mayComeAbout(read, when.Event) })]
	switch by := when.Event; {
	case by == salamamba.Collected && r.InBox(read.Tokens) > 0:
		return r.withLockedDoor(message.New("the snake cannot reach such a token"))
	case by == salamamba.Collected:
		return message.New("no such token lies there to be collected")
	case by == salamamba.Uncovered:
		return message.New("no such token lies face down")
	case by == salamamba.WitchFound:
		return message.New("no mushroom on the witch's track leads him to a section with such a token")
	case by == salamamba.WitchReached:
		return message.New("the witch walks from space {first} to space {last}", slices.Min(r.Track.Stars), r.Track.Last)
	case by == salamamba.Entered:
		return message.New("the snake never gets there from another section")
	}
	why, _ := r.whyNotSo(read)
	return why
}

// withLockedDoor adds the first door that stops the snake to a clause, as the likely cause of what she cannot reach.
func (r *reach) withLockedDoor(clause message.Message) message.Message {
	i := slices.IndexFunc(r.blocked, func(cell salamamba.Cell) bool { return r.Terrain(cell) == salamamba.Door })
	if i < 0 {
		return clause
	}
	door := r.blocked[i]
	for _, rule := range r.Rules {
		opens := slices.Contains(r.Writes(rule.Do...), salamamba.Access{Part: salamamba.PartWays, Cell: door, By: 1})
		if opens && rule.When.Event == salamamba.Collected && r.MostFirings(rule) > 0 && !r.mayHappen(rule.When) {
			return message.New("{clause} (the token that opens the door at {cell} lies out of reach itself)", clause, r.SayCell(door))
		}
	}
	return message.New("{clause} (the door at {cell} never opens)", clause, r.SayCell(door))
}
