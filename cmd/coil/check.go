package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/editor/campaign"
	"coil/rules"
	"coil/rules/message"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check SCENARIO",
		Short: help("List what is wrong with a scenario and its variants"),
		Long: help(`Check lists all of a scenario's problems at once, from a misspelt key to a key
that lies behind its own door. The exit status is 1 for errors, but not for warnings.`),
		Example:           "  coil check four-keys\n  coil check brook.yaml --json\n  coil check three-chapters",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		scenario, err := readScenario(chosenLanguage(cmd), args[0])
		var problems []editor.Problem
		var report []message.Message
		switch given, isCampaign := asCampaign(err); {
		case isCampaign:
			c := given.open(cmd)
			if problems = campaign.Check(c); c.Err() == nil {
				report = campaignOutline(c)
			}
			report = append(report, problemLines(args[0], problems, func(p editor.Problem) string { return p.Variant }, nil)...)
		case err == nil:
			problems = editor.Check(scenario)
			report = checkReport(chosenLanguage(cmd), args[0], scenario, problems)
		case *asJSON:
			problems = []editor.Problem{{Severity: rules.Error, Line: 1, Column: 1, Message: err.Error(), Sentence: message.Of(err)}}
		default:
			return err
		}
		if *asJSON {
			err = printJSON(cmd, map[string]any{"problems": problems})
		} else {
			err = printLines(cmd, report...)
		}
		if err == nil && slices.ContainsFunc(problems, func(p editor.Problem) bool { return p.Severity == rules.Error }) {
			return errReported
		}
		return err
	}
	return cmd
}

func checkReport(language *message.Language, file string, scenario *editor.Scenario, problems []editor.Problem) (lines []message.Message) {
	if game, err := scenario.Rules(""); err == nil {
		lines = append(lines, message.Verbatim(scenario.Title+"\n"), message.Verbatim(openingDiagram(language, game)+"\n"))
	}
	var variants []string
	for _, key := range scenario.Variants() {
		variants = append(variants, variantAsTyped(scenario, key))
	}
	return append(lines, problemLines(file, problems, func(p editor.Problem) string { return variantAsTyped(scenario, p.Variant) }, variants)...)
}

// problemLines lists problems and counts them. variants are those that were checked too.
func problemLines(file string, problems []editor.Problem, variantOf func(editor.Problem) string, variants []string) (lines []message.Message) {
	bySeverity := map[rules.Severity]int{}
	for _, p := range problems {
		bySeverity[p.Severity]++
		place := fmt.Sprintf("%s:%d:%d", file, p.Line, p.Column)
		if p.Variant == "" {
			lines = append(lines, message.New("{place}: {severity, select, error {error} other {warning}}: {problem}", place, p.Severity, p.Sentence))
		} else {
			lines = append(lines, message.New("{place}: {severity, select, error {error} other {warning}} in the variant {variant}: {problem}",
				place, p.Severity, variantOf(p), p.Sentence))
		}
	}
	switch {
	case len(problems) > 0:
		return append(lines, message.New("{errors, plural, one {# error} other {# errors}}, {warnings, plural, one {# warning} other {# warnings}}.",
			bySeverity[rules.Error], bySeverity[rules.Warning]))
	case len(variants) > 0:
		return append(lines, message.New("No problems, nor in the variants ({variants}).", message.Join(", ", variants)))
	}
	return append(lines, message.New("No problems."))
}

// variantAsTyped is a variant's name, or the key that stands in the file if the name only spells that out.
func variantAsTyped(scenario *editor.Scenario, key string) string {
	name := scenario.VariantName(key)
	if name == message.Capital(message.Verbatim(strings.ReplaceAll(key, "-", " "))).String() {
		return key
	}
	return name
}

func openingDiagram(language *message.Language, game rules.Game) string {
	diagram := strings.TrimRight(language.Say(rules.SayDiagram(game.Start(1))), "\n")
	if legend := rules.Describe(game).Legend; !legend.IsZero() {
		diagram += "\n" + language.Say(legend)
	}
	return diagram
}
