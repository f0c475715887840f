package main

import (
	"github.com/spf13/cobra"

	"coil/editor"
	"coil/editor/kit"
)

func cellFlag(cmd *cobra.Command) *float64 {
	return cmd.Flags().Float64("cell", kit.DefaultCell, help("the side of a cell in the kit, in millimetres"))
}

func kitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "kit SCENARIO -o OUT.pdf",
		Short: help("Make a print-and-play kit: board, tokens, pieces, dice and log sheet"),
		Example: `  coil kit four-keys -o kit.pdf --paper letter --cell 22
  coil kit birthday.yaml -o new.pdf --only-new`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags, cell := addPrintFlags(cmd).withPaper(cmd), cellFlag(cmd)
	onlyNew := cmd.Flags().Bool("only-new", false, help("print only what the published box lacks"))
	parts := cmd.Flags().String("parts", "", help("print only some of: cover, board, track, tokens, pieces, figures, dice, counters, cards, terrain, log"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.extension() != ".pdf" {
			return wrongCall("the output's name must end in .pdf")
		}
		if err := kit.CheckCell(*cell); err != nil {
			return usageError{err}
		}
		var err error
		options := kit.Options{Paper: flags.paper, Cell: *cell, Variant: flags.variant, SaveInk: flags.saveInk, OnlyNew: *onlyNew, Language: chosenLanguage(cmd)}
		if options.Parts, err = kit.ParseParts(*parts); err != nil {
			return usageError{err}
		}
		var scenario *editor.Scenario
		scenario, options.Font, err = flags.read(cmd, args[0])
		if given, is := asCampaign(err); is {
			return writeCampaignKit(cmd, given, flags, options)
		} else if err != nil {
			return err
		}
		file, warnings, err := kit.PDFContext(cmd.Context(), scenario, options)
		if err != nil {
			return err
		}
		return flags.write(cmd, file, warnings)
	}
	return cmd
}
