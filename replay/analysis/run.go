package analysis

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"coil/replay"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
)

// The limits of the options.
const (
	MaxEffort  = 100
	MaxWorkers = 256
)

// Options say what to analyse, and how thoroughly.
type Options struct {
	// Through is a step of the line to analyse. Nil is the main line.
	Through *replay.Step
	Seed    uint64
	// Effort multiplies the games that are played out: 4 takes four times as long, and halves the noise. 0 counts as 1.
	Effort int
	// Bot is the player whose chances are wanted, at any strength. Without one it is the expert.
	// Only hers can be exact, since they stand for the best that can be done.
	Bot bot.Name
	// Workers is how many games are played at once. With 0, every core is used. It does not change the answer.
	Workers int
	// Progress, if set, is given the analysis so far a few times a second, with how far the work has come, from 0 to 1.
	// Until the start has been looked at, its one point has even chances and a noise of 1.
	Progress func(sofar *Analysis, done float64)

	// For tests, thrift divides the budgets and unsolved keeps the solver out.
	thrift   int
	unsolved bool
}

// Line lists the steps from the start of the game to the end of the line that a step is in, as far as they are legal.
func Line(game *replay.Game, through *replay.Step) []*replay.Step {
	last := cmp.Or(through, game.Start).Reached()
	for step := range last.Onward() {
		last = step
	}
	var steps []*replay.Step
	for step := last; step != game.Start; step = step.Previous {
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return steps
}

// How many games a position is played out, at an effort of 1.
const (
	fewestGames = 32
	mostGames   = 1600
	// mostRealGames is for the real player, where a quick one plays the rest.
	mostRealGames = 800
)

// How far the work has come after solving, and when the judging begins and ends.
const solvingShare, judgingFrom, judgingTo = 0.15, 0.35, 0.8

type analyst struct {
	Options
	sampler
	game  *replay.Game
	coach coach
	// setup has the steps before turn 1, and steps the rest.
	setup, steps []*replay.Step
	last         *replay.Step
	start        *sample
	// judged has the stretches from the start that are done, and solved the exact ones at the end.
	judged, solved []judgedStretch

	// budget is the work that playing out may take, and share that which each position gets at first.
	budget, share int
	// solverSpent is the share of its own budget that the solver took.
	solverSpent float64
	done        float64
	reported    time.Time
}

// Run analyses one line of a game, as far as it is legal. The same options give the same answer.
func Run(ctx context.Context, game *replay.Game, o Options) (*Analysis, error) {
	a, err := newAnalyst(game, o)
	if err != nil {
		return nil, err
	}
	var stretches []stretch
	if len(a.steps) > 0 {
		stretches = a.coach.divide(ctx, game, a.steps)
	}
	if stretches, err = a.judgeExactly(ctx, stretches); err != nil {
		return nil, err
	}
	if err := a.plan(ctx, stretches); err != nil {
		return nil, err
	}
	for _, next := range stretches {
		v, err := a.judge(ctx, next)
		if err != nil {
			return nil, err
		}
		a.judged = append(a.judged, v)
		a.report(judgingFrom + (judgingTo-judgingFrom)*float64(len(a.judged))/float64(len(stretches)))
	}
	a.judged = append(a.judged, a.solved...)
	if err := a.refine(ctx); err != nil {
		return nil, err
	}
	analysis := a.assemble()
	analysis.Complete, analysis.Story = true, tellStory(analysis, game, a.coach, a.swings(analysis))
	return analysis, nil
}

func newAnalyst(game *replay.Game, o Options) (*analyst, error) {
	o.Bot, o.thrift = cmp.Or(o.Bot, bot.Expert), max(o.thrift, 1)
	strength, has := o.Bot.Strength()
	switch o.Effort = cmp.Or(o.Effort, 1); {
	case !has:
		return nil, message.Errorf("the strength must be careless, casual, expert or a number from 0 to 100, not {name}", message.Quote(string(o.Bot)))
	case o.Effort < 1 || o.Effort > MaxEffort:
		return nil, message.Errorf("the effort must be from 1 to {most}, not {effort}", MaxEffort, o.Effort)
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return nil, message.Errorf("the number of workers must be from 1 to {most}, not {workers}", MaxWorkers, o.Workers)
	}
	o.Bot = bot.AtStrength(strength)
	a := &analyst{Options: o, game: game, sampler: sampler{seats: game.Rules.Seats(), seed: o.Seed}}
	most, err := bot.MostAtOnce(game.Rules)
	if err != nil {
		return nil, err
	}
	for range min(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), most) {
		c, err := newCoach(game.Rules, o.Bot)
		if err != nil {
			return nil, err
		}
		a.coaches = append(a.coaches, c)
	}
	a.coach, a.steps = a.coaches[0], Line(game, o.Through)
	ready := game.Start
	for len(a.steps) > 0 && a.steps[0].Turn.Number == record.SetupTurn {
		ready, a.setup, a.steps = a.steps[0], append(a.setup, a.steps[0]), a.steps[1:]
	}
	if a.last = ready; len(a.steps) > 0 {
		a.last = a.steps[len(a.steps)-1]
	}
	a.start = &sample{position: positionAfter(game, ready)}
	return a, nil
}

// plan shares the budget out. Some is kept back, for second looks and for the noisiest points.
func (a *analyst) plan(ctx context.Context, stretches []stretch) error {
	const firstLook, solversPart, startsPart = 0.65, 0.4, 12
	if a.start.exact != nil {
		return nil
	}
	positions := 2
	for _, s := range stretches {
		if s.after != nil {
			positions++
		}
		if s.deviation != nil {
			positions += 2
		}
	}
	a.budget = int(float64(a.Effort*a.coach.budget(a.game.State(a.last).Status().Turn)/a.thrift) * (1 - solversPart*min(a.solverSpent, 1)))
	if err := a.measureShortfall(ctx, stretches); err != nil {
		return err
	}
	a.share = int(firstLook*float64(a.budget-a.spent)) / positions
	for range 2 {
		if err := a.extend(ctx, a.start, a.fewest()); err != nil {
			return err
		}
	}
	games := (a.budget - a.spent) / startsPart * len(a.start.winners) / a.start.work
	if err := a.extend(ctx, a.start, min(max(games, 3*a.gamesFor(a.start)), 3*a.Effort*mostGames)); err != nil {
		return err
	}
	err := a.measureOpening(ctx)
	a.share = int(firstLook*float64(max(a.budget-a.spent, 0))) / positions
	return err
}

// fewest is the games of a first look at a position.
func (a *analyst) fewest() int {
	const dearest = 4
	if len(a.start.winners) == 0 {
		return dearest
	}
	// A first look at the start tells what a game costs.
	return min(max(2*a.share*len(a.start.winners)/a.start.work, dearest), fewestGames)
}

// gamesFor is how many games a position's share pays for: more toward the end, where they are short.
func (a *analyst) gamesFor(s *sample) int {
	return min(max(a.share*len(s.winners)/s.work, a.fewest()), a.Effort*mostGames)
}

// measure plays positions out, each as often as the others. It saves most of the work where a first look finds no doubt.
func (a *analyst) measure(ctx context.Context, samples ...*sample) error {
	if err := a.extend(ctx, samples[0], a.fewest()); err != nil {
		return err
	}
	all := a.gamesFor(samples[0])
	for _, games := range []int{max(a.fewest(), all/3), all} {
		doubt := false
		for _, s := range samples {
			if err := a.extend(ctx, s, games); err != nil {
				return err
			}
			doubt = doubt || !s.unanimous() || s.winners[0] != samples[0].winners[0]
		}
		if !doubt {
			break
		}
	}
	return nil
}

// refine spends what is left of the budget on the noisiest points of the graph.
func (a *analyst) refine(ctx context.Context) error {
	type point struct {
		sample *sample
		// gain is how much of its noise more games would take away, for what they cost.
		gain float64
	}
	for left := a.budget - a.spent; ; {
		var points []point
		for _, s := range a.samples() {
			if noise := a.noise(s); len(s.winners) < a.Effort*mostGames {
				points = append(points, point{s, noise * noise / float64(s.work)})
			}
		}
		slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(b.gain, a.gain) })
		for _, p := range points[:(len(points)+3)/4] {
			if a.spent >= a.budget {
				return nil
			}
			if err := a.extend(ctx, p.sample, min(len(p.sample.winners)*3/2, a.Effort*mostGames)); err != nil {
				return err
			}
			a.report(1 - (1-judgingTo)*float64(max(a.budget-a.spent, 0))/float64(left))
		}
		if len(points) == 0 {
			return nil
		}
	}
}

// samples lists those of the graph that are estimates.
func (a *analyst) samples() []*sample {
	samples := []*sample{a.start}
	for _, v := range a.judged {
		samples = append(samples, v.samples...)
	}
	return slices.DeleteFunc(samples, func(s *sample) bool { return s == nil || s.exact != nil })
}

func (a *analyst) report(done float64) {
	const every = 250 * time.Millisecond
	if a.Progress != nil && time.Since(a.reported) >= every {
		a.done = max(a.done, done)
		a.Progress(a.assemble(), a.done)
		a.reported = time.Now()
	}
}
