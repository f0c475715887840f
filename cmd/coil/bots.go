package main

import (
	"strings"

	"github.com/spf13/cobra"

	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/message"
)

// botsFlag is the value of --bot: one name, or one for each seat.
type botsFlag []bot.Name

func (b *botsFlag) Type() string { return "bot" }

func (b *botsFlag) String() string {
	names := make([]string, len(*b))
	for i, name := range *b {
		names[i] = string(name)
	}
	return strings.Join(names, ",")
}

func (b *botsFlag) Set(text string) error {
	*b = nil
	for word := range strings.SplitSeq(text, ",") {
		name, err := bot.ParseName(word)
		if err != nil {
			return err
		}
		*b = append(*b, name)
	}
	return nil
}

// seatsStrengthFlag is the value of --strength, which is another way to name one bot for all seats.
type seatsStrengthFlag struct{ bots *[]bot.Name }

func (seatsStrengthFlag) Type() string   { return "0..100" }
func (seatsStrengthFlag) String() string { return "" }

func (f seatsStrengthFlag) Set(text string) error {
	name, err := bot.ParseName(text)
	if _, has := name.Strength(); err != nil || !has {
		return message.Errorf("it must be careless, casual, expert or a whole number from 0 to 100")
	}
	*f.bots = []bot.Name{name}
	return nil
}

// paceFlag is the value of --pace.
type paceFlag float64

func (*paceFlag) Type() string   { return "seconds" }
func (*paceFlag) String() string { return "" }

func (p *paceFlag) Set(text string) error {
	seconds, err := playtest.ParsePace(text)
	*p = paceFlag(seconds)
	return err
}

// addPaceFlag leaves seconds at 0 unless the flag is given.
func addPaceFlag(cmd *cobra.Command, seconds *float64) {
	cmd.Flags().Var((*paceFlag)(seconds), "pace", help("how long a turn takes at your table, as 45 or 1:30 (default: 60, or 6 in Serpent)"))
}

func addBotsFlag(cmd *cobra.Command, bots *[]bot.Name, usage string) {
	*bots = []bot.Name{bot.Casual}
	cmd.Flags().Var((*botsFlag)(bots), "bot", usage)
	cmd.Flags().Var(seatsStrengthFlag{bots}, "strength", help("instead of --bot: from 0 (careless) through 50 (casual) to 100 (expert)"))
	cmd.MarkFlagsMutuallyExclusive("bot", "strength")
	names := strings.Split((*botsFlag)(new(bot.Names())).String(), ",")
	_ = cmd.RegisterFlagCompletionFunc("bot", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
}

var botsUsage = help("random, casual or expert; in Serpent also one for each seat, as in expert,random")

func addSeedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 1, help("the same seed gives the same result"))
}

func addSettingFlags(cmd *cobra.Command, setting *playtest.Setting) {
	cmd.Flags().IntVar(&setting.Stars, "stars", 1, help("the star level"))
	cmd.Flags().StringVar(&setting.Variant, "variant", "", help("a variant of the scenario, instead of the standard game"))
}

// checkWork refuses counts that make no sense, before any file is read.
func checkWork(cmd *cobra.Command, games, workers int) error {
	switch {
	case cmd.Flags().Changed("games") && (games < 1 || games > playtest.MaxGames):
		return wrongCall("--games must be from 1 to {most}", playtest.MaxGames)
	case cmd.Flags().Changed("workers") && (workers < 1 || workers > playtest.MaxWorkers):
		return wrongCall("--workers must be from 1 to {most}", playtest.MaxWorkers)
	}
	return nil
}
