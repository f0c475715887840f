package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	markup "github.com/yuin/goldmark/renderer/html"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
)

var lineBreakTag = regexp.MustCompile(`(?i)^<br\s*/?>$`)

// A line is the content of a paragraph, heading or cell.
type line struct {
	spans  prose.Spans
	photos []linePhoto
}

// A linePhoto stands before one of the spans.
type linePhoto struct {
	prose.Photo
	before int
}

func (r *reader) inline(node ast.Node) *line {
	l := &line{}
	r.spans(l, node, prose.Span{})
	return l
}

// spans reads a node's children in the style and with the link of look.
func (r *reader) spans(l *line, parent ast.Node, look prose.Span) {
	add := func(text string) {
		l.spans = append(l.spans, prose.Span{Text: text, Style: look.Style, Link: look.Link})
	}
	within := func(node ast.Node, style prose.Style) {
		r.spans(l, node, prose.Span{Style: look.Style | style, Link: look.Link})
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			add(r.text(node))
			if node.HardLineBreak() {
				l.spans = append(l.spans, prose.Span{NewLine: true})
			} else if node.SoftLineBreak() {
				add(" ")
			}
		case *ast.String:
			add(string(node.Value))
		case *ast.CodeSpan:
			within(node, prose.Code)
		case *ast.Emphasis:
			within(node, map[int]prose.Style{1: prose.Italic, 2: prose.Bold}[node.Level])
		case *gfm.Strikethrough:
			within(node, prose.Struck)
		case *gfm.TaskCheckBox:
			add(map[bool]string{false: "☐ ", true: "☑ "}[node.IsChecked])
		case *ast.Link:
			r.spans(l, node, prose.Span{Style: look.Style, Link: safeLink(unescape(node.Destination))})
		case *ast.AutoLink:
			address := string(node.URL(r.source))
			if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(address, "mailto:") {
				address = "mailto:" + address
			}
			l.spans = append(l.spans, prose.Span{Text: string(node.Label(r.source)), Style: look.Style, Link: safeLink(address)})
		case *ast.RawHTML:
			if tag := string(node.Segments.Value(r.source)); lineBreakTag.MatchString(tag) {
				l.spans = append(l.spans, prose.Span{NewLine: true})
			} else if !strings.HasPrefix(tag, "<!--") {
				add(tag)
			}
		case *ast.Image:
			r.image(l, node)
		case *ruletext.InlineNode:
			l.spans = append(l.spans, r.placeholder(node, look))
		}
	}
}

func (r *reader) text(node *ast.Text) string {
	if node.IsRaw() {
		return string(node.Value(r.source))
	}
	return unescape(node.Value(r.source))
}

// unescape resolves backslashes and entities, which goldmark only does on the way to HTML.
func unescape(text []byte) string {
	if !bytes.ContainsAny(text, `\&`) {
		return string(text)
	}
	var out strings.Builder
	buffered := bufio.NewWriterSize(&out, len(text))
	markup.DefaultWriter.Write(buffered, text)
	_ = buffered.Flush() // a strings.Builder cannot fail
	return html.UnescapeString(out.String())
}

// safeLink is empty for an address that is neither a page, an e-mail address nor a heading of the sheet.
func safeLink(address string) string {
	parsed, err := url.Parse(address)
	switch {
	case err != nil:
		return ""
	case strings.HasPrefix(address, "#"):
		return "#" + strings.ToLower(parsed.Fragment)
	case slices.Contains([]string{"http", "https", "mailto"}, parsed.Scheme):
		return parsed.String()
	}
	return ""
}

func (r *reader) image(l *line, node *ast.Image) {
	description := r.inline(node).withoutPhotos().String()
	name := ruletext.ImageName(node)
	if image := r.findImage(name); image != nil {
		l.photos = append(l.photos, linePhoto{prose.Photo{Image: image, Description: description}, len(l.spans)})
		return
	}
	l.spans = append(l.spans, prose.Span{Text: "[" + cmp.Or(description, "image") + "]", Style: prose.Italic})
}

func (r *reader) placeholder(node *ruletext.InlineNode, span prose.Span) prose.Span {
	p, known := r.resolve(node.Placeholder)
	switch {
	case !known:
		span.Text = string(r.source[node.Start:node.End])
	case p.Name == "icon":
		if r.icons[p.Words[0]] == nil {
			r.icons[p.Words[0]] = r.teller.icon(p.Words[0])
		}
		span.Icon = r.icons[p.Words[0]]
	case p.Name == "title":
		span.Text = shorten(r.scenario.Title)
	case p.Name == "author":
		span.Text = shorten(r.scenario.Author)
	default:
		span.Text = shorten(r.teller.value(p))
	}
	return span
}

// shorten keeps a long value that is repeated many times from making a sheet far larger than its text.
func shorten(value string) string {
	const most = 300
	length := 0
	for i := range value {
		if length++; length > most {
			return value[:i] + "…"
		}
	}
	return value
}

func (l *line) withoutPhotos() prose.Spans {
	if blank(l.spans) {
		return nil
	}
	return l.spans
}

func (l *line) appendPhotos(blocks []prose.Block) []prose.Block {
	for _, photo := range l.photos {
		blocks = append(blocks, photo.Photo)
	}
	return blocks
}

// appendParagraphs ends a paragraph at each photo.
func (l *line) appendParagraphs(blocks []prose.Block) []prose.Block {
	start := 0
	upTo := func(end int) {
		if !blank(l.spans[start:end]) {
			blocks = append(blocks, prose.Paragraph{Spans: l.spans[start:end]})
		}
		start = end
	}
	for _, photo := range l.photos {
		upTo(photo.before)
		blocks = append(blocks, photo.Photo)
	}
	upTo(len(l.spans))
	return blocks
}

func blank(spans prose.Spans) bool {
	return !slices.ContainsFunc(spans, func(s prose.Span) bool { return s.Icon != nil || strings.TrimSpace(s.Text) != "" })
}
