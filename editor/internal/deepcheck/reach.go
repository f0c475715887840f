package deepcheck

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

// luck says which of a bag's tokens are taken to lie on the spaces in reach.
type luck uint8

const (
	bestLuck luck = iota
	worstLuck
)

// effortLimit bounds the questions asked in one walk, so that a chain of thousands of rules stays quick.
// A look at a cell costs far less than one at a rule.
const (
	effortLimit    = 200_000
	cellsPerEffort = 64
)

// reach is all that could come about, walking doors, keys, portals and rules in order. It only ever grows.
type reach struct {
	*salamamba.Game
	luck luck

	seen     []bool // by cell
	entered  []bool // by section
	mouths   map[salamamba.Cell][]salamamba.Cell
	blocked  []salamamba.Cell             // those that the walk came up against
	waiting  []bool                       // by cell: it is in blocked
	becomes  map[salamamba.Terrain][]bool // by cell: an effect may make it that
	repaints []salamamba.Access
	climbs   bool // an item gets the snake past obstacles
	sweeps   bool // the broom brings tokens into reach

	used      []bool // by kind of item
	given     []int  // by kind
	mostGiven []int  // by kind, wherever the snake gets to
	drops     []drop
	picked    []bool // by section: the witch turns a token there
	counted   map[salamamba.Match]int

	fired    []bool // by rule
	locks    []lock // the bans that nothing lifts
	counters []counterRange
	figures  []whereabouts
	drawn    []bool // by card
	chosen   []bool // by option
	canWin   bool   // by an effect

	gaveUp   bool
	effort   int
	progress bool
}

func newReach(g *salamamba.Game, luck luck) *reach {
	r := &reach{
		Game: g, luck: luck, seen: make([]bool, g.Cells()), waiting: make([]bool, g.Cells()),
		entered: make([]bool, len(g.Sections)), mouths: map[salamamba.Cell][]salamamba.Cell{}, becomes: map[salamamba.Terrain][]bool{},
		used: make([]bool, len(g.Kinds)), given: make([]int, len(g.Kinds)), mostGiven: g.MostGiven(), picked: make([]bool, len(g.Sections)),
		counted: map[salamamba.Match]int{}, fired: make([]bool, len(g.Rules)), drawn: make([]bool, len(g.Cards)), chosen: make([]bool, len(g.Options)),
	}
	if canCrawl(g) {
		for _, p := range g.Passages {
			r.mouths[p.From], r.mouths[p.To] = append(r.mouths[p.From], p.To), append(r.mouths[p.To], p.From)
		}
	}
	for section := range g.Sections {
		r.picked[section] = slices.Contains(g.Track.Mushrooms, section)
	}
	r.setThingsUp()
	return r
}

func explore(g *salamamba.Game, starts []salamamba.Start, luck luck) *reach {
	r := newReach(g, luck)
	for _, start := range starts {
		r.begin(start)
	}
	for r.progress && !r.gaveUp {
		r.progress, r.counted = false, map[salamamba.Match]int{}
		r.liftBans()
		r.useItems()
		r.fireRules()
		r.repaint()
		r.passPortals()
		r.retryBlocked()
		r.gaveUp = r.effort > effortLimit
	}
	return r
}

// begin lays the snake down. She lies there whatever forbids going there, and a reverse puts her head where her tail is.
func (r *reach) begin(start salamamba.Start) {
	r.visit(start.Cell)
	if tail := r.Next(start.Cell, start.Direction.Opposite()); r.Terrain(tail).IsGround() {
		r.visit(tail)
	}
}

func (r *reach) passPortals() {
	if !canCrawl(r.Game) {
		return
	}
	for _, portal := range r.Portals {
		if r.obtainable(salamamba.Anywhere(portal.Kind)) > 0 && r.mayHold(portal.Needs) {
			for _, entrance := range portal.Entrances {
				r.visit(entrance.Cell)
			}
		}
	}
}

func (r *reach) useItems() {
	for i, token := range r.Kinds {
		kind := salamamba.Kind(i)
		if r.used[kind] || token.Class != salamamba.ItemClass || r.obtainable(salamamba.Anywhere(kind)) == 0 ||
			r.lockOn(salamamba.PartHand, kind, salamamba.NoSection) != nil {
			continue
		}
		r.used[kind], r.progress = true, true
		r.sweeps = r.sweeps || kind == salamamba.Broom
		r.climbs = r.climbs || kind == salamamba.Balloon || kind == salamamba.Jug && hasDust(r.Game) ||
			kind == salamamba.Shovel && len(r.Tunnels) > 0
		r.run(token.Use, min(r.mostGiven[kind], rules.MaxTurns)+r.InBox(salamamba.Anywhere(kind)))
	}
}

func (r *reach) fireRules() {
	for i, rule := range r.Rules {
		r.effort++
		if !r.fired[i] && r.mayHappen(rule.When) && r.mayHold(rule.If) {
			r.fired[i], r.progress = true, true
			r.run(rule.Do, min(r.MostFirings(rule), rules.MaxTurns))
		}
	}
}

// run lets all come about that some effects could do in so many runs. What only takes away is of no account.
func (r *reach) run(effects []salamamba.Effect, times int) {
	for _, write := range r.Writes(effects...) {
		switch write.Part {
		case salamamba.PartWays:
			r.moveDoor(write)
		case salamamba.PartFound:
			r.given[write.Tokens.Kind] += times * max(write.By, 0)
		case salamamba.PartTokens:
			r.changeTokens(write, times)
		case salamamba.PartOutcome:
			r.canWin = r.canWin || write.By > 0
		case salamamba.PartTerrain:
			r.repaints = append(r.repaints, write)
		case salamamba.PartCounters:
			r.counters[write.Index].change(write, times)
		case salamamba.PartFigures:
			r.figures[write.Index].change(write)
		case salamamba.PartCards:
			for _, lot := range r.Decks[write.Index].Cards {
				r.drawn[lot.Card] = r.drawn[lot.Card] || write.By > 0
			}
		case salamamba.PartChoices:
			for _, option := range r.Choices[write.Index].Options {
				r.chosen[option] = true
			}
		case salamamba.PartHead:
			// Without a cell, the head goes where the snake lies already.
			if write.Cell != salamamba.Nowhere {
				r.begin(salamamba.Start{Place: salamamba.Place{Cell: write.Cell, Direction: salamamba.Direction(write.Index)}})
			}
		case salamamba.PartHand, salamamba.PartSnake, salamamba.PartWitch, salamamba.PartPace,
			salamamba.PartTurn, salamamba.PartMoves, salamamba.PartFace:
		}
	}
}
