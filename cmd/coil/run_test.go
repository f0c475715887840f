package main

import (
	"context"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
)

// outcome is all that a script sees of a call.
type outcome struct {
	status         int
	stdout, stderr string
}

func runCoil(t testing.TB, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(t.Context(), append([]string{}, args...), strings.NewReader(""), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func TestAWrongCallEndsWithStatus2(t *testing.T) {
	r := runCoil(t, "--no-such-flag")
	assert.Equal(t, statusWrongCall, r.status)
	assert.Contains(t, r.stderr, "--help")
	assert.Empty(t, r.stdout)
}

func TestVersion(t *testing.T) {
	r := runCoil(t, "--version")
	assert.Equal(t, statusFine, r.status)
	assert.Contains(t, r.stdout, "coil version")
}

func TestCtrlCEndsWorkThatDoesNotLookOutForIt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	cmd := &cobra.Command{}
	cmd.SetContext(ctx)
	err := abandonable(func(*cobra.Command, []string) error {
		interrupt()
		<-t.Context().Done()
		return nil
	})(cmd, nil)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAFileCannotSteerTheTerminal(t *testing.T) {
	path := recordFile(t, `{"format": 1, "game": "serpent", "title": "\u001b[2J\u009b\u202e", "variants": {"\u001b[2J\u009b\u202e": {"players": 9}}}`)
	for _, args := range [][]string{{"check", path}, {"check", path, "--json"}, {"play", path}, {"playtest", path, "--json"}} {
		r := runCoil(t, args...)
		assert.Contains(t, r.stdout+r.stderr, "[2J", args)
		assert.False(t, strings.ContainsAny(r.stdout+r.stderr, "\x1b\u009b\u202e"), args)
	}
}
