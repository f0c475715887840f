package tilemap

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"coil/rules/message"
)

// Sheet is a tab of a workbook.
type Sheet struct {
	Name   string `json:"name"`
	Hidden bool   `json:"hidden"`
}

// Sheets lists the tabs of an .xlsx or .ods file in their order. Any other file has none.
func Sheets(src []byte) ([]Sheet, error) {
	book, err := openWorkbook(src)
	if err != nil || book == nil {
		return nil, err
	}
	return book.sheets(), nil
}

type workbook interface {
	sheets() []Sheet
	read(index int, into *sheetReader) error
}

var errNoWorkbook = message.Errorf("this is not an .xlsx or .ods spreadsheet")

func errDamaged(cause error) error {
	return message.Errorf("the spreadsheet is damaged: {cause}", cause)
}

// openWorkbook is nil for a file that is not a zip archive, as both formats are.
func openWorkbook(src []byte) (book workbook, err error) {
	if len(src) > MaxSize {
		return nil, errTooLarge
	}
	if !bytes.HasPrefix(src, []byte("PK\x03\x04")) {
		return nil, nil
	}
	archive, err := zip.NewReader(bytes.NewReader(src), int64(len(src)))
	if err != nil {
		return nil, errDamaged(err)
	}
	if part(archive, "content.xml") != nil {
		book, err = openODS(archive)
	} else {
		book, err = openXLSX(src, archive)
	}
	switch {
	case err != nil:
		return nil, err
	case len(book.sheets()) == 0:
		return nil, errNoWorkbook
	case len(book.sheets()) > maxSheets:
		return nil, errManySheets
	}
	return book, nil
}

func part(archive *zip.Reader, name string) *zip.File {
	if i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == name }); i >= 0 {
		return archive.File[i]
	}
	return nil
}

// unpackPart trusts the size that the archive states, because archive/zip fails as soon as a part outgrows it.
func unpackPart(file *zip.File) (string, error) {
	if file == nil {
		return "", errNoWorkbook
	}
	if file.UncompressedSize64 > maxUnpacked {
		return "", errUnpacked
	}
	reader, err := file.Open()
	if err != nil {
		return "", errDamaged(err)
	}
	defer func() { _ = reader.Close() }()
	var text strings.Builder
	text.Grow(int(file.UncompressedSize64))
	if _, err := io.Copy(&text, io.LimitReader(reader, maxUnpacked+1)); err != nil {
		return "", errDamaged(err)
	}
	return text.String(), nil
}

func decodePart(text string, into any) error {
	if xmlElements(text) > maxElements {
		return errCrowded
	}
	if err := decodeXML(text, into); err != nil {
		return errDamaged(err)
	}
	return nil
}

func readWorkbook(book workbook, choice string) (*Map, error) {
	sheets := book.sheets()
	candidates, err := choose(sheets, choice)
	if err != nil {
		return nil, err
	}
	for n, index := range candidates {
		r := &sheetReader{grid: newGrid()}
		var m *Map
		if err = book.read(index, r); err == nil {
			m, err = r.finish()
		}
		switch {
		case err == nil:
			m.Sheet, m.Sheets = sheets[index].Name, sheets
			return m, nil
		case errors.Is(err, errNoCells) && n+1 < len(candidates):
		case len(sheets) > 1:
			return nil, message.Errorf("sheet {name}: {cause} (the sheets are {sheets})", message.Quote(sheets[index].Name), err, listed(sheets))
		}
	}
	return nil, err
}

// choose gives the sheets to try in turn: the one that was asked for, or else the first few that are visible.
func choose(sheets []Sheet, choice string) (indexes []int, err error) {
	const mostTried = 3
	if choice == "" {
		for i, sheet := range sheets {
			if !sheet.Hidden && len(indexes) < mostTried {
				indexes = append(indexes, i)
			}
		}
		if len(indexes) == 0 {
			return nil, message.Errorf("every sheet is hidden: choose one of {sheets}", listed(sheets))
		}
		return indexes, nil
	}
	index := slices.IndexFunc(sheets, func(sheet Sheet) bool { return sheet.Name == choice })
	if index < 0 {
		index = slices.IndexFunc(sheets, func(sheet Sheet) bool { return fold(sheet.Name) == fold(choice) })
	}
	if number, err := strconv.Atoi(choice); index < 0 && err == nil && number <= len(sheets) {
		index = number - 1
	}
	if index < 0 {
		return nil, message.Errorf("there is no sheet {choice}: choose one of {sheets}", message.Quote(choice), listed(sheets))
	}
	return []int{index}, nil
}

func listed(sheets []Sheet) message.Message {
	const mostListed = 20
	var names []message.Message
	for _, sheet := range sheets[:min(len(sheets), mostListed)] {
		names = append(names, message.Quote(sheet.Name))
	}
	if len(sheets) > mostListed {
		names = append(names, message.Verbatim("…"))
	}
	return message.Join(", ", names)
}
