package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor/ideas"
	"coil/editor/invent"
	"coil/editor/sheet"
	"coil/rules"
	"coil/rules/message"
)

func inventCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "invent -o FILE",
		Short: help("Invent a whole chapter, as long and as hard as you wish"),
		Long: help(`Invent a chapter with a board, a goal, three star levels, a title and a story, or a game of
Serpent that is fair between its seats. Bots try several, and the one that plays best is kept.
Its figures come from fresh games. Where a wish cannot be met, you get the nearest chapter
and a sentence on what gave way.`),
		Example: `  coil invent --win 0.75 --turns 12 -o party.yaml
  coil invent --minutes 15 --setting forest --idea wolf --seed 7 -o wolf.yaml
  coil invent --game serpent --minutes 10 --players 3 --surprise -o race.yaml`,
		Args: cobra.NoArgs,
	}
	wish := addWishFlags(cmd)
	out := outputFlag(cmd, "output", "o", help("the scenario file to write"))
	_ = cmd.MarkFlagRequired("output") // fails only for an unknown flag
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		wished, err := wish()
		if err != nil {
			return err
		}
		bar, hasShown := newProgress(cmd, say(cmd, "Inventing")), *asJSON
		chapter, err := invent.Invent(cmd.Context(), wished, invent.Options{Language: chosenLanguage(cmd), Progress: func(s invent.Sketch) {
			if !hasShown && s.Game != nil {
				hasShown = true
				// If this cannot be printed, nor can the chapter, which says so.
				_ = printLines(cmd, message.New("A first board, while the bots try this and others:"), message.Verbatim(diagramOf(cmd, s.Game)), message.Message{})
			}
			bar.set(s.Done, s.Total)
		}})
		if bar.close(); err != nil {
			return err
		}
		if err := out.writeBytes(chapter.Scenario.YAML()); err != nil {
			return err
		} else if *asJSON {
			return printJSON(cmd, chapter)
		}
		return printChapter(cmd, chapter, out.path)
	}
	return cmd
}

// addWishFlags gives a function that reads them.
func addWishFlags(cmd *cobra.Command) func() (invent.Wish, error) {
	var w invent.Wish
	var settings, names []string
	for _, setting := range invent.Settings() {
		settings = append(settings, setting.Key)
	}
	for _, idea := range ideas.List(nil) {
		names = append(names, idea.Name)
	}
	flags := cmd.Flags()
	win := flags.String("win", "0.75", help("how often the casual bot should win at one star, as 75, 75% or 0.75"))
	flags.Float64Var(&w.Turns, "turns", 0, help("how many turns a game should take on average (default: 12, or 150 in Serpent)"))
	flags.Float64Var(&w.Minutes, "minutes", 0, help("how many minutes a game should take; with --turns, the two set the pace"))
	addPaceFlag(cmd, &w.Pace)
	flags.StringSliceVar(&w.Ideas, "idea", nil, help(`a ready idea to build in, by its `+"`NAME`"+` in "coil idea list"; may be repeated`))
	answers := flags.StringArray("set", nil, help("answer one of the idea's questions, as `NAME=ANSWER`"))
	flags.BoolVar(&w.Surprise, "surprise", false, help("add an idea or two of Coil's choosing"))
	flags.StringVar(&w.Game, "game", "", help("salamamba or serpent (default: that of the ideas, or salamamba)"))
	flags.StringVar(&w.Setting, "setting", "", help("forest, meadow, pond, stream, cave, castle or house (default: any)"))
	flags.BoolVar(&w.Box, "box", false, help("keep to the built-in boards and the tokens of the published box"))
	flags.IntVar(&w.Players, "players", 0, help("how many play Serpent (default: 2)"))
	addSeedFlag(cmd, &w.Seed)
	for flag, words := range map[string][]string{"setting": settings, "idea": names, "game": {"salamamba", "serpent"}} {
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
	}
	return func() (invent.Wish, error) {
		if flags.Changed("win") {
			rate, err := invent.ParseWin(*win)
			if err != nil {
				return w, wrongCall("--win: {problem}", err)
			}
			w.Win = &rate
		}
		if err := checkLengths(cmd, w.Turns, w.Minutes); err != nil {
			return w, err
		}
		var err error
		if w.Answers, err = readAnswers(*answers); err != nil {
			return w, err
		}
		if _, err := w.Check(); errors.Is(err, ideas.ErrUnknown) {
			return w, wrongCall(`{cause}; "coil idea list" names them`, err)
		} else if err != nil {
			return w, wrongCall("{problem}", err)
		}
		return w, nil
	}
}

func diagramOf(cmd *cobra.Command, game rules.Game) string {
	return strings.TrimRight(plain(chosenLanguage(cmd).Say(rules.SayDiagram(game.Start(1)))), "\n")
}

func printChapter(cmd *cobra.Command, c *invent.Chapter, path string) error {
	game, err := c.Scenario.Rules("")
	if err != nil {
		return err
	}
	var blank message.Message
	lines := []message.Message{message.Verbatim(c.Title), blank}
	for _, paragraph := range sheet.Opening(c.Scenario) {
		lines = append(lines, message.Verbatim(paragraph))
	}
	lines = append(lines, blank, message.Verbatim(diagramOf(cmd, game)), blank, c.Rules, c.Figures, c.Why)
	return printLines(cmd, append(append(lines, c.GaveWay...), message.New("Wrote {path}.", path))...)
}
