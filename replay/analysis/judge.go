package analysis

import (
	"context"

	"coil/rules"
)

// judgedStretch is a stretch with what was measured of it.
type judgedStretch struct {
	stretch
	// samples has an entry for each step. It is nil for one that leaves the chances as they were.
	samples []*sample

	// loss is what the choices cost the mover, and lost what they cost each seat. They are exact if it is solved.
	loss, noise float64
	lost        []float64
	exact       bool
	// worst is the index of the step that cost most.
	worst  int
	better Advice
	line   []string
}

func (a *analyst) judge(ctx context.Context, s stretch) (judgedStretch, error) {
	v, last := judgedStretch{stretch: s, samples: make([]*sample, len(s.steps))}, len(s.steps)-1
	if s.deviation != nil {
		if err := a.compareWithExpert(ctx, &v); err != nil {
			return v, err
		}
	}
	if s.solvedEnd != nil {
		v.samples[last] = s.solvedEnd
	} else if s.after != nil && (v.samples[last] == nil || v.samples[last].position != s.after) {
		v.samples[last] = &sample{position: s.after}
		return v, a.measure(ctx, v.samples[last])
	}
	return v, nil
}

// compareWithExpert compares the players' choices with the expert's.
func (a *analyst) compareWithExpert(ctx context.Context, v *judgedStretch) error {
	seat, ways := v.steps[0].Turn.Seat, v.deviation.played
	advice, reached := a.coach.advise(ctx, v.deviation.before.state())
	best, played := &sample{position: heldPosition(reached)}, &sample{position: ways[len(ways)-1]}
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
		if err := a.extend(ctx, s, first+max(2*first, 3*a.fewest())); err != nil {
			return err
		}
	}
	if loss, v.noise = a.difference(best, played, seat, first, len(played.winners)); loss <= v.noise {
		return nil
	}
	random := rules.NewRand(a.Seed, uint64(len(a.judged)))
	v.loss, v.better, v.lost = loss, advice, make([]float64, a.seats)
	for other := range v.lost {
		v.lost[other], _ = a.difference(best, played, other, first, len(played.winners))
	}
	v.line = a.coach.finishTurn(v.deviation.before.state(), v.steps[v.deviation.first].Previous, &random)
	return a.findWorstStep(ctx, v, best, played)
}

// findWorstStep finds the step of a costly stretch that cost most.
func (a *analyst) findWorstStep(ctx context.Context, v *judgedStretch, best, played *sample) error {
	seat, games, before, most := v.steps[0].Turn.Seat, len(played.winners)/2, best, -1.0
	for i, way := range v.deviation.played {
		after, step := played, v.deviation.first+i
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
