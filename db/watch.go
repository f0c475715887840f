package db

import (
	"slices"
	"sync"
)

// watchers are woken by the writes of their own Store, so waiting for a change asks the database nothing.
type watchers struct {
	mutex sync.Mutex
	games map[chan struct{}][]string
}

// WatchGames signals after each change to one of some games, or to who is let in. Changes that come before the signal
// is taken share it. Those of other processes are not seen.
func (s *Store) WatchGames(ids ...string) (changed <-chan struct{}, stop func()) {
	w, signal := s.watchers, make(chan struct{}, 1)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.games == nil {
		w.games = map[chan struct{}][]string{}
	}
	w.games[signal] = ids
	return signal, func() {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		delete(w.games, signal)
	}
}

const everyGame = ""

func (w *watchers) wake(game string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for signal, ids := range w.games {
		if game == everyGame || slices.Contains(ids, game) {
			select {
			case signal <- struct{}{}:
			default:
			}
		}
	}
}
