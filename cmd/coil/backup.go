package main

import (
	"github.com/spf13/cobra"

	"coil/db"
	"coil/rules/message"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   help("Copy the database to a new file, even while it is being served"),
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
		return printLines(cmd, message.New("Copied {database} to {backup}", path, args[0]))
	}
	return cmd
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   help("Put a backup in the database's place"),
		Long:    help(`Put a backup in the database's place. Stop "coil serve" first. The database that was there is kept beside it.`),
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
		lines := []message.Message{message.New("Restored {database} from {backup}", path, args[0])}
		if setAside != "" {
			lines = append(lines, message.New("The database that was there is now {path}", setAside))
		}
		return printLines(cmd, lines...)
	}
	return cmd
}
