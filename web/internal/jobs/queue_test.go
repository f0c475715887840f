package jobs

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newQueue(server context.Context) *Queue {
	return NewQueue(func(run func(context.Context)) { go run(server) })
}

func untilCancelled(ctx context.Context, report func(Progress)) error {
	report(Progress{Done: 1, Total: 10, Result: "so far"})
	<-ctx.Done()
	return ctx.Err()
}

func start(t *testing.T, q *Queue, key string, work Work) Status {
	t.Helper()
	status, err := q.Start(key, work)
	require.NoError(t, err)
	return status
}

func await(t *testing.T, q *Queue, id string, state State) (status Status) {
	t.Helper()
	require.Eventually(t, func() bool {
		status, _ = q.Status(id)
		return status.State == state
	}, time.Minute, time.Millisecond)
	return status
}

func TestCancelKeepsTheProgressAndLetsTheNextJobRun(t *testing.T) {
	q := newQueue(t.Context())
	first := start(t, q, "a", untilCancelled)
	start(t, q, "b", untilCancelled)
	third := start(t, q, "c", untilCancelled)
	assert.Equal(t, Waiting, third.State)

	q.Cancel(first.ID)
	assert.Equal(t, Progress{Done: 1, Total: 10, Result: "so far"}, await(t, q, first.ID, Cancelled).Progress)
	await(t, q, third.ID, Running)
}

func TestAJobIsSharedOnlyForTheSameWorkAndUntilItIsCancelled(t *testing.T) {
	q, windUp := newQueue(t.Context()), make(chan struct{})
	slowToStop := func(ctx context.Context, _ func(Progress)) error {
		<-ctx.Done()
		<-windUp
		return ctx.Err()
	}
	first := start(t, q, Key("pond", 1), slowToStop)
	assert.Equal(t, first.ID, start(t, q, Key("pond", 1), untilCancelled).ID)
	other := start(t, q, Key("pond", 12), untilCancelled)
	assert.Equal(t, []string{first.ID, other.ID}, []string{q.Open("pond", 1).ID, q.Open("pond").ID})
	assert.Nil(t, q.Open("po"))

	q.Cancel(first.ID)
	assert.NotEqual(t, first.ID, start(t, q, Key("pond", 1), untilCancelled).ID)
	close(windUp)
	await(t, q, first.ID, Cancelled)
}

func TestAFullQueueRefusesUntilAJobIsCancelled(t *testing.T) {
	q := newQueue(t.Context())
	var last Status
	for i := range maxOpen {
		last = start(t, q, strconv.Itoa(i), untilCancelled)
	}
	_, err := q.Start("one more", untilCancelled)
	require.ErrorIs(t, err, ErrBusy)

	cancelled, _ := q.Cancel(last.ID)
	assert.Equal(t, Cancelled, cancelled.State)
	start(t, q, "one more", untilCancelled)
}

func TestAnErrorOrAPanicFailsOnlyThatJob(t *testing.T) {
	q := newQueue(t.Context())
	failing := start(t, q, "a", func(context.Context, func(Progress)) error { return errors.New("no dice") })
	panicking := start(t, q, "b", func(context.Context, func(Progress)) error { panic("no board") })
	assert.Equal(t, "no dice", await(t, q, failing.ID, Failed).Error)
	assert.Contains(t, await(t, q, panicking.ID, Failed).Error, "no board")
}

func TestShutdownCancelsRunningJobs(t *testing.T) {
	server, shutDown := context.WithCancel(t.Context())
	q := newQueue(server)
	job := start(t, q, "a", untilCancelled)
	shutDown()
	await(t, q, job.ID, Cancelled)
}

func TestOldJobsAreForgotten(t *testing.T) {
	q := newQueue(t.Context())
	var ids []string
	for range maxOpen + maxRemembered + 1 {
		job := start(t, q, "a", func(context.Context, func(Progress)) error { return nil })
		await(t, q, job.ID, Finished)
		ids = append(ids, job.ID)
	}
	_, first := q.Status(ids[0])
	_, second := q.Status(ids[1])
	assert.False(t, first)
	assert.True(t, second)
}
