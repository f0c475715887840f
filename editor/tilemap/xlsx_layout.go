package tilemap

import (
	"cmp"
	"image"
	"strings"

	"github.com/xuri/excelize/v2"

	"coil/rules/message"
)

// xlsxLayout is a worksheet without its texts. Excelize's row reader has none of this, and stops silently at
// damaged XML. Its other methods first fill in every cell up to the last formatted one, which may be the billionth.
type xlsxLayout struct {
	Views []struct {
		RightToLeft bool `xml:"rightToLeft,attr"`
	} `xml:"sheetViews>sheetView"`
	Columns []struct {
		First  int  `xml:"min,attr"`
		Last   int  `xml:"max,attr"`
		Hidden bool `xml:"hidden,attr"`
	} `xml:"cols>col"`
	Rows []struct {
		Number int        `xml:"r,attr"`
		Hidden bool       `xml:"hidden,attr"`
		Cells  []xlsxCell `xml:"c"`
	} `xml:"sheetData>row"`
	Merged []struct {
		Range string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
	Drawing *struct{} `xml:"drawing"`
}

type xlsxCell struct {
	Name    string    `xml:"r,attr"`
	Style   int       `xml:"s,attr"`
	Type    string    `xml:"t,attr"`
	Value   string    `xml:"v"`
	Inline  *struct{} `xml:"is"`
	Formula *struct{} `xml:"f"`
}

var errCellOrder = errDamaged(message.Errorf("its cells are misnamed or out of order"))

func xlsxPoint(name string) (image.Point, error) {
	column, row, err := excelize.CellNameToCoordinates(name)
	if err != nil {
		return image.Point{}, errCellOrder
	}
	return image.Pt(column-1, row-1), nil
}

// describe tells a reader all but the texts, and returns the number of the last row that has any.
func (l *xlsxLayout) describe(r *sheetReader, hasColour func(style int) bool) (lastRow int, err error) {
	r.hasDrawings, r.rightToLeft = l.Drawing != nil, len(l.Views) > 0 && l.Views[0].RightToLeft
	for _, columns := range l.Columns {
		if columns.Hidden && columns.First > 0 {
			r.hiddenColumns = append(r.hiddenColumns, image.Rect(columns.First-1, 0, max(columns.First, columns.Last), 1))
		}
	}
	for _, merged := range l.Merged {
		from, to, _ := strings.Cut(merged.Range, ":")
		first, err := xlsxPoint(from)
		last, lastErr := xlsxPoint(cmp.Or(to, from))
		if err := cmp.Or(err, lastErr); err != nil {
			return 0, err
		}
		r.merged = append(r.merged, area(first, 1, 1).Union(area(last, 1, 1)))
	}
	y := -1
	for _, row := range l.Rows {
		next := cmp.Or(row.Number, y+2) - 1
		if next <= y {
			return 0, errCellOrder
		}
		if y = next; row.Hidden {
			r.hiddenRows = append(r.hiddenRows, area(image.Pt(0, y), 1, 1))
		}
		filled, err := describeRow(r, row.Cells, y, hasColour)
		if err != nil {
			return 0, err
		}
		if filled {
			lastRow = y + 1
		}
	}
	return lastRow, nil
}

func describeRow(r *sheetReader, cells []xlsxCell, y int, hasColour func(int) bool) (filled bool, err error) {
	x := -1
	for _, cell := range cells {
		at := image.Pt(x+1, y)
		if cell.Name != "" {
			if at, err = xlsxPoint(cell.Name); err != nil || at.Y != y || at.X <= x {
				return false, errCellOrder
			}
		}
		x = at.X
		switch isFilled := cell.Value != "" || cell.Inline != nil; {
		case isFilled && !at.In(largestGrid):
			return false, errTooWide
		case isFilled:
			filled = true
		case !at.In(largestGrid):
		case cell.Formula != nil && cell.Type != "str":
			r.uncalculated = append(r.uncalculated, at)
		case hasColour(cell.Style):
			r.coloured = append(r.coloured, at)
		}
	}
	return filled, nil
}
