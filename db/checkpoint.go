package db

import (
	"context"
	"database/sql"
	"time"
)

// A write goes to SQLite's log first. People copy the one file that Coil names, so a checkpointer
// moves the log into that file as soon as the writing pauses.
type checkpointer struct {
	pool  *sql.DB
	timer *time.Timer
	stop  context.CancelFunc
	done  chan struct{}
}

const checkpointAfter = 100 * time.Millisecond

func startCheckpointer(pool *sql.DB) *checkpointer {
	ctx, stop := context.WithCancel(context.Background())
	c := &checkpointer{pool: pool, timer: time.NewTimer(checkpointAfter), stop: stop, done: make(chan struct{})}
	go func() {
		defer close(c.done)
		for {
			select {
			case <-c.timer.C:
				// A reader, another process or a full disk may be in the way. The log keeps the writes meanwhile.
				if !c.checkpoint("PASSIVE") {
					c.timer.Reset(3 * checkpointAfter)
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	return c
}

func (c *checkpointer) noteWrite() { c.timer.Reset(checkpointAfter) }

// checkpoint reports whether the main file now has everything.
func (c *checkpointer) checkpoint(mode string) bool {
	var busy, logged, moved int
	err := c.pool.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint("+mode+")").Scan(&busy, &logged, &moved)
	return err == nil && busy == 0 && moved == logged
}

// close makes a last checkpoint, which SQLite leaves out while another process has the database open.
func (c *checkpointer) close() {
	c.stop()
	<-c.done
	if !c.checkpoint("PASSIVE") {
		c.checkpoint("FULL") // which waits for those in the way
	}
}
