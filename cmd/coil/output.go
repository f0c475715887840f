package main

import (
	"bufio"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// jsonFlag gives a command the --json flag.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print one JSON value instead of text")
}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// isTerminal tells whether a person is watching w, and so whether to show progress on it.
func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// writeOutput leaves the file at path either whole or untouched: it writes beside it, then renames.
func writeOutput(path string, write func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	mode := os.FileMode(0o666)
	if old, err := os.Stat(target); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it is a folder or a device, not a file", path)
		}
		mode = old.Mode().Perm()
	}

	draft := filepath.Join(filepath.Dir(target), ".coil-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fileError("write", path, err)
	}
	defer func() { _ = os.Remove(draft) }()

	buffered := bufio.NewWriter(file)
	failure := write(buffered)
	// The buffer remembers a failed write, whose error would otherwise name the draft.
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return fileError("write", path, err)
	}
	if failure != nil {
		return failure
	}
	if err := os.Rename(draft, target); err != nil {
		return fileError("write", path, err)
	}
	return nil
}

// plain keeps a file's text from steering the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// count writes "1 turn" or "2 turns".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
