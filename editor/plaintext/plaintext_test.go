package plaintext_test

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"coil/editor/plaintext"
)

func TestEveryEncodingReadsAlike(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":                 unicode.UTF8,
		"UTF-8 with a mark":     unicode.UTF8BOM,
		"UTF-16 LE with a mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE with a mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 LE":             unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16 BE":             unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":          charmap.Windows1252,
	}
	for name, enc := range encodings {
		t.Run(name, func(t *testing.T) {
			src, err := enc.NewEncoder().Bytes([]byte("Zoë’s “forêt”\r\n5 €\rend\n"))
			require.NoError(t, err)
			text, err := plaintext.Decode(src)
			require.NoError(t, err)
			assert.Equal(t, "Zoë’s “forêt”\n5 €\nend\n", text)
		})
	}
}

func TestMixedEncodings(t *testing.T) {
	text, err := plaintext.Decode([]byte("Zoë and Ren\xe9"))
	require.NoError(t, err)
	assert.Equal(t, "Zoë and René", text)
}

func TestAWordFromAnotherCodePageIsPointedOut(t *testing.T) {
	for word, page := range map[string]*charmap.Charmap{
		"Аня": charmap.Windows1251, "Юля": charmap.KOI8R, "Νίκη": charmap.Windows1253, "Małgosia": charmap.Windows1250,
		"Jiří": charmap.Windows1250, "Ayşe": charmap.Windows1254, "Jürgen": charmap.Macintosh, "Bär": charmap.Macintosh,
	} {
		src, err := page.NewEncoder().Bytes([]byte("one\r\ntwo " + word + ", three"))
		require.NoError(t, err)
		guess, found := plaintext.FirstGuess(src)
		require.True(t, found, word)
		assert.Equal(t, [2]int{2, 5}, [2]int{guess.Line, guess.Column}, word)
	}
	guess, _ := plaintext.FirstGuess([]byte("\xc0\xed\xff"))
	assert.Contains(t, guess.String(), `gives "Àíÿ" here`)

	for _, src := range []string{"Аня", "Zo\xeb \x96 \x93Gr\xf6\xdfe\x94, 5 \x80", "\xff\xfe\x10\x04"} {
		_, found := plaintext.FirstGuess([]byte(src))
		assert.False(t, found, src)
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	for src, cause := range map[string]string{
		"PK\x03\x04rest":           "Excel",
		"%PDF-1.7":                 "PDF",
		"\xff\xfea\x00b":           "middle of a character",
		"one line\nand a \x00 too": "line 2",
	} {
		_, err := plaintext.Decode([]byte(src))
		require.ErrorIs(t, err, plaintext.ErrNotText)
		assert.ErrorContains(t, err, cause)
	}
}

func TestStraightenKeepsColumns(t *testing.T) {
	assert.Equal(t, "\"a\" 'b' 1-4\t x", plaintext.Straighten("“a”\u00a0‘b’\u20091–4\t\u200bx"))
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"", "a\r\n", "\xff\xfe\x00\xd8", "\xef\xbb\xbf\x81", "a\x00b\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		if text, err := plaintext.Decode(src); err == nil {
			assert.True(t, utf8.ValidString(text))
			assert.NotContains(t, text, "\r")
		}
	})
}
