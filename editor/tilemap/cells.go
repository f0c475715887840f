package tilemap

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"coil/editor/plaintext"
	"coil/rules/salamamba"
)

// ReadCells reads a spreadsheet: pasted cells, a CSV or TSV file, or the first sheet of an .xlsx or .ods file.
// Lines of map signs without separators read too. An empty cell is ground.
func ReadCells(src []byte) (*Map, error) {
	if len(src) > MaxSize {
		return nil, errTooLarge
	}
	s, read := sheet{cells: map[image.Point]string{}}, (*sheet).readText
	if bytes.HasPrefix(src, []byte("PK\x03\x04")) {
		read = (*sheet).readWorkbook
	}
	if err := read(&s, src); err != nil {
		return nil, err
	}
	if s.size == (image.Point{}) {
		return nil, errors.New("there are no cells to read")
	}
	rows := make([][]Tile, s.size.Y)
	for y := range rows {
		for x := range s.size.X {
			rows[y] = append(rows[y], tileOf(s.cells[image.Pt(x, y)]))
		}
	}
	return newMap(rows), nil
}

func tileOf(text string) Tile {
	if text == "" {
		return Tile{ID: emptyID, Sign: "."}
	}
	sign, _ := terrainOf(text)
	return Tile{ID: strings.ToUpper(text), Sign: sign}
}

type sheet struct {
	cells map[image.Point]string
	size  image.Point
}

// put writes a cell, and extends the sheet to it.
func (s *sheet) put(x, y int, text string) error {
	if x < 0 || y < 0 || max(x, y) >= salamamba.MaxBoardSide {
		return errTooWide
	}
	text = shortName(strings.TrimSpace(text))
	text = strings.TrimSpace(norm.NFKC.String(plaintext.Straighten(text)))
	if _, isTerrain := terrainOf(text); len(strings.Fields(text)) > 2 || !isTerrain && len(strings.Fields(text)) > 1 {
		return fmt.Errorf("the cell %s says %.40q, which is no terrain: leave out titles and notes", salamamba.CellName(x, y), text)
	}
	s.cells[image.Pt(x, y)] = text
	s.size = image.Pt(max(s.size.X, x+1), max(s.size.Y, y+1))
	return nil
}

// codeFence comes along when cells are copied from a chat or a forum.
var codeFence = regexp.MustCompile("(?m)^ *```\\w* *$")

func (s *sheet) readText(src []byte) error {
	text, err := plaintext.Decode(src)
	if err != nil {
		return fmt.Errorf("%w: save the sheet as .csv, .xlsx or .ods", err)
	}
	// Excel may name the separator in a line of its own.
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(fold(first), "sep=") {
		text = rest
	}
	text = codeFence.ReplaceAllString(text, "")
	separator, err := separatorOf(text)
	if err != nil {
		return err
	}
	if separator == 0 {
		return s.readSigns(text)
	}
	if strings.Count(text, string(separator)) > salamamba.MaxBoardSide*salamamba.MaxBoardSide {
		return errTooWide
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for y := 0; ; y++ {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the cells cannot be read: %w", err)
		}
		if len(record) == 1 && strings.TrimSpace(record[0]) == "" {
			y--
			continue
		}
		for x, cell := range record {
			if err := s.put(x, y, cell); err != nil {
				return err
			}
		}
	}
}

// separatorOf is 0 for a text without one. No map sign is a separator, so counting tells them apart.
func separatorOf(text string) (rune, error) {
	var best rune
	most, tied := 0, false
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for _, separator := range "\t,;" {
		n := strings.Count(text, string(separator))
		if separator == '\t' && onlyTrailing(lines, "\t") {
			continue
		}
		tied = tied && n < most || n == most && n > 0
		if n > most {
			best, most = separator, n
		}
	}
	if tied {
		return 0, errors.New("the cells are parted by a mix of tabs, commas and semicolons: use one of them")
	}
	return best, nil
}

// onlyTrailing reports whether sign only ever stands at the end of lines that have several signs before it.
func onlyTrailing(lines []string, sign string) bool {
	several := false
	for _, line := range lines {
		line = strings.TrimRight(line, " "+sign)
		if strings.Contains(line, sign) {
			return false
		}
		several = several || len(line) > 1
	}
	return several
}

func (s *sheet) readSigns(text string) error {
	y := 0
	for line := range strings.Lines(text) {
		cells := strings.Fields(line)
		if len(cells) == 1 {
			cells = strings.SplitN(cells[0], "", salamamba.MaxBoardSide+1)
		}
		for x, cell := range cells {
			if err := s.put(x, y, cell); err != nil {
				return err
			}
		}
		y += min(len(cells), 1)
	}
	return nil
}
