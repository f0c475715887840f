package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	statusFine      = 0
	statusBadInput  = 1
	statusWrongCall = 2
)

// errReported ends a command with status 1 after it has printed the reason itself.
var errReported = errors.New("the input has an error")

// usageError is a wrong call, such as a flag's value that makes no sense.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Whatever fails before a command starts is cobra refusing the call.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return statusFine
	case !started || errors.As(err, &usageError{}):
		cmd.PrintErrf("coil: %v\nRun \"%s --help\" to see how to call it.\n", err, cmd.CommandPath())
		return statusWrongCall
	case !errors.Is(err, errReported):
		reportFailure(cmd, err)
	}
	return statusBadInput
}

// reportFailure tells why a command failed, as JSON if that is what the caller expects.
func reportFailure(cmd *cobra.Command, err error) {
	if errors.Is(err, context.Canceled) {
		err = errors.New("stopped before it was done")
	}
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON && printJSON(cmd, failureOf(err)) == nil {
		return
	}
	cmd.PrintErrf("coil: %v\n", err)
}

// failure is what --json prints when a command has no result.
type failure struct {
	Error struct {
		Message string `json:"message"`
	} `json:"error"`
}

func failureOf(err error) failure {
	var f failure
	f.Error.Message = err.Error()
	return f
}
