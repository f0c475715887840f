package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor/tilemap"
	"coil/rules/message"
)

func tiledCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tiled MAP",
		Short: help("Turn a Tiled map or a spreadsheet into a board section"),
		Long: help(`Tiled prints a map (.tmx or .tmj) or a spreadsheet (.csv, .tsv, .xlsx or .ods) as a
section to paste into a scenario. It guesses each tile's terrain from its class or
its layer's name. Failing that, the most frequent tile is ground and the others are
trees. The guesses are listed, and --tile corrects them. Whatever was left out is
named in a warning.`),
		Example: "  coil tiled glade.tmx --tile 47=water --tile empty=ground\n  coil tiled boards.xlsx --sheet Marsh",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	legend := cmd.Flags().StringSlice("tile", nil, help("say which terrain a tile is, as `ID=TERRAIN`"))
	sheet := cmd.Flags().String("sheet", "", help("the `NAME` or number of a workbook's sheet (default: the first visible one)"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		m, err := readTilemap(args[0], *sheet)
		if err != nil {
			return err
		}
		for _, entry := range *legend {
			id, terrain, _ := strings.Cut(entry, "=")
			if err := m.Assign(id, terrain); err != nil {
				return wrongCall("--tile {entry}: {cause}", entry, err)
			}
		}
		if *asJSON {
			return printJSON(cmd, importedSection{m.Height(), m.String(), m.Tiles, m.Width(), m.Warnings, m.Sheet, m.Sheets})
		}
		for _, warning := range m.Warnings {
			printWarning(cmd, warning)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), sectionText(cmd, m))
		return err
	}
	return cmd
}

type importedSection struct {
	Height   int               `json:"height"`
	Map      string            `json:"map"`
	Tiles    []tilemap.Tile    `json:"tiles"`
	Width    int               `json:"width"`
	Warnings []message.Message `json:"warnings"`
	Sheet    string            `json:"sheet,omitempty"`
	Sheets   []tilemap.Sheet   `json:"sheets,omitempty"`
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func readTilemap(path, sheet string) (m *tilemap.Map, err error) {
	source, err := readFile(path, tilemap.MaxSize)
	if err != nil {
		return nil, err
	}
	if sheet != "" || hasExtension(path, ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods") && !tilemap.IsTiled(source) {
		m, err = tilemap.ReadSheet(source, sheet)
	} else {
		m, err = tilemap.ReadTiledWith(source, func(tileset string) ([]byte, error) { return readTileset(filepath.Dir(path), tileset) })
	}
	if err != nil {
		return nil, message.Errorf("{path}: {cause}", path, err)
	}
	return m, nil
}

// readTileset follows a path from a map, which may be anybody's, only to a plain file with a tileset's name.
func readTileset(folder, path string) ([]byte, error) {
	if !filepath.IsLocal(strings.ReplaceAll(path, "../", "")) || !hasExtension(path, ".tsx", ".tsj", ".json", ".xml") {
		return nil, fs.ErrInvalid
	}
	path = filepath.Join(folder, path)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	return readFile(path, tilemap.MaxSize)
}

func sectionText(cmd *cobra.Command, m *tilemap.Map) string {
	var out strings.Builder
	comment := func(pattern message.Pattern, args ...any) { out.WriteString("# " + say(cmd, pattern, args...) + "\n") }
	comment("{width} by {height} cells", m.Width(), m.Height())
	if len(m.Sheets) > 1 {
		comment("This is the sheet {name}, one of {count}. --sheet chooses another.", message.Quote(m.Sheet), len(m.Sheets))
	}
	for _, tile := range m.Tiles {
		name := strings.Join(strings.Fields(tile.ID+" "+tile.Name), " ")
		comment("{sign} is tile {name} ({count, plural, one {# cell} other {# cells}})", tile.Sign, name, tile.Count)
	}
	out.WriteString("map: |\n")
	for row := range strings.Lines(m.String()) {
		out.WriteString("  " + row)
	}
	return out.String()
}
