// Package pdftest reads PDFs back with poppler, so that tests see what a reader would.
package pdftest

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor/internal/pdf"
)

// Page is one page, measured in millimetres from its top left corner.
type Page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []Word  `xml:"word"`
}

// Word is a word and the box around it.
type Word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

// Text is the page's words with one space between them.
func (p Page) Text() string {
	words := make([]string, len(p.Words))
	for i, word := range p.Words {
		words[i] = word.Text
	}
	return strings.Join(words, " ")
}

// Pages lists every page with its words.
func Pages(t testing.TB, file []byte) []Page {
	t.Helper()
	var listing struct {
		Pages []Page `xml:"body>doc>page"`
	}
	require.NoError(t, xml.Unmarshal(Run(t, file, "pdftotext", "-bbox", "FILE", "-"), &listing))
	for i := range listing.Pages {
		page := &listing.Pages[i]
		page.Width *= pdf.Point
		page.Height *= pdf.Point
		for j, w := range page.Words {
			page.Words[j] = Word{w.Text, w.Left * pdf.Point, w.Top * pdf.Point, w.Right * pdf.Point, w.Bottom * pdf.Point}
		}
	}
	return listing.Pages
}

// Text is all the words in the order they were printed, with one space between them.
func Text(t testing.TB, file []byte) string {
	t.Helper()
	return strings.Join(strings.Fields(string(Run(t, file, "pdftotext", "-raw", "FILE", "-"))), " ")
}

// Picture renders a page, counted from 1.
func Picture(t testing.TB, file []byte, page, dotsPerInch int) image.Image {
	t.Helper()
	number := strconv.Itoa(page)
	out := Run(t, file, "pdftoppm", "-png", "-r", strconv.Itoa(dotsPerInch), "-f", number, "-l", number, "FILE")
	picture, err := png.Decode(bytes.NewReader(out))
	require.NoError(t, err)
	return picture
}

// Run runs one of poppler's tools, with the PDF in place of the argument FILE.
// Any complaint about the PDF fails the test. So does a missing poppler, but only in CI.
func Run(t testing.TB, file []byte, tool string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("%s is missing: CI needs poppler-utils", tool)
		}
		t.Skipf("%s is missing: install poppler-utils to run this test", tool)
	}
	path := filepath.Join(t.TempDir(), "test.pdf")
	require.NoError(t, os.WriteFile(path, file, 0o600))
	command := exec.CommandContext(t.Context(), tool)
	for _, arg := range args {
		command.Args = append(command.Args, strings.Replace(arg, "FILE", path, 1))
	}
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	require.NoError(t, err, complaints.String())
	require.NotContains(t, complaints.String(), "Syntax", "%s found the PDF faulty", tool)
	return out
}
