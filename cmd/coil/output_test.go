package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOutputIsWholeOrUntouched(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out.txt")
	writing := func(text string, failure error) func(io.Writer) error {
		return func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return errors.Join(err, failure)
		}
	}

	require.NoError(t, writeOutput(path, writing("whole", nil)))
	require.ErrorIs(t, writeOutput(path, writing("half", io.ErrUnexpectedEOF)), io.ErrUnexpectedEOF)

	kept, err := readFile(path, 1<<20)
	require.NoError(t, err)
	assert.Equal(t, "whole", string(kept))
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1, "no draft stays behind")

	missing := filepath.Join(folder, "missing", "out.txt")
	assert.ErrorContains(t, writeOutput(missing, writing("", nil)), "cannot write "+missing)
}

func TestALargeFileIsRefusedByItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large")
	require.NoError(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o600))
	_, err := readFile(path, 1<<20)
	assert.ErrorContains(t, err, "limit of 1 MiB")
}
