package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"coil/db"
	"coil/rules/message"
)

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list scenarios|campaigns|games",
		Short: help("List the scenarios, the campaigns or the games in the database"),
		Example: `  coil list scenarios
  coil list games --scenario four-keys --search ann --json`,
		ValidArgs: []string{"scenarios", "campaigns", "games"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
	}
	database, asJSON := databaseFlag(cmd), jsonFlag(cmd)
	search := cmd.Flags().String("search", "", help("words that the title or the names must have"))
	scenario := cmd.Flags().String("scenario", "", help("only the games of the scenario with this id"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return database.use(cmd, func(store *db.Store) error {
			if args[0] == "games" {
				return printList(cmd, *asJSON, gameHeadings, gameRow, func(page db.Page) (db.List[db.Game], error) {
					return store.Games(cmd.Context(), db.GameQuery{Scenario: *scenario, Search: *search, Page: page})
				})
			}
			if args[0] == "campaigns" {
				return printList(cmd, *asJSON, campaignHeadings, campaignRow, func(page db.Page) (db.List[db.Campaign], error) {
					return store.Campaigns(cmd.Context(), db.ScenarioQuery{Search: *search, Sort: db.ByTitle, Page: page})
				})
			}
			return printList(cmd, *asJSON, scenarioHeadings, scenarioRow, func(page db.Page) (db.List[db.Scenario], error) {
				return store.Scenarios(cmd.Context(), db.ScenarioQuery{Search: *search, Sort: db.ByTitle, Page: page})
			})
		})
	}
	return cmd
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }

var (
	scenarioHeadings = []any{"ID", message.New("GAME"), message.New("REVISION"), message.New("TITLE")}
	campaignHeadings = []any{"ID", message.New("CHAPTERS"), message.New("REVISION"), message.New("TITLE")}
	gameHeadings     = []any{"ID", message.New("SCENARIO"), message.New("RESULT"), message.New("TURNS"), message.New("NAME")}
)

func scenarioRow(s db.Scenario) []any {
	title := message.Verbatim(s.Title)
	if !s.Playable {
		title = message.New("{title} (a draft with errors)", s.Title)
	}
	return []any{s.ID, s.Game, s.Head, title}
}

func campaignRow(c db.Campaign) []any { return []any{c.ID, len(c.Chapters), c.Head, c.Title} }

func gameRow(g db.Game) []any {
	result := g.SayOutcome()
	if !g.Valid {
		result = message.New("needs mending")
	}
	return []any{g.ID, g.ScenarioID, result, g.Turns, g.SayName()}
}

func printList[T any](cmd *cobra.Command, asJSON bool, headings []any, row func(T) []any, fetch func(db.Page) (db.List[T], error)) error {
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
	printRow := func(cells []any) {
		said := make([]string, len(cells))
		for i, cell := range cells {
			said[i] = oneLine(say(cmd, "{cell}", cell))
		}
		_, _ = fmt.Fprintln(table, strings.Join(said, "\t")) // Flush reports what fails
	}
	printRow(headings)
	for _, item := range items {
		printRow(row(item))
	}
	return table.Flush()
}
