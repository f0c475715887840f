package main

import (
	"errors"
	"regexp"
	"strconv"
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
	"[command]", "[flags]", "disable completion descriptions",
}

// translateHelp has every page of help follow --language.
func translateHelp(root *cobra.Command) {
	language := chosenLanguage(root)
	if language == nil || language == message.English {
		return
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		translateCobrasCommand(cmd, language)
	}
	show := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		translateCommand(cmd, language)
		show(cmd, args)
	})
}

// translateCobrasCommand rewrites what cobra says in the commands that it adds itself.
func translateCobrasCommand(cmd *cobra.Command, language *message.Language) {
	switch cmd.Name() {
	case "help":
		cmd.Long = language.Text(`"coil help COMMAND" says how to call a command.`)
		showTopic := cmd.Run
		cmd.Run = func(cmd *cobra.Command, args []string) {
			if _, _, err := cmd.Root().Find(args); err != nil {
				cmd.PrintErrln(say(cmd, "There is no help on {topic}.", message.Quote(strings.Join(args, " "))))
				args = nil
			}
			showTopic(cmd, args)
		}
	case "completion":
		cmd.Long = ""
		for _, shell := range cmd.Commands() {
			shell.Short = language.Text("Write the script with which {shell} completes Coil's commands", shell.Name())
			// The indented lines of cobra's text are what to type.
			typed := regexp.MustCompile(`(?m)^(\t|####).*$`).FindAllString(shell.Long, -1)
			shell.Long = language.Text("{summary}. To load it now, and for good:", shell.Short) + "\n\n" + strings.Join(typed, "\n")
		}
	}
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
	translate := strings.NewReplacer(pairs...).Replace
	useLine := "{{" + strconv.Quote(translate(cmd.UseLine())) + "}}"
	cmd.SetUsageTemplate(strings.ReplaceAll(translate(cmd.UsageTemplate()), "{{.UseLine}}", useLine))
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
	{regexp.MustCompile(`^unknown shorthand flag: (.*) in (.*)$`), "unknown shorthand flag: {letter} in {flags}"},
	{regexp.MustCompile(`^bad flag syntax: (.*)$`), "bad flag syntax: {flag}"},
	{regexp.MustCompile(`^accepts at most (\d+) arg\(s\), received (\d+)$`), "accepts at most {wanted} arg(s), received {given}"},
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
			message.Quote(invalid.GetValue()), message.Quote("--"+invalid.GetFlag().Name), sayWrongValue(invalid.Unwrap()))
	}
	if cause, suggestions, found := strings.Cut(err.Error(), "\n\nDid you mean this?\n"); found {
		return message.Join("\n", []any{sayWrongCall(errors.New(cause)), "", message.New("Did you mean this?"), suggestions})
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

// sayWrongValue puts strconv's complaints about a flag's value into plain words.
func sayWrongValue(err error) message.Message {
	number, isNumber := errors.AsType[*strconv.NumError](err)
	switch {
	case !isNumber:
		return message.Of(err)
	case errors.Is(err, strconv.ErrRange):
		return message.New("the number is too large")
	case number.Func == "ParseBool":
		return message.New("it must be true or false")
	case number.Func == "ParseFloat":
		return message.New("it must be a number, such as 0.75")
	case number.Func == "ParseUint":
		return message.New("it must be a whole number from 0")
	}
	return message.New("it must be a whole number")
}
