package main

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestAPipedPasswordMayComeInAnyEncoding(t *testing.T) {
	piped := func(in encoding.Encoding, text string) (string, error) {
		encoded, err := in.NewEncoder().String(text)
		require.NoError(t, err)
		if strings.HasSuffix(text, "\n") { // nothing more may be waited for
			return pipedPassword(io.MultiReader(strings.NewReader(encoded), iotest.ErrReader(iotest.ErrTimeout)))
		}
		return pipedPassword(strings.NewReader(encoded))
	}
	bare := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	for password, encodings := range map[string][]encoding.Encoding{
		"süße Pflaume": {unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, bare},
		"上山 пароль 🐍":  {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
	} {
		for _, in := range encodings {
			for _, end := range []string{"", "\n", "\r\n", "\nanother line\n"} {
				got, err := piped(in, password+end)
				require.NoError(t, err)
				assert.Equal(t, password, got)
			}
		}
	}
	_, err := piped(bare, "длинныйпароль")
	assert.ErrorContains(t, err, "nobody can type")
	_, err = piped(charmap.Windows1251, "длинныйпароль")
	assert.ErrorContains(t, err, "not in UTF-8")
}
