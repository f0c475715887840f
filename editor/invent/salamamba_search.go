package invent

import (
	"cmp"
	"context"
	"math"
	"slices"

	"coil/editor/playtest"
	"coil/rules"
)

// What a game can be: shorter or surer is none, and longer takes too long to measure.
const (
	fewestTurns, mostTurns = 1.5, 150
	leastWin, mostWin      = 0.03, 0.985
)

// contender is a bench with the best that it has made.
type contender struct {
	bench
	random *rules.Rand
	best   trial
	// next is the design to try, and tried counts those of the stage.
	next  design
	tried int
	// appeal is measured once it has its shape, and missed by the latest stage.
	appeal, missed float64
}

func (w *workshop) contender(i int) *contender {
	b := bench{workshop: w, drawn: map[[2]int]ground{}, win: clamp(w.win, leastWin, mostWin), length: clamp(w.turns, fewestTurns, mostTurns)}
	return &contender{bench: b, random: w.randomFor(i)}
}

// inventSalamamba shapes all contenders roughly, polishes those that play best, and confirms the one that is nearest.
func (w *workshop) inventSalamamba(ctx context.Context) (*Chapter, error) {
	field := make([]*contender, contenders)
	err := sideBySide(ctx, contenders, func(ctx context.Context, i int) error {
		field[i] = w.contender(i)
		return field[i].shape(ctx)
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(field, func(a, b *contender) int { return cmp.Compare(a.missed-a.appeal, b.missed-b.appeal) })

	winner, err := polish(ctx, field)
	if err != nil {
		return nil, err
	}
	w.report(1, winner.best.game)
	return winner.finish(ctx)
}

// polish works on two contenders at a time on any number of cores, lest that number decide. It gives the nearest.
func polish(ctx context.Context, field []*contender) (winner *contender, _ error) {
	const atATime, rounds, eachBudget, wholeBudget = 2, 25, 2500 * millisecond, 4 * second
	var spent work
	roughBest := field[0].best
	for pair := range slices.Chunk(field, atATime) {
		for _, c := range pair {
			c.settleFor(roughBest)
			c.next, c.tried, c.spent = c.best.design, 0, 0
		}
		for round := 0; round < rounds && (round == 0 || !slices.ContainsFunc(pair, (*contender).isContent)); round++ {
			if err := sideBySide(ctx, len(pair), func(ctx context.Context, i int) error { return pair[i].try(ctx, fine, eachBudget) }); err != nil {
				return nil, err
			}
		}
		for _, c := range pair {
			if spent += c.spent; winner == nil || c.missed < winner.missed {
				winner = c
			}
		}
		if winner.isContent() || spent > wholeBudget {
			break
		}
	}
	return winner, nil
}

func (c *contender) isContent() bool { return c.missed == 0 }

func (c *contender) firstDesign() design {
	d := design{Recipe: c.plan, mix: c.random.Uint64(), tokens: fewestTokens}
	d.plenty, d.oneToSpare = 0.35+0.05*float64(c.random.IntN(5)), c.random.IntN(3) == 0
	if d.Board = uint32(c.random.Uint64()); c.keeps(Board) {
		d.Board, d.Size = c.Like.Board, c.Like.Size
	}
	// A hard game is cut short by the witch, so its way is longer than it lasts.
	way := c.length / turnsPerWay / (0.55 + 0.45*math.Sqrt(c.win))
	d = c.resized(d, way/math.Sqrt(float64(c.sizes()[d.Size].cells()*d.tokens)))
	d.haste, d.lighter, d.track = 0, 0, max(shortestTrack, round(c.length*(1.25+0.5*c.win*c.win)))
	return d
}

func (c *contender) shape(ctx context.Context) error {
	c.next = c.firstDesign()
	sketch, err := c.plain(c.next)
	if err != nil {
		return err
	}
	c.report(0, salamambaOf(sketch))
	const rounds, budget = 12, 800 * millisecond
	for round := 0; round < rounds && (round == 0 || !c.isContent()); round++ {
		if err := c.try(ctx, rough, budget); err != nil {
			return err
		}
	}
	const games = 60
	if err := c.compare(ctx, &c.best.merits, c.seed(shaping), games, 150*millisecond); err != nil {
		return err
	}
	c.appeal = c.best.merits.appeal()
	c.report(1, c.best.game)
	return nil
}

// settleFor gives up what even the best rough shape is far from, so that the polish goes into the rest.
func (c *contender) settleFor(best trial) {
	if offBy(c.lengthOf(best), c.length) > 1.5*playtest.LengthTolerance {
		c.length = c.lengthOf(best)
	}
	if c.isDoomed(best) && math.Abs(best.winRate()-c.win) > rough.winWithin {
		c.win = clamp(best.winRate(), leastWin, mostWin)
	}
	if shy := best.merits.shyness(best.fitted); shy > safelyMost-mostGames {
		c.shy = shy + safelyMost - mostGames
	}
}

// try plays the next design, unless the budget is spent.
func (c *contender) try(ctx context.Context, how care, budget work) error {
	if c.tried > 0 && c.spent >= budget {
		return nil
	}
	c.anyLength = c.tried == 0 && how.stage == polishing
	t, err := c.fitTrack(ctx, c.next, how, budget)
	if err != nil {
		return err
	}
	missed := c.miss(t, how)
	isBest := c.tried == 0 || missed < c.missed
	if c.tried++; isBest {
		c.best, c.missed = t, missed
	}
	// A step that did no good at once may do with the next one, so half of them are followed up.
	if !isBest && c.random.IntN(2) == 0 {
		t = c.best
		if how.stage == shaping || c.random.IntN(4) == 0 {
			t.design = c.roomier(t.design, false)
		}
	}
	c.next = c.after(t, how)
	return nil
}

// after mends what was wrong with a trial, and shuffles the bags, which shifts the win rate by a little.
func (c *contender) after(t trial, how care) design {
	d := t.design
	d.mix = c.random.Uint64()
	if len(t.fitted) < len(d.Ideas) || t.warnings > 0 && c.random.IntN(2) == 0 {
		return c.roomier(d, len(t.fitted) < len(d.Ideas))
	}
	for _, name := range t.fitted {
		if c.isDoomed(t) {
			d.leaning = d.with(name, -1)
		} else if t.merits.InPlay[name] < safelyMost {
			d.leaning = d.with(name, 1)
		}
	}
	d.track = max(shortestTrack, d.track+c.spacesLacking(t))
	if length := c.lengthOf(t); offBy(length, c.length) > 0.8*how.lengthWithin {
		factor := clamp(c.length/length, 0.4, 2.5)
		d = c.resized(d, math.Pow(factor, 0.5+0.1*float64(c.random.IntN(5))))
		d.track = max(shortestTrack, round(float64(d.track)*math.Pow(factor, 0.8)))
	}
	return d
}

// roomier draws another board, which may be a larger one.
func (c *contender) roomier(d design, larger bool) design {
	if c.keeps(Board) {
		return d
	}
	if d.Board = uint32(c.random.Uint64()); larger {
		d.smallest = min(d.Size+1, len(c.sizes())-1)
		d.Size = d.smallest
		d.tokens = max(d.tokens, c.sizes()[d.Size].sections)
	}
	return d
}

// compare has the expert and the casual bot play the same dice.
func (c *contender) compare(ctx context.Context, m *Merits, seed uint64, games int, allowance work) error {
	var spent work
	g := c.best.game
	expert := expertTable(g, seed, &spent).anew(seed, g.Track.Last-c.best.track)
	casual := casualTable(g, seed, &spent).anew(seed, expert.headStart)
	if err := expert.playTo(ctx, games, allowance); err != nil {
		return err
	}
	err := casual.playTo(ctx, expert.games, allowance)
	m.Expert, m.Casual = expert.winRate(), casual.winRate()
	return err
}

// finish sets the stars, and then plays the games that the chapter's figures come from.
func (c *contender) finish(ctx context.Context) (*Chapter, error) {
	stars, err := c.findStars(ctx)
	if err != nil {
		return nil, err
	}
	c.report(1, nil)
	chapter := &Chapter{Recipe: c.best.Recipe, Levels: make([]float64, len(stars))}
	chapter.Recipe.Quest, chapter.Recipe.Ideas = c.best.quest(), c.best.fitted
	if chapter.Scenario, err = withTrack(c.best.scenario, c.best.track, stars...); err != nil {
		return nil, err
	}
	c.best.game = salamambaOf(chapter.Scenario)
	var skill Merits
	err = sideBySide(ctx, 1+len(stars), func(ctx context.Context, level int) error {
		if level == len(stars) {
			const games = 400
			return c.compare(ctx, &skill, c.seed(confirming), games, 700*millisecond)
		}
		games, allowance := fine.games(c.length), 2*second
		if level > 0 {
			games, allowance = games/4, allowance/4
		}
		t := casualTable(c.best.game, c.seed(confirming), new(work))
		t.stars = level + 1
		err := t.playTo(ctx, games, allowance)
		if chapter.Levels[level] = t.winRate(); level == 0 {
			chapter.Games, chapter.WinRate, chapter.MeanTurns, chapter.Merits = t.games, t.winRate(), t.meanTurns(), c.meritsOf(t, c.best.fitted)
		}
		return err
	})
	chapter.Merits.Expert, chapter.Merits.Casual = skill.Expert, skill.Casual
	c.report(1, nil)
	return chapter, err
}

// findStars makes each level about as much harder than the last as the built-in chapters' are, whose wins go 80, 60, 40.
func (c *contender) findStars(ctx context.Context) ([]int, error) {
	const levels, step, leastDrop, mostDrop = 3, 0.9, 0.14, 0.55
	stars, t := []int{0}, c.best.table
	for rate := c.best.winRate(); len(stars) < levels; {
		target := clamp(1/(1+math.Exp(step-logit(clamp(rate, leastWin, mostWin)))), rate*(1-mostDrop), rate*(1-leastDrop))
		easier, harder := stars[len(stars)-1], c.best.track-(levels-len(stars))+1
		best, nearest := easier+1, math.Inf(1)
		for harder-easier > 1 {
			space := (2*easier + harder + 2) / 3
			t = t.anew(c.seed(polishing), space)
			if err := t.playTo(ctx, 4*rough.games(c.length), rough.allowance); err != nil {
				return nil, err
			}
			if off := math.Abs(t.winRate() - target); off < nearest || off == nearest && space < best {
				best, nearest, rate = space, off, t.winRate()
			}
			if t.winRate() > target {
				easier = space
			} else {
				harder = space
			}
		}
		stars = append(stars, best)
	}
	return stars, nil
}
