package main

import (
	"github.com/spf13/cobra"

	"coil/editor"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: help("Print the JSON Schema of scenario files"),
		Long: help(`Schema prints what a text editor needs to complete and check a scenario as you type.
Save it as coil.schema.json, and begin the scenario with the line

  # yaml-language-server: $schema=coil.schema.json`),
		Example: "  coil schema > coil.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(editor.Schema())
			return err
		},
	}
}
