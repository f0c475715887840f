package playtest

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// pool plays the games of a playtest on several workers.
type pool struct {
	setups       []setup
	seed         uint64
	workers      []worker
	pace         float64
	translations map[string][]setup
	// played is how many games of each setup are counted.
	played int
	// each, if set, is told of every game, by the workers at once.
	each func(number int, game played)

	mu      sync.Mutex
	tallies []*tally // by setup
}

// worker keeps the bots of one variant at a time, as what they learn of a board takes much memory.
type worker struct {
	game      rules.Game
	simulator simulator
}

func newPool(setups []setup, seed uint64, workers int) (*pool, error) {
	p := &pool{setups: setups, seed: seed}
	for _, s := range setups {
		most, err := bot.MostAtOnce(s.game)
		if err != nil {
			return nil, err
		}
		workers, p.tallies = min(workers, most), append(p.tallies, newTally())
	}
	p.workers = make([]worker, workers)
	return p, nil
}

// playTo plays on until each setup has had this many games. After an error the pool's counts mean nothing.
func (p *pool) playTo(ctx context.Context, games int) error {
	group, ctx := errgroup.WithContext(ctx)
	var stopped atomic.Bool
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()

	taken := make([]atomic.Int64, len(p.setups))
	for i := range p.workers {
		group.Go(func() error {
			for index := range p.setups {
				next := func() (number int, more bool) {
					number = p.played + int(taken[index].Add(1)) - 1
					return number, number < games && !stopped.Load()
				}
				if err := p.playSetup(&p.workers[i], index, next, &stopped); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	p.played = games
	return nil
}

// playSetup has a worker play games of one setup for as long as next gives it numbers.
func (p *pool) playSetup(w *worker, index int, next func() (int, bool), stopped *atomic.Bool) (err error) {
	var game botGame
	// A panic in a goroutine of our own would take the whole server down.
	defer func() {
		if fault := recover(); fault != nil {
			err = message.Errorf("game {number} of seed {seed} ran into a fault in Coil: {fault}", game.number, p.seed, fault)
		}
	}()
	s, counted := p.setups[index], newTally()
	for number, more := next(); more; number, more = next() {
		if w.game != s.game {
			if w.simulator, err = s.tester.newSimulator(); err != nil {
				return err
			}
			w.game = s.game
		}
		game = newBotGame(p.seed, number, s.Stars, stopped)
		if w.simulator.play(&game, counted); p.each != nil {
			p.each(number, counted.latest)
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tallies[index].merge(counted)
	return nil
}

func (p *pool) report() *Report {
	report := p.reportOn(p.setups)
	for key, setups := range p.translations {
		if report.Translations == nil {
			report.Translations = map[string]*Report{}
		}
		report.Translations[key] = p.reportOn(setups)
	}
	return report
}

func (p *pool) reportOn(setups []setup) *Report {
	report := &Report{Game: p.setups[0].game.Name(), Bots: p.setups[0].bots, BotVersion: bot.Version, Seed: p.seed, Games: p.played}
	for i, s := range setups {
		report.Results = append(report.Results, s.result(p.tallies[i]))
	}
	report.Findings = compareSettings(report.Results, report.betweenSides())
	return report.AtPace(p.pace)
}
