package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"coil/db"
	"coil/rules/message"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export ID",
		Short: help("Write a scenario, a campaign or a game from the database to a file"),
		Long:  help(`Write a scenario, a campaign or a game from the database to a file, or to standard output. "coil list" shows the ids.`),
		Example: `  coil export four-keys -o castle.yaml
  coil export k3v7q2m5xw4a --carry -o sunday.coil`,
		Args: cobra.ExactArgs(1),
	}
	database := databaseFlag(cmd)
	out := outputFlag(cmd, "output", "o", help("the file to write"))
	out.mayReplaceArgument("") // which is an id
	carry := cmd.Flags().Bool("carry", false, help("put a game's scenario into its record, so that the one file opens anywhere"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return database.use(cmd, func(store *db.Store) error {
			data, err := export(cmd.Context(), store, args[0], *carry)
			if err != nil {
				return err
			}
			if out.path == "" {
				return printFile(cmd, string(data))
			}
			return out.writeBytes(data)
		})
	}
	return cmd
}

func export(ctx context.Context, store *db.Store, id string, carry bool) ([]byte, error) {
	scenario, err := store.Edition(ctx, id, 0)
	if err == nil {
		return store.SourceOf(ctx, scenario)
	} else if !errors.Is(err, db.ErrNotFound) {
		return nil, err
	}
	if e, err := store.CampaignEdition(ctx, id, 0); err == nil {
		return e.Document.Export()
	} else if !errors.Is(err, db.ErrNotFound) {
		return nil, err
	}
	game, err := store.Replay(ctx, id)
	if errors.Is(err, db.ErrNotFound) {
		return nil, message.Errorf(`no scenario or game has the id {id}; "coil list" shows the ids`, message.Quote(id))
	} else if err != nil {
		return nil, err
	}
	text, err := store.ExportGame(ctx, game, carry)
	return []byte(text), err
}
