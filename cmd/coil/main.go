// Coil draws, checks, playtests, replays and prints scenarios for Salamamba and The Game of Serpent.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks the command to wind down; a second one ends the process.
	context.AfterFunc(ctx, stop)
	// Closing a terminal may hang up more than once, and under nohup it is to mean nothing.
	if !signal.Ignored(syscall.SIGHUP) {
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
