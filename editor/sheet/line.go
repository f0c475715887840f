package sheet

import (
	"slices"
	"strings"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
)

// A line is the content of a paragraph, heading or cell.
type line struct {
	spans prose.Spans
	stops []stop
	// tagged is the style and link that HTML tags have switched on.
	tagged prose.Span
}

// A stop is a photo or else the tag of a block. It stands before one of the spans.
type stop struct {
	before int
	photo  prose.Block
	tag    ruletext.Tag
}

// add takes the style of any open tags, and joins the span to the one before if they look alike.
func (l *line) add(span prose.Span) {
	if span.Style |= l.tagged.Style; span.Link == "" {
		span.Link = l.tagged.Link
	}
	const short = 200 // keeps a long paragraph from being copied at each of its lines
	if last := len(l.spans) - 1; last >= 0 && isText(span) && (len(l.stops) == 0 || l.stops[len(l.stops)-1].before <= last) {
		if before := &l.spans[last]; isText(*before) && before.Style == span.Style && before.Link == span.Link && len(before.Text) < short {
			before.Text += span.Text
			return
		}
	}
	l.spans = append(l.spans, span)
}

func isText(span prose.Span) bool { return span.Icon == nil && !span.NewLine }

func (l *line) photos() (photos []prose.Block) {
	for _, stop := range l.stops {
		if stop.photo != nil {
			photos = append(photos, stop.photo)
		}
	}
	return photos
}

// flat is the line without its photos, for a place that holds no blocks. Their tags only begin a new line.
func (l *line) flat() prose.Spans {
	var spans prose.Spans
	start := 0
	for _, stop := range l.stops {
		if stop.photo == nil && !blank(l.spans[start:stop.before]) {
			spans = append(append(spans, l.spans[start:stop.before]...), prose.Span{NewLine: true})
			start = stop.before
		}
	}
	return trimmed(append(spans, l.spans[start:]...))
}

func shows(span prose.Span) bool { return span.Icon != nil || strings.TrimSpace(span.Text) != "" }

func blank(spans prose.Spans) bool { return !slices.ContainsFunc(spans, shows) }

// trimmed drops the spaces and line breaks at both ends.
func trimmed(spans prose.Spans) prose.Spans {
	for len(spans) > 0 && !shows(spans[0]) {
		spans = spans[1:]
	}
	for len(spans) > 0 && !shows(spans[len(spans)-1]) {
		spans = spans[:len(spans)-1]
	}
	return slices.Clip(spans)
}
