package typeset

import (
	"strconv"
	"strings"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

const (
	bodySize = 9.6
	// blockGap lies between blocks, and itemGap between the items of a list, in millimetres.
	blockGap = 2.0
	itemGap  = 0.9
)

// A frame is the room that blocks are set in.
type frame struct {
	width float64
	// lists is how many lists lie around it.
	lists int
}

func (s *setter) body() look { return look{pdf.Font{Face: s.family, Size: bodySize}, s.text, 1.4, 0} }

func (s *setter) blocks(blocks []prose.Block, f frame) []slice {
	var all []slice
	for i, block := range blocks {
		cut := s.block(block, f)
		if len(cut) == 0 {
			continue
		}
		if f.lists > 0 {
			cut[0].gap = max(cut[0].gap, itemGap)
		} else {
			cut[0].gap = max(cut[0].gap, blockGap)
		}
		if len(all) > 0 && introduces(blocks[i-1], block) {
			all[len(all)-1].keep = true
		}
		all = append(all, cut...)
	}
	return all
}

// introduces reports whether a block should stay with the start of the next.
func introduces(block, next prose.Block) bool {
	_, isParagraph := block.(prose.Paragraph)
	switch next.(type) {
	case prose.Gallery:
		return true
	case prose.List, prose.Table:
		return isParagraph
	}
	return false
}

func (s *setter) block(block prose.Block, f frame) []slice {
	switch block := block.(type) {
	case prose.Heading:
		return s.heading(block, f)
	case prose.Paragraph:
		return s.lines(block.Spans, s.body(), f.width)
	case prose.List:
		return s.list(block, f)
	case prose.Quote:
		return s.boxed(s.blocks(block.Blocks, frame{f.width - 2*padding, f.lists}), f.width, 0.9)
	case prose.Listing:
		return s.boxed(s.listing(block.Text, f.width-2*padding), f.width, 0.2)
	case prose.Table:
		return s.table(block, f.width)
	case prose.Figure:
		return s.figure(block, f.width)
	case prose.Photo:
		return s.photoBlock(block, f.width)
	case prose.Gallery:
		return s.gallery(block, f.width)
	case prose.Divider:
		return []slice{{height: 3, draw: func(at place) { s.line(at.x+f.width*0.2, at.y+1.5, f.width*0.6, 0.4) }}}
	}
	return nil
}

func (s *setter) heading(h prose.Heading, f frame) []slice {
	l, gap := look{pdf.Font{Face: s.family | pdf.Bold, Size: bodySize}, s.text, 1.25, 0}, 3.0
	switch h.Level {
	case 2:
		l.font.Size, l.colour, gap = 14, s.accent, 5
	case 3:
		l.font.Size, l.colour, gap = 11.3, s.accent, 3.6
	case 4:
	default:
		l.font.Face |= pdf.Italic
	}
	cut := s.lines(h.Spans, l, f.width)
	for i := range cut {
		cut[i].keep = true
	}
	link := s.AddLink()
	s.anchors[h.Anchor] = link
	cut[0] = cut[0].with(func(at place) {
		s.target(link, at.y)
		s.bookmark(h, at.y)
	})
	cut[0].gap, cut[0].heading = gap, true
	if last := &cut[len(cut)-1]; h.Level == 2 {
		*last = last.with(func(at place) { s.line(at.x, at.y+l.lineHeight()+0.3, f.width, 0.45) })
		last.height += 0.6
	} else {
		last.height--
	}
	return cut
}

// bookmark nests by the headings that are there, since an outline may not skip a level.
func (s *setter) bookmark(h prose.Heading, y float64) {
	for len(s.levels) > 0 && s.levels[len(s.levels)-1] >= h.Level {
		s.levels = s.levels[:len(s.levels)-1]
	}
	s.outline(h.Spans.String(), len(s.levels), y)
	s.levels = append(s.levels, h.Level)
}

// indent moves slices to the right.
func indent(cut []slice, by float64) []slice {
	moved := make([]slice, len(cut))
	var header, movedHeader []slice
	for i, s := range cut {
		moved[i] = s
		moved[i].shrink = nil
		moved[i].draw = func(at place) { s.draw(place{at.x + by, at.y, at.gap}) }
		if len(s.header) > 0 {
			if len(header) == 0 || &header[0] != &s.header[0] {
				header, movedHeader = s.header, indent(s.header, by)
			}
			moved[i].header = movedHeader
		}
	}
	return moved
}

func (s *setter) list(list prose.List, f frame) []slice {
	const icon = 7.4
	body, bold := s.body(), pdf.Font{Face: s.family | pdf.Bold, Size: bodySize}
	hang := 4.4
	if list.Ordered {
		hang = s.Width(strconv.Itoa(list.Start+len(list.Items)-1)+".", bold) + 2
	} else if list.Items[0].Icon != nil {
		hang = icon + 2.2
	}
	// However deep lists nest, words keep some room.
	hang = max(0, min(hang, f.width-25))

	var all []slice
	for i, item := range list.Items {
		cut := indent(s.blocks(item.Blocks, frame{f.width - hang, f.lists + 1}), hang)
		if len(cut) == 0 {
			cut = s.lines(nil, body, f.width)
		}
		marker := []string{"•", "◦", "▪"}[f.lists%3]
		if list.Ordered {
			marker = strconv.Itoa(list.Start+i) + "."
		}
		cut[0] = cut[0].with(func(at place) {
			if item.Icon != nil {
				s.picture(item.Icon, at.x, at.y+0.5, icon/item.Icon.Width)
				return
			}
			s.write(at.x+hang-1.6-s.Width(marker, bold), at.y+body.baseline(), marker, bold, s.accent)
		})
		if item.Icon != nil {
			cut[0].gap, cut[0].keep = 1.4, len(cut) > 1
			cut[len(cut)-1].height += max(0, icon+0.5-heightOf(cut))
		}
		all = append(all, cut...)
	}
	return all
}

// padding lies inside a box, in millimetres.
const padding = 2.6

// boxed tints the slices and draws a bar down their left side.
func (s *setter) boxed(inner []slice, width, bar float64) []slice {
	if len(inner) == 0 {
		return nil
	}
	edge := slice{height: padding * 0.7, keep: true, draw: func(place) {}}
	cut := append(append([]slice{edge}, indent(inner, padding+0.4)...), edge)
	cut[1].gap, cut[len(cut)-2].keep, cut[len(cut)-1].keep = 0, true, false
	const short = 8 // lines, which are not worth splitting
	for i, c := range cut {
		c.keep = c.keep || len(inner) <= short && heightOf(inner) < s.tallest/2 && i < len(cut)-1
		cut[i] = c.with(func(at place) {
			// Each strip overlaps the one above a little, or viewers show hairlines between them.
			above := at.gap + 0.1
			if i == 0 {
				above = 0
			}
			s.box(at.x, at.y-above, width, above+c.height, s.tint)
			s.box(at.x, at.y-above, bar, above+c.height, s.rule)
		})
	}
	cut[0].gap = blockGap + 0.6
	return cut
}

func (s *setter) listing(text string, width float64) []slice {
	l := look{pdf.Font{Face: pdf.Mono, Size: 8}, s.text, 1.35, 0}
	var cut []slice
	for line := range strings.SplitSeq(text, "\n") {
		// Spaces that line things up become no-break ones, which are not run together.
		line = strings.ReplaceAll(strings.ReplaceAll(line, "\t", "    "), "  ", "\u00a0 ")
		line = strings.ReplaceAll(line, "\u00a0  ", "\u00a0 \u00a0")
		if strings.HasPrefix(line, " ") {
			line = "\u00a0" + line[1:]
		}
		cut = append(cut, s.lines(prose.Spans{{Text: line}}, l, width)...)
	}
	return cut
}
