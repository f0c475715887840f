package tilemap

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"image"
	"strings"

	"coil/rules/message"
)

// odsBook is the content.xml of an OpenDocument spreadsheet.
type odsBook struct {
	Styles []odsStyle `xml:"automatic-styles>style"`
	Tables []*odsNode `xml:"body>spreadsheet>table"`
	styles map[string]odsStyle
}

type odsStyle struct {
	Name  string `xml:"name,attr"`
	Table struct {
		Display   string `xml:"display,attr"`
		Direction string `xml:"writing-mode,attr"`
	} `xml:"table-properties"`
	Cell struct {
		Fill string `xml:"background-color,attr"`
	} `xml:"table-cell-properties"`
}

// odsNode is a table or anything in it. Rows and columns may stand in groups and headers, nested to any depth.
type odsNode struct {
	XMLName      xml.Name
	Name         string     `xml:"name,attr"`
	Style        string     `xml:"style-name,attr"`
	CellStyle    string     `xml:"default-cell-style-name,attr"`
	Visibility   string     `xml:"visibility,attr"`
	Rows         int        `xml:"number-rows-repeated,attr"`
	Columns      int        `xml:"number-columns-repeated,attr"`
	SpansRows    int        `xml:"number-rows-spanned,attr"`
	SpansColumns int        `xml:"number-columns-spanned,attr"`
	Formula      string     `xml:"formula,attr"`
	Type         string     `xml:"value-type,attr"`
	String       string     `xml:"string-value,attr"`
	Number       string     `xml:"value,attr"`
	Paragraphs   []odsText  `xml:"p"`
	Headings     []odsText  `xml:"h"`
	Children     []*odsNode `xml:",any"`
}

// odsText is a paragraph, with the text of the spans, links and fields in it.
type odsText string

func (t *odsText) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	var text strings.Builder
	for depth := 0; depth >= 0; {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			depth--
		case xml.StartElement:
			switch token.Name.Local {
			case "s", "tab", "line-break":
				text.WriteByte(' ')
				depth++
			case "annotation", "note", "ruby-text", "frame": // they stand beside the text
				err = decoder.Skip()
			default:
				depth++
			}
		}
		if err != nil {
			return err
		}
	}
	*t = odsText(text.String())
	return nil
}

func (n *odsNode) text() string {
	var shown strings.Builder
	for _, paragraph := range append(n.Headings, n.Paragraphs...) {
		shown.WriteString(string(paragraph) + " ")
	}
	return cmp.Or(n.String, strings.TrimSpace(shown.String()), n.Number)
}

func openODS(archive *zip.Reader) (workbook, error) {
	if manifest, _ := unpackPart(part(archive, "META-INF/manifest.xml")); strings.Contains(manifest, "encryption-data") {
		return nil, message.Errorf("the spreadsheet is locked with a password: save a copy without one")
	}
	content, err := unpackPart(part(archive, "content.xml"))
	if err != nil {
		return nil, err
	}
	book := &odsBook{styles: map[string]odsStyle{}}
	if err := decodePart(content, book); err != nil {
		return nil, err
	}
	for _, style := range book.Styles {
		book.styles[style.Name] = style
	}
	return book, nil
}

func (b *odsBook) sheets() (sheets []Sheet) {
	for _, table := range b.Tables {
		sheets = append(sheets, Sheet{shortName(table.Name), b.styles[table.Style].Table.Display == "false"})
	}
	return sheets
}

func (b *odsBook) read(index int, into *sheetReader) error {
	table := b.Tables[index]
	into.rightToLeft = strings.HasPrefix(b.styles[table.Style].Table.Direction, "rl")
	return (&odsTable{sheetReader: into, styles: b.styles}).readGroup(table)
}

// odsTable is a table as it is read, from the top left.
type odsTable struct {
	*sheetReader
	styles       map[string]odsStyle
	columnStyles []string
	y            int
}

// odsRun cuts a run short once it is past the limit: files pad their sheets with a million empty rows.
func odsRun(repeat int) int { return min(max(repeat, 1), maxSide+1) }

func (n *odsNode) isHidden() bool { return n.Visibility == "collapse" || n.Visibility == "filter" }

func (t *odsTable) readGroup(group *odsNode) (err error) {
	for _, node := range group.Children {
		switch node.XMLName.Local {
		case "table-row-group", "table-header-rows", "table-rows", "table-column-group", "table-header-columns", "table-columns":
			err = t.readGroup(node)
		case "table-column":
			t.readColumn(node)
		case "table-row":
			err = t.readRow(node)
		case "shapes":
			t.hasDrawings = true
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *odsTable) readColumn(column *odsNode) {
	x, width := len(t.columnStyles), odsRun(column.Columns)
	if x >= maxSide {
		return
	}
	if column.isHidden() {
		t.hiddenColumns = append(t.hiddenColumns, area(image.Pt(x, 0), width, 1))
	}
	for range width {
		t.columnStyles = append(t.columnStyles, column.CellStyle)
	}
}

func (t *odsTable) readRow(row *odsNode) error {
	at, height := image.Pt(0, t.y), odsRun(row.Rows)
	t.y += height
	if row.isHidden() {
		t.hiddenRows = append(t.hiddenRows, area(at, 1, height))
	}
	for _, cell := range row.Children {
		cells := area(at, odsRun(cell.Columns), height)
		switch cell.XMLName.Local {
		case "table-cell":
			if err := t.readCell(cell, cells, row.CellStyle); err != nil {
				return err
			}
			at.X = cells.Max.X
		case "covered-table-cell": // whatever it holds lies under a merged cell
			at.X = cells.Max.X
		}
	}
	return nil
}

func (t *odsTable) readCell(cell *odsNode, cells image.Rectangle, rowStyle string) error {
	at, text := cells.Min, cell.text()
	style := cmp.Or(cell.Style, rowStyle)
	if style == "" && at.X < len(t.columnStyles) {
		style = t.columnStyles[at.X]
	}
	if isColour(t.styles[style].Cell.Fill) {
		t.coloured = append(t.coloured, at)
	}
	if cell.Formula != "" && cell.Type == "" && len(cell.Paragraphs) == 0 {
		t.uncalculated = append(t.uncalculated, at)
	}
	for _, child := range cell.Children {
		t.hasDrawings = t.hasDrawings || strings.Contains(child.XMLName.Space, ":drawing:")
	}
	if cell.SpansColumns > 1 || cell.SpansRows > 1 {
		cells.Max = cells.Max.Add(image.Pt(odsRun(cell.SpansColumns)-1, odsRun(cell.SpansRows)-1))
		t.merged = append(t.merged, cells)
		cells = area(at, 1, 1)
	}
	return t.fill(cells, text)
}
