package main

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
)

func analyzeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyze RECORD",
		Aliases: []string{"analyse"},
		Short:   help("Show where a game was won or lost, and whether it was the dice"),
		Long: help(`Show the win chance over a game, what luck and choices each changed, the mistakes with
better lines, and the story in a few sentences. The same seed gives the same answer.`),
		Example: `  coil analyze sunday.coil
  coil analyze sunday.coil --strength 60
  coil analyze sunday.coil --effort 4 -o story.html
  coil analyze sunday.coil --line 12s1-12 -o annotated.coil`,
		Args: cobra.ExactArgs(1),
	}
	var o analysis.Options
	finder, asJSON := newScenarioFinder(cmd), jsonFlag(cmd)
	addSeedFlag(cmd, &o.Seed)
	cmd.Flags().IntVar(&o.Effort, "effort", 1, help("4 takes four times as long, and halves the noise"))
	cmd.Flags().IntVar(&o.Workers, "workers", 0, help("how many games to play at once (default: one for each core)"))
	o.Bot = bot.Expert
	cmd.Flags().Var((*strengthFlag)(&o.Bot), "strength", help("whose chances to show: careless, casual, expert or a number from 0 to 100"))
	line := cmd.Flags().String("line", "", help("a step in a side line, to analyse that: 12s1-12 is turn 12 of turn 12's first side line"))
	out := outputFlag(cmd, "output", "o", help("also write an annotated record (.coil) or a page to print (.html)"))
	out.mayReplaceArgument(".coil")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		limitMemory(botsMemory)
		kind := strings.ToLower(filepath.Ext(out.path))
		switch {
		case o.Effort < 1 || o.Effort > analysis.MaxEffort:
			return wrongCall("--effort must be from 1 to {most}", analysis.MaxEffort)
		case cmd.Flags().Changed("workers") && (o.Workers < 1 || o.Workers > analysis.MaxWorkers):
			return wrongCall("--workers must be from 1 to {most}", analysis.MaxWorkers)
		case out.path != "" && kind != ".coil" && kind != ".html":
			return wrongCall("-o must end in .coil or .html")
		}
		game, scenario, err := openForAnalysis(finder, args[0])
		if err != nil {
			return err
		}
		if o.Through, err = findLine(game, *line); err != nil {
			return message.Errorf("{path}: {problem}", args[0], err)
		}
		bar := newProgress(cmd, say(cmd, "Analysing"))
		if bar.shown() {
			o.Progress = func(_ *analysis.Analysis, done float64) { bar.set(int(100*done), 100) }
		}
		result, err := analysis.Run(cmd.Context(), game, o)
		if bar.close(); err != nil {
			return err
		}
		if out.path != "" {
			err = out.write(func(w io.Writer) error {
				if kind == ".html" {
					return result.WritePageIn(w, chosenLanguage(cmd), game, scenario)
				}
				return writePortable(w, result.AnnotateIn(chosenLanguage(cmd), game), scenario)
			})
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, result)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), plain(result.In(chosenLanguage(cmd))))
		return err
	}
	return cmd
}

// writePortable writes a record so that it opens from any folder: it carries a scenario that is not a built-in.
func writePortable(w io.Writer, r *record.Record, scenario *editor.Scenario) error {
	if _, _, builtIn := replay.BuiltIn(r); !builtIn {
		r.Scenario = scenario.YAML()
	}
	_, err := io.WriteString(w, r.String())
	return err
}

// openForAnalysis walks the one game of a file.
func openForAnalysis(finder *scenarioFinder, path string) (*replay.Game, *editor.Scenario, error) {
	source, err := readFile(path, record.MaxFileSize)
	if err != nil {
		return nil, nil, err
	}
	written, err := record.ReadOne(source)
	if err != nil {
		return nil, nil, message.Errorf("{path}: {problem}", path, err)
	}
	game, scenario, err := finder.open(path, written)
	if err == nil && game.Err != nil {
		err = game.Err
	}
	if err != nil {
		return nil, nil, message.Errorf("{path}: {problem}", path, err)
	}
	return game, scenario, nil
}

func findLine(game *replay.Game, address string) (*replay.Step, error) {
	if address == "" {
		return game.Start, nil
	}
	step, found := game.Find(replay.Address(address))
	if !found {
		return nil, message.Errorf("the game has no step {address}", message.Quote(address))
	}
	return step, nil
}
