package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor/tilemap"
)

func tiledCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tiled MAP",
		Short: "Turn a Tiled map or a spreadsheet into a board section",
		Long: `Tiled prints a map (.tmx or .tmj) or a spreadsheet (.csv, .tsv, .xlsx or .ods) as a
section to paste into a scenario. It guesses each tile's terrain from its class or
its layer's name. Failing that, the most frequent tile is ground and the others are
trees. The guesses are listed, and --tile corrects them.`,
		Example: "  coil tiled glade.tmx --tile 47=water --tile empty=ground",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	legend := cmd.Flags().StringSlice("tile", nil, "say which terrain a tile is, as `ID=TERRAIN`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		m, err := readTilemap(args[0])
		if err != nil {
			return err
		}
		for _, entry := range *legend {
			id, terrain, _ := strings.Cut(entry, "=")
			if err := m.Assign(id, terrain); err != nil {
				return usageErrorf("--tile %s: %w", entry, err)
			}
		}
		if *asJSON {
			return printJSON(cmd, map[string]any{"width": m.Width(), "height": m.Height(), "map": m.String(), "tiles": m.Tiles})
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), sectionText(m))
		return err
	}
	return cmd
}

func readTilemap(path string) (*tilemap.Map, error) {
	source, err := readFile(path, tilemap.MaxSize)
	if err != nil {
		return nil, err
	}
	read := tilemap.ReadTiled
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".ods"}, strings.ToLower(filepath.Ext(path))) {
		read = tilemap.ReadCells
	}
	m, err := read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

func sectionText(m *tilemap.Map) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# %d by %d cells\n", m.Width(), m.Height())
	for _, tile := range m.Tiles {
		name := strings.Join(strings.Fields(tile.ID+" "+tile.Name), " ")
		fmt.Fprintf(&out, "# %s is tile %s (%s)\n", tile.Sign, plain(name), count(tile.Count, "cell"))
	}
	out.WriteString("map: |\n")
	for row := range strings.Lines(m.String()) {
		out.WriteString("  " + row)
	}
	return out.String()
}
