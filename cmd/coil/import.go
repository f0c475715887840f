package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coil/content/languages"
	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/replay/record"
	"coil/rules/message"
)

// imported is what became of one scenario or game.
type imported struct {
	File string `json:"file"`
	Kind string `json:"kind"`
	// ID is empty for what could not be kept.
	ID       string            `json:"id,omitempty"`
	Valid    bool              `json:"valid"`
	Error    message.Message   `json:"error,omitzero"`
	Warnings []message.Message `json:"warnings,omitempty"`
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: help("Add scenarios, campaigns and game records to the database"),
		Long: help(`Add scenario and campaign files (.yaml, .yml, .json) and game records (any other file) to the database.
Nothing that is already there is replaced. A game with an illegal move is kept, to be mended.

A record goes onto the scenario that it carries, the built-in that it names, or the one given by --scenario.`),
		Example: `  coil import brook.yaml
  coil import sunday.coil --scenario k3v7q2m5xw4a`,
		Args: cobra.MinimumNArgs(1),
	}
	database, asJSON := databaseFlag(cmd), jsonFlag(cmd)
	scenario := cmd.Flags().String("scenario", "", help(`the id of the records' scenario, as "coil list scenarios" shows it`))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return database.use(cmd, func(store *db.Store) error {
			var all []imported
			for _, path := range paths {
				if namesScenario(path) {
					all = append(all, importScenario(cmd, store, path))
				} else {
					all = append(all, importGames(cmd.Context(), store, path, *scenario)...)
				}
			}
			return printImported(cmd, all, *asJSON)
		})
	}
	return cmd
}

// namesScenario looks past the ".txt" that Notepad and some mail programs add.
func namesScenario(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".txt")))
}

func importScenario(cmd *cobra.Command, store *db.Store, path string) imported {
	ctx := cmd.Context()
	var scenario db.Scenario
	var problems []editor.Problem
	source, err := readFile(path, editor.MaxFileSize)
	if err == nil && campaign.Is(source) {
		return importCampaign(ctx, store, path, (&givenCampaign{path, source}).open(cmd))
	}
	if err == nil {
		problems = editor.Check(store.Read(source))
		err = editor.FirstError(problems)
	}
	if err == nil {
		scenario, err = store.CreateScenario(ctx, source)
	}
	if err != nil {
		return imported{File: path, Kind: "scenario", Error: message.Of(err)}
	}
	return welcomed(path, "scenario", scenario.ID, problems)
}

func importCampaign(ctx context.Context, store *db.Store, path string, c *campaign.Campaign) imported {
	var added db.Campaign
	problems := campaign.Check(c)
	err := editor.FirstError(problems)
	if err == nil {
		added, err = store.AddCampaign(ctx, c)
	}
	if err != nil {
		return imported{File: path, Kind: "campaign", Error: message.Of(err)}
	}
	return welcomed(path, "campaign", added.ID, problems)
}

func welcomed(path, kind, id string, problems []editor.Problem) imported {
	added := imported{File: path, Kind: kind, ID: id, Valid: true}
	for _, warning := range problems {
		added.Warnings = append(added.Warnings, message.Of(warning))
	}
	return added
}

func importGames(ctx context.Context, store *db.Store, path, scenario string) (games []imported) {
	var arrivals []db.Arrival
	source, err := readFile(path, record.MaxFileSize)
	if err == nil {
		arrivals, err = store.ImportGames(ctx, scenario, source)
	}
	if err != nil {
		return []imported{{File: path, Kind: "game", Error: message.Of(err)}}
	}
	for _, arrival := range arrivals {
		game := imported{File: path, Kind: "game", ID: arrival.ID, Valid: arrival.Valid}
		for _, warning := range languages.Translate(languages.Of(ctx), arrival.Report).Warnings {
			game.Warnings = append(game.Warnings, message.Verbatim(warning))
		}
		if arrival.Error != nil {
			game.Error = message.Of(arrival.Error)
		}
		games = append(games, game)
	}
	return games
}

func (i imported) line() message.Message {
	switch {
	case i.Valid:
		return message.New("{file}: added {kind, select, scenario {scenario} campaign {campaign} other {game}} {id}", i.File, i.Kind, i.ID)
	case i.ID != "":
		return message.New("{file}: added game {id}, which needs mending: {cause}", i.File, i.ID, i.Error)
	}
	return message.New("{file}: {kind, select, scenario {scenario} campaign {campaign} other {game}} not added: {cause}", i.File, i.Kind, i.Error)
}

func printImported(cmd *cobra.Command, all []imported, asJSON bool) (err error) {
	var lines []message.Message
	for _, one := range all {
		lines = append(lines, one.line())
		for _, warning := range one.Warnings {
			lines = append(lines, message.New("{file}: warning: {warning}", one.File, warning))
		}
	}
	if asJSON {
		err = printJSON(cmd, map[string]any{"items": all})
	} else {
		err = printLines(cmd, lines...)
	}
	if err == nil && slices.ContainsFunc(all, func(one imported) bool { return !one.Valid }) {
		return errReported
	}
	return err
}
