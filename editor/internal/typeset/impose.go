package typeset

import (
	"context"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// unlinked is a surface without links or bookmarks, which make no sense among pages that are out of order.
type unlinked struct{ surface }

func (unlinked) outline(string, int, float64) {}
func (unlinked) target(int, float64)          {}
func (unlinked) link(pdf.Rect, string, int)   {}

// facing gives the left and the right page on one side of a sheet, all from 0. The outermost sheet comes first.
func facing(side, pages int) (left, right int) {
	if side%2 == 0 {
		return pages - 1 - side, side
	}
	return side, pages - 1 - side
}

func folded(ctx context.Context, b *prose.Booklet, o Options) (file []byte, warnings []message.Message, err error) {
	half := pdf.Paper{Name: o.Paper.Name, Width: o.Paper.Height / 2, Height: o.Paper.Width}
	o.Paper.Width, o.Paper.Height = o.Paper.Height, o.Paper.Width
	s, err := setterFor(ctx, b.Front, o)
	if err != nil {
		return nil, nil, err
	}
	s = newSetter(ctx, s.Doc, o, half)
	s.surface = unlinked{s.surface}
	leaves := s.leavesOf(b, 4)
	for side := range len(leaves) / 2 {
		if err := s.stopped(); err != nil {
			return nil, nil, err
		}
		s.AddPage()
		left, right := facing(side, len(leaves))
		for place, i := range []int{left, right} {
			s.TransformBegin()
			s.TransformTranslateX(float64(place) * half.Width)
			s.drawLeaf(b, leaves, i)
			s.TransformEnd()
		}
	}
	return s.finish()
}
