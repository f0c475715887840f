package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"coil/editor/ideas"
	"coil/rules/message"
)

func ideaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "idea",
		Short:   help("List ready-made house rules, or add one to a scenario"),
		Example: "  coil idea list\n  coil idea add wolf hide-and-seek -o wolf.yaml",
		Args:    cobra.NoArgs,
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.AddCommand(ideaListCommand(), ideaAddCommand())
	return cmd
}

type ideaList struct {
	Ideas []ideas.Idea `json:"ideas"`
}

func ideaListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: help("List the ready ideas, with what each one asks"), Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all := ideas.List(chosenLanguage(cmd))
		if *asJSON {
			return printJSON(cmd, ideaList{all})
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		for _, idea := range all {
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", idea.Name, idea.Game, idea.Sentence) // Flush reports a failure
			for _, q := range idea.Questions {
				_, _ = fmt.Fprintf(table, "\t\t  --set %s=%s  %s\n", q.Name, q.Usual, q.Label)
			}
		}
		return table.Flush()
	}
	return cmd
}

func ideaAddCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "add NAME SCENARIO",
		Short:   help("Fit a ready idea into a scenario, with free places and fresh names"),
		Example: "  coil idea add sleeping-potion hide-and-seek -o potion.yaml\n  coil idea add name-letters potion.yaml --set name=Emma -o potion.yaml",
		Args:    cobra.ExactArgs(2),
	}
	out := outputFlag(cmd, "output", "o", help("write the scenario to a `FILE`, instead of printing it"))
	out.mayReplaceArgument("")
	answers := cmd.Flags().StringArray("set", nil, help("answer one of the idea's questions, as `NAME=ANSWER`"))
	variant := cmd.Flags().String("variant", "", help("add the idea to the variant of this `NAME` alone"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given, err := readAnswers(*answers)
		if err != nil {
			return err
		}
		options := ideas.Options{Variant: *variant, Answers: given, Language: chosenLanguage(cmd)}
		scenario, err := playableScenario(cmd, args[1])
		if err != nil {
			return err
		}
		source, err := ideas.Add(scenario, args[0], options)
		if errors.Is(err, ideas.ErrUnknown) {
			return message.Errorf(`{cause}; "coil idea list" names them`, err)
		} else if err != nil {
			return err
		}
		if out.path != "" {
			return out.writeBytes(source)
		}
		_, err = cmd.OutOrStdout().Write(source)
		return err
	}
	return cmd
}

// readAnswers reads the values of --set.
func readAnswers(entries []string) (map[string]string, error) {
	answers := map[string]string{}
	for _, entry := range entries {
		name, answer, isPair := strings.Cut(entry, "=")
		if !isPair {
			return nil, wrongCall("--set takes NAME=ANSWER, not {text}", message.Quote(entry))
		}
		answers[name] = answer
	}
	return answers, nil
}
