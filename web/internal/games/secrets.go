package games

import (
	"context"
	"errors"

	"coil/db"
	"coil/replay"
	"coil/rules"
)

// applyTo makes an edit on a game's whole record. On a veiled one, what the viewer knows decides whether it is refused, and why.
func (e edit) applyTo(ctx context.Context, r db.OpenGame) (replay.Change, error) {
	on := func(j *replay.Journal) (replay.Change, error) { return e.apply(ctx, j.Around(e.At)) }
	if r.Veiled() && (e.Op == "play" || e.Op == "end-turn") {
		// A second action would be tried on the outcome of the first, which is never shown if it fails.
		if actions, _ := replay.ReadActions(e.Text); e.At != r.Journal.Last || len(actions) > 1 {
			return replay.Change{}, db.ErrVeiled
		}
	}
	known, err := on(r.Journal)
	if err != nil || !r.Veiled() {
		return known, err
	}
	truth := r.Unveiled().Journal
	change, err := on(truth)
	if !errors.As(err, new(*rules.Violation)) {
		return change, err
	}
	viewer := db.ViewerOf(ctx)
	return overrule(ctx, truth, on, func(turn int) bool { return !viewer.Plays(r.Game, truth.PlaceOf(turn, 0)) })
}

// overrule plays an action that names a real token otherwise than somebody's secret peek did. A refusal would give
// that peek away, so it is the peek that counts as a slip: it stays in the record, without its token.
func overrule(ctx context.Context, truth *replay.Journal, play func(*replay.Journal) (replay.Change, error), isSecret func(turn int) bool) (replay.Change, error) {
	var secrets []int
	kept := map[int]bool{}
	try := func() (replay.Change, error) {
		secrets = nil
		j, err := truth.Veiled(ctx, func(turn int) bool {
			if isSecret(turn) {
				secrets = append(secrets, turn)
			}
			return isSecret(turn) && !kept[turn]
		})
		if err != nil {
			return replay.Change{}, err
		}
		return play(j)
	}
	best, err := try()
	if err != nil {
		return best, err
	}
	for _, turn := range secrets {
		kept[turn] = true
		if change, err := try(); err == nil {
			best = change
		} else {
			kept[turn] = false
		}
	}
	return best, ctx.Err()
}
