package playtest

import (
	"context"
	"math"

	"coil/editor"
	"coil/rules/message"
)

// tuneSerpent fits the length and then the seats. A handicap may change the length, which is then fitted again.
func (t *tuner) tuneSerpent(ctx context.Context, scenario *editor.Scenario) (*Tuning, error) {
	const steps = 3
	t.Progress(0, steps)
	d, err := t.fitSerpentsLength(ctx, draft{scenario: lighten(scenario)})
	if err == nil && !t.KeepSeats {
		t.Progress(1, steps)
		fitted := len(d.changes)
		if d, err = t.evenSeats(ctx, d); err == nil && len(d.changes) > fitted && t.targetTurns > 0 {
			d, err = t.refit(ctx, scenario, d, fitted)
		}
	}
	if err != nil {
		return nil, err
	}
	t.Progress(2, steps)
	tuning := &Tuning{Bot: t.Bot, Levels: []TunedLevel{}, Changes: d.changes}
	if tuning.Scenario, err = WithChanges(scenario, d.changes); err != nil {
		return nil, err
	}
	report, f, err := t.confirm(ctx, tuning, d)
	if err != nil {
		return nil, err
	}
	if tuning.Seats = report.Results[0].Serpent.Seats; len(d.changes) == 0 {
		f.note("tune", "Coil proposes no change.")
	}
	longEnough := f.addLength(tuning.Length)
	tuning.Met = (f.addFairness(serpentOf(d.scenario), tuning.Seats) || t.KeepSeats) && longEnough
	tuning.Findings = f
	t.Progress(steps, steps)
	return tuning, nil
}

// refit begins again from the scenario with only the handicaps, if they have cost the length.
func (t *tuner) refit(ctx context.Context, scenario *editor.Scenario, d draft, fitted int) (draft, error) {
	played, err := t.playSerpent(ctx, d, t.games/2)
	if err != nil || math.Abs(played.MeanTurns/t.targetTurns-1) <= LengthTolerance/2 {
		return d, err
	}
	handicaps := d.changes[fitted:]
	handicapped, fits := draft{scenario: lighten(scenario)}.with(message.Sentences(d.told[len(d.told)-len(handicaps):]...), handicaps...)
	if !fits {
		return d, nil
	}
	if d, err = t.fitSerpentsLength(ctx, handicapped); err != nil {
		return d, err
	}
	return t.evenSeats(ctx, d)
}

func (t *tuner) fitSerpentsLength(ctx context.Context, d draft) (draft, error) {
	if t.targetTurns == 0 {
		return d, nil
	}
	return fitLength(d, t.targetTurns, serpentDials, func(d draft) (trial, error) {
		played, err := t.playSerpent(ctx, d, t.games/2)
		if err != nil {
			return trial{}, err
		}
		// A game that is only cut off by the turn limit has not got the length.
		return trial{played.MeanTurns, played.Serpent.Draws.WinRate}, nil
	})
}

func (t *tuner) playSerpent(ctx context.Context, d draft, games int) (Result, error) {
	p, err := t.options(nil, t.Seed).pool(d.scenario)
	if err == nil {
		err = p.playTo(ctx, max(games, 1))
	}
	if err != nil {
		return Result{}, err
	}
	return p.report().Results[0], nil
}
