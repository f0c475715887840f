package pdf

import (
	"math"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedboldoblique"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedoblique"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensed"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondensedbolditalic"
	"codeberg.org/go-fonts/dejavu/dejavuserifcondenseditalic"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"coil/rules/message"
)

// Face is a family, alone or with Bold and Italic: Sans | Bold.
type Face uint8

// The families and their styles. Mono has no styles.
const (
	Serif  Face = 0
	Bold   Face = 1
	Italic Face = 2
	Sans   Face = 4
	Mono   Face = 8
)

// Font is a face at a size in points.
type Font struct {
	Face Face
	Size float64
}

// ErrFont reports a fallback font that cannot be read.
var ErrFont = message.Errorf("the fallback font is not a TrueType or OpenType font (.ttf, .otf or .ttc)")

// em is the size at which glyphs are measured: PDF counts widths in thousandths.
const em = 1000

type typeface struct {
	name   string
	data   []byte // nil for a fallback font, whose glyphs are drawn and not embedded
	parsed func() (*sfnt.Font, error)
}

func builtIn(name string, data []byte) *typeface {
	return &typeface{name, data, sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(data) })}
}

var faces = [...]*typeface{
	Serif:                 builtIn("serif", dejavuserifcondensed.TTF),
	Serif | Bold:          builtIn("serif-bold", dejavuserifcondensedbold.TTF),
	Serif | Italic:        builtIn("serif-italic", dejavuserifcondenseditalic.TTF),
	Serif | Bold | Italic: builtIn("serif-bold-italic", dejavuserifcondensedbolditalic.TTF),
	Sans:                  builtIn("sans", dejavusanscondensed.TTF),
	Sans | Bold:           builtIn("sans-bold", dejavusanscondensedbold.TTF),
	Sans | Italic:         builtIn("sans-italic", dejavusanscondensedoblique.TTF),
	Sans | Bold | Italic:  builtIn("sans-bold-italic", dejavusanscondensedboldoblique.TTF),
	Mono:                  builtIn("mono", dejavusansmono.TTF),
}

// Name is that of the face's font file, such as "sans-bold".
func (f Face) Name() string { return faces[min(f, Mono)].name }

// FontFile is the TrueType file of the face with that Name, or nil. It must not be changed.
func FontFile(name string) []byte {
	for _, face := range faces {
		if face.name == name {
			return face.data
		}
	}
	return nil
}

// A glyph is a character as one typeface has it.
type glyph struct {
	face    *typeface
	index   sfnt.GlyphIndex
	advance float64 // in ems
	missing bool    // no typeface has the character, and this is the mark for it
}

type glyphKey struct {
	face Face
	char rune
}

// A fontSet finds the typeface for each character of one document.
type fontSet struct {
	fallback *typeface
	glyphs   map[glyphKey]glyph
	buffer   sfnt.Buffer
}

func newFontSet(fallback []byte) (*fontSet, error) {
	set := &fontSet{glyphs: map[glyphKey]glyph{}}
	if fallback == nil {
		return set, nil
	}
	first, err := readFallback(fallback)
	if err != nil {
		return nil, err
	}
	set.fallback = &typeface{parsed: func() (*sfnt.Font, error) { return first, nil }}
	return set, nil
}

func (s *fontSet) glyph(face Face, char rune) glyph {
	key := glyphKey{min(face, Mono), char}
	found, ok := s.glyphs[key]
	if !ok {
		found = s.search(key)
		s.glyphs[key] = found
	}
	return found
}

// search tries the face asked for, then Sans, which has the most characters,
// then the user's font.
func (s *fontSet) search(key glyphKey) glyph {
	for _, face := range []*typeface{faces[key.face], faces[Sans|key.face&Bold], faces[Sans], s.fallback} {
		if found, ok := s.lookUp(face, key.char); ok {
			return found
		}
	}
	mark, _ := s.lookUp(faces[Sans], missingMark)
	mark.missing = true
	return mark
}

func (s *fontSet) lookUp(face *typeface, char rune) (glyph, bool) {
	if face == nil {
		return glyph{}, false
	}
	parsed, err := face.parsed()
	if err != nil {
		return glyph{}, false
	}
	index, err := parsed.GlyphIndex(&s.buffer, char)
	if err != nil || index == 0 {
		return glyph{}, false
	}
	advance, err := parsed.GlyphAdvance(&s.buffer, index, fixed.I(em), font.HintingNone)
	if err != nil {
		return glyph{}, false
	}
	found := glyph{face: face, index: index, advance: math.Round(float64(advance)/64) / em}
	// A colour emoji font lists characters that it has only as pictures.
	if face.data == nil && len(s.outline(found)) == 0 {
		return glyph{}, false
	}
	return found, true
}

// outline is valid until the set is next used.
func (s *fontSet) outline(g glyph) sfnt.Segments {
	parsed, err := g.face.parsed()
	if err != nil {
		return nil
	}
	segments, err := parsed.LoadGlyph(&s.buffer, g.index, fixed.I(em), nil)
	if err != nil {
		return nil
	}
	return segments
}
