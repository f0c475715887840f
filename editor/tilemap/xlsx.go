package tilemap

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"image"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"coil/rules/message"
)

// xlsxBook is an Excel workbook. Excelize reads its tabs, texts and styles. It holds all in memory, so it needs no closing.
type xlsxBook struct {
	file  *excelize.File
	tabs  []Sheet
	parts []string // the XML of each tab
	names []string // of the tabs, at full length
}

func openXLSX(src []byte, archive *zip.Reader) (workbook, error) {
	sheetParts, err := surveyXLSX(archive)
	if err != nil {
		return nil, err
	}
	// With both limits alike, nothing is unpacked to a temporary file.
	file, err := excelize.OpenReader(bytes.NewReader(src), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked, RawCellValue: true})
	if err != nil {
		return nil, errDamaged(err)
	}
	book := &xlsxBook{file: file}
	for _, tab := range file.WorkBook.Sheets.Sheet {
		if text, hasCells := sheetParts[tab.ID]; hasCells { // a chart has a tab too
			book.tabs = append(book.tabs, Sheet{shortName(tab.Name), tab.State != "" && tab.State != "visible"})
			book.parts, book.names = append(book.parts, text), append(book.names, tab.Name)
		}
	}
	return book, nil
}

// surveyXLSX refuses what would cost Excelize too much, and gives the XML of each worksheet by the ID of its tab.
func surveyXLSX(archive *zip.Reader) (map[string]string, error) {
	const mostTabsTimesLinks = 4 * maxSheets * maxSheets // Excelize compares each with each
	var size uint64
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return nil, errUnpacked
		}
	}
	worksheets, elements := map[string]string{}, map[string]int{}
	var links *zip.File
	total := len(archive.File)
	for _, file := range archive.File {
		text, err := unpackPart(file)
		if err != nil {
			return nil, err
		}
		name, root := partName(file), rootOf(text)
		if root == "worksheet" { // only the one that is read counts
			worksheets[name] = text
			continue
		}
		if strings.HasSuffix(name, "workbook.xml.rels") {
			links = file
		}
		elements[root] += xmlElements(text)
		if total += xmlElements(text); total > maxElements {
			return nil, errCrowded
		}
		if strings.EqualFold(path.Base(name), "sharedStrings.xml") {
			if err := checkSharedTexts(text); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case links == nil:
		return nil, errNoWorkbook
	case elements["workbook"]*elements["Relationships"] > mostTabsTimesLinks:
		return nil, errManySheets
	}
	return linkedParts(links, worksheets)
}

// checkSharedTexts bounds the texts that Excelize copies for each cell that has them.
func checkSharedTexts(text string) error {
	const longest = 256 << 10
	var shared struct {
		Texts []struct {
			XML string `xml:",innerxml"`
		} `xml:"si"`
	}
	if err := decodePart(text, &shared); err != nil {
		return err
	}
	for _, entry := range shared.Texts {
		if len(entry.XML) > longest {
			return message.Errorf("a cell holds more text than a spreadsheet program allows")
		}
	}
	return nil
}

func partName(file *zip.File) string { return strings.ReplaceAll(file.Name, `\`, "/") }

// rootOf is the name of an XML document's first element, or empty for any other part.
func rootOf(text string) string {
	decoder := xml.NewDecoder(strings.NewReader(text[:min(len(text), 16<<10)]))
	decoder.CharsetReader = keepCharset
	for {
		token, err := decoder.RawToken()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start.Name.Local
		}
	}
}

func linkedParts(links *zip.File, parts map[string]string) (map[string]string, error) {
	var list struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	text, err := unpackPart(links)
	if err == nil {
		err = decodePart(text, &list)
	}
	linked := map[string]string{}
	for _, link := range list.Links {
		name, isAbsolute := strings.CutPrefix(link.Target, "/")
		if !isAbsolute {
			name = path.Join(path.Dir(partName(links)), "..", name)
		}
		if strings.HasSuffix(link.Type, "/worksheet") {
			linked[link.ID] = parts[name]
		}
	}
	return linked, err
}

func (b *xlsxBook) sheets() []Sheet { return b.tabs }

func (b *xlsxBook) read(index int, into *sheetReader) error {
	var layout xlsxLayout
	if err := decodePart(b.parts[index], &layout); err != nil {
		return err
	}
	lastRow, err := layout.describe(into, b.hasColour)
	if err != nil {
		return err
	}
	rows, err := b.file.Rows(b.names[index])
	if err != nil {
		return message.Errorf("the sheet cannot be read under this name: give it a short one of letters and digits ({cause})", err)
	}
	for y := 0; y < lastRow && rows.Next(); y++ {
		texts, err := rows.Columns()
		if err != nil {
			return errDamaged(err)
		}
		for x, text := range texts {
			if err := into.fill(area(image.Pt(x, y), 1, 1), text); err != nil {
				return err
			}
		}
	}
	return nil
}

// hasColour tells whether a style fills its cells. GetStyle would not: it has no colours for a file without a theme.
func (b *xlsxBook) hasColour(style int) bool {
	styles := b.file.Styles
	if styles.CellXfs == nil || styles.Fills == nil || style < 0 || style >= len(styles.CellXfs.Xf) {
		return false
	}
	id := styles.CellXfs.Xf[style].FillID
	if id == nil || *id < 0 || *id >= len(styles.Fills.Fill) {
		return false
	}
	pattern := styles.Fills.Fill[*id].PatternFill
	if pattern == nil || pattern.PatternType == "none" || pattern.FgColor == nil {
		return styles.Fills.Fill[*id].GradientFill != nil
	}
	const themeWhite, paletteWhite = 0, 9
	switch colour := pattern.FgColor; {
	case colour.Theme != nil:
		return *colour.Theme != themeWhite || colour.Tint != 0
	case colour.RGB != "":
		return isColour(colour.RGB)
	default:
		return colour.Indexed != paletteWhite
	}
}
