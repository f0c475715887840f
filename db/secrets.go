package db

import (
	"context"

	"coil/replay"
	"coil/rules"
)

// Viewer is who looks at games. The zero Viewer is the host.
type Viewer struct {
	// Guest is true for a device that was let in only for the places that it Holds.
	Guest bool
	// Holds has the places that the device has taken, by game.
	Holds map[string]Places
}

type viewerKey struct{}

// WithViewer makes OpenGame and Replay give games as somebody may know them.
func WithViewer(ctx context.Context, v Viewer) context.Context {
	return context.WithValue(ctx, viewerKey{}, v)
}

// ViewerOf is who looks at games in a context.
func ViewerOf(ctx context.Context) Viewer {
	v, _ := ctx.Value(viewerKey{}).(Viewer)
	return v
}

// Plays reports whether a place of a game is the viewer's. The host has every one that no other device has taken.
func (v Viewer) Plays(game Game, place int) bool {
	return v.Holds[game.ID].Has(place) || !v.Guest && !game.Taken.Has(place)
}

// ErrVeiled refuses a change whose outcome could tell what another player has peeked at.
var ErrVeiled = seatsRefuse("another player has peeked at a token, so the game can only be played on; end the seats to change it in other ways")

// Veiled reports whether the Journal leaves out what other players have peeked at.
func (g OpenGame) Veiled() bool { return g.truth != nil }

// Unveiled is the game with every secret. It is for making changes, and never for showing.
func (g OpenGame) Unveiled() OpenGame {
	if g.Veiled() {
		g.Journal, g.truth = g.truth, nil
	}
	return g
}

// veilKey is all that a veiled journal depends on.
type veilKey struct {
	truth        *replay.Journal
	taken, holds Places
	guest        bool
}

// veil hides the peeks of other players from the context's viewer, while seats are taken and the game is not over.
func (s *Store) veil(ctx context.Context, g OpenGame) (_ OpenGame, err error) {
	viewer, truth := ViewerOf(ctx), g.Journal
	// A guest's seat may have ended since she was let in.
	if !(g.Game.Taken | viewer.Holds[g.Game.ID]).Plays() || truth.Status.Result != rules.Open {
		return g, nil
	}
	key := veilKey{truth, g.Game.Taken, viewer.Holds[g.Game.ID], viewer.Guest}
	veiled, found := s.walks.veiled.Get(key)
	if !found {
		if veiled, err = truth.Veiled(ctx, func(turn int) bool { return !viewer.Plays(g.Game, truth.PlaceOf(turn, 0)) }); err != nil {
			return OpenGame{}, err
		}
		s.walks.veiled.Add(key, veiled)
	}
	if veiled != truth {
		g.Journal, g.truth = veiled, truth
	}
	return g, nil
}
