package analysis

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"coil/replay"
	"coil/replay/record"
	"coil/rules"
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
	// Workers is how many games are played at once. With 0, every core is used. It does not change the answer.
	Workers int
	// Progress, if set, is given the analysis so far a few times a second, with how far the work has come, from 0 to 1.
	Progress func(sofar *Analysis, done float64)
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
)

type analyst struct {
	Options
	sampler
	game  *replay.Game
	coach coach
	// setup has the steps before turn 1, and steps the rest.
	setup, steps []*replay.Step
	last         *replay.Step
	start        *sample
	judged       []verdict

	// budget is the turns that may be played out, and share those that each position gets at first.
	budget, share int
	reported      time.Time
}

// verdict is a stretch with what was measured of it.
type verdict struct {
	stretch
	// samples has an entry for each step. It is nil for one that leaves the chances as they were.
	samples []*sample

	loss, noise float64
	// worst is the index of the step that cost most.
	worst  int
	better Advice
	line   []string
}

// Run analyses one line of a game, as far as it is legal. The same options give the same answer.
func Run(ctx context.Context, game *replay.Game, o Options) (*Analysis, error) {
	a, err := newAnalyst(game, o)
	if err != nil {
		return nil, err
	}
	var stretches []stretch
	if len(a.steps) > 0 {
		stretches = a.coach.divide(game, a.steps, func() bool { return ctx.Err() != nil })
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
		a.report(0.7 * float64(len(a.judged)) / float64(len(stretches)))
	}
	if err := a.refine(ctx); err != nil {
		return nil, err
	}
	analysis := a.assemble()
	analysis.Complete, analysis.Story = true, a.tell(analysis)
	return analysis, nil
}

func newAnalyst(game *replay.Game, o Options) (*analyst, error) {
	switch o.Effort = cmp.Or(o.Effort, 1); {
	case o.Effort < 1 || o.Effort > MaxEffort:
		return nil, fmt.Errorf("the effort must be from 1 to %d, not %d", MaxEffort, o.Effort)
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return nil, fmt.Errorf("the number of workers must be from 1 to %d, not %d", MaxWorkers, o.Workers)
	}
	a := &analyst{Options: o, game: game, sampler: sampler{seats: game.Rules.Seats(), seed: o.Seed}}
	for range cmp.Or(o.Workers, runtime.GOMAXPROCS(0)) {
		c, err := newCoach(game.Rules)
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
	a.start = &sample{position: &position{state: game.State(ready)}}
	return a, nil
}

// plan shares the budget out. Some is kept back, for second looks and for the noisiest points.
func (a *analyst) plan(ctx context.Context, stretches []stretch) error {
	const firstLook = 0.7
	positions := 2
	for _, s := range stretches {
		if s.after != nil {
			positions++
		}
		if s.parting != nil {
			positions += 2
		}
	}
	a.budget = a.Effort * a.coach.budget(a.game.State(a.last).Status().Turn)
	a.share = int(firstLook*float64(a.budget)) / positions
	if err := a.extend(ctx, a.start, fewestGames); err != nil {
		return err
	}
	return a.extend(ctx, a.start, 3*a.affordable(a.start))
}

// affordable is how many games a position's share pays for: more toward the end, where they are short.
func (a *analyst) affordable(s *sample) int {
	return min(max(a.share*len(s.winners)/s.turns, fewestGames), a.Effort*mostGames)
}

// measure plays positions out, each as often as the others. It saves most of the work where a first look finds no doubt.
func (a *analyst) measure(ctx context.Context, samples ...*sample) error {
	if err := a.extend(ctx, samples[0], fewestGames); err != nil {
		return err
	}
	all := a.affordable(samples[0])
	for _, games := range []int{max(fewestGames, all/3), all} {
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

func (a *analyst) judge(ctx context.Context, s stretch) (verdict, error) {
	v, last := verdict{stretch: s, samples: make([]*sample, len(s.steps))}, len(s.steps)-1
	if s.parting != nil {
		if err := a.weigh(ctx, &v); err != nil {
			return v, err
		}
	}
	if s.after != nil && (v.samples[last] == nil || v.samples[last].position != s.after) {
		v.samples[last] = &sample{position: s.after}
		return v, a.measure(ctx, v.samples[last])
	}
	return v, nil
}

// weigh compares the players' choices with the expert's.
func (a *analyst) weigh(ctx context.Context, v *verdict) error {
	seat, ways := v.steps[0].Turn.Seat, v.parting.played
	advice, reached := a.coach.advise(v.parting.before)
	best, played := &sample{position: reached}, &sample{position: ways[len(ways)-1]}
	if err := a.measure(ctx, best, played); err != nil {
		return err
	}
	v.samples[len(v.steps)-1] = played
	first := len(played.winners)
	loss, noise := a.difference(best, played, seat, 0, first)
	if v.noise = noise; loss < noise/2 || loss < 0.01 {
		return nil
	}
	// Among many choices some look bad by chance, so a suspect is tried again on games that had no part in the suspicion.
	for _, s := range []*sample{best, played} {
		if err := a.extend(ctx, s, first+max(2*first, 3*fewestGames)); err != nil {
			return err
		}
	}
	if loss, v.noise = a.difference(best, played, seat, first, len(played.winners)); loss <= v.noise {
		return nil
	}
	random := rules.NewRand(a.Seed, uint64(len(a.judged)))
	v.loss, v.better = loss, advice
	v.line = a.coach.playOn(v.parting.before, v.steps[v.parting.first].Previous, &random)
	return a.blame(ctx, v, best, played)
}

// blame finds the step of a costly stretch that cost most.
func (a *analyst) blame(ctx context.Context, v *verdict, best, played *sample) error {
	seat, games, before, most := v.steps[0].Turn.Seat, len(played.winners)/2, best, -1.0
	for i, way := range v.parting.played {
		after, step := played, v.parting.first+i
		if way != played.position {
			after = &sample{position: way}
			v.samples[step] = after
		}
		if err := a.extend(ctx, after, games); err != nil {
			return err
		}
		if loss, _ := a.difference(before, after, seat, 0, games); loss > most {
			v.worst, most = step, loss
		}
		before = after
	}
	return nil
}

// refine spends what is left of the budget on the noisiest points of the graph.
func (a *analyst) refine(ctx context.Context) error {
	type point struct {
		*sample
		// gain is how much of its noise more games would take away, for what they cost.
		gain float64
	}
	for left := a.budget - a.spent; ; {
		var points []point
		for _, s := range a.samples() {
			if _, noise := a.estimate(s); noise > 0 && len(s.winners) < a.Effort*mostGames {
				points = append(points, point{s, noise * noise / float64(s.turns)})
			}
		}
		slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(b.gain, a.gain) })
		for _, p := range points[:(len(points)+3)/4] {
			if a.spent >= a.budget {
				return nil
			}
			if err := a.extend(ctx, p.sample, min(len(p.winners)*3/2, a.Effort*mostGames)); err != nil {
				return err
			}
			a.report(1 - 0.3*float64(max(a.budget-a.spent, 0))/float64(left))
		}
		if len(points) == 0 {
			return nil
		}
	}
}

func (a *analyst) samples() []*sample {
	samples := []*sample{a.start}
	for _, v := range a.judged {
		samples = append(samples, v.samples...)
	}
	return slices.DeleteFunc(samples, func(s *sample) bool { return s == nil })
}

func (a *analyst) report(done float64) {
	const every = 250 * time.Millisecond
	if a.Progress != nil && time.Since(a.reported) >= every {
		a.Progress(a.assemble(), done)
		a.reported = time.Now()
	}
}
