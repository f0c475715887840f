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
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// The encoder escapes only the control characters of ASCII.
	out := bufio.NewWriter(cmd.OutOrStdout())
	for _, r := range text.String() {
		if steers(r) {
			_, _ = fmt.Fprintf(out, `\u%04x`, r) // Flush reports what fails
		} else {
			_, _ = out.WriteRune(r)
		}
	}
	return out.Flush()
}

// printFile prints a file's text: as it is for a pipe, and made plain for a person.
func printFile(cmd *cobra.Command, text string) error {
	if isTerminal(cmd.OutOrStdout()) {
		text = plain(strings.ReplaceAll(text, "\r\n", "\n"))
	}
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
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
		if steers(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// steers is true of control characters, and of those that reorder the text after them.
func steers(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || '\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

// count writes "1 turn" or "2 turns".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
