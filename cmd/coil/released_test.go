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
		command, flags, _ := strings.Cut(strings.TrimSpace(line), " -")
		help := runCoil(t, append(strings.Fields(command), "--help")...)
		require.Contains(t, help.stdout, "coil "+command)
		for flag := range strings.FieldsSeq("-" + flags) {
			assert.Regexp(t, `\s`+flag+`[\s,]`, help.stdout, command)
		}
	}
}
