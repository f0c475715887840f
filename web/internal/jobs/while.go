package jobs

import (
	"context"
	"time"
)

const askEvery = 500 * time.Millisecond

// While cancels work once wanted says that its result would be of use to nobody.
func While(wanted func(context.Context) bool, work Work) Work {
	return func(ctx context.Context, report func(Progress)) error {
		ctx, cancel := context.WithCancel(ctx)
		watched := make(chan struct{})
		defer func() { cancel(); <-watched }()
		go func() {
			defer close(watched)
			defer cancel()
			for ticks := time.Tick(askEvery); wanted(ctx); {
				select {
				case <-ticks:
				case <-ctx.Done():
					return
				}
			}
		}()
		return work(ctx, report)
	}
}
