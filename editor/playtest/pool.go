package playtest

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"coil/rules"
	"coil/rules/bot"
)

// table is where one worker plays game after game of one variant.
type table interface {
	// play plays a game to its end and counts it. Once the deal is stopped it may leave the tally in any state.
	play(d *deal, into *tally)
	// describe adds the game's own details, findings and examples to a result.
	describe(t *tally, r *Result)
}

// deal is what makes one game differ from the next.
type deal struct {
	number, stars int
	bot.Chance
	stopped *atomic.Bool
	// scribe is nil unless the game is to be written down.
	scribe *scribe
}

func newDeal(seed uint64, number, stars int, stopped *atomic.Bool) deal {
	return deal{number: number, stars: stars, Chance: bot.NewChance(seed, number), stopped: stopped}
}

// entry is a setting with its compiled game.
type entry struct {
	Setting
	game        rules.Game
	fingerprint string
	bots        []bot.Name // by seat
}

// crew plays the games of a playtest on several workers.
type crew struct {
	entries []entry
	seed    uint64
	workers []worker
	// played is how many games of each entry are counted.
	played int
}

type worker struct {
	tables  map[rules.Game]table
	tallies []*tally // by entry
}

func newCrew(entries []entry, seed uint64, workers int) *crew {
	c := &crew{entries: entries, seed: seed, workers: make([]worker, workers)}
	for i := range c.workers {
		c.workers[i] = worker{tables: map[rules.Game]table{}, tallies: make([]*tally, len(entries))}
		for e := range entries {
			c.workers[i].tallies[e] = newTally()
		}
	}
	return c
}

// playTo plays on until each entry has had this many games. After an error the crew's counts mean nothing.
func (c *crew) playTo(ctx context.Context, games int) error {
	group, ctx := errgroup.WithContext(ctx)
	var stopped atomic.Bool
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()

	var next atomic.Int64
	tasks := (games - c.played) * len(c.entries)
	for _, w := range c.workers {
		group.Go(func() (err error) {
			var d deal
			// A panic in a goroutine of our own would take the whole server down.
			defer func() {
				if fault := recover(); fault != nil {
					err = fmt.Errorf("game %d of seed %d ran into a fault in Coil: %v", d.number, c.seed, fault)
				}
			}()
			for task := int(next.Add(1)) - 1; task < tasks && !stopped.Load(); task = int(next.Add(1)) - 1 {
				e := task % len(c.entries)
				table, err := w.table(c.entries[e])
				if err != nil {
					return err
				}
				d = newDeal(c.seed, c.played+task/len(c.entries), c.entries[e].Stars, &stopped)
				table.play(&d, w.tallies[e])
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	c.played = games
	return nil
}

func (w worker) table(e entry) (table, error) {
	if t, set := w.tables[e.game]; set {
		return t, nil
	}
	t, err := newTable(e)
	if err == nil {
		w.tables[e.game] = t
	}
	return t, err
}

// tally sums what the workers counted for an entry.
func (c *crew) tally(entry int) *tally {
	sum := newTally()
	for _, w := range c.workers {
		sum.merge(w.tallies[entry])
	}
	return sum
}

func (c *crew) report() (*Report, error) {
	report := &Report{Game: c.entries[0].game.Name(), Bots: c.entries[0].bots, Seed: c.seed, Games: c.played}
	for i, e := range c.entries {
		table, err := c.workers[0].table(e)
		if err != nil {
			return nil, err
		}
		t := c.tally(i)
		result := t.result(e.Setting)
		result.Fingerprint = e.fingerprint
		table.describe(t, &result)
		report.Results = append(report.Results, result)
	}
	report.Findings = contrasts(report.Results)
	return report, nil
}
