package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"coil/content/languages"
	"coil/rules/message"
)

const languageFlagName = "language"

// languageFlag is --language, which every command has.
type languageFlag struct{ chosen *message.Language }

func addLanguageFlag(root *cobra.Command) {
	root.PersistentFlags().Var(&languageFlag{}, languageFlagName, help("the language to speak, such as de (default: en)"))
	// It fails only for an unknown flag.
	_ = root.RegisterFlagCompletionFunc(languageFlagName, cobra.FixedCompletions(languages.Tags(), cobra.ShellCompDirectiveNoFileComp))
}

// chooseLanguage reads --language ahead of the other flags, since cobra gives up at the first that is wrong.
func chooseLanguage(root *cobra.Command, args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.AddFlag(root.Flag(languageFlagName))
	flags.BoolP("help", "h", false, "")
	_ = flags.Parse(args) // cobra reports it
}

func (f *languageFlag) Type() string { return "tag" }

func (f *languageFlag) String() string {
	if f.chosen == nil {
		return ""
	}
	return f.chosen.Tag
}

func (f *languageFlag) Set(tag string) (err error) {
	f.chosen, err = languages.Get(tag)
	return err
}

// chosenLanguage is nil, which speaks English, unless --language was given.
func chosenLanguage(cmd *cobra.Command) *message.Language {
	if flag := cmd.Flag(languageFlagName); flag != nil {
		return flag.Value.(*languageFlag).chosen
	}
	return nil
}

// say gives a sentence in the command's language, fit for a terminal.
func say(cmd *cobra.Command, pattern message.Pattern, args ...any) string {
	return plain(chosenLanguage(cmd).Text(pattern, args...))
}

// printLines prints a line for each message.
func printLines(cmd *cobra.Command, lines ...message.Message) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(chosenLanguage(cmd).Say(line) + "\n")
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), plain(text.String()))
	return err
}

// printWarning tells of something on standard error. It is a message, or text that is in the command's language already.
func printWarning[T message.Message | string](cmd *cobra.Command, warning T) {
	cmd.PrintErrln(say(cmd, "warning: {warning}", warning))
}
