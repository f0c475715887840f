package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coil/db"
	"coil/editor/plaintext"
	"coil/rules/message"
	"coil/web"
)

func passwordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "password",
		Short: help("Set the password that the web app asks for"),
		Long: help(`Set the password that the web app asks for. It is asked for without being shown, or read from
standard input, and only its hash is kept. It holds at once, and signs everybody out.`),
		Example: `  coil password
  coil password < secret.txt
  coil password --remove`,
		Args: cobra.NoArgs,
	}
	remove := cmd.Flags().Bool("remove", false, help("take the password away"))
	database := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hash, done := "", message.New("The password is removed.")
		if !*remove {
			password, err := askPassword(cmd)
			if err != nil {
				return err
			}
			if hash, err = web.HashPassword(password); err != nil {
				return err
			}
			done = message.New("The password is set.")
		}
		return database.use(cmd, func(store *db.Store) error {
			if err := store.SetPasswordHash(cmd.Context(), hash); err != nil {
				return err
			}
			return printLines(cmd, done)
		})
	}
	return cmd
}

func askPassword(cmd *cobra.Command) (string, error) {
	keyboard, isFile := cmd.InOrStdin().(*os.File)
	if !isFile || !term.IsTerminal(int(keyboard.Fd())) {
		return untilStopped(cmd.Context(), func() (string, error) { return pipedPassword(cmd.InOrStdin()) })
	}
	// After Ctrl-C the reading never returns to turn the echo on again.
	before, err := term.GetState(int(keyboard.Fd()))
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(int(keyboard.Fd()), before) }()
	var typed [2][]byte
	for i, prompt := range []message.Pattern{"New password:", "The same again:"} {
		cmd.PrintErr(say(cmd, prompt), " ")
		typed[i], err = untilStopped(cmd.Context(), func() ([]byte, error) { return term.ReadPassword(int(keyboard.Fd())) })
		if cmd.PrintErrln(); err != nil {
			return "", err
		}
	}
	if string(typed[0]) != string(typed[1]) {
		return "", message.Errorf("the two passwords differ, so nothing was changed")
	}
	return passwordIn(typed[0])
}

// pipedPassword does not wait for more than a line, as the pipe may stay open.
func pipedPassword(pipe io.Reader) (string, error) {
	in := bufio.NewReader(io.LimitReader(pipe, 1024))
	line, err := in.ReadBytes('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	more, _ := in.Peek(in.Buffered()) // in UTF-16, that byte was only half a character
	return passwordIn(append(line, more...))
}

// passwordIn takes the first line of a text for the password.
func passwordIn(source []byte) (string, error) {
	text, err := plaintext.Decode(source)
	if err != nil {
		return "", message.Errorf("cannot read the password: {cause}", err)
	}
	password, _, _ := strings.Cut(text, "\n")
	if strings.ContainsFunc(password, func(r rune) bool { return steers(r) || r == unicode.ReplacementChar }) {
		return "", message.Errorf("the password has a character that nobody can type, so nothing was changed; if it comes from a file, save that as UTF-8")
	}
	if guess, guessed := plaintext.FirstGuess(source); guessed && guess.Line == 1 {
		return "", message.Errorf("the password is not in UTF-8, so its letters are uncertain and nothing was changed; save it as UTF-8, or type it")
	}
	return password, nil
}
