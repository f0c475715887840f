package tilemap

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"coil/rules/salamamba"
)

// readWorkbook reads the filled cells of the first sheet. Both formats are zipped XML.
func (s *sheet) readWorkbook(src []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(src), int64(len(src)))
	if err != nil {
		return fmt.Errorf("the spreadsheet is damaged: %w", err)
	}
	if _, err := fs.Stat(archive, "content.xml"); err == nil {
		return s.readODS(archive)
	}
	return s.readXLSX(archive)
}

func readPart(archive *zip.Reader, name string, into any) error {
	file, err := archive.Open(name)
	if err != nil {
		return fmt.Errorf("this is not an .xlsx or .ods spreadsheet: %w", err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxUnpacked+1))
	if len(data) > maxUnpacked {
		return errUnpacked
	}
	if xmlElements(string(data)) > maxElements {
		return errCrowded
	}
	if err := errors.Join(err, xml.Unmarshal(data, into)); err != nil {
		return fmt.Errorf("the spreadsheet is damaged: %w", err)
	}
	return nil
}

type xlsxText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t xlsxText) String() string { return t.Plain + strings.Join(t.Runs, "") }

func (s *sheet) readXLSX(archive *zip.Reader) error {
	var shared struct {
		Texts []xlsxText `xml:"si"`
	}
	var first struct {
		Cells []struct {
			Name   string   `xml:"r,attr"`
			Type   string   `xml:"t,attr"`
			Value  string   `xml:"v"`
			Inline xlsxText `xml:"is"`
		} `xml:"sheetData>row>c"`
	}
	if err := readPart(archive, "xl/sharedStrings.xml", &shared); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := readPart(archive, "xl/worksheets/sheet1.xml", &first); err != nil {
		return err
	}
	for _, cell := range first.Cells {
		text := cell.Value + cell.Inline.String()
		if i, err := strconv.Atoi(text); cell.Type == "s" && err == nil && i >= 0 && i < len(shared.Texts) {
			text = shared.Texts[i].String()
		}
		if text == "" {
			continue
		}
		x, y, ok := salamamba.ParseCell(cell.Name)
		if !ok {
			return errors.New("the spreadsheet does not name its cells: save it as .csv")
		}
		if err := s.put(x, y, text); err != nil {
			return err
		}
	}
	return nil
}

type odsRow struct {
	Repeat int `xml:"number-rows-repeated,attr"`
	Cells  []struct {
		Repeat int    `xml:"number-columns-repeated,attr"`
		Text   string `xml:"p"`
	} `xml:",any"`
}

func (s *sheet) readODS(archive *zip.Reader) error {
	var content struct {
		Tables []struct {
			Rows []odsRow `xml:"table-row"`
		} `xml:"body>spreadsheet>table"`
	}
	if err := readPart(archive, "content.xml", &content); err != nil || len(content.Tables) == 0 {
		return err
	}
	y := 0
	for _, row := range content.Tables[0].Rows {
		x, height := 0, odsRun(row.Repeat)
		for _, cell := range row.Cells {
			width := odsRun(cell.Repeat)
			for i := 0; cell.Text != "" && i < width*height; i++ {
				if err := s.put(x+i%width, y+i/width, cell.Text); err != nil {
					return err
				}
			}
			x += width
		}
		y += height
	}
	return nil
}

// odsRun cuts a run short once it is past the limit: files pad their sheets with a million empty rows.
func odsRun(repeat int) int { return min(max(repeat, 1), salamamba.MaxBoardSide+1) }
