package kit

import (
	"cmp"
	"context"
	"slices"

	"coil/editor/internal/pdf"
)

// pages plans the kit. What has two sides comes first, and the rest fills the room that it and the board leave.
func (k *kit) pages(ctx context.Context) ([]*page, error) {
	cutouts, oversize := k.cutouts()
	var leaves, singles []*page
	for _, c := range cutouts {
		if c.back != nil {
			leaves = k.lay(c, leaves, nil)
		}
	}
	for p := range k.posters(oversize) {
		if singles = append(singles, k.tiles(p)...); 2*len(leaves)+len(singles) > mostPages {
			return nil, ErrTooLong
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	for _, c := range cutouts {
		if c.back == nil {
			singles = k.lay(c, singles, leaves)
		}
	}
	pages := k.inOrder(leaves, singles)
	if len(pages) > mostPages {
		return nil, ErrTooLong
	}
	for i, p := range pages {
		p.number = i + 1
	}
	return pages, nil
}

// inOrder keeps every front on an odd page, so that the whole kit can be printed on both sides.
func (k *kit) inOrder(leaves, singles []*page) (pages []*page) {
	var ahead []*page
	hasCover, hasLog := k.wants(coverPart), k.wants(logPart)
	if hasLog {
		log := k.log()
		ahead, singles = []*page{k.firstLogPage(log)}, append(singles, k.nextLogPage(log))
	}
	switch {
	case hasCover:
		pages = []*page{k.cover(&pages)}
		if !hasLog && len(leaves) > 0 && len(singles) > 0 {
			ahead, singles = singles[:1], singles[1:]
		} else if !hasLog && len(leaves) > 0 {
			ahead = []*page{{draw: func() {}}}
		}
		pages = append(pages, ahead...)
	case hasLog:
		singles = slices.Insert(singles, len(singles)-1, ahead...)
	}
	for i, front := range leaves {
		pages = append(pages, front, k.backOf(front, i+1))
	}
	if pages = append(pages, singles...); len(pages) == 0 {
		return []*page{k.nothing()}
	}
	return pages
}

// openPages is how many of the latest pages are searched for room, which keeps a huge kit quick to plan.
const openPages = 12

// lay puts a cut-out into the first room that it fits: on some other pages, on these, or else on a new one of these.
func (k *kit) lay(c cutout, pages, others []*page) []*page {
	latest := func(pages []*page) []*page { return pages[max(0, len(pages)-openPages):] }
	for _, p := range slices.Concat(latest(others), latest(pages)) {
		if p.take(c) {
			return pages
		}
	}
	fresh := &page{part: k.say("Things to fold"), measured: true, free: []pdf.Rect{k.area}, draw: func() {}}
	if c.back != nil {
		fresh.part, fresh.twoSided, fresh.hint = k.say("Tokens and pieces"), true, k.say("Print on both sides, turned on the long edge.")
	} else if c.listed != "" {
		fresh.part, c.listed, c.caption = c.listed, "", ""
	}
	fresh.heading = fresh.part
	fresh.take(c)
	return append(pages, fresh)
}

// take lays a cut-out into the top left corner of a free rectangle. What is left beside and below it can be cut off in straight lines.
func (p *page) take(c cutout) bool {
	const slack = 1e-6
	i := slices.IndexFunc(p.free, func(r pdf.Rect) bool { return c.width <= r.Width+slack && c.height+under <= r.Height+slack })
	if i < 0 {
		return false
	}
	r, width, height := p.free[i], c.width+between, c.height+under
	p.laid = append(p.laid, laid{c, r.X, r.Y})
	p.free = slices.Replace(p.free, i, i+1,
		pdf.Rect{X: r.X + width, Y: r.Y, Width: r.Width - width, Height: height}, pdf.Rect{X: r.X, Y: r.Y + height, Width: r.Width, Height: r.Height - height})
	p.free = slices.DeleteFunc(p.free, func(r pdf.Rect) bool { return min(r.Width, r.Height-under) < SmallestCell-slack })
	slices.SortStableFunc(p.free, func(a, b pdf.Rect) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return true
}

// backOf has everything as far from the right edge as it lies from the left in front.
func (k *kit) backOf(front *page, number int) *page {
	front.heading = k.say("Pieces {number}: fronts", number)
	return &page{part: front.part, heading: k.say("Pieces {number}: backs", number), hint: front.hint, measured: true, twoSided: true, draw: func() {
		for _, c := range front.laid {
			k.face(c.back, c.backCaption, k.Doc.Paper.Width-c.x-c.width, c)
		}
	}}
}
