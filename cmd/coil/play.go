package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor/playtest"
	"coil/replay"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play SCENARIO",
		Short: help("Have a bot play one game, and print its record"),
		Long: help(`Have a bot play one game, and print its record. With the same bot and seed, --number N is
game N of "coil playtest", so any example of a report can be played again.`),
		Example: `  coil play hide-and-seek --bot expert --seed 7 > game.coil
  coil play serpent --bot expert,random`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	var game playtest.Game
	addBotsFlag(cmd, &game.Bots, botsUsage)
	addSeedFlag(cmd, &game.Seed)
	addSettingFlags(cmd, &game.Setting)
	cmd.Flags().IntVar(&game.Number, "number", 0, help("which of the seed's games to play"))
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if game.Number < 0 || game.Stars < 1 {
			return wrongCall("--number must be 0 or more, and --stars 1 or more")
		}
		scenario, err := playableScenario(cmd, args[0])
		if err != nil {
			return err
		}
		played, err := playtest.Play(cmd.Context(), scenario, scenarioTag(args[0]), game)
		if err != nil {
			return err
		}
		if !*asJSON {
			return printFile(cmd, played.String())
		}
		walked, err := replay.Open(played, scenario)
		if err != nil {
			return err
		}
		return printJSON(cmd, struct {
			replay.Report
			Record string `json:"record"`
		}{walked.Report(walked.Last), played.String()})
	}
	return cmd
}

// scenarioTag names a file by its whole path, as there is no telling where the printed record will be saved.
func scenarioTag(arg string) string {
	if info, err := os.Stat(arg); err != nil || info.IsDir() {
		return strings.ToLower(arg)
	}
	if path, err := filepath.Abs(arg); err == nil {
		return filepath.ToSlash(path)
	}
	return arg
}
