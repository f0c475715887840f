package tilemap

import (
	"archive/zip"
	"bytes"
	"fmt"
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
		"bars":       " |T|\n~||wall\n",
		"markdown":   "| . | T | . |\n|---|:-:|---|\n| ~ |   | # |\n",
		"german":     ";Baum;\nWasser;Wiese;Mauer\n",
		"headings":   ",A,B,C\n1,,T,\n2,~,,#\n",
		"xlsx": xlsx(t, `<row><c r="B1" t="s"><v>0</v></c><c r="Z1"/></row>`+
			`<row><c t="s"><v>1</v></c><c r="C2" t="inlineStr"><is><t>#</t></is></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>`, "",
			`<si><t>T</t></si><si><r><t>wa</t></r><r><t>ter</t></r><rPh><t>mizu</t></rPh></si>`),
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

func TestTypedAndPastedCells(t *testing.T) {
	for file, want := range map[string]string{
		"1,1,1,\n1,0,1,\n0,0,0,\n0,0,0":       "TTT\nT.T\n...\n...\n",
		"1;1;1;\r\n1;0;1;\r\n":                "TTT\nT.T\n",
		"-1,-1,0\n":                           "..T\n",
		"T,~,\n#,o":                           "T~\n#o\n",
		"tree\nwater\nwall\nstone\n":          "T\n~\n#\no\n",
		"tree\t\t\nwater\t\t\n\t\t\nwall\t\t": "T..\n~..\n...\n#..\n",
		"tree\n\n\"deep water\"\n#\n":         "T\n.\n~\n#\n",
		"\twater\n":                           ".~\n",
		"10\n7\n10\n":                         ".\nT\n.\n",
		"tree water\nwall door\n":             "T~\n#D\n",
		"TooT\t\n.~~.\t\n":                    "TooT\n.~~.\n",
		"0110\n1111\n":                        ".TT.\nTTTT\n",
		"####\n#  #\n####\n":                  "####\n#..#\n####\n",
		"|..|\n|.~|\n":                        "T..T\nT.~T\n",
		".⛰️.\n...\n":                         ".T.\n...\n",
	} {
		m, err := ReadCells([]byte(file))
		require.NoError(t, err, file)
		assert.Equal(t, want, m.String(), file)
		assert.Empty(t, m.Warnings, file)
	}
}

func TestDoubtfulCellsAreNamed(t *testing.T) {
	for file, want := range map[string]string{
		"tree,watr\n":      `The cell B1 says "watr", which is no terrain`,
		"\"lava\"\nmoss\n": `The cell A2 says "moss"`,
		"lava\nice\n":      `The cell A1 says "lava"`,
		"lava\nmoss\n":     `"lava" was read as a row`,
		"...\n..\n":        "Row 2 is not as long",
		"T,~,\n#,o,\n":     "empty last column",
		"T,,\n#,o,\n":      "empty last column",
		"T,~\n,\n":         "ends with a row of empty cells",
		xlsx(t, `<row r="3"><c r="B3"><v>1</v></c></row>`, "", ""): "begin at B3",
		"A,B,C\nT,T,T\n":     "taken for headings",
		"T,\xe2\xee\xe4\xe0": "Line 1: The file's encoding",
	} {
		m, err := ReadCells([]byte(file))
		require.NoError(t, err, file)
		assert.Contains(t, fmt.Sprint(m.Warnings), want)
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
