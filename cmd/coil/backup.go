package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coil/db"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the database to a new file, even while it is being served",
		Example: "  coil backup coil-december.db",
		Args:    cobra.ExactArgs(1),
	}
	database := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path, err := database.path()
		if err != nil {
			return err
		}
		if err := db.Backup(cmd.Context(), path, args[0]); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s\n", path, args[0])
		return err
	}
	return cmd
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Put a backup in the database's place",
		Long:    `Put a backup in the database's place. Stop "coil serve" first. The database that was there is kept beside it.`,
		Example: "  coil restore coil-december.db",
		Args:    cobra.ExactArgs(1),
	}
	database := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path, err := database.path()
		if err != nil {
			return err
		}
		setAside, err := db.Restore(cmd.Context(), args[0], path)
		if err != nil {
			return err
		}
		if setAside != "" {
			setAside = "The database that was there is now " + setAside + "\n"
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Restored %s from %s\n%s", path, args[0], setAside)
		return err
	}
	return cmd
}
