package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Each line of the file is a released command with its flags. Lines are only ever added to.
func TestReleasedCommandsAndFlagsRemain(t *testing.T) {
	released, err := os.ReadFile("testdata/released-flags.txt")
	require.NoError(t, err)
	require.NotEmpty(t, released)
	for line := range strings.Lines(string(released)) {
		words := strings.Fields(line)
		help := runCoil(t, words[0], "--help")
		require.Contains(t, help.stdout, "coil "+words[0])
		for _, flag := range words[1:] {
			assert.Regexp(t, `\s`+flag+`[\s,]`, help.stdout, words[0])
		}
	}
}
