package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"coil/db"
)

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list scenarios|games",
		Short: "List the scenarios or the games in the database",
		Example: `  coil list scenarios
  coil list games --scenario four-keys --search ann --json`,
		ValidArgs: []string{"scenarios", "games"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
	}
	database, asJSON := databaseFlag(cmd), jsonFlag(cmd)
	search := cmd.Flags().String("search", "", "words that the title or the names must have")
	scenario := cmd.Flags().String("scenario", "", "only the games of the scenario with this id")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return database.use(cmd, func(store *db.Store) error {
			if args[0] == "games" {
				return printList(cmd, *asJSON, "ID\tSCENARIO\tRESULT\tTURNS\tNAME", gameRow, func(page db.Page) (db.List[db.Game], error) {
					return store.Games(cmd.Context(), db.GameQuery{Scenario: *scenario, Search: *search, Page: page})
				})
			}
			return printList(cmd, *asJSON, "ID\tGAME\tREVISION\tTITLE", scenarioRow, func(page db.Page) (db.List[db.Scenario], error) {
				return store.Scenarios(cmd.Context(), db.ScenarioQuery{Search: *search, Sort: db.ByTitle, Page: page})
			})
		})
	}
	return cmd
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }

func scenarioRow(s db.Scenario) string {
	row := fmt.Sprintf("%s\t%s\t%d\t%s", s.ID, s.Game, s.Head, oneLine(s.Title))
	if !s.Playable {
		row += " (a draft with errors)"
	}
	return row
}

func gameRow(g db.Game) string {
	result := oneLine(g.Outcome())
	if !g.Valid {
		result = "needs mending"
	}
	return fmt.Sprintf("%s\t%s\t%s\t%d\t%s", g.ID, g.ScenarioID, result, g.Turns, oneLine(g.Name()))
}

func printList[T any](cmd *cobra.Command, asJSON bool, header string, row func(T) string, fetch func(db.Page) (db.List[T], error)) error {
	items := []T{}
	for number, pages := 1, 1; number <= pages; number++ {
		page, err := fetch(db.Page{Number: number, Size: db.MaxPageSize})
		if err != nil {
			return err
		}
		items, pages = append(items, page.Items...), page.Pages
	}
	if asJSON {
		return printJSON(cmd, map[string]any{"items": items})
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, header) // Flush reports what fails
	for _, item := range items {
		_, _ = fmt.Fprintln(table, plain(row(item)))
	}
	return table.Flush()
}
