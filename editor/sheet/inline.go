package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	markup "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/text/unicode/norm"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
)

func (r *reader) inline(node ast.Node) *line {
	l := &line{}
	r.spans(l, node, prose.Span{})
	return l
}

var emphases = [...]prose.Style{1: prose.Italic, 2: prose.Bold}

// spans reads a node's children in the style and with the link of look.
func (r *reader) spans(l *line, parent ast.Node, look prose.Span) {
	add := func(text string) { l.add(prose.Span{Text: text, Style: look.Style, Link: look.Link}) }
	within := func(node ast.Node, style prose.Style) {
		r.spans(l, node, prose.Span{Style: look.Style | style, Link: look.Link})
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			add(r.typed(node))
			if node.HardLineBreak() || node.SoftLineBreak() && typedBullet.Match(r.after(node)) {
				l.add(prose.Span{NewLine: true})
			} else if node.SoftLineBreak() && !r.wrapsIdeographs(node) {
				add(" ")
			}
		case *ast.String:
			add(string(node.Value))
		case *ast.CodeSpan:
			within(node, prose.Code)
		case *ast.Emphasis:
			within(node, emphases[node.Level])
		case *gfm.Strikethrough:
			within(node, prose.Struck)
		case *gfm.TaskCheckBox:
			if node.IsChecked {
				add("☑ ")
			} else {
				add("☐ ")
			}
		case *ast.Link:
			r.spans(l, node, prose.Span{Style: look.Style, Link: safeLink(unescape(node.Destination))})
		case *ast.AutoLink:
			address := string(node.URL(r.source))
			if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(address, "mailto:") {
				address = "mailto:" + address
			}
			l.add(prose.Span{Text: string(node.Label(r.source)), Style: look.Style, Link: safeLink(address)})
		case *ast.RawHTML:
			if tag, ok := ruletext.TagOf(node, r.source); !ok || !r.follow(l, tag) {
				add(string(node.Segments.Value(r.source)))
			}
		case *ast.Image:
			r.image(l, ruletext.Image{Address: string(node.Destination)}.Name(), r.inline(node).flat().String(), 0)
		case *ruletext.NoteMark:
			l.add(prose.Span{Text: strconv.Itoa(r.noteNumber(node.Note)), Style: prose.Raised})
			if _, another := node.NextSibling().(*ruletext.NoteMark); another {
				l.add(prose.Span{Text: ",", Style: prose.Raised})
			}
		case *ruletext.InlineNode:
			l.add(r.placeholder(node, look))
		}
	}
}

// typedBullet begins a line of a list that was pasted from a word processor.
var typedBullet = regexp.MustCompile(`^[\s>]*[•◦▪‣●○■・]`)

// after is the little that follows a text in the source.
func (r *reader) after(node *ast.Text) []byte {
	return r.source[node.Segment.Stop:min(node.Segment.Stop+40, len(r.source))]
}

// wrapsIdeographs reports whether a line ends between Chinese or Japanese characters, where no space belongs.
func (r *reader) wrapsIdeographs(node *ast.Text) bool {
	before, _ := utf8.DecodeLastRune(r.source[:node.Segment.Stop])
	next, _ := utf8.DecodeRune(bytes.TrimLeft(r.after(node), " \t\r\n>"))
	return prose.Ideographic(before) && prose.Ideographic(next)
}

// tagStyles has the HTML tags that may stand within a sentence.
var tagStyles = map[string]prose.Style{
	"b": prose.Bold, "strong": prose.Bold, "mark": prose.Bold, "summary": prose.Bold, "dt": prose.Bold,
	"i": prose.Italic, "em": prose.Italic, "cite": prose.Italic, "dfn": prose.Italic, "var": prose.Italic, "figcaption": prose.Italic, "caption": prose.Italic,
	"code": prose.Code, "kbd": prose.Code, "tt": prose.Code, "samp": prose.Code, "s": prose.Struck, "del": prose.Struck, "strike": prose.Struck,
	"u": prose.Underlined, "ins": prose.Underlined, "sup": prose.Raised, "rt": prose.Raised, "sub": prose.Lowered,
	"": 0, "span": 0, "font": 0, "small": 0, "big": 0, "abbr": 0, "bdi": 0, "nobr": 0, "wbr": 0, "ruby": 0, "rp": 0, "picture": 0, "source": 0,
}

// follow does what an HTML tag says. It is false for one that is not known to be harmless, and so is printed as typed.
func (r *reader) follow(l *line, tag ruletext.Tag) bool {
	style, inSentence := tagStyles[tag.Name]
	if l.tagged.Style |= style; tag.Closes {
		l.tagged.Style &^= style
	}
	switch {
	case tag.Name == "br":
		l.add(prose.Span{NewLine: true})
	case tag.Name == "a":
		l.tagged.Link = safeLink(tag.Attributes["href"])
	case tag.Name == "img":
		if width, _ := strconv.Atoi(strings.TrimSuffix(tag.Attributes["width"], "px")); !tag.Closes {
			r.image(l, ruletext.Image{Address: tag.Attributes["src"]}.Name(), tag.Attributes["alt"], width)
		}
	case slices.Contains(containerTags, tag.Name) || slices.Contains(dividingTags, tag.Name):
		l.stops = append(l.stops, stop{before: len(l.spans), tag: tag})
	default:
		return inSentence
	}
	return true
}

func (r *reader) typed(node *ast.Text) string {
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
		return "#" + strings.ToLower(norm.NFC.String(parsed.Fragment))
	case slices.Contains([]string{"http", "https", "mailto"}, parsed.Scheme):
		return parsed.String()
	}
	return ""
}

// image shows an image at most so many pixels wide, or with 0 at its own size.
func (r *reader) image(l *line, name, description string, width int) {
	if r.album.closed {
		return
	}
	photo, found := r.findImage(name)
	if !found {
		l.add(prose.Span{Text: "[" + cmp.Or(description, r.text("image##in place of one")) + "]", Style: prose.Italic})
		return
	}
	if photo.Description = description; width > 0 && width < photo.Width {
		photo.Width, photo.Height = width, max(1, photo.Height*width/photo.Width)
	}
	l.stops = append(l.stops, stop{before: len(l.spans), photo: photo})
}

// These keep a text of nothing but placeholders from making a sheet a thousand times its size.
const (
	mostPlaceholders = 10_000
	longestValue     = 300
)

func (r *reader) placeholder(node *ruletext.InlineNode, span prose.Span) prose.Span {
	p, known := r.resolve(node.Placeholder)
	if r.placeholders++; r.placeholders > mostPlaceholders {
		r.warn("The text passes the limit of {most, number} placeholders, so the last ones are printed as they were typed.", mostPlaceholders)
		known = false
	}
	switch {
	case !known:
		span.Text = string(r.source[node.Start:node.End])
	case p.Name == "icon":
		if r.icons[p.Words[0]] == nil {
			r.icons[p.Words[0]] = r.teller.icon(p.Words[0])
		}
		span.Icon = r.icons[p.Words[0]]
	case p.Name == "title":
		span.Text = shorten(r.scenario.Title, longestValue)
	case p.Name == "author":
		span.Text = shorten(r.scenario.Author, longestValue)
	default:
		span.Text = shorten(r.say(r.values.Value(p)), longestValue)
	}
	return span
}
