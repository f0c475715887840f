package deepcheck

import (
	"slices"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// The reasons here are clauses that could stand as sentences.

// whyNot says why a condition never holds, and where. It says nothing of one that may.
func (r *reach) whyNot(c salamamba.Condition) (why message.Message, cells []salamamba.Cell) {
	switch parts, either := c.Parts(); {
	case r.mayBeTrue(c):
		return why, nil
	case either:
		first, cells := r.whyNot(parts[0])
		second, more := r.whyNot(parts[1])
		return message.New("for the one {first}, and for the other {second}", first, second), append(cells, more...)
	case parts != nil:
		return message.New("it is always so that {condition}", r.SayConditions(parts[0])), nil
	}
	reads := r.Reads(c)
	return r.whyNotSo(reads[slices.IndexFunc(reads, func(read salamamba.Access) bool { return !r.mayBe(read) })])
}

func (r *reach) whyNotSo(read salamamba.Access) (why message.Message, cells []salamamba.Cell) {
	switch {
	case asksForNumber(read) && read.High < 0 && read.Part != salamamba.PartCounters:
		return message.New("that number is never below 0"), nil
	case read.Region != nil && read.Part != salamamba.PartFigures:
		return r.whyNotIn(read.Region)
	}
	switch read.Part {
	case salamamba.PartFound, salamamba.PartHand:
		return r.whyTooFew(read.Tokens, read.Low)
	case salamamba.PartCounters:
		return whyNotThatValue(&r.counters[read.Index], read), nil
	case salamamba.PartFigures:
		return r.whyNotWithFigure(read)
	case salamamba.PartCards:
		return message.New("nothing ever draws from a deck that has this card"), nil
	case salamamba.PartChoices:
		return message.New("nothing ever offers a choice that has this option"), nil
	case salamamba.PartHead:
		return r.whyNotThere(read)
	case salamamba.PartWitch:
		return message.New("his track ends at {space}", r.Track.Last), nil
	case salamamba.PartTurn:
		return message.New("the game ends after turn {turn}", r.TurnLimit), nil
	case salamamba.PartSnake:
		return message.New("the box holds only {count}", ceiling(r.Game, read.Part)), nil
	case salamamba.PartTokens, salamamba.PartPace, salamamba.PartMoves, salamamba.PartWays, salamamba.PartOutcome, salamamba.PartTerrain, salamamba.PartFace:
	}
	return why, nil // the walk rules out nothing about these
}

func whyNotThatValue(counter *counterRange, read salamamba.Access) message.Message {
	switch low, high := counter.bounds(); {
	case low == high:
		return message.New("the {counter} counter never changes from {value}", counter.Name, low)
	case read.Low > high:
		return message.New("the {counter} counter never gets above {value}", counter.Name, high)
	default:
		return message.New("the {counter} counter never gets below {value}", counter.Name, low)
	}
}

func (r *reach) whyNotWithFigure(read salamamba.Access) (why message.Message, cells []salamamba.Cell) {
	figure := r.Figures[read.Index]
	switch cells = r.figures[read.Index].cells; {
	case len(cells) == 0:
		return message.New("{figure, named} never comes onto the board", figure.Noun()), nil
	case read.Region != nil:
		return message.New("{figure, named} never gets there", figure.Noun()), cells
	}
	return message.New("{figure, named} never walks, and the snake cannot get onto its cell", figure.Noun()), cells
}

func (r *reach) whyNotIn(region *salamamba.Region) (why message.Message, cells []salamamba.Cell) {
	r.someCellOf(region, func(cell salamamba.Cell) bool {
		cells = append(cells, cell)
		return false
	})
	if len(cells) == 0 {
		return message.New("the board never has such a cell"), nil
	}
	return r.withCause(message.New("the snake cannot get there")), cells
}

// whyNotTaken names the ban that keeps such tokens on the board for good, if one does.
func (r *reach) whyNotTaken(m salamamba.Match) message.Message {
	for kind := range salamamba.Kind(len(r.Kinds)) {
		for section := range r.Sections {
			if ban := r.lockOn(salamamba.PartTokens, kind, section); ban != nil && r.Matches(m, kind, section) {
				return message.New("the rule {rule} always forbids collecting {tokens, many}", message.Quote(ban.Title), r.Noun(kind))
			}
		}
	}
	return message.Message{}
}

func (r *reach) whyNotThere(read salamamba.Access) (why message.Message, cells []salamamba.Cell) {
	switch terrain := r.Terrain(read.Cell); {
	case isOffTheBoard(read) && len(r.Exits) == 0:
		return message.New("the board has no exit"), nil
	case isOffTheBoard(read):
		for _, exit := range r.Exits {
			cells = append(cells, exit.Cell)
		}
		return r.withCause(message.New("the snake cannot get to an exit")), cells
	case read.Cell == salamamba.Nowhere:
	case !terrain.IsGround() && terrain != salamamba.Door:
		return message.New("that cell is {terrain}", r.SayTerrain(terrain)), []salamamba.Cell{read.Cell}
	default:
		cells = []salamamba.Cell{read.Cell}
	}
	return r.withCause(message.New("the snake cannot get there")), cells
}

func (r *reach) whyTooFew(m salamamba.Match, n int) (why message.Message, cells []salamamba.Cell) {
	if why = r.whyNotTaken(m); !why.IsZero() {
		return why, nil
	}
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
	return r.withCause(message.New("the snake can reach {count, plural, =0 {none} other {only #}}", r.obtainable(m))), cells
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
	case by == salamamba.Collected && !r.whyNotTaken(read.Tokens).IsZero():
		return r.whyNotTaken(read.Tokens)
	case by == salamamba.Collected && r.InBox(read.Tokens) > 0:
		return r.withCause(message.New("the snake cannot reach such a token"))
	case by == salamamba.Collected:
		return message.New("no such token lies there to be collected")
	case by == salamamba.Uncovered:
		return message.New("no such token lies face down")
	case by == salamamba.WitchFound:
		return message.New("no mushroom on the witch's track leads him to a section with such a token")
	case by == salamamba.WitchReached:
		return message.New("the witch walks from space {first} to space {last}", slices.Min(r.Track.Stars), r.Track.Last)
	case by == salamamba.Entered && read.Region == nil:
		return message.New("the snake never gets there from another section")
	}
	why, _ := r.whyNotSo(read)
	return why
}

// withCause adds to a clause the first door, ban or figure that stops the snake, as the likely cause of what she cannot reach.
func (r *reach) withCause(clause message.Message) message.Message {
	for _, cell := range r.blocked {
		switch ban, guard := r.banAt(cell), r.guardAt(cell); {
		case !r.mayBeTerrain(cell, salamamba.Terrain.IsGround):
		case ban != nil:
			return message.New("{clause} (the rule {rule} always forbids the way over {cell})", clause, message.Quote(ban.Title), r.SayCell(cell))
		case guard >= 0:
			return message.New("{clause} ({figure, named} never leaves {cell})", clause, r.Figures[guard].Noun(), r.SayCell(cell))
		}
	}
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
