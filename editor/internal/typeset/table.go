package typeset

import (
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

const (
	// cellPadding lies left and right of a cell's text, and rowPadding above and below it.
	cellPadding = 1.5
	rowPadding  = 0.8
	// narrowest is the least that a column is squeezed to. A table with more columns than fit is set in parts.
	narrowest = 9.0
	// wholeRow is the most lines that a row may have and still be kept in one piece.
	wholeRow = 12
)

func (s *setter) cellLook(t prose.Table, row, column int) look {
	l := look{pdf.Font{Face: pdf.Sans, Size: 8.6}, s.text, 1.3, t.Aligns[column]}
	if row == 0 {
		l.font.Face, l.colour = pdf.Sans|pdf.Bold, s.accent
	}
	return l
}

// A need is the width of a column's longest word and of its longest cell.
type need struct{ least, most float64 }

func (s *setter) needs(t prose.Table, limit float64) []need {
	needs := make([]need, len(t.Aligns))
	for row, cells := range t.Rows {
		for column, cell := range cells {
			n, whole := &needs[column], 2*cellPadding
			s.eachWord(cell, s.cellLook(t, row, column), func(_ []bit, width float64) {
				n.least, whole = max(n.least, width+2*cellPadding), whole+width
			})
			n.least = min(max(n.least, narrowest), limit)
			n.most = max(n.most, n.least, whole)
		}
	}
	return needs
}

func sum(needs []need) (total need) {
	for _, n := range needs {
		total = need{total.least + n.least, total.most + n.most}
	}
	return total
}

func (s *setter) tableIsWide(t prose.Table) bool {
	total := sum(s.needs(t, s.width))
	return total.least > s.columnWidth || len(t.Aligns) > 2 && total.most > 2*s.columnWidth
}

func (s *setter) table(t prose.Table, width float64) []slice {
	needs := s.needs(t, width)
	var all []slice
	for first := 0; first < len(needs); {
		end, used := first+1, needs[first].least
		for ; end < len(needs) && used+needs[end].least <= width; end++ {
			used += needs[end].least
		}
		all = append(all, s.columns(t, first, share(needs[first:end], width))...)
		first = end
	}
	return all
}

// share gives each column room for its longest word, and the rest by how much text it has.
func share(needs []need, width float64) []float64 {
	total := sum(needs)
	widths := make([]float64, len(needs))
	for i, n := range needs {
		if total.most <= width {
			widths[i] = n.most * width / total.most
		} else {
			widths[i] = n.least + (width-total.least)*(n.most-n.least)/(total.most-total.least)
		}
	}
	return widths
}

// columns sets as many of a table's columns as there are widths.
func (s *setter) columns(t prose.Table, first int, widths []float64) []slice {
	header := s.row(t, 0, first, widths)
	all := header
	for i := range header {
		header[i].keep = len(t.Rows) > 1
	}
	header[0].gap = blockGap + 0.6
	if len(header) > wholeRow {
		header = nil
	}
	for row := 1; row < len(t.Rows); row++ {
		for _, line := range s.row(t, row, first, widths) {
			line.header = header
			all = append(all, line)
		}
	}
	return all
}

// row has a slice for each line of its tallest cell, so that even a row taller than a page loses nothing.
func (s *setter) row(t prose.Table, row, first int, widths []float64) []slice {
	cells := make([][]slice, len(widths))
	lines, width := 0, 0.0
	for i, w := range widths {
		cells[i] = s.lines(t.Rows[row][first+i], s.cellLook(t, row, first+i), w-2*cellPadding)
		lines, width = max(lines, len(cells[i])), width+w
	}
	cut := make([]slice, lines)
	for line := range cut {
		above, height, last := 0.0, cells[0][0].height, line == lines-1
		if line == 0 {
			above = rowPadding
		}
		if height += above; last {
			height += rowPadding
		}
		cut[line] = slice{height: height, keep: !last && lines <= wholeRow, draw: func(at place) {
			if row%2 == 1 {
				s.box(at.x, at.y, width, height+0.1, s.tint)
			}
			if last && row == 0 {
				s.line(at.x, at.y+height-0.2, width, 0.4)
			} else if last && (s.tint == "" || row == len(t.Rows)-1) {
				s.line(at.x, at.y+height, width, 0.15)
			}
			x := at.x
			for i, cell := range cells {
				if line < len(cell) {
					cell[line].draw(place{x: x + cellPadding, y: at.y + above})
				}
				x += widths[i]
			}
		}}
	}
	return cut
}
