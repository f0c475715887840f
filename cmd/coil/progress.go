package main

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// progress is a bar on standard error. It shows only on a terminal, and leaves nothing behind.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(cmd *cobra.Command, doing string) progress {
	if !isTerminal(cmd.ErrOrStderr()) {
		return progress{}
	}
	return progress{progressbar.NewOptions(1,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progress) shown() bool { return p.bar != nil }

// A bar that cannot be drawn is no reason to stop the work, so its errors are dropped.
func (p progress) set(done, total int) {
	if p.shown() {
		p.bar.ChangeMax(total + 1)
		_ = p.bar.Set(done)
	}
}

func (p progress) close() {
	if p.shown() {
		_ = p.bar.Finish()
	}
}
