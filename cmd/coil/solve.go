package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"coil/editor/playtest"
	"coil/rules/message"
	"coil/rules/solve"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve SCENARIO",
		Short: help("Work out the exact win chance of a small scenario"),
		Long: help(`Go through every position that can come up, and give the win chance under perfect play.
That works for small boards of Salamamba, and for short games of Serpent between two sides.`),
		Example: `  coil solve pond.yaml
  coil solve pond.yaml --stars 2 --json`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	var setting playtest.Setting
	var o solve.Options
	addSettingFlags(cmd, &setting)
	cmd.Flags().IntVar(&o.Positions, "positions", solve.DefaultPositions, help("give up after so many positions; a million take about 80 MB"))
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case setting.Stars < 1:
			return wrongCall("--stars must be 1 or more")
		case o.Positions < 1 || o.Positions > solve.MaxPositions:
			return wrongCall("--positions must be from 1 to {most}", solve.MaxPositions)
		}
		scenario, err := playableScenario(cmd, args[0])
		if err != nil {
			return err
		}
		game, err := scenario.Rules(setting.Variant)
		if err != nil {
			return err
		}
		if setting.Stars > game.Levels() {
			return message.Errorf("{path} has {levels, plural, one {only one star level} other {star levels from 1 to #}}", args[0], game.Levels())
		}
		bar := newProgress(cmd, say(cmd, "Solving"))
		o.Progress = func(p solve.Progress) {
			const whole = 1000
			bar.set(int(whole*(p.Spent+p.Settled*(1-p.Spent))), whole)
		}
		answer, err := solve.Game(cmd.Context(), game, setting.Stars, o)
		switch bar.close(); {
		case errors.Is(err, solve.ErrTooLarge):
			return message.Errorf("{path} is {cause}. A playtest estimates its chance, and --positions allows more.", args[0], err)
		case err != nil:
			return message.Errorf("{path}: {cause}", args[0], err)
		case *asJSON:
			return printJSON(cmd, struct {
				solve.Answer
				playtest.Setting
			}{answer, setting})
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), chosenLanguage(cmd).Say(sayAnswer(answer)))
		return err
	}
	return cmd
}

func sayAnswer(a solve.Answer) message.Message {
	share := func(chance float64) message.Message { return message.Percent(chance, 2) }
	chance := message.New("With perfect play, the snake wins {chance} of her games.", share(a.WinChance))
	if len(a.Chances) > 1 {
		chance = message.New("With perfect play on both sides, player 1 wins {chance} of the games and loses {loses}; {drawn} are drawn.",
			share(a.WinChance), share(max(0, 1-a.WinChance-a.DrawChance)), share(a.DrawChance))
	}
	return message.Sentences(chance, message.New("That is exact: Coil went through {count, plural, one {the one position} other {all {count, number} positions}}.", a.Positions))
}
