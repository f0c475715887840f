package main

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"coil/db"
	"coil/rules/message"
)

// database is a command's --db flag.
type database struct{ chosen string }

func databaseFlag(cmd *cobra.Command) *database {
	d := &database{}
	cmd.Flags().StringVar(&d.chosen, "db", "", help("the database file (default: coil/coil.db in your data folder)"))
	return d
}

func (d *database) path() (string, error) {
	if d.chosen != "" {
		return filepath.Abs(d.chosen)
	}
	folder, err := dataFolder()
	if err != nil {
		return "", message.Errorf("cannot find your data folder ({cause}); name a database with --db", err)
	}
	return filepath.Join(folder, "coil", "coil.db"), nil
}

// databaseOf is the path of the database that a command uses, if it uses one.
func databaseOf(cmd *cobra.Command) string {
	chosen, err := cmd.Flags().GetString("db")
	if err != nil {
		return ""
	}
	path, _ := (&database{chosen}).path() // opening it reports that
	return path
}

func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// use opens the database for the length of one call.
func (d *database) use(cmd *cobra.Command, work func(*db.Store) error) error {
	path, err := d.path()
	if err != nil {
		return err
	}
	store, err := db.Open(cmd.Context(), path)
	if err != nil {
		return err
	}
	err = work(store)
	return cmp.Or(err, store.Close())
}
