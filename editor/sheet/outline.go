package sheet

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
)

// An outline collects blocks, and gives them the structure that HTML tags among them ask for.
// Like a browser, it closes what a designer left open and opens what they left out.
type outline struct {
	*reader
	// around is how many Markdown lists and quotes lie around it.
	around int
	// open has the outline itself first, as an element without a name.
	open []*element
}

type element struct {
	ruletext.Tag
	blocks []prose.Block
	items  []prose.Item
	// rows belong to a table, whose last one is being filled.
	rows [][]prose.Spans
}

// parents names what each element must lie directly in. The first is opened if there is none.
var parents = map[string][]string{"li": {"ul", "ol"}, "tr": {"table"}, "td": {"tr"}, "th": {"tr"}}

var (
	containerTags = strings.Fields("ul ol li table tr td th blockquote h1 h2 h3 h4 h5 h6")
	// dividingTags only end a paragraph.
	dividingTags = strings.Fields("p div center hr details summary section article header footer main aside nav figure figcaption " +
		"caption thead tbody tfoot colgroup col dl dt dd address html body")
)

func (r *reader) newOutline(depth int) *outline {
	return &outline{reader: r, around: depth, open: []*element{{}}}
}

func (o *outline) top() *element { return o.open[len(o.open)-1] }

func (o *outline) depth() int { return o.around + len(o.open) - 1 }

func (o *outline) add(blocks ...prose.Block) { o.top().blocks = append(o.top().blocks, blocks...) }

func (o *outline) endsInHeading() bool {
	blocks := o.top().blocks
	if len(blocks) == 0 {
		return false
	}
	_, is := blocks[len(blocks)-1].(prose.Heading)
	return is
}

// addLine ends a paragraph at each photo and at each tag of a block.
func (o *outline) addLine(l *line) {
	start := 0
	upTo := func(end int) {
		if spans := trimmed(l.spans[start:end]); !blank(spans) {
			o.add(ownParagraph(spans))
		}
		start = end
	}
	for _, stop := range l.stops {
		if upTo(stop.before); stop.photo != nil {
			o.add(stop.photo)
		} else {
			o.follow(stop.tag)
		}
	}
	upTo(len(l.spans))
	if headingLevel(o.top().Name) > 0 {
		o.closeAbove(len(o.open) - 2)
	}
}

func headingLevel(tag string) int {
	level, _ := strconv.Atoi(strings.TrimPrefix(tag, "h")) // 0 for any other tag
	return level
}

func (o *outline) follow(tag ruletext.Tag) {
	style := strings.ReplaceAll(tag.Attributes["style"], " ", "")
	if strings.Contains(style, ":always") || strings.Contains(style, ":page") {
		o.add(prose.Break{Page: true})
	}
	switch {
	case tag.Closes:
		if i := o.innermost(tag.Name); i > 0 {
			o.closeAbove(i - 1)
		}
	case tag.Name == "hr":
		o.add(prose.Divider{})
	case slices.Contains(containerTags, tag.Name):
		o.begin(tag)
	}
}

func (o *outline) innermost(names ...string) int {
	i := len(o.open) - 1
	for i > 0 && !slices.Contains(names, o.open[i].Name) {
		i--
	}
	return i
}

func (o *outline) begin(tag ruletext.Tag) {
	if wanted := parents[tag.Name]; wanted != nil {
		if i := o.innermost(wanted...); i > 0 {
			o.closeAbove(i)
		} else if o.begin(ruletext.Tag{Name: wanted[0]}); o.top().Name != wanted[0] {
			return
		}
	} else if o.depth() >= deepest {
		return
	}
	if tag.Name == "tr" {
		o.top().rows = append(o.top().rows, nil)
	}
	o.open = append(o.open, &element{Tag: tag})
}

func (o *outline) finish() []prose.Block {
	o.closeAbove(0)
	return o.top().blocks
}

// closeAbove closes every element within one of the open ones.
func (o *outline) closeAbove(i int) {
	for len(o.open) > i+1 {
		closed := o.top()
		o.open = o.open[:len(o.open)-1]
		o.take(closed)
	}
}

func (o *outline) take(e *element) {
	switch e.Name {
	case "li":
		o.top().items = append(o.top().items, prose.Item{Blocks: e.blocks})
	case "ul", "ol":
		start, _ := strconv.ParseUint(e.Attributes["start"], 10, 16) // 0 without one
		o.add(e.blocks...)
		o.add(listed(prose.List{Ordered: e.Name == "ol", Start: max(1, int(start)), Items: e.items})...)
	case "blockquote":
		o.add(o.quote(e.blocks)...)
	case "td", "th":
		const widest = 20
		spans, others := flatten(e.blocks)
		columns, _ := strconv.Atoi(e.Attributes["colspan"]) // 0 without one
		rows := o.open[len(o.open)-2].rows
		rows[len(rows)-1] = append(append(rows[len(rows)-1], spans), make([]prose.Spans, min(max(1, columns), widest)-1)...)
		o.add(others...)
	case "tr":
		o.add(e.blocks...)
	case "table":
		o.add(ownTable(e.rows)...)
		o.add(e.blocks...)
	default:
		spans, others := flatten(e.blocks)
		o.add(o.ownHeading(headingLevel(e.Name), spans)...)
		o.add(others...)
	}
}

// flatten joins paragraphs into the lines of one, for a place that can hold nothing else.
func flatten(blocks []prose.Block) (spans prose.Spans, others []prose.Block) {
	for _, block := range blocks {
		if p, ok := block.(prose.Paragraph); ok {
			spans = append(append(spans, prose.Span{NewLine: true}), p.Spans...)
		} else {
			others = append(others, block)
		}
	}
	return trimmed(spans), others
}

// ownTable fills short rows up. A table that would be mostly holes becomes a paragraph for each cell.
func ownTable(rows [][]prose.Spans) []prose.Block {
	rows = slices.DeleteFunc(rows, func(row []prose.Spans) bool { return blank(slices.Concat(row...)) })
	if len(rows) == 0 {
		return nil
	}
	cells, columns := slices.DeleteFunc(slices.Concat(rows...), blank), slices.Max(each(rows, func(row []prose.Spans) int { return len(row) }))
	if columns*len(rows) > 4*len(cells)+100 {
		return each(cells, func(cell prose.Spans) prose.Block { return ownParagraph(cell) })
	}
	for i, row := range rows {
		rows[i] = append(row, make([]prose.Spans, columns-len(row))...)
	}
	return []prose.Block{directed(prose.Table{Aligns: make([]prose.Align, columns), Rows: rows})}
}
