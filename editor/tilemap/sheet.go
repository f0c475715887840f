package tilemap

import (
	"image"
	"strings"

	"coil/rules/message"
)

// sheetReader gathers one sheet of a workbook: its cells, and what makes them look otherwise than their text.
type sheetReader struct {
	*grid
	merged                    []image.Rectangle
	hiddenRows, hiddenColumns []image.Rectangle
	coloured                  []image.Point
	uncalculated              []image.Point
	hasDrawings, rightToLeft  bool
}

func area(at image.Point, width, height int) image.Rectangle {
	return image.Rectangle{at, at.Add(image.Pt(width, height))}
}

// fill writes one text in a rectangle of cells. Files pad their sheets with empty ones, which do not count.
func (r *sheetReader) fill(cells image.Rectangle, text string) error {
	const longestText = 10 * longestName
	if len(text) > longestText {
		return errNoTerrain(cells.Min, text)
	}
	for y := cells.Min.Y; y < cells.Max.Y && strings.TrimSpace(text) != ""; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if err := r.put(image.Pt(x, y), text); err != nil {
				return err
			}
		}
	}
	return nil
}

// isColour is false of no fill and of white.
func isColour(fill string) bool {
	fill = fold(strings.TrimPrefix(fill, "#"))
	return fill != "" && fill != "transparent" && !strings.HasSuffix(fill, "ffffff")
}

func (r *sheetReader) finish() (*Map, error) {
	if err := r.spreadMerged(); err != nil {
		return nil, err
	}
	if len(r.cells) == 0 && len(r.coloured) > 0 {
		return nil, message.Errorf("the cells have colours but no text, and colours are not read: write tree, water, wall or a sign of your own in them")
	}
	used, first := image.Rectangle{Max: r.size}, r.size
	for at := range r.cells {
		first = image.Pt(min(first.X, at.X), min(first.Y, at.Y))
	}
	if first.X > 0 && first.Y > 0 {
		r.warnings.add("The filled cells begin at {cell}. The map begins at A1, so the empty rows and columns before them are ground.", cellName(first))
	}
	for _, rows := range r.hiddenRows {
		if rows.Overlaps(used) {
			r.warnings.add("Row {row} is hidden. Hidden rows were read like the others.", rows.Min.Y+1)
			break
		}
	}
	for _, columns := range r.hiddenColumns {
		if columns.Overlaps(used) {
			r.warnings.add("Column {column} is hidden. Hidden columns were read like the others.", strings.TrimSuffix(cellName(columns.Min), "1"))
			break
		}
	}
	for _, at := range r.coloured {
		if at.In(largestGrid) && r.cells[at] == "" {
			r.warnings.add("The cell {cell} has a colour but no text. Colours are not read, so write the terrain in such cells.", cellName(at))
			break
		}
	}
	if len(r.uncalculated) > 0 {
		r.warnings.add("The formula in {cell} was saved without its result, and counts as empty. Open the file in a spreadsheet program and save it again.", cellName(r.uncalculated[0]))
	}
	if r.hasDrawings {
		r.warnings.add("The sheet has pictures or shapes, which were left out.")
	}
	if r.rightToLeft {
		r.warnings.add("The sheet runs from right to left. The map has column A on the left, so it is the sheet's mirror image.")
	}
	return r.toMap()
}

// spreadMerged gives all cells of a merged block the text that it shows, which is its first cell's.
func (r *sheetReader) spreadMerged() error {
	covered := 0
	for _, block := range r.merged {
		inside := block.Intersect(largestGrid)
		if covered += inside.Dx() * inside.Dy(); covered > maxSide*maxSide {
			return errDamaged(message.Errorf("its merged cells overlap"))
		}
		for y := inside.Min.Y; y < inside.Max.Y && r.cells[block.Min] == ""; y++ {
			for x := inside.Min.X; x < inside.Max.X; x++ {
				delete(r.cells, image.Pt(x, y))
			}
		}
		if err := r.fill(block, r.cells[block.Min]); err != nil {
			return err
		}
	}
	return nil
}
