package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coil/db"
	"coil/web"
)

func passwordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "password",
		Short: "Set the password that the web app asks for",
		Long: `Set the password that the web app asks for from its next start. It is asked for without being
shown, or read from standard input, and only its hash is kept. A new password signs everybody out.`,
		Example: `  coil password
  coil password < secret.txt
  coil password --remove`,
		Args: cobra.NoArgs,
	}
	remove := cmd.Flags().Bool("remove", false, "take the password away")
	database := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hash, done := "", "The password is removed."
		if !*remove {
			password, err := askPassword(cmd)
			if err != nil {
				return err
			}
			if hash, err = web.HashPassword(password); err != nil {
				return err
			}
			done = "The password is set."
		}
		return database.use(cmd, func(store *db.Store) error {
			if err := store.SetPasswordHash(cmd.Context(), hash); err != nil {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), done, `That holds from the next "coil serve".`)
			return err
		})
	}
	return cmd
}

func askPassword(cmd *cobra.Command) (string, error) {
	keyboard, isFile := cmd.InOrStdin().(*os.File)
	if !isFile || !term.IsTerminal(int(keyboard.Fd())) {
		line, _ := bufio.NewReader(io.LimitReader(cmd.InOrStdin(), 1024)).ReadString('\n')
		return strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\ufeff"), nil
	}
	var typed [2][]byte
	for i, prompt := range []string{"New password: ", "The same again: "} {
		cmd.PrintErr(prompt)
		var err error
		typed[i], err = term.ReadPassword(int(keyboard.Fd()))
		if cmd.PrintErrln(); err != nil {
			return "", err
		}
	}
	if string(typed[0]) != string(typed[1]) {
		return "", errors.New("the two passwords differ, so nothing was changed")
	}
	return string(typed[0]), nil
}
