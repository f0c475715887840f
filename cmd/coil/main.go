// Coil draws, checks, playtests, replays and prints scenarios for Salamamba and The Game of Serpent.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks the command to wind down; a second one ends the process.
	context.AfterFunc(ctx, stop)
	// Closing a terminal may hang up more than once, and under nohup it is to mean nothing.
	if !signal.Ignored(syscall.SIGHUP) {
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	cobra.MousetrapHelpText = "" // or Windows would turn a double click away
	args := os.Args[1:]
	if len(args) == 0 && thisStart().isDoubleClick() {
		args = []string{"open", "--" + doubleClickFlag, "--" + languageFlagName, desktopLanguage()}
	}
	os.Exit(run(ctx, args, os.Stdin, os.Stdout, os.Stderr))
}
