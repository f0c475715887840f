package main

import (
	"strings"
	"testing"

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
