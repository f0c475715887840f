package main

import (
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"coil/rules/message"
)

// help marks the text of a command or a flag for the catalogue. It is translated when help is shown.
func help(text message.Pattern) string { return string(text) }

// cobrasWords are what cobra puts into a page of help.
var cobrasWords = []message.Pattern{
	"Usage:", "Aliases:", "Examples:", "Available Commands:", "Global Flags:", "Flags:",
	"for more information about a command.", `Use "##to be followed by a command and by "for more information about a command."`,
	"Help about any command", "Generate the autocompletion script for the specified shell",
}

// translateHelp has every page of help follow --language.
func translateHelp(root *cobra.Command) {
	show := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		if language := chosenLanguage(cmd); language != nil && language != message.English {
			translateCommand(cmd, language)
		}
		show(cmd, args)
	})
}

func translateCommand(cmd *cobra.Command, language *message.Language) {
	translated := func(text string) string {
		if language.Messages[message.Pattern(text)] == "" { // and may be no pattern, as cobra's own are not
			return text
		}
		return language.Text(message.Pattern(text))
	}
	cmd.Short, cmd.Long = translated(cmd.Short), translated(cmd.Long)
	for _, child := range cmd.Commands() {
		child.Short = translated(child.Short)
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		switch flag.Name {
		case "help":
			flag.Usage = language.Text("help for {command}", cmd.Name())
		case "version":
			flag.Usage = language.Text("version for {command}", cmd.Name())
		default:
			flag.Usage = translated(flag.Usage)
		}
		// pflag would add the default in English.
		if flag.DefValue != "" && flag.DefValue != "0" && flag.DefValue != "false" && flag.DefValue != "[]" {
			flag.Usage = language.Text("{usage} (default {value})", flag.Usage, flag.DefValue)
			flag.Value, flag.DefValue = unset{flag.Value}, ""
		}
	})
	var pairs []string
	for _, words := range cobrasWords {
		pairs = append(pairs, message.English.Text(words), language.Text(words))
	}
	cmd.SetUsageTemplate(strings.NewReplacer(pairs...).Replace(cmd.UsageTemplate()))
}

// unset hides the type of a flag's value, so that pflag takes "" for having no default.
type unset struct{ pflag.Value }

// cobrasErrors has the wrong calls that cobra reports only as text.
var cobrasErrors = []struct {
	shape *regexp.Regexp
	says  message.Pattern
}{
	{regexp.MustCompile(`^accepts (\d+) arg\(s\), received (\d+)$`), "accepts {wanted} arg(s), received {given}"},
	{regexp.MustCompile(`^requires at least (\d+) arg\(s\), only received (\d+)$`), "requires at least {wanted} arg(s), only received {given}"},
	{regexp.MustCompile(`^required flag\(s\) (.*) not set$`), "required flag(s) {flags} not set"},
	{regexp.MustCompile(`^unknown command (".*") for (".*")$`), "unknown command {typed} for {command}"},
	{regexp.MustCompile(`^invalid argument (".*") for ("[^"]*")$`), "invalid argument {typed} for {command}"},
	{regexp.MustCompile(`^unknown flag: (.*)$`), "unknown flag: {flag}"},
	{regexp.MustCompile(`^flag needs an argument: (.*)$`), "flag needs an argument: {flag}"},
	{
		regexp.MustCompile(`^if any flags in the group \[(.*)\] are set none of the others can be; \[(.*)\] were all set$`),
		"if any flags in the group [{group}] are set none of the others can be; [{flags}] were all set",
	},
}

// sayWrongCall turns what cobra found wrong with a call into a message.
func sayWrongCall(err error) message.Message {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return message.New("invalid argument {typed} for {flag} flag: {cause}",
			message.Quote(invalid.GetValue()), message.Quote("--"+invalid.GetFlag().Name), invalid.Unwrap())
	}
	for _, known := range cobrasErrors {
		if parts := known.shape.FindStringSubmatch(err.Error()); parts != nil {
			args := make([]any, len(parts)-1)
			for i, part := range parts[1:] {
				args[i] = part
			}
			return message.New(known.says, args...)
		}
	}
	return message.Of(err)
}
