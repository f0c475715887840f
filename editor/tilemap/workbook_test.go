package tilemap

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	inMain   = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	linkKind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

func link(id, kind, target string) string {
	return fmt.Sprintf(`<Relationship Id=%q Type="%s/%s" Target=%q/>`, id, linkKind, kind, target)
}

func links(list string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + list + `</Relationships>`
}

// xlsxParts is a workbook whose first tab is a chart, and whose only sheet was once the seventh.
func xlsxParts(rows, afterRows, sharedTexts string) map[string]string {
	return map[string]string{
		"_rels/.rels":                links(link("w", "officeDocument", "xl/workbook.xml")),
		"xl/_rels/workbook.xml.rels": links(link("c", "chartsheet", "chartsheets/sheet1.xml") + link("s", "worksheet", "/xl/worksheets/sheet7.xml")),
		"xl/workbook.xml": `<workbook` + inMain + ` xmlns:r="` + linkKind + `"><sheets>` +
			`<sheet name="Chart" sheetId="1" r:id="c"/><sheet name="Map" sheetId="7" r:id="s"/></sheets></workbook>`,
		"xl/sharedStrings.xml":     `<sst` + inMain + `>` + sharedTexts + `</sst>`,
		"xl/worksheets/sheet7.xml": `<worksheet` + inMain + `><sheetData>` + rows + `</sheetData>` + afterRows + `</worksheet>`,
	}
}

func xlsx(t testing.TB, rows, afterRows, sharedTexts string) string {
	return zipped(t, xlsxParts(rows, afterRows, sharedTexts))
}

func ods(t testing.TB, rows string) string {
	return zipped(t, map[string]string{"content.xml": `<d><body><spreadsheet><table>` + rows + `</table></spreadsheet></body></d>`})
}

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	src, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return src
}

func TestAWorkbookReadsAsItLooks(t *testing.T) {
	const glade = "####\n~~oT\n~~T=\n...D\n"
	for name, want := range map[string]string{
		"moved-tab.xlsx": "~~\n", "merged.xlsx": "~~~T\n", "grouped-rows.ods": "##\n~~\nT.\n", "styled-cell.ods": "#T\n",
		"boards.xlsx": glade, "boards.ods": glade,
	} {
		m, err := ReadCells(fixture(t, name))
		require.NoError(t, err, name)
		assert.Equal(t, want, m.String(), name)
		assert.Empty(t, m.Warnings, name)
	}
}

func TestChoosingASheet(t *testing.T) {
	for _, name := range []string{"boards.xlsx", "boards.ods"} {
		t.Run(name, func(t *testing.T) {
			src := fixture(t, name)
			sheets, err := Sheets(src)
			require.NoError(t, err)
			assert.Equal(t, []Sheet{{"Empty", false}, {"Old", true}, {"Glade", false}, {"Лес", false}, {"Notes", false}}, sheets)

			for choice, want := range map[string]string{"": "Glade", "old": "Old", "2": "Old", "лес": "Лес"} {
				m, err := ReadSheet(src, choice)
				require.NoError(t, err)
				assert.Equal(t, want, m.Sheet)
			}
			for choice, want := range map[string]string{
				"Notes": `sheet "Notes": the cell A1 says`, "Empty": "no cells", "6": `there is no sheet "6": choose one of "Empty", "Old"`, "0": "no sheet",
			} {
				_, err := ReadSheet(src, choice)
				assert.ErrorContains(t, err, want)
			}

			m, err := ReadSheet(src, "Лес")
			require.NoError(t, err)
			assert.Equal(t, ".T.\n~~~\n", m.String())
			require.Len(t, m.Warnings, 5)
			for i, want := range []string{"Row 2 is hidden", "Column B is hidden", "C1 has a colour", "pictures or shapes", "right to left"} {
				assert.Contains(t, m.Warnings[i].String(), want)
			}
		})
	}
	_, err := ReadSheet([]byte("T,T"), "1")
	assert.ErrorContains(t, err, "only an .xlsx or .ods file")
}

func TestAFormulaWithoutItsResultIsNamed(t *testing.T) {
	for _, file := range []string{
		xlsx(t, `<row><c><f>B1</f></c><c t="str"><f>"T"</f><v>T</v></c></row>`, "", ""),
		ods(t, `<table-row><table-cell formula="of:=B1"/><table-cell value-type="string" string-value="T"/></table-row>`),
	} {
		m, err := ReadCells([]byte(file))
		require.NoError(t, err)
		assert.Equal(t, ".T\n", m.String())
		assert.Contains(t, fmt.Sprint(m.Warnings), "The formula in A1")
	}
}

func TestBadWorkbooksNameTheCause(t *testing.T) {
	const tree = `<row><c t="str"><v>T</v></c></row>`
	merged := func(ranges ...string) string {
		return `<mergeCells><mergeCell ref="` + strings.Join(ranges, `"/><mergeCell ref="`) + `"/></mergeCells>`
	}
	with := func(name, text string) string {
		parts := xlsxParts(tree, "", "")
		parts[name] = text
		return zipped(t, parts)
	}
	for _, c := range []struct{ file, want string }{
		{with("xl/worksheets/sheet7.xml", `<worksheet><sheetData>`+tree+`<row><c`), "damaged or cut off"},
		{with("xl/worksheets/sheet7.xml", ""), "damaged"},
		{with("xl/media/zeros.png", strings.Repeat("\x00", maxUnpacked)), "limit of 16 MiB"},
		{with("xl/styles.xml", "<styleSheet>"+strings.Repeat("<xf/>", maxElements)), "limit of 250000 elements"},
		{xlsx(t, strings.Repeat("<row/>", maxElements), "", ""), "limit of 250000 elements"},
		{xlsx(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, "", ""), "limit of 128 by 128"},
		{xlsx(t, tree, merged("A1:XFD1048576"), ""), "limit of 128 by 128"},
		{xlsx(t, tree, merged("A1:DX128", "A1:DX128"), ""), "merged cells overlap"},
		{xlsx(t, `<row r="2"/><row r="1"/>`, "", ""), "out of order"},
		{xlsx(t, `<row><c t="s"><v>0</v></c></row>`, "", "<si><t>"+strings.Repeat("a", 1<<20)+"</t></si>"), "more text than"},
		{ods(t, `<table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="1000000"><p>T</p></table-cell></table-row>`), "limit of 128 by 128"},
		{zipped(t, map[string]string{"content.xml": "<d><body><text/></body></d>"}), "not an .xlsx or .ods"},
		{zipped(t, map[string]string{"content.xml": "?", "META-INF/manifest.xml": "<encryption-data/>"}), "password"},
	} {
		_, err := ReadCells([]byte(c.file))
		assert.ErrorContains(t, err, c.want)
	}
}
