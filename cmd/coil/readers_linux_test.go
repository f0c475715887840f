package main

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/tilemap"
	"coil/replay/record"
)

// padded repeats a piece between two others, to just below a size.
func padded(size int, before, piece, after string) string {
	return before + strings.Repeat(piece, (size-len(before)-len(after))/len(piece)) + after
}

// albumOf is a scenario with six pictures, to just below a size.
func albumOf(b *testing.B, size int) string {
	var picture bytes.Buffer
	require.NoError(b, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	picture.Write(make([]byte, (size/6-1000)*3/4))
	file := "format: 1\ngame: serpent\ntitle: Album\nimages:\n"
	for i := range 6 {
		file += fmt.Sprintf("  p%d: data:image/png;base64,%s\n", i, base64.StdEncoding.EncodeToString(picture.Bytes()))
	}
	return file
}

// workbookWith is one of the map reader's test files with a part replaced.
func workbookWith(b *testing.B, name, part, text string) string {
	original, err := zip.OpenReader("../../editor/tilemap/testdata/" + name)
	require.NoError(b, err)
	defer func() { require.NoError(b, original.Close()) }()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range original.File {
		if file.Name != part {
			require.NoError(b, archive.Copy(file))
		}
	}
	w, err := archive.Create(part)
	require.NoError(b, err)
	_, err = w.Write([]byte(text))
	require.NoError(b, err)
	require.NoError(b, archive.Close())
	return out.String()
}

// BenchmarkReaders gives a real process the files that cost each reader most, just below its limits,
// and reports the peak of its resident memory.
func BenchmarkReaders(b *testing.B) {
	const (
		scenario = "format: 1\ngame: serpent\ntitle: T\n"
		game     = "[Scenario \"serpent\"]\n1. 6 enter"
		tmx      = `<map width="128" height="128"`
		sheet    = `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		table    = "<d><body><spreadsheet><table"
		elements = 249_000
		unpacked = 16<<20 - 100_000
	)
	layer := `<layer><data encoding="csv">` + strings.Repeat("1,", 128*128) + "</data></layer>"
	commands := map[string]string{".yaml": "check", ".coil": "replay", ".tmx": "tiled", ".tmj": "tiled", ".csv": "tiled", ".xlsx": "tiled", ".ods": "tiled"}
	for _, c := range []struct {
		name string
		file func() string
	}{
		{"pictures.yaml", func() string { return albumOf(b, editor.MaxFileSize) }},
		{"values.yaml", func() string { return scenario + "marks: {" + strings.Repeat("a: b, ", elements) + "}" }},
		{"keys.yaml", func() string { return padded(editor.MaxSize, scenario+"marks: {", "a,", "}") }},
		{"comments.yaml", func() string { return padded(editor.MaxSize, scenario, "#\n", "") }},
		{"gaps.yaml", func() string { return padded(editor.MaxSize, scenario, "#\n\n", "") }},
		{"carried.coil", func() string { return game + "\n| " + strings.ReplaceAll(albumOf(b, editor.MaxFileSize), "\n", "\n| ") }},
		{"words.coil", func() string { return padded(record.MaxSize, game, ";"+strings.Repeat(" a", 9999), "") }},
		{"actions.coil", func() string { return padded(record.MaxSize, game, ";a a a a a", "") }},
		{"lines.coil", func() string { return padded(record.MaxSize, game+" {", "\n", "}") }},
		{"tags.coil", func() string { return padded(record.MaxSize, "", "[a b]", game) }},
		{"layers.tmx", func() string { return padded(tilemap.MaxSize, tmx+">", layer, "</map>") }},
		{"elements.tmx", func() string { return tmx + ">" + layer + strings.Repeat("<layer/>", elements) + "</map>" }},
		{"attributes.tmx", func() string { return tmx + strings.Repeat(` a=""`, 4*elements) + ">" + layer + "</map>" }},
		{"tilesets.tmj", func() string { return `{"width":1,"height":1,"tilesets":[` + strings.Repeat("{},", elements) + "{}]}" }},
		{"cells.csv", func() string { return strings.Repeat(strings.Repeat(strings.Repeat("a", 630)+",", 127)+"T\n", 128) }},
		{"signs.csv", func() string { return padded(tilemap.MaxSize, "", "a ", "") }},
		{"cells.xlsx", func() string {
			return workbookWith(b, "merged.xlsx", "xl/worksheets/sheet1.xml", sheet+"><sheetData><row><c><v>1</v></c>"+strings.Repeat("<c/>", elements)+"</row></sheetData></worksheet>")
		}},
		{"texts.xlsx", func() string {
			return workbookWith(b, "merged.xlsx", "xl/sharedStrings.xml", padded(unpacked, strings.Replace(sheet, "worksheet", "sst", 1)+">", "<si><t>"+strings.Repeat("a", 120)+"</t></si>", "</sst>"))
		}},
		{"attributes.xlsx", func() string {
			return workbookWith(b, "merged.xlsx", "xl/worksheets/sheet1.xml", sheet+"><sheetData><row"+strings.Repeat(` a=""`, 4*elements)+"><c><v>1</v></c></row></sheetData></worksheet>")
		}},
		{"cells.ods", func() string {
			return workbookWith(b, "styled-cell.ods", "content.xml", table+"><table-row>"+strings.Repeat("<table-cell/>", elements)+"</table-row></table></spreadsheet></body></d>")
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), c.name)
			require.NoError(b, os.WriteFile(path, []byte(c.file()), 0o600))
			binary, err := os.Executable()
			require.NoError(b, err)
			// A child's peak starts at its parent's, so that is brought down first.
			debug.FreeOSMemory()
			require.NoError(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0o600))
			for b.Loop() {
				process := coilProcess(b, binary, commands[filepath.Ext(path)], path)
				said, _ := process.CombinedOutput()
				require.Contains(b, []int{0, statusBadInput}, process.ProcessState.ExitCode(), "%.300s", said)
				peak := float64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
				b.ReportMetric(peak, "peak-MB")
				assert.Less(b, peak, 400.0)
			}
		})
	}
}
