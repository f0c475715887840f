package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"coil/editor/playtest"
)

func playtestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "playtest SCENARIO",
		Short: help("Have bots play many games, and report how hard the scenario is"),
		Long: help(`Have bots play many games, and report the win rate, the length of a game and what to look at.
The same seed gives the same report on any number of workers.`),
		Example: `  coil playtest brook.yaml
  coil playtest hide-and-seek --all --games 5000 --csv results.csv
  coil playtest serpent --bot expert,random --json`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	o := playtest.Options{Settings: make([]playtest.Setting, 1)}
	addBotsFlag(cmd, &o.Bots, botsUsage)
	addSeedFlag(cmd, &o.Seed)
	addPaceFlag(cmd, &o.Pace)
	addSettingFlags(cmd, &o.Settings[0])
	cmd.Flags().IntVar(&o.Games, "games", 2000, help("how many games to play at each setting"))
	cmd.Flags().IntVar(&o.Workers, "workers", 0, help("how many games to play at once (default: one for each core)"))
	addTriesFlag(cmd)
	all := cmd.Flags().Bool("all", false, help("play every star level of every variant"))
	csv := outputFlag(cmd, "csv", "", help("also write the results to this file, for a spreadsheet"))
	cmd.MarkFlagsMutuallyExclusive("all", "stars")
	cmd.MarkFlagsMutuallyExclusive("all", "variant")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		limitMemory(botsMemory)
		if err := checkWork(cmd, o.Games, o.Workers); err != nil {
			return err
		}
		if o.Settings[0].Stars < 1 {
			return wrongCall("--stars must be 1 or more")
		}
		scenario, err := playableScenario(cmd, args[0])
		if given, is := asCampaign(err); is {
			return playtestCampaign(cmd, given, o, *all, csv, *asJSON)
		} else if err = cmp.Or(err, refuseFlags(cmd, onlyForCampaigns, "tries")); err != nil {
			return err
		}
		if *all {
			o.Settings = playtest.Settings(scenario)
		}
		bar := newProgress(cmd, say(cmd, "Playing"))
		if bar.shown() {
			o.Progress = func(r *playtest.Report) { bar.set(r.Games, o.Games) }
		}
		report, err := playtest.Run(cmd.Context(), scenario, o)
		if bar.close(); err != nil {
			return err
		}
		if csv.path != "" {
			if err := csv.write(report.WriteCSV); err != nil {
				return err
			}
		}
		return printReport(cmd, report, *asJSON)
	}
	return cmd
}

func printReport(cmd *cobra.Command, report *playtest.Report, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(cmd.OutOrStdout(), plain(report.In(chosenLanguage(cmd))))
		return err
	}
	// The first result stands at the top, where scripts look for it.
	first := report.Results[0]
	return printJSON(cmd, struct {
		*playtest.Report
		playtest.Setting
		Wins        int     `json:"wins"`
		WinRate     float64 `json:"win_rate"`
		WinRateLow  float64 `json:"win_rate_low"`
		WinRateHigh float64 `json:"win_rate_high"`
		MeanTurns   float64 `json:"mean_turns"`
		MeanMinutes float64 `json:"mean_minutes"`
	}{report, first.Setting, first.Wins, first.WinRate, first.WinRateLow, first.WinRateHigh, first.MeanTurns, first.Minutes.Mean})
}
