package main

import (
	"os"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/rules/message"
)

func publishCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:               "publish SCENARIO -o FOLDER",
		Short:             help("Write a scenario's page, PDFs and file into a folder that any web host can serve"),
		Example:           "  coil publish brook.yaml -o site --length full\n  coil publish three-chapters -o story",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags, length, cell := addPrintFlags(cmd), lengthFlag(cmd), cellFlag(cmd)
	flags.output.holds(publish.Index, publish.Scenario, publish.RulesA4, publish.RulesLetter, publish.KitA4, publish.KitLetter)
	flags.output.mayReplaceArgument(publish.Scenario)
	flags.output.mayReplaceArgument(publish.Campaign)
	cmd.Flags().BoolVar(&replace, "replace", false, help("replace files of the same names in the folder"))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options := sheet.Options{Variant: flags.variant, SaveInk: flags.saveInk, Language: chosenLanguage(cmd)}
		if options.Length, err = sheet.ParseLength(*length); err != nil {
			return usageError{err}
		}
		if err := kit.CheckCell(*cell); err != nil {
			return usageError{err}
		}
		var scenario *editor.Scenario
		scenario, options.Font, err = flags.read(cmd, args[0])
		given, isCampaign := asCampaign(err)
		if isCampaign {
			flags.output.holds(publish.Index, publish.Campaign, publish.RulesA4, publish.RulesLetter, publish.FoldA4, publish.FoldLetter, publish.KitA4, publish.KitLetter)
			err = checkOutputs(cmd)
		}
		if err == nil && !replace {
			err = checkUnused(flags.output)
		}
		var files []publish.File
		var warnings []string
		switch {
		case err != nil:
		case isCampaign:
			files, warnings, err = publishCampaign(cmd, given, options, *cell)
		default:
			files, warnings, err = publish.FilesContext(cmd.Context(), scenario, scenario.YAML(), options, *cell)
		}
		if err != nil {
			return err
		}
		byName := map[string][]byte{}
		for _, file := range files {
			byName[file.Name] = file.Data
		}
		if err := flags.output.writeFolder(byName); err != nil {
			return err
		}
		return flags.report(cmd, warnings)
	}
	return cmd
}

func checkUnused(folder *output) error {
	for _, name := range folder.names {
		if _, err := os.Lstat(folder.inFolder(name)); err == nil {
			return message.Errorf("{path} is there already, so nothing was written: choose another folder, or add --replace", folder.inFolder(name))
		}
	}
	return nil
}
