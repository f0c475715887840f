package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coil/content/languages"
)

// jsonFlag gives a command the --json flag.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, help("print one JSON value instead of text"))
}

// printJSON prints a value with its messages in the command's language.
func printJSON(cmd *cobra.Command, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(languages.Translate(chosenLanguage(cmd), value)); err != nil {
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
