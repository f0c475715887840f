package tilemap

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func zipped(t testing.TB, parts map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range parts {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(text))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func TestSpreadsheetsReadAlike(t *testing.T) {
	for name, file := range map[string]string{
		"pasted":     "\tT\t\n~\t\t#\n",
		"csv":        "\uFEFF,t,\r\n\"~\", ,#\r\n\r\n",
		"semicolons": "sep=;\n;Tree;ground\nWater;;walls",
		"utf-16":     inUTF16("\tT\t\r\n~\t\t#\r\n"),
		"fenced":     "```csv\n,Ｔ,\n~,,#\n```\n",
		"ragged":     ",T\n~,,#\n",
		"signs":      ".T.\t\n\n~ . #\n",
		"xlsx": zipped(t, map[string]string{
			"xl/sharedStrings.xml": `<sst><si><t>T</t></si><si><r><t>wa</t></r><r><t>ter</t></r></si></sst>`,
			"xl/worksheets/sheet1.xml": `<worksheet><sheetData><row><c r="B1" t="s"><v>0</v></c><c r="Z1"/></row>` +
				`<row><c r="A2" t="s"><v>1</v></c><c r="C2" t="inlineStr"><is><t>#</t></is></c></row></sheetData></worksheet>`,
		}),
		"ods": zipped(t, map[string]string{"content.xml": `<document><body><spreadsheet><table>` +
			`<table-row><table-cell/><table-cell><p>T</p></table-cell><table-cell number-columns-repeated="1000"/></table-row>` +
			`<table-row><table-cell><p>~</p></table-cell><table-cell/><table-cell><p>#</p></table-cell></table-row>` +
			`<table-row number-rows-repeated="1048000"><table-cell/></table-row></table></spreadsheet></body></document>`}),
	} {
		m, err := ReadCells([]byte(file))
		require.NoError(t, err, name)
		assert.Equal(t, ".T.\n~.#\n", m.String(), name)
	}
}

func TestCellsOfOnesOwnAreListedForTheLegend(t *testing.T) {
	m, err := ReadCells([]byte("0,0,x\n0,X,0\n"))
	require.NoError(t, err)
	assert.Equal(t, []Tile{{ID: "0", Count: 4, Sign: "."}, {ID: "X", Count: 2, Sign: "T"}}, m.Tiles)
}

func TestBadCellsNameTheCause(t *testing.T) {
	for want, file := range map[string]string{
		"no cells":           "\n \n",
		"cell A1 says":       "My first map\nT,T\n",
		"a mix of":           "T,T\nT;T\n",
		"limit of 128":       strings.Repeat("T,", 200),
		"not an .xlsx or":    zipped(t, map[string]string{"photo.png": ""}),
		"sheet is damaged: ": "PK\x03\x04",
	} {
		_, err := ReadCells([]byte(file))
		require.ErrorContains(t, err, want)
	}
}

func TestAFileOfCountlessElementsIsRefusedUnread(t *testing.T) {
	for _, file := range []string{
		"<map>" + strings.Repeat("<a/>", maxElements) + "</map>",
		`{"layers":[` + strings.Repeat("{},", maxElements) + "{},{}]}",
	} {
		_, err := ReadTiled([]byte(file))
		require.ErrorIs(t, err, errCrowded)
	}
	_, err := ReadCells([]byte(zipped(t, map[string]string{"content.xml": strings.Repeat("<c/>", maxElements+1)})))
	require.ErrorIs(t, err, errCrowded)

	layer := `{"data": [` + strings.Repeat("1, ", 128*128-1) + "1]}"
	m, err := ReadTiled([]byte(`{"width":128,"height":128,"layers":[` + strings.Repeat(layer+",", 16) + layer + "]}"))
	require.NoError(t, err, "a layer's tiles do not count")
	assert.Equal(t, 128, m.Width())
}

func TestALongCellIsCutShort(t *testing.T) {
	m, err := ReadCells([]byte(strings.Repeat("a", 5000) + ","))
	require.NoError(t, err)
	assert.Len(t, m.Tiles[0].ID, longestName)
}
