package sheet_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/internal/pdf"
	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func printed(t *testing.T, source string, o sheet.Options) (file []byte, warnings []string) {
	t.Helper()
	file, warnings, err := sheet.PDF(read(t, source), o)
	require.NoError(t, err)
	return file, warnings
}

// body is a page's words without its footer.
func body(page pdftest.Page) []pdftest.Word {
	return slices.DeleteFunc(slices.Clone(page.Words), func(w pdftest.Word) bool { return w.Top > page.Height-16 })
}

// tidy checks that no page is blank and that no word lies in a margin.
func tidy(t *testing.T, pages []pdftest.Page) {
	t.Helper()
	for i, page := range pages {
		require.NotEmpty(t, body(page), "page %d is blank", i+1)
		for _, w := range body(page) {
			if w.Left < 15 || w.Right > page.Width-15 || w.Top < 13 || w.Bottom > page.Height-19 {
				t.Fatalf("page %d: %+v lies in a margin", i+1, w)
			}
		}
	}
}

func TestEveryBuiltInPrintsOnBothPapers(t *testing.T) {
	for _, name := range content.Names() {
		for _, paper := range []pdf.Paper{pdf.A4, pdf.Letter} {
			s, _ := content.Load(name)
			file, warnings, err := sheet.PDF(s, sheet.Options{Paper: paper.Name, Length: sheet.Full, Revision: "revision 7"})
			require.NoError(t, err)
			assert.Empty(t, warnings, name)
			pages := pdftest.Pages(t, file)
			tidy(t, pages)
			for i, page := range pages {
				assert.InDelta(t, paper.Width, page.Width, 0.1)
				assert.InDelta(t, paper.Height, page.Height, 0.1)
				assert.Contains(t, page.Text(), s.Title+" · revision 7")
				assert.Contains(t, page.Text(), fmt.Sprintf("Page %d of %d", i+1, len(pages)))
			}
		}
	}
}

// longText is Markdown of every kind in which each word is different. Those of headings begin with H.
func longText(length int) (text string, words []string) {
	random := rand.New(rand.NewPCG(uint64(length), 1))
	some := func(prefix string, most int) string {
		first := len(words)
		for range 1 + random.IntN(most) {
			words = append(words, fmt.Sprintf("%s%dx", prefix, len(words)))
		}
		return strings.Join(words[first:], " ")
	}
	var out strings.Builder
	for len(words) < length {
		if random.IntN(3) == 0 {
			fmt.Fprintf(&out, "%s %s\n\n", strings.Repeat("#", 1+random.IntN(6)), some("H", 12))
		}
		if random.IntN(25) == 0 {
			out.WriteString([]string{"{{page-break}}\n\n{{page-break}}\n\n", "{{column-break}}\n\n"}[random.IntN(2)])
		}
		switch random.IntN(6) {
		case 0:
			for depth := range 1 + random.IntN(12) {
				fmt.Fprintf(&out, "%s1. %s\n", strings.Repeat("   ", depth), some("w", 20))
			}
		case 1:
			columns := 1 + random.IntN(30)
			for row := range 2 + random.IntN(6) {
				for range columns {
					fmt.Fprintf(&out, "| %s ", some("w", 4))
				}
				if out.WriteString("|\n"); row == 0 {
					out.WriteString(strings.Repeat("|-", columns) + "|\n")
				}
			}
		case 2:
			fmt.Fprintf(&out, "> %s\n>\n> > - **%s**\n", some("w", 90), some("w", 90))
		case 3:
			fmt.Fprintf(&out, "```\n%s\n    %s\n```\n", some("w", 50), some("w", 5))
		default:
			fmt.Fprintf(&out, "%s *%s* [%s](https://example.org)\n", some("w", 200), some("w", 9), some("w", 9))
		}
		out.WriteString("\n")
	}
	return out.String(), words
}

func TestALongTextLosesNoWordAndStrandsNoHeading(t *testing.T) {
	for _, length := range []int{3_000, 11_000, 20_000} {
		text, words := longText(length)
		file, _ := printed(t, race, sheet.Options{Text: &text, Paper: "letter"})
		pages := pdftest.Pages(t, file)
		tidy(t, pages)
		found := map[string]bool{}
		for i, page := range pages {
			var feet [2]pdftest.Word
			for _, w := range body(page) {
				found[w.Text] = true
				if column := int(2 * w.Left / page.Width); w.Bottom > feet[column].Bottom {
					feet[column] = w
				}
			}
			assert.NotRegexp(t, `^H\d`, feet[0].Text, "page %d ends in a heading", i+1)
			if feet[1].Bottom >= feet[0].Bottom {
				assert.NotRegexp(t, `^H\d`, feet[1].Text, "page %d ends in a heading", i+1)
			}
		}
		assert.Empty(t, slices.DeleteFunc(words, func(word string) bool { return found[word] }))
	}
}

func TestATableContinuesWithItsHeader(t *testing.T) {
	text := "| Name | Notes |\n|-|-|\n" + strings.Repeat("| row | short |\n", 150) + "| tall | " + strings.Repeat("word ", 3000) + "|\n"
	file, _ := printed(t, race, sheet.Options{Text: &text})
	pages := pdftest.Pages(t, file)
	tidy(t, pages)
	for _, page := range pages[:4] {
		assert.Equal(t, 2, strings.Count(page.Text(), "Notes"), "one in each column")
	}
	assert.Equal(t, 3000, strings.Count(pdftest.Text(t, file), "word"))
}

func TestAWordWiderThanAColumnIsBrokenAndKept(t *testing.T) {
	file, _ := printed(t, race, sheet.Options{Text: new(strings.Repeat("Ж", 2000) + "\n\n|a|\n|-|\n|" + strings.Repeat("Ж", 500) + "|")})
	tidy(t, pdftest.Pages(t, file))
	assert.Equal(t, 2500, strings.Count(pdftest.Text(t, file), "Ж"))
}

func TestBreaksEndAPageOrAColumn(t *testing.T) {
	file, _ := printed(t, race, sheet.Options{Text: new("{{page-break}}\n\none\n\n{{column-break}}\n\ntwo\n\n# Next\n\n{{page-break}}\n\nthree")})
	pages := pdftest.Pages(t, file)
	first := body(pages[0])
	assert.Equal(t, "two", first[len(first)-1].Text)
	assert.Greater(t, first[len(first)-1].Left, pages[0].Width/2)
	assert.Regexp(t, `two .* Page 1 of \d Next three`, pdftest.Text(t, file))
}

func TestFontsBookmarksAndLinks(t *testing.T) {
	const languages = "Příliš żółć Straße ğış Tiếng Việt Ελληνικά Русский"
	file, warnings := printed(t, race, sheet.Options{Text: new("# Żmija\n### Deep\n" + languages + "\n\n[out](https://example.org/a(b)) [bad](javascript:x)\n\n蛇 🐍")})
	assert.Contains(t, pdftest.Text(t, file), languages)
	assert.Contains(t, pdftest.Text(t, file), "\uFFFD \uFFFD")
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "蛇 🐍")

	assert.NotRegexp(t, `Identity-H\s+no|Type 1`, string(pdftest.Run(t, file, "pdffonts", "FILE")))
	assert.Regexp(t, `(?s)<item page="1">Żmija</item>\s*<outline>\s*<item page="1">Deep<.*Rulings`, string(pdftest.Run(t, file, "pdftohtml", "-xml", "-i", "-stdout", "FILE")))
	links := string(pdftest.Run(t, file, "pdfinfo", "-url", "FILE"))
	assert.Contains(t, links, "https://example.org/a(b)")
	assert.NotContains(t, links, "javascript")
}

// flag is red on the left and blue on the right.
func flag() image.Image {
	picture := image.NewNRGBA64(image.Rect(0, 0, 80, 40))
	for i := range 80 * 40 {
		picture.Set(i%80, i/80, []color.RGBA{{R: 255, A: 255}, {B: 255, A: 255}}[i%80/40])
	}
	return picture
}

func dot(t *testing.T) editor.Image {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, flag()))
	picture, err := editor.ReadImage(file.Bytes())
	require.NoError(t, err)
	return picture
}

func TestImages(t *testing.T) {
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, flag(), nil))
	const heldSideways = "\xff\xd8\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	options := sheet.Options{
		Text: new("![ours](flag) ![phone](./my%20photo.jpg) ![A lost map](map.png) ![Torn](torn.png) ![Outside](../x.png)"),
		Files: fstest.MapFS{
			"my photo.jpg": {Data: append([]byte(heldSideways), photo.Bytes()[2:]...)},
			"torn.png":     {Data: dot(t).Data[:60]},
		},
	}
	source := race + "images: {flag: \"" + dot(t).DataURI() + "\"}\n"
	file, warnings := printed(t, source, options)
	sizes := regexp.MustCompile(`image +(\d+ +\d+)`).FindAllString(string(pdftest.Run(t, file, "pdfimages", "-list", "FILE")), -1)
	assert.Equal(t, "image 80 40 image 40 80", strings.Join(strings.Fields(strings.Join(sizes, " ")), " "))
	assert.Regexp(t, `\[A lost map\].*\[Torn\].*\[Outside\]`, pdftest.Text(t, file))
	assert.Regexp(t, `no image "map.png".*"torn.png" is damaged.*no image "../x.png"`, strings.Join(warnings, " "))

	html, _ := page(t, source, options)
	assert.Contains(t, html, `<img src="`+dot(t).DataURI()+`" alt="ours">`)
}

func TestAJPEGTooLargeToUnpackIsStillTurnedAndGreyed(t *testing.T) {
	// It is progressive, has 15 megapixels, and is red on the left and blue on the right before it is turned clockwise.
	options := sheet.Options{Text: new("![](sideways.jpg)"), Files: os.DirFS("../testdata/printing")}
	for _, options.SaveInk = range []bool{false, true} {
		file, warnings := printed(t, race, options)
		assert.Empty(t, warnings)
		assert.Regexp(t, `image +5000 +3000`, string(pdftest.Run(t, file, "pdfimages", "-list", "FILE")))
		page := pdftest.Picture(t, file, 1, 25) // about a dot for each millimetre
		top, _ := color.RGBAModel.Convert(page.At(58, 75)).(color.RGBA)
		bottom, _ := color.RGBAModel.Convert(page.At(58, 145)).(color.RGBA)
		if options.SaveInk {
			assert.True(t, top.R == top.B && bottom.R == bottom.B && bottom.R < top.R && top.R < 200, "%v over %v", top, bottom)
		} else {
			assert.True(t, top.R > 240 && top.B < 15 && bottom.B > 240 && bottom.R < 15, "%v over %v", top, bottom)
		}
	}
}

func TestSavingInk(t *testing.T) {
	source, _ := content.Source("hide-and-seek")
	measure := func(saveInk bool) (ink, coloured int) {
		file, _ := printed(t, string(source), sheet.Options{SaveInk: saveInk})
		page := pdftest.Picture(t, file, 1, 60)
		for y := range page.Bounds().Dy() {
			for x := range page.Bounds().Dx() {
				r, g, b, _ := page.At(x, y).RGBA()
				if ink += int(3*0xFFFF - r - g - b); r != g || g != b {
					coloured++
				}
			}
		}
		return ink, coloured
	}
	full, _ := measure(false)
	saved, coloured := measure(true)
	assert.Zero(t, coloured)
	assert.Less(t, saved, full/2)
}
