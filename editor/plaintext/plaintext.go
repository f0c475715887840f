// Package plaintext reads text files as people really save them.
package plaintext

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"coil/rules/message"
)

// ErrNotText is the cause of every error from Decode.
var ErrNotText = message.Errorf("this is not a text file")

const byteOrderMark = "\ufeff"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode turns a file in UTF-8, UTF-16 or Windows-1252 into UTF-8 with no
// byte-order mark and with "\n" for every line end. Lines keep their numbers.
// FirstGuess tells where Windows-1252 may have been the wrong choice.
func Decode(src []byte) (string, error) {
	if kind := binaryKind(src); kind != "" {
		return "", message.Errorf("{cause}: {reason}", ErrNotText, kind)
	}
	text, err := toUTF8(src)
	if err != nil {
		return "", err
	}
	if text = strings.TrimLeft(text, byteOrderMark); strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	text = strings.TrimSuffix(text, "\x1a") // old DOS tools end a file with Ctrl-Z
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", message.Errorf("{cause}: line {line} holds a zero byte", ErrNotText, 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}

func toUTF8(src []byte) (string, error) {
	if order := utf16Order(src); order != nil {
		return fromUTF16(src, order)
	}
	if utf8.Valid(src) {
		return string(src), nil
	}
	return fromWestern(src), nil
}

// fromWestern goes byte by byte, because a file edited in two programs can hold both UTF-8 and Windows-1252.
func fromWestern(src []byte) string {
	var text strings.Builder
	text.Grow(len(src))
	for len(src) > 0 {
		char, size := utf8.DecodeRune(src)
		if char == utf8.RuneError && size == 1 {
			char = charmap.Windows1252.DecodeByte(src[0])
		}
		text.WriteRune(char)
		src = src[size:]
	}
	return text.String()
}

// utf16Order is nil unless src is UTF-16. Without a byte-order mark, UTF-16
// gives itself away by the zero half of every Latin letter and digit.
func utf16Order(src []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(src, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(src, []byte{0xfe, 0xff}):
		return binary.BigEndian
	}
	sample := src[:min(len(src), 512)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch many := len(sample) / 6; {
	case zeros[1] > many && zeros[0] <= zeros[1]/8:
		return binary.LittleEndian
	case zeros[0] > many && zeros[1] <= zeros[0]/8:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(src []byte, order binary.ByteOrder) (string, error) {
	if len(src)%2 != 0 {
		return "", message.Errorf("{cause}: it begins as UTF-16 but ends in the middle of a character", ErrNotText)
	}
	units := make([]uint16, len(src)/2)
	for i := range units {
		units[i] = order.Uint16(src[2*i:])
	}
	return string(utf16.Decode(units)), nil
}

// signatures begin the files that are most often picked by mistake.
var signatures = []struct {
	prefix string
	kind   message.Pattern
}{
	{"PK\x03\x04", "it looks like a zip archive, or a Word, Excel or OpenDocument file; save it as plain text or CSV"},
	{"\xd0\xcf\x11\xe0", "it looks like an old Word or Excel file; save it as plain text or CSV"},
	{`{\rtf`, "it looks like rich text (RTF); save it as plain text"},
	{"%PDF-", "it looks like a PDF"},
	{"\x89PNG", "it looks like a picture"},
	{"\xff\xd8\xff", "it looks like a picture"},
	{"\x1f\x8b", "it looks like a gzip archive; unpack it first"},
	{"SQLite format 3\x00", "it looks like a database"},
	{"\xff\xfe\x00\x00", "it looks like UTF-32; save it as UTF-8"},
	{"\x00\x00\xfe\xff", "it looks like UTF-32; save it as UTF-8"},
}

func binaryKind(src []byte) message.Pattern {
	for _, signature := range signatures {
		if bytes.HasPrefix(src, []byte(signature.prefix)) {
			return signature.kind
		}
	}
	return ""
}
