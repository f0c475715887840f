package sheet_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

var ownText = regexp.MustCompile(`(?s)<div class="columns">(.*)<h2 id="sheet-how-to-win`)

// story is the HTML that a text becomes.
func story(t *testing.T, text string) string {
	t.Helper()
	file, warnings := page(t, race, sheet.Options{Text: &text})
	assert.Empty(t, warnings, text)
	return strings.NewReplacer("\n", "", "<p> ", "<p>", " </p>", "</p>").Replace(ownText.FindStringSubmatch(file)[1])
}

func TestTextAsPeopleWriteIt(t *testing.T) {
	const table = `<div class="table" tabindex="0"><table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td><strong>1</strong></td><td></td></tr></tbody></table></div>`
	for typed, want := range map[string]string{
		"A gnome counts twice.[^1]\n\n[^1]: Optional.\n":              `<p>A gnome counts twice.<sup>1</sup></p><hr><ol start="1"><li><p>Optional.</p></li></ol>`,
		"[^z]: Alone\n[^a]: One\n[^B]: Two[^a]\n\nRun![^b][^a] [^no]": `<p>Run!<sup>1,2</sup> [^no]</p><hr><ol start="1"><li><p>Two<sup>2</sup></p></li><li><p>One</p></li><li><p>Alone</p></li></ol>`,

		"---\ntitle: Pond rules\ndraft: true\n---\n\nFind.":           "<p>Find.</p>",
		"\uFEFF---\r\ntags:\r\n- a\r\nnote: |\r\n  b\r\n...\r\nFind.": "<p>Find.</p>",
		"+++\ntitle = \"Pond\"\n+++\nFind.":                           "<p>Find.</p>",
		"---\n\nTip: run.\n\nThen hide.\n\n---\n":                     "<hr><p>Tip: run.</p><p>Then hide.</p><hr>",
		"One\r\rTwo": "<p>One</p><p>Two</p>",

		"Line one\n\n<br>\nAfter **bold** {{title}}\n\n<!-- a --> <!-- a note -->\n": "<p>Line one</p><p>After <strong>bold</strong> The race</p>",
		"a<BR/>b</br>c <!-- x --> d":                                                "<p>a<br>b<br>c  d</p>",
		"<!-- one\n\n{{wrong}}\ntwo --> *Seen*\n<style>\np {}\n\n</style>\n":        "<p><em>Seen</em></p>",
		"<!-- never closed\n\nword":                                                 "<p>&lt;!-- never closed</p><p>word</p>",
		`<b>a <i>b</i></b> <u>c</u> x<sup>2</sup> <font color="red">d</font> <you>`: "<p><strong>a </strong><strong><em>b</em></strong> <u>c</u> x<sup>2</sup> d &lt;you&gt;</p>",
		`<a href="https://example.org">a</a> <a href="javascript:x">b</a>`:          `<p><a href="https://example.org" rel="noreferrer">a</a> b</p>`,
		"<h1 align=\"center\">Top</h1>\n<center>*{{squares}}*</center><hr>":         `<h2 id="sheet-top">Top</h2><p><em>20</em></p><hr>`,
		"<details>\n<summary>Hint</summary>\n\n- one\n</details>":                   "<p><strong>Hint</strong></p><ul><li><p>one</p></li></ul>",
		"<ol start=3>\n  <li>a\n  <li>b<ul><li>c</ul>\n</ol>\nd":                    `<ol start="3"><li><p>a</p></li><li><p>b</p><ul><li><p>c</p></li></ul></li></ol><p>d</p>`,
		"<table>\n<tr><th>a<th>b</tr>\n\n<tr><td>**1**</td></tr>\n</table>":         table,
		"<div>\n\n|a|b|\n|-|-|\n|**1**|\n</div>":                                    table,
		"<pre>\n a &lt; <b>b</b>\n</pre>":                                           "<pre><code> a &lt; b</code></pre>",
		"a\n\n<div style=\"page-break-after: always\"></div>\n\nb\n\n\\newpage\n":   `<p>a</p><div class="page-break"></div><p>b</p><div class="page-break"></div>`,

		"#\u00a0Gro\u0308ße\n-\u00a0a\u00a0b": "<h2 id=\"sheet-größe\">Gro\u0308ße</h2><ul><li><p>a\u00a0b</p></li></ul>",

		"> [!TIP]\n> Run.":    "<blockquote><p><strong>Tip:</strong> Run.</p></blockquote>",
		"# Our way {#ours}":   `<h2 id="sheet-ours">Our way</h2>`,
		"Take:\n• one\n• two": "<p>Take:<br>• one<br>• two</p>",
		"蛇は\n伸びる。\nSnake":     "<p>蛇は伸びる。 Snake</p>",

		"מצאו שני גמדים (gnomes) לפני המכשפה!\n\n1. הטילו קובייה.\n2. Roll.": `<p dir="rtl">מצאו שני גמדים (gnomes) לפני המכשפה!</p>` +
			`<ol start="1" dir="rtl"><li><p>הטילו קובייה.</p></li><li><p dir="ltr">Roll.</p></li></ol>`,
		"# قواعد\n> Coil هي أداة للألعاب": `<h2 id="sheet-قواعد" dir="rtl">قواعد</h2><blockquote dir="rtl"><p>Coil هي أداة للألعاب</p></blockquote>`,
	} {
		assert.Equal(t, want, story(t, typed), typed)
	}
}

func TestAFootnoteIsPrinted(t *testing.T) {
	file, warnings := printed(t, race, sheet.Options{Text: new("---\ndraft: true\n---\nA gnome counts twice.[^1]\n\n[^1]: Optional.\n")})
	assert.Empty(t, warnings)
	assert.Regexp(t, `Serpent A gnome counts twice\. ?1 1\. Optional\. How to win`, pdftest.Text(t, file))
}

func TestAnImageTagShowsAnImage(t *testing.T) {
	file, warnings := page(t, race+"images: {flag: \""+dot(t).DataURI()+"\"}\n", sheet.Options{Text: new(`<p align="center"><img src="flag" alt="Ours" width="40"></p>`)})
	assert.Empty(t, warnings)
	assert.Contains(t, file, `alt="Ours" width="40">`)
}

func TestScriptsThatAPDFCannotSetAreNamed(t *testing.T) {
	for text, want := range map[string]string{"साँप": "join or stack", "งู": "join or stack", "ງູ": "join or stack", "நாகம்": "join or stack", "נחש": "left to right", "ߛߊ": "left to right"} {
		_, warnings := printed(t, race, sheet.Options{Text: &text})
		assert.Contains(t, strings.Join(warnings, " "), want, text)
	}
	_, warnings := printed(t, race, sheet.Options{Text: new("Օձ გველი Φίδι ʻokina")})
	assert.Empty(t, warnings)
}

func TestATextPastTheLimitSaysWhereItEnds(t *testing.T) {
	file, warnings := page(t, race, sheet.Options{Text: new(strings.Repeat("a\n", 100_000) + "beyond")})
	assert.NotContains(t, file, "beyond")
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "left out from line 100001 on")
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"<td>a<li>b</table><h2>", "[^a]: [^a]\n    [^b]: c", ">\t<!--\n>\t-->\ta", "<tr><td colspan=9><img src=x>", "---\na: b\n---", "# <br>{#a}"} {
		f.Add(seed)
	}
	s := read(f, race)
	f.Fuzz(func(t *testing.T, text string) {
		preview, _ := sheet.Preview(s, sheet.Options{Text: &text})
		require.NotContains(t, preview, "<script")
	})
}
