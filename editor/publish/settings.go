package publish

import (
	"bytes"
	"compress/zlib"
	"html"
	"io"
	"regexp"
	"strconv"

	"coil/editor/kit"
	"coil/editor/sheet"
)

// Settings are the choices that a publication was made with.
type Settings struct {
	Length sheet.Length `json:"length" enum:"chapter,full,changes,card"`
	// Look is empty for the scenario's own.
	Look sheet.Look `json:"look,omitempty"`
	// Variant is a key, or empty for the standard game with all its variants.
	Variant string `json:"variant"`
	SaveInk bool   `json:"save_ink"`
	// Language is a tag, or empty for the scenario's own.
	Language string `json:"language"`
	// Difficulty asks for win rates: those of the Playtest with that id, or else of the newest one on the same rules.
	Difficulty bool    `json:"difficulty"`
	Playtest   string  `json:"playtest"`
	Cell       float64 `json:"cell"`
}

// DefaultSettings are those of a first publication.
func DefaultSettings() Settings { return Settings{Length: sheet.Chapter, Cell: kit.DefaultCell} }

var (
	variantLine = regexp.MustCompile(`</h1><p>[^<·]*· variant: ([^<·]*?)(?: · |</p>)`)
	cellLine    = regexp.MustCompile(`A cell is ([\d.]+) mm`)
)

// SettingsOf reads the settings off the page and the A4 kit of a publication by release 1, which did not keep them.
func SettingsOf(index, kitPDF []byte) Settings {
	has := func(text string) bool { return bytes.Contains(index, []byte(text)) }
	s := DefaultSettings()
	s.SaveInk, s.Difficulty = has(`<article class="sheet save-ink"`), has("<p>Each line was measured over ")
	switch {
	case has(`<h2 id="sheet-what-is-different">`):
		s.Length = sheet.Changes
	case has("<p>Salamamba is a snake who grows at the front"), has("<p>The Game of Serpent is a race that turns into a hunt."):
		s.Length = sheet.Full
	}
	if match := variantLine.FindSubmatch(index); match != nil {
		s.Variant = html.UnescapeString(string(match[1]))
	}
	if match := cellLine.FindSubmatch(firstPage(kitPDF)); match != nil {
		s.Cell, _ = strconv.ParseFloat(string(match[1]), 64) // the kit printed it from a number
	}
	return s
}

// firstPage is the content of a PDF's first page, with its UTF-16 text narrowed to ASCII.
func firstPage(pdf []byte) []byte {
	const enough = 64 << 10 // the ruler is drawn before the board
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	page, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil
	}
	content, _ := io.ReadAll(io.LimitReader(page, enough)) // what could be read is searched
	return bytes.ReplaceAll(content, []byte{0}, nil)
}
