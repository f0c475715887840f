// Package jobs runs heavy work, such as playtests and analyses, behind the pages: a few at a time,
// with progress to watch and a way to cancel.
package jobs

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"coil/rules/message"
)

const (
	// Two may run, so that a short job need not wait for a long one. More would take the processor from the pages.
	maxRunning = 2
	maxOpen    = 16
	// Ended jobs are remembered so that a page can fetch their last word.
	maxRemembered = 64
)

// ErrBusy is returned when too many jobs are running or waiting.
var ErrBusy = message.Errorf("the limit of {most} jobs under way is reached; wait for one to end, or cancel one", maxOpen)

// Work is the body of a job. It should return soon after ctx ends.
// It may call report at any time, from any goroutine.
type Work func(ctx context.Context, report func(Progress)) error

// Queue runs jobs in the order they were started.
type Queue struct {
	spawn func(func(context.Context))

	mu   sync.Mutex
	jobs []*job // oldest first
}

type job struct {
	Status
	key    string
	work   Work
	cancel context.CancelFunc // set once it runs
	// stopping is true of a job that has been cancelled but still runs.
	stopping bool
}

// NewQueue makes a queue. spawn runs a function in a new goroutine, with a context that ends at shutdown.
func NewQueue(spawn func(func(context.Context))) *Queue {
	return &Queue{spawn: spawn}
}

// Key joins the parts of a job's key, the most general first. Together they must say all that its result depends on.
func Key(parts ...any) string {
	var key strings.Builder
	for _, part := range parts {
		fmt.Fprintf(&key, "%q/", fmt.Sprint(part))
	}
	return key.String()
}

// Start queues work. While a job with the very same key is under way, Start returns that job instead,
// so a double click starts only one.
func (q *Queue) Start(key string, work Work) (Status, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j := q.find(func(j *job) bool { return j.key == key && !j.Ended() && !j.stopping }); j != nil {
		return j.Status, nil
	}
	if q.count(Waiting)+q.count(Running) >= maxOpen {
		return Status{}, ErrBusy
	}
	j := &job{Status: Status{ID: rand.Text(), State: Waiting}, key: key, work: work}
	q.forgetOldest()
	q.jobs = append(q.jobs, j)
	q.admit()
	return j.Status, nil
}

// Status tells how the job with this id is doing.
func (q *Queue) Status(id string) (Status, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j := q.byID(id); j != nil {
		return j.Status, true
	}
	return Status{}, false
}

// Open finds the newest waiting or running job whose key begins with these parts, so that a reloaded page can follow
// it again. It is nil if there is none.
func (q *Queue) Open(parts ...any) *Status {
	q.mu.Lock()
	defer q.mu.Unlock()
	prefix := Key(parts...)
	if j := q.find(func(j *job) bool { return strings.HasPrefix(j.key, prefix) && !j.Ended() }); j != nil {
		return new(j.Status)
	}
	return nil
}

// Cancel asks a job to stop. A running job stays Running until its work returns.
func (q *Queue) Cancel(id string) (Status, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	j := q.byID(id)
	if j == nil {
		return Status{}, false
	}
	switch j.State {
	case Waiting:
		j.State, j.work = Cancelled, nil
	case Running:
		j.stopping = true
		j.cancel()
	case Finished, Cancelled, Failed:
	}
	return j.Status, true
}

// admit starts waiting jobs while there is room.
func (q *Queue) admit() {
	for _, j := range q.jobs {
		if j.State != Waiting || q.count(Running) >= maxRunning {
			continue
		}
		ctx, cancel := context.WithCancel(context.Background())
		j.State, j.cancel = Running, cancel
		q.spawn(func(server context.Context) {
			defer cancel()
			defer context.AfterFunc(server, cancel)()
			q.end(j, q.run(ctx, j))
		})
	}
}

func (q *Queue) run(ctx context.Context, j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = message.Errorf("the job ran into a fault in Coil: {fault}", fault)
		}
	}()
	return j.work(ctx, func(p Progress) {
		q.mu.Lock()
		defer q.mu.Unlock()
		j.Progress = p
	})
}

func (q *Queue) end(j *job, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	j.work = nil
	switch {
	case err == nil:
		j.State = Finished
	case errors.Is(err, context.Canceled):
		j.State = Cancelled
	default:
		j.State, j.Error, j.Said = Failed, err.Error(), message.Of(err)
	}
	q.admit()
}

func (q *Queue) forgetOldest() {
	if len(q.jobs) < maxOpen+maxRemembered {
		return
	}
	oldest := slices.IndexFunc(q.jobs, func(j *job) bool { return j.Ended() })
	q.jobs = slices.Delete(q.jobs, oldest, oldest+1)
}

func (q *Queue) count(state State) (n int) {
	for _, j := range q.jobs {
		if j.State == state {
			n++
		}
	}
	return n
}

func (q *Queue) byID(id string) *job {
	return q.find(func(j *job) bool { return j.ID == id })
}

// find looks at the newest job first.
func (q *Queue) find(match func(*job) bool) *job {
	for _, j := range slices.Backward(q.jobs) {
		if match(j) {
			return j
		}
	}
	return nil
}
