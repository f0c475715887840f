package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coil/db"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
)

func strengthCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "strength [RECORD...]",
		Short: help("Estimate how strongly you play, from your recorded games"),
		Long: help(`Estimate the strength, from 0 to 100, at which a bot chooses as well as you did.
Without files it takes the latest games in the database, less those of bots and the sample games.`),
		Example: `  coil strength
  coil strength sunday.coil monday.coil --json`,
	}
	var seed uint64
	database, finder, asJSON := databaseFlag(cmd), newScenarioFinder(cmd), jsonFlag(cmd)
	addSeedFlag(cmd, &seed)
	estimate := func(games []analysis.Played, err error) error {
		if err != nil {
			return err
		}
		bar := newProgress(cmd, say(cmd, "Analysing"))
		found, err := analysis.EstimateStrength(cmd.Context(), games, seed, func(done int) { bar.set(done, len(games)) })
		switch bar.close(); {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, found)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", chosenLanguage(cmd).Say(found.Said),
			say(cmd, "0 is careless, 50 casual and 100 expert. Use it as in: {command}", fmt.Sprint("coil analyze RECORD --strength ", found.Strength)))
		return err
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		switch {
		case len(paths) > 0 && cmd.Flags().Changed("db"):
			return wrongCall("name either files or --db")
		case len(paths) > 0:
			return estimate(gamesInFiles(finder, paths))
		case cmd.Flags().Changed("scenario"):
			return wrongCall("--scenario is only for files")
		}
		return database.use(cmd, func(store *db.Store) error { return estimate(store.FamilyGames(cmd.Context())) })
	}
	return cmd
}

// gamesInFiles counts every seat that a record's Bots tag does not give to a bot.
func gamesInFiles(finder *scenarioFinder, paths []string) (games []analysis.Played, err error) {
	for _, path := range paths {
		source, err := readFile(path, record.MaxFileSize)
		if err != nil {
			return nil, err
		}
		records, err := record.Read(source)
		if err != nil {
			return nil, message.Errorf("{path}: {problem}", path, err)
		}
		for _, written := range records {
			if len(games) == analysis.MostStrengthGames {
				return nil, message.Errorf("an estimate of strength takes {most} games at most", analysis.MostStrengthGames)
			}
			game, _, err := finder.open(path, written)
			if err == nil && game.Err != nil {
				err = game.Err
			}
			if err != nil {
				return nil, message.Errorf("{path}: {problem}", path, err)
			}
			games = append(games, func() (*replay.Game, []bool, error) { return game, analysis.People(game), nil })
		}
	}
	return games, nil
}

// strengthFlag is the value of --strength: a bot that has one.
type strengthFlag bot.Name

func (s *strengthFlag) Type() string   { return "strength" }
func (s *strengthFlag) String() string { return string(*s) }

func (s *strengthFlag) Set(text string) error {
	name, err := bot.ParseName(text)
	if _, has := name.Strength(); err != nil || !has {
		return message.Errorf("the strength must be careless, casual, expert or a number from 0 to 100, not {name}", message.Quote(text))
	}
	*s = strengthFlag(name)
	return nil
}
