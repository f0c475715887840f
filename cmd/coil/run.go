package main

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"coil/content/languages"
	"coil/rules/message"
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

func (e usageError) Said() message.Message { return message.Of(e.error) }

func wrongCall(pattern message.Pattern, args ...any) error {
	return usageError{message.Errorf(pattern, args...)}
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	chooseLanguage(root, args)
	translateHelp(root)
	for _, cmd := range root.Commands() {
		if cmd.RunE != nil && cmd.Flags().Lookup("db") == nil {
			cmd.RunE = abandonable(cmd.RunE)
		}
	}

	// Whatever fails before a command starts is cobra refusing the call.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		if started = err == nil; !started {
			return err
		}
		cmd.SetContext(languages.With(cmd.Context(), chosenLanguage(cmd)))
		return checkOutputs(cmd)
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return statusFine
	case !started || errors.As(err, &usageError{}):
		cmd.PrintErrln("coil:", say(cmd, "{cause}", sayWrongCall(err)))
		cmd.PrintErrln(say(cmd, `Run "{command} --help" to see how to call it.`, cmd.CommandPath()))
		return statusWrongCall
	case !errors.Is(err, errReported):
		reportFailure(cmd, err)
	}
	return statusBadInput
}

// abandonable makes Ctrl-C end a command even in the middle of work that does not look out for it, such as
// laying out pages. That suits only commands that have no database to close.
func abandonable(work func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	const timeToWindDown = 300 * time.Millisecond
	return func(cmd *cobra.Command, args []string) error {
		patience, giveUp := context.WithCancel(context.WithoutCancel(cmd.Context()))
		defer giveUp()
		defer context.AfterFunc(cmd.Context(), func() { time.AfterFunc(timeToWindDown, giveUp) })()
		_, err := untilStopped(patience, func() (any, error) { return nil, work(cmd, args) })
		return err
	}
}

// untilStopped waits for work that cannot be interrupted, and leaves it to itself when ctx ends.
func untilStopped[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// reportFailure tells why a command failed, as JSON if that is what the caller expects.
func reportFailure(cmd *cobra.Command, err error) {
	if errors.Is(err, context.Canceled) {
		err = message.Errorf("stopped before it was done")
	}
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON && printJSON(cmd, failureOf(err)) == nil {
		return
	}
	cmd.PrintErrln("coil:", say(cmd, "{cause}", err))
}

// failure is what --json prints when a command has no result.
type failure struct {
	Error struct {
		Message message.Message `json:"message"`
	} `json:"error"`
}

func failureOf(err error) failure {
	var f failure
	f.Error.Message = message.Of(err)
	return f
}
