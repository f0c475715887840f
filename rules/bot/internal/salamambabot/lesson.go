package salamambabot

import (
	"runtime"
	"sync"
	"weak"

	sm "coil/rules/salamamba"
)

// lesson is what the players of one scenario have learned about it, for all its games and goroutines. Each entry follows
// from its key alone, so it saves time and changes no game. It must not point to the Game, which could then never be freed.
type lesson struct {
	casual, expert struct {
		once  sync.Once
		style style
		// work is what it took to try the scout.
		work int
	}
	// opening is the plan from the start, with which every game begins.
	opening struct {
		once sync.Once
		scouted
	}
	plans     memo[scouted]
	decisions memo[foreseen]
}

// scouted is what a search found.
type scouted struct {
	plan     []step
	cautious bool
	work     int
}

var lessons sync.Map

func lessonOf(g *sm.Game) *lesson {
	key := weak.Make(g)
	l, known := lessons.LoadOrStore(key, &lesson{})
	if !known {
		runtime.AddCleanup(g, func(key weak.Pointer[sm.Game]) { lessons.Delete(key) }, key)
	}
	return l.(*lesson)
}

// memo keeps the first answers that were worked out.
type memo[T any] struct {
	mutex   sync.RWMutex
	answers map[uint64]T
}

const mostAnswers = 1 << 14

func (m *memo[T]) get(key uint64, workOut func() T) T {
	m.mutex.RLock()
	answer, known := m.answers[key]
	m.mutex.RUnlock()
	if known {
		return answer
	}
	answer = workOut()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.answers == nil {
		m.answers = map[uint64]T{}
	}
	if len(m.answers) < mostAnswers {
		m.answers[key] = answer
	}
	return answer
}
