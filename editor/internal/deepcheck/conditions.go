package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

// mayHold reports whether some conditions can ever hold together.
func (r *reach) mayHold(conditions []salamamba.Condition) bool {
	return !slices.ContainsFunc(conditions, func(c salamamba.Condition) bool { return !r.mayBeTrue(c) }) && contradiction(r.Game, conditions) < 0
}

func (r *reach) mayBeTrue(c salamamba.Condition) bool {
	r.effort++
	switch parts, either := c.Parts(); {
	case either:
		return slices.ContainsFunc(parts, r.mayBeTrue)
	case parts != nil:
		return r.mayFail(parts[0])
	}
	return all(r.Reads(c), r.mayBe)
}

// mayFail is false only for a condition that holds in every position.
func (r *reach) mayFail(c salamamba.Condition) bool {
	r.effort++
	switch parts, either := c.Parts(); {
	case either:
		return r.mayFail(parts[0]) && r.mayFail(parts[1])
	case parts != nil:
		return r.mayBeTrue(parts[0])
	}
	reads := r.Reads(c)
	return len(reads) == 0 || !all(reads, func(read salamamba.Access) bool {
		low, high, isNumber := r.bounds(read)
		return isNumber && read.Low <= low && high <= read.High
	})
}

func all(reads []salamamba.Access, may func(salamamba.Access) bool) bool {
	return !slices.ContainsFunc(reads, func(read salamamba.Access) bool { return !may(read) })
}

// asksForNumber reports whether a read asks for a number in a range.
func asksForNumber(read salamamba.Access) bool {
	const numbers = salamamba.PartFound | salamamba.PartHand | salamamba.PartWitch | salamamba.PartTurn | salamamba.PartSnake | salamamba.PartCounters
	return read.Part&numbers != 0 && !read.Maybe && read.Region == nil
}

// bounds is the lowest and highest that the number which a read asks for can be.
func (r *reach) bounds(read salamamba.Access) (low, high int, isNumber bool) {
	switch {
	case !asksForNumber(read):
		return 0, 0, false
	case read.Part == salamamba.PartCounters:
		low, high = r.counters[read.Index].bounds()
		return low, high, true
	case read.Part == salamamba.PartFound || read.Part == salamamba.PartHand:
		return 0, r.obtainable(read.Tokens), true
	}
	return 0, ceiling(r.Game, read.Part), true
}

// mayBe reports whether the position can ever be as a condition asks.
func (r *reach) mayBe(read salamamba.Access) bool {
	if low, high, isNumber := r.bounds(read); isNumber {
		return read.Low <= high && low <= read.High
	}
	switch {
	case read.Maybe:
		return true
	case read.Part == salamamba.PartFigures:
		return r.figureMayBe(read)
	case read.Part == salamamba.PartCards:
		return r.drawn[read.Index]
	case read.Part == salamamba.PartChoices:
		return r.chosen[read.Index]
	case read.Region != nil:
		return r.someCellOf(read.Region, r.mayTouch)
	case read.Part != salamamba.PartHead:
		return true
	case isOffTheBoard(read):
		return slices.ContainsFunc(r.Exits, func(exit salamamba.Place) bool { return r.seen[exit.Cell] })
	case read.Cell != salamamba.Nowhere:
		return r.seen[read.Cell] && r.mayBeTerrain(read.Cell, salamamba.Terrain.IsGround)
	}
	return r.entered[read.Section]
}

// figureMayBe reports whether a figure can be in a region or, without one, meet the snake.
func (r *reach) figureMayBe(read salamamba.Access) bool {
	figure := &r.figures[read.Index]
	switch {
	case figure.roams():
		return true
	case read.Region == nil:
		return slices.ContainsFunc(figure.cells, r.mayTouch)
	}
	return r.someCellOf(read.Region, func(cell salamamba.Cell) bool { return slices.Contains(figure.cells, cell) })
}

func (r *reach) mayHappen(when salamamba.Trigger) bool {
	return all(r.Awaits(when), func(read salamamba.Access) bool { return r.mayComeAbout(read, when.Event) })
}

// mayComeAbout reports whether the position can ever change to what a trigger waits for.
func (r *reach) mayComeAbout(read salamamba.Access, by salamamba.EventType) bool {
	switch {
	case read.Part == salamamba.PartTokens && by == salamamba.Collected:
		return r.collectable(read.Tokens) > 0
	case read.Part == salamamba.PartTokens && by == salamamba.Uncovered:
		return r.inSomeBag(read.Tokens, func(int) bool { return true })
	case read.Part == salamamba.PartTokens && by == salamamba.WitchFound:
		return r.inSomeBag(read.Tokens, func(section int) bool { return r.picked[section] })
	case by == salamamba.WitchReached && read.High <= slices.Min(r.Track.Stars),
		by == salamamba.Entered && read.Region == nil && len(r.Sections) == 1:
		return false
	}
	return r.mayBe(read)
}
