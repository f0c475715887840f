package tilemap

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/rules/salamamba"
)

// fuzz holds a reader to its promise: an error, or a rectangle of map signs within the limit.
func fuzz(f *testing.F, read func([]byte) (*Map, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := read(file)
		if err != nil {
			return
		}
		require.Positive(t, m.Width())
		require.LessOrEqual(t, max(m.Width(), m.Height()), salamamba.MaxBoardSide)
		for row := range strings.Lines(m.String()) {
			require.Len(t, row, m.Width()+1)
			require.Equal(t, "\n", strings.TrimLeft(row, ".T~oF#=D_"))
		}
	})
}

func FuzzTiled(f *testing.F) {
	fuzz(f, ReadTiled,
		tmx(`<group><layer name="water"><data encoding="csv">1,1,2,1,2,0</data></layer></group>`),
		tmx(`<layer><data encoding="base64" compression="zlib">`+packed(f, "zlib", []uint32{1, 1, 2, 1, 2, 1})+`</data></layer>`),
		`<map infinite="1"><layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,1</chunk></data></layer></map>`,
		`{"width":2,"height":1,"tilesets":[{"firstgid":1,"tiles":[{"id":1,"type":"wall"}]}],"layers":[{"data":[1,2]}]}`,
		`{"infinite":true,"layers":[{"chunks":[{"x":9223372036854775807,"y":-16,"width":2,"height":1,"data":[1,1]}]}]}`,
	)
}

func FuzzCells(f *testing.F) {
	fuzz(f, ReadCells, "\tT\t\n~\t\t#\n", "sep=;\n;Tree;\"x\"\n", "```\n.T.\n~ . #\n```", inUTF16(",T\n"),
		xlsx(f, `<row><c r="B1"><v>0</v></c></row>`, `<mergeCells><mergeCell ref="B1:C2"/></mergeCells>`, ""),
		zipped(f, map[string]string{"content.xml": `<d><body><spreadsheet><table><table-row><c><p>T</p></c></table-row></table></spreadsheet></body></d>`}),
	)
}
