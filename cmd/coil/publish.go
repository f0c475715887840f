package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
)

func publishCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:               "publish SCENARIO -o FOLDER",
		Short:             "Write a scenario's page, PDFs and file into a folder that any web host can serve",
		Example:           `  coil publish brook.yaml -o site --length full`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags, length, cell := addPrintFlags(cmd), lengthFlag(cmd), cellFlag(cmd)
	cmd.Flags().BoolVar(&replace, "replace", false, "replace files of the same names in the folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options := sheet.Options{Variant: flags.variant, SaveInk: flags.saveInk}
		if options.Length, err = sheet.ParseLength(*length); err != nil {
			return usageError{err}
		}
		if err := kit.CheckCell(*cell); err != nil {
			return usageError{err}
		}
		scenario, font, err := flags.read(args[0])
		if err != nil {
			return err
		}
		options.Font = font
		files, warnings, err := publish.Files(scenario, scenario.YAML(), options, *cell)
		if err != nil {
			return err
		}
		if err := writeFolder(flags.output, files, replace); err != nil {
			return err
		}
		return flags.report(cmd, warnings)
	}
	return cmd
}

func writeFolder(folder string, files []publish.File, replace bool) error {
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Lstat(path); err == nil && !replace {
			return fmt.Errorf("%s is there already, so nothing was written: choose another folder, or add --replace", path)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil { //nolint:gosec // a web server must be able to read it
		return fileError("make the folder", folder, err)
	}
	for _, file := range files {
		if err := writeOutput(filepath.Join(folder, file.Name), func(w io.Writer) error { _, err := w.Write(file.Data); return err }); err != nil {
			return err
		}
	}
	return nil
}
