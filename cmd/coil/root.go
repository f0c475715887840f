package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"coil/editor"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "coil",
		Short: help("A workbench for house rules in Salamamba and The Game of Serpent"),
		Long: help(`Coil is a workbench for house rules in Salamamba and The Game of Serpent:
draw a scenario, check it, playtest it, replay a real game and print the rules.

Start with "coil serve" and open the address that it prints.

SCENARIO is a file or the name of a built-in. The exit status is 0 when all is
well, 1 when the input has an error and 2 for a wrong call.`),
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addLanguageFlag(root)
	root.AddCommand(
		openCommand(),
		serveCommand(),
		inventCommand(),
		checkCommand(),
		tiledCommand(),
		ideaCommand(),
		schemaCommand(),
		replayCommand(),
		sheetCommand(),
		kitCommand(),
		publishCommand(),
		listCommand(),
		importCommand(),
		exportCommand(),
		backupCommand(),
		restoreCommand(),
		passwordCommand(),
		playCommand(),
		playtestCommand(),
		tuneCommand(),
		solveCommand(),
		analyzeCommand(),
		strengthCommand(),
	)
	return root
}

// release is set by the linker in the downloads.
var release string

// version is the release, or what the Go toolchain stamped into the binary: a tag or a commit. "go run" stamps neither.
func version() string {
	name := cmp.Or(release, "(devel)")
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		name = cmp.Or(info.Main.Version, name)
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" && name == "(devel)" {
				name = fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return fmt.Sprintf("%s, scenario format %d", name, editor.NewestFormat)
}
