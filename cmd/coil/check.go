package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/rules"
	"coil/rules/salamamba"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check SCENARIO",
		Short: "List what is wrong with a scenario and its variants",
		Long: `Check lists all of a scenario's problems at once, from a misspelt key to a key
that lies behind its own door. The exit status is 1 for errors, but not for warnings.`,
		Example:           "  coil check four-keys\n  coil check brook.yaml --json",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		scenario, err := readScenario(args[0])
		var problems []editor.Problem
		switch {
		case err == nil:
			problems = editor.Check(scenario)
		case *asJSON:
			problems = []editor.Problem{{Severity: rules.Error, Line: 1, Column: 1, Message: err.Error()}}
		default:
			return err
		}
		if *asJSON {
			err = printJSON(cmd, map[string]any{"problems": problems})
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), checkReport(args[0], scenario, problems))
		}
		if err == nil && slices.ContainsFunc(problems, func(p editor.Problem) bool { return p.Severity == rules.Error }) {
			return errReported
		}
		return err
	}
	return cmd
}

func checkReport(name string, scenario *editor.Scenario, problems []editor.Problem) string {
	var out strings.Builder
	if game, err := scenario.Rules(""); err == nil {
		fmt.Fprintf(&out, "%s\n\n%s\n\n", plain(scenario.Title), strings.TrimRight(openingDiagram(game), "\n"))
	}
	bySeverity := map[rules.Severity]int{}
	for _, p := range problems {
		bySeverity[p.Severity]++
		variant := ""
		if p.Variant != "" {
			variant = " in the variant " + p.Variant
		}
		fmt.Fprintln(&out, plain(fmt.Sprintf("%s:%d:%d: %s%s: %s", name, p.Line, p.Column, p.Severity, variant, p.Message)))
	}
	if len(problems) > 0 {
		fmt.Fprintf(&out, "%s, %s.\n", count(bySeverity[rules.Error], "error"), count(bySeverity[rules.Warning], "warning"))
	} else if variants := scenario.Variants(); len(variants) > 0 {
		fmt.Fprintf(&out, "No problems, nor in the variants (%s).\n", plain(strings.Join(variants, ", ")))
	} else {
		out.WriteString("No problems.\n")
	}
	return out.String()
}

func openingDiagram(game rules.Game) string {
	diagram := game.Start(1).Diagram()
	if _, isBoard := game.(*salamamba.Game); isBoard {
		return strings.TrimRight(diagram, "\n") + "\n? face-down token   ! face-up token   T ~ o F obstacles   # wall   = passage   D door"
	}
	return diagram
}
