package main

import (
	"io"

	"github.com/spf13/cobra"

	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/bot"
)

func tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune SCENARIO -o OUT.yaml",
		Short: help("Find the changes that give the win rates, the length or the fair seats you want"),
		Long: help(`Salamamba: find the track length and star spaces at which a bot wins as often as you want at one,
two and three stars. For a length, the goal's count and the snake die may change too.
Serpent: find the squares and animals for a length, and a handicap if the seats are uneven.
The proposal is confirmed on fresh games. Where a target cannot be met, the nearest is taken.`),
		Example: `  coil tune brook.yaml --bot casual --target 80,60,40 -o brook-tuned.yaml
  coil tune brook.yaml --strength 30 --minutes 10 -o brook-short.yaml
  coil tune serpent --minutes 15 --pace 8 -o short-serpent.yaml`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	var o playtest.TuneOptions
	var bots []bot.Name
	addBotsFlag(cmd, &bots, help("random, casual or expert"))
	addSeedFlag(cmd, &o.Seed)
	target := cmd.Flags().String("target", "0.8,0.6,0.4", help("the win rates at one, two and three stars, as 80, 80% or 0.8"))
	cmd.Flags().Float64Var(&o.Turns, "turns", 0, help("how many turns a game should take on average, at one star"))
	cmd.Flags().Float64Var(&o.Minutes, "minutes", 0, help("how many minutes a game should take on average, at one star"))
	cmd.MarkFlagsMutuallyExclusive("turns", "minutes")
	addPaceFlag(cmd, &o.Pace)
	cmd.Flags().BoolVar(&o.KeepSeats, "keep-seats", false, help("in Serpent, give no seat a handicap"))
	cmd.Flags().IntVar(&o.Games, "games", 0, help("how many games to judge a track by (default: 2000, or 400 for expert)"))
	cmd.Flags().IntVar(&o.Workers, "workers", 0, help("how many games to play at once (default: one for each core)"))
	out := outputFlag(cmd, "output", "o", help("the scenario file to write"))
	out.mayReplaceArgument("")
	_ = cmd.MarkFlagRequired("output") // fails only for an unknown flag
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		limitMemory(botsMemory)
		if o.Bot = bots[0]; len(bots) > 1 {
			return wrongCall("--bot takes one bot here")
		}
		if o.Targets, err = playtest.ParseTargets(*target); err != nil {
			return wrongCall("--target: {problem}", err)
		}
		if err := checkLengths(cmd, o.Turns, o.Minutes); err != nil {
			return err
		}
		if err := checkWork(cmd, o.Games, o.Workers); err != nil {
			return err
		}
		scenario, err := playableScenario(cmd, args[0])
		if err != nil {
			return err
		}
		if !playtest.Tunable(scenario) && !cmd.Flags().Changed("target") {
			o.Targets = nil
		}
		bar := newProgress(cmd, say(cmd, "Tuning"))
		o.Progress = bar.set
		tuning, err := playtest.Tune(cmd.Context(), scenario, o)
		if bar.close(); err != nil {
			return err
		}
		err = out.writeBytes(tuning.Scenario.YAML())
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, tuning)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), plain(tuning.In(chosenLanguage(cmd)))+"\n"+say(cmd, "Wrote {path}.", out.path)+"\n")
		return err
	}
	return cmd
}

func checkLengths(cmd *cobra.Command, turns, minutes float64) error {
	for flag, length := range map[string]float64{"turns": turns, "minutes": minutes} {
		if cmd.Flags().Changed(flag) && !(length > 0 && length <= rules.MaxTurns) {
			return wrongCall("--{flag} must be above 0 and at most {most}", flag, rules.MaxTurns)
		}
	}
	return nil
}
