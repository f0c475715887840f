package sheet

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/draw"
	"coil/editor/internal/ink"
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/editor/internal/typeset"
	"coil/rules/message"
)

//go:embed sheet.css
var sheetCSS string

//go:embed page.css
var pageCSS string

//go:embed fonts.css
var fontsCSS string

// Stylesheet styles a Preview or Proofs, and nothing else in its page. It looks for the FontFiles at sheet/fonts/NAME.ttf beside it.
func Stylesheet() string { return sheetCSS + fontsCSS }

// FontFile is one of the TrueType fonts that sheets are set in, or nil. It must not be changed.
func FontFile(name string) []byte { return pdf.FontFile(name) }

// policy goes into every HTML sheet. It allows its own styles and images, and no more.
func policy() string {
	sum := sha256.Sum256([]byte(fileCSS()))
	return "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// fileCSS has the line ends that a browser hashes, whatever a checkout made of them.
func fileCSS() string { return strings.ReplaceAll(sheetCSS+pageCSS, "\r\n", "\n") }

func htmlFile(d *prose.Document, article []byte, paper pdf.Paper, o Options) []byte {
	p := page{saveInk: o.SaveInk, language: d.Language}
	fmt.Fprintf(&p.out, `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="%s">
<meta name="referrer" content="no-referrer">
<title>%s</title>
<style>%s</style>
</head>
<body class="%s">
`, d.Language.Tag, policy(), html.EscapeString(d.Title), fileCSS(), paper.Name)
	if len(o.Downloads) > 0 {
		p.add(`<nav aria-label="%s">`, d.Language.Text("Downloads"))
		for _, download := range o.Downloads {
			p.add(`<a href="./%s" download>%s</a>`, url.PathEscape(download.Name), download.Label)
		}
		p.add("</nav>")
	}
	p.add("<main>")
	p.out.Write(article)
	p.add("</main>\n</body>\n</html>\n")
	return p.out.Bytes()
}

// article is a document as an element. A card is a picture of its one page.
func (b *builder) article(d *prose.Document, paper pdf.Paper) ([]byte, error) {
	if d.Chart != nil {
		proofs, _, err := b.proofs(d, paper)
		return proofs, err
	}
	p := page{saveInk: b.SaveInk, look: b.Look, language: d.Language}
	p.article(d)
	return p.out.Bytes(), b.ctx.Err()
}

func (b *builder) proofs(d *prose.Document, paper pdf.Paper) (element []byte, pages int, err error) {
	proofs, warnings, err := typeset.SVG(b.ctx, d, b.setting(paper), mostProofs)
	b.warnings = append(b.warnings, warnings...)
	p, class := page{}, "proofs"
	if b.SaveInk {
		class += " save-ink"
	}
	p.add(`<article class="%s" lang="%s" aria-label="%s">`, class, d.Language.Tag, d.Title)
	p.out.WriteString(strings.Join(proofs.Pages, "\n") + proofs.Sprite + "</article>")
	return p.out.Bytes(), proofs.Count, err
}

// A page writes a document as HTML. Every text goes through add, which escapes it.
type page struct {
	out      bytes.Buffer
	saveInk  bool
	look     Look
	language *message.Language
	pictures []*draw.Picture
	// rightToLeft is the direction of the element that is being filled.
	rightToLeft bool
}

func (p *page) article(d *prose.Document) {
	class := "sheet"
	if p.saveInk {
		class += " save-ink"
	}
	ornate := p.look == "" || p.look == Storybook
	if !ornate {
		class += " " + string(p.look)
	}
	if p.add(`<article class="%s" lang="%s"><header>`, class, d.Language.Tag); ornate && d.Frieze != nil {
		p.picture(d.Frieze, 0)
	}
	p.element("<h1", words(d.Title).RightToLeft(), func() { p.add("%s</h1>", d.Title) })
	if p.add("<p>%s</p>", d.Subtitle); d.Cover != nil {
		p.add(`<div class="cover">`)
		p.picture(d.Cover, 0)
		p.add("</div>")
	}
	p.add("</header>\n<div class=\"columns\">\n")
	p.blocks(d.Blocks)
	p.add("<footer><bdi>%s</bdi>%s</footer></div>\n", d.Title, strings.TrimSuffix(" · "+d.Revision, " · "))
	p.svg(draw.Sprite(p.pictures...))
	p.add("</article>")
}

// element finishes a start tag, with a direction if that differs from the one around it, and has the rest written.
func (p *page) element(start string, rightToLeft bool, rest func()) {
	around := p.rightToLeft
	switch p.out.WriteString(start); {
	case rightToLeft == around:
		p.add(">")
	case rightToLeft:
		p.add(` dir="rtl">`)
	default:
		p.add(` dir="ltr">`)
	}
	p.rightToLeft = rightToLeft
	rest()
	p.rightToLeft = around
}

// text writes an element that holds only spans.
func (p *page) text(tag, attributes string, rightToLeft bool, spans prose.Spans) {
	p.element("<"+tag+attributes, rightToLeft, func() { p.spans(spans) })
	p.add("</%s>", tag)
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
	svg := picture.In(p.language).Linked("")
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
			p.text("h"+strconv.Itoa(block.Level), ` id="sheet-`+html.EscapeString(block.Anchor)+`"`+wide(next.Wide), block.RightToLeft, block.Spans)
		case prose.Paragraph:
			p.text("p", "", block.RightToLeft, block.Spans)
		case prose.List:
			p.list(block)
		case prose.Quote:
			p.element("<blockquote", prose.RightToLeft(block), func() { p.blocks(block.Blocks) })
			p.add("</blockquote>")
		case prose.Listing:
			p.element("<pre", false, func() { p.add("<code>%s</code></pre>", block.Text) })
		case prose.Table:
			p.table(block)
		case prose.Figure:
			p.figure(block)
		case prose.Photo:
			p.photo(block)
		case prose.Gallery:
			p.cards("gallery", block.Cards, block.Cell)
		case prose.Divider:
			p.add("<hr>")
		case prose.Break:
			if block.Page {
				p.add(`<div class="page-break"></div>`)
			} else {
				p.add(`<div class="column-break"></div>`)
			}
		}
		p.out.WriteByte('\n')
	}
}

func (p *page) photo(photo prose.Photo) {
	p.add(`<figure><img src="data:%s;base64,`, photo.MediaType)
	p.out.Grow(base64.StdEncoding.EncodedLen(len(photo.Data)))
	p.out.Write(base64.StdEncoding.AppendEncode(p.out.AvailableBuffer(), photo.Data))
	if p.add(`" alt="%s"`, photo.Description); photo.Width != photo.Image.Width {
		p.add(` width="%d"`, photo.Width)
	}
	p.add("></figure>")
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
}{
	{prose.Bold, "strong"}, {prose.Italic, "em"}, {prose.Struck, "del"}, {prose.Code, "code"},
	{prose.Underlined, "u"}, {prose.Raised, "sup"}, {prose.Lowered, "sub"},
}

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
	tag, attributes := "ul", ""
	if list.Ordered {
		tag, attributes = "ol", fmt.Sprintf(` start="%d"`, list.Start)
	} else if list.Items[0].Icon != nil {
		attributes = ` class="pictured"`
	}
	p.element("<"+tag+attributes, prose.RightToLeft(list), func() {
		for _, entry := range list.Items {
			p.add("<li>")
			if entry.Icon != nil {
				p.picture(entry.Icon, 0)
			}
			p.blocks(entry.Blocks)
			p.add("</li>")
		}
	})
	p.add("</%s>", tag)
}

var alignClasses = map[prose.Align]string{0.5: ` class="centre"`, 1: ` class="right"`}

// table never breaks a word on a screen, where it scrolls instead. On paper it may take the whole page's width.
func (p *page) table(t prose.Table) {
	// So many letters fit a column of the page, and the whole page.
	const inColumn, inPage = 48, 100
	class, letters := "table", leastLetters(t)
	if letters > inPage {
		class += " wide crowded"
	} else if letters > inColumn {
		class += " wide"
	}
	p.element(`<div class="`+class+`" tabindex="0"`, t.RightToLeft, func() {
		p.add("<table><thead>")
		p.row("th", t.Aligns, t.Rows[0])
		p.add("</thead><tbody>")
		for _, row := range t.Rows[1:] {
			p.row("td", t.Aligns, row)
		}
	})
	p.add("</tbody></table></div>")
}

func (p *page) row(tag string, aligns []prose.Align, cells []prose.Spans) {
	p.add("<tr>")
	for column, cell := range cells {
		lettered := strings.ContainsFunc(cell.String(), unicode.IsLetter)
		p.text(tag, alignClasses[aligns[column]], cell.RightToLeft() || p.rightToLeft && !lettered, cell)
	}
	p.add("</tr>")
}

// leastLetters is the width of a table whose columns are as narrow as their longest words.
func leastLetters(t prose.Table) (letters int) {
	const padding = 3
	for column := range t.Aligns {
		longest := 0
		for _, row := range t.Rows {
			for word := range strings.FieldsFuncSeq(row[column].String(), func(char rune) bool { return unicode.IsSpace(char) || prose.Ideographic(char) }) {
				longest = max(longest, utf8.RuneCountInString(word))
			}
		}
		letters += longest + padding
	}
	return letters
}

func (p *page) figure(figure prose.Figure) {
	p.out.WriteString("<figure" + wide(figure.Wide) + ">")
	p.picture(figure.Picture, 0)
	if len(figure.Legend) > 0 {
		p.cards("legend", figure.Legend, 8)
	}
	if figure.Caption != "" {
		p.text("figcaption", "", words(figure.Caption).RightToLeft(), words(figure.Caption))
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
