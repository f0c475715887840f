package main

import (
	"github.com/spf13/cobra"

	"coil/editor/kit"
)

func cellFlag(cmd *cobra.Command) *float64 {
	return cmd.Flags().Float64("cell", kit.DefaultCell, help("the side of a cell in the kit, in millimetres"))
}

func kitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "kit SCENARIO -o OUT.pdf",
		Short:             help("Make a print-and-play kit: board, tokens, pieces, dice and log sheet"),
		Example:           `  coil kit four-keys -o kit.pdf --paper letter --cell 22`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags, cell := addPrintFlags(cmd).withPaper(cmd), cellFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.extension() != ".pdf" {
			return wrongCall("the output's name must end in .pdf")
		}
		if err := kit.CheckCell(*cell); err != nil {
			return usageError{err}
		}
		scenario, font, err := flags.read(cmd, args[0])
		if err != nil {
			return err
		}
		file, warnings, err := kit.PDFContext(cmd.Context(), scenario, kit.Options{Paper: flags.paper, Cell: *cell, Variant: flags.variant, SaveInk: flags.saveInk, Language: chosenLanguage(cmd), Font: font})
		if err != nil {
			return err
		}
		return flags.write(cmd, file, warnings)
	}
	return cmd
}
