package pdf

import (
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// letterByLetter are the scripts that come out right when one glyph is set after the other.
var letterByLetter = []*unicode.RangeTable{
	unicode.Latin, unicode.Common, unicode.Inherited, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Hiragana, unicode.Katakana,
	unicode.Hangul, unicode.Bopomofo, unicode.Armenian, unicode.Georgian, unicode.Ethiopic, unicode.Coptic, unicode.Gothic, unicode.Runic,
	unicode.Ogham, unicode.Cherokee, unicode.Canadian_Aboriginal, unicode.Tifinagh, unicode.Yi, unicode.Vai, unicode.Lisu,
}

// watch notes a character of a script that a PDF of Coil's cannot set properly.
func (d *Doc) watch(char rune) {
	if char <= unicode.MaxLatin1 || unicode.In(char, letterByLetter...) || !unicode.In(char, unicode.L, unicode.M) {
		return
	}
	if properties, _ := bidi.LookupRune(char); properties.Class() == bidi.R || properties.Class() == bidi.AL || unicode.In(char, unicode.Hebrew, unicode.Arabic) {
		d.backward.add(char)
	} else {
		d.unshaped.add(char)
	}
}
