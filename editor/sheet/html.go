package sheet

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/ink"
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

//go:embed sheet.css
var sheetCSS string

//go:embed page.css
var pageCSS string

// Stylesheet styles a Preview, and nothing else in its page.
func Stylesheet() string { return sheetCSS }

// policy goes into every HTML sheet. It allows its own styles and images, and no more.
func policy() string {
	sum := sha256.Sum256([]byte(fileCSS()))
	return "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// fileCSS has the line ends that a browser hashes, whatever a checkout made of them.
func fileCSS() string { return strings.ReplaceAll(sheetCSS+pageCSS, "\r\n", "\n") }

func htmlFile(d *prose.Document, paper pdf.Paper, o Options) []byte {
	var downloads page
	if len(o.Downloads) > 0 {
		downloads.add(`<nav aria-label="Downloads">`)
		for _, download := range o.Downloads {
			downloads.add(`<a href="./%s" download>%s</a>`, url.PathEscape(download.Name), download.Label)
		}
		downloads.add("</nav>")
	}
	return fmt.Appendf(nil, `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="%s">
<meta name="referrer" content="no-referrer">
<title>%s</title>
<style>%s</style>
</head>
<body class="%s">
%s<main>%s</main>
</body>
</html>
`, policy(), html.EscapeString(d.Title), fileCSS(), paper.Name, downloads.out.String(), htmlArticle(d, o.SaveInk))
}

// A page writes a document as HTML. Every text goes through add, which escapes it.
type page struct {
	out      strings.Builder
	saveInk  bool
	pictures []*draw.Picture
}

func htmlArticle(d *prose.Document, saveInk bool) string {
	p := &page{saveInk: saveInk}
	p.add(`<article class="%s"><header>`, map[bool]string{false: "sheet", true: "sheet save-ink"}[saveInk])
	p.picture(d.Frieze, 0)
	p.add("<h1>%s</h1><p>%s</p></header>\n<div class=\"columns\">\n", d.Title, d.Subtitle)
	p.blocks(d.Blocks)
	p.add("<footer>%s</footer></div>\n", strings.TrimSuffix(d.Title+" · "+d.Revision, " · "))
	p.svg(draw.Sprite(p.pictures...))
	p.add("</article>")
	return p.out.String()
}

func (p *page) add(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(text)
		}
	}
	fmt.Fprintf(&p.out, format, args...)
}

func (p *page) svg(svg string) {
	if p.saveInk {
		svg = ink.Save(svg)
	}
	p.out.WriteString(svg)
}

// picture is drawn with cells of a size in millimetres, or with 0 as large as the stylesheet says.
func (p *page) picture(picture *draw.Picture, cell float64) {
	p.pictures = append(p.pictures, picture)
	svg := picture.Linked("")
	if cell > 0 {
		svg = strings.Replace(svg, "<svg", fmt.Sprintf(`<svg width="%.1fmm"`, picture.Width/picture.Cell*cell), 1)
	}
	p.svg(svg)
}

func (p *page) blocks(blocks []prose.Block) {
	for i, block := range blocks {
		switch block := block.(type) {
		case prose.Heading:
			next, _ := blocks[min(i+1, len(blocks)-1)].(prose.Figure)
			p.add(`<h%d id="sheet-%s"`+wide(next.Wide)+`>`, block.Level, block.Anchor)
			p.spans(block.Spans)
			p.add("</h%d>", block.Level)
		case prose.Paragraph:
			p.add("<p>")
			p.spans(block.Spans)
			p.add("</p>")
		case prose.List:
			p.list(block)
		case prose.Quote:
			p.add("<blockquote>")
			p.blocks(block.Blocks)
			p.add("</blockquote>")
		case prose.Listing:
			p.add("<pre><code>%s</code></pre>", block.Text)
		case prose.Table:
			p.table(block)
		case prose.Figure:
			p.figure(block)
		case prose.Photo:
			p.add(`<figure><img src="%s" alt="%s"></figure>`, block.Image.DataURI(), block.Description)
		case prose.Gallery:
			p.cards("gallery", block.Cards, block.Cell)
		case prose.Divider:
			p.add("<hr>")
		case prose.Break:
			p.add(`<div class="%s-break"></div>`, map[bool]string{false: "column", true: "page"}[block.Page])
		}
		p.out.WriteByte('\n')
	}
}

func wide(is bool) string {
	if is {
		return ` class="wide"`
	}
	return ""
}

var styleTags = []struct {
	style prose.Style
	tag   string
}{{prose.Bold, "strong"}, {prose.Italic, "em"}, {prose.Struck, "del"}, {prose.Code, "code"}}

func (p *page) spans(spans prose.Spans) {
	for i := 0; i < len(spans); {
		span, closing := spans[i], ""
		if anchor, within := strings.CutPrefix(span.Link, "#"); within {
			span.Link = "#sheet-" + anchor
		}
		if span.Link != "" {
			p.add(`<a href="%s" rel="noreferrer">`, span.Link)
			closing = "</a>"
		}
		for _, s := range styleTags {
			if span.Style&s.style != 0 {
				p.add("<%s>", s.tag)
				closing = "</" + s.tag + ">" + closing
			}
		}
		for first := spans[i]; i < len(spans) && spans[i].Style == first.Style && spans[i].Link == first.Link; i++ {
			switch span := spans[i]; {
			case span.Icon != nil:
				p.picture(span.Icon, 0)
			case span.NewLine:
				p.add("<br>")
			default:
				p.add("%s", span.Text)
			}
		}
		p.out.WriteString(closing)
	}
}

func (p *page) list(list prose.List) {
	tag := "ul"
	switch {
	case list.Ordered:
		tag = "ol"
		p.add(`<ol start="%d">`, list.Start)
	case list.Items[0].Icon != nil:
		p.add(`<ul class="pictured">`)
	default:
		p.add("<ul>")
	}
	for _, entry := range list.Items {
		p.add("<li>")
		if entry.Icon != nil {
			p.picture(entry.Icon, 0)
		}
		p.blocks(entry.Blocks)
		p.add("</li>")
	}
	p.add("</%s>", tag)
}

func (p *page) table(t prose.Table) {
	const narrow = 4
	classes := map[prose.Align]string{0.5: ` class="centre"`, 1: ` class="right"`}
	p.out.WriteString("<table" + wide(len(t.Aligns) > narrow) + "><thead>")
	tag := "th"
	for i, row := range t.Rows {
		p.add("<tr>")
		for column, cell := range row {
			p.add("<%s"+classes[t.Aligns[column]]+">", tag)
			p.spans(cell)
			p.add("</%s>", tag)
		}
		p.add("</tr>")
		if i == 0 {
			tag = "td"
			p.add("</thead><tbody>")
		}
	}
	p.add("</tbody></table>")
}

func (p *page) figure(figure prose.Figure) {
	p.out.WriteString("<figure" + wide(figure.Wide) + ">")
	p.picture(figure.Picture, 0)
	if len(figure.Legend) > 0 {
		p.cards("legend", figure.Legend, 8)
	}
	if figure.Caption != "" {
		p.add("<figcaption>%s</figcaption>", figure.Caption)
	}
	p.add("</figure>")
}

func (p *page) cards(class string, cards []prose.Card, cell float64) {
	p.add(`<ul class="%s">`, class)
	for _, card := range cards {
		p.add("<li>")
		p.picture(card.Picture, cell)
		p.add("<span>%s</span></li>", card.Text)
	}
	p.add("</ul>")
}
