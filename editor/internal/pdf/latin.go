package pdf

import (
	"encoding/binary"
	"strings"
)

// fpdf reads a font's whole character map twice for each document, which takes a quarter of a sheet's time.
// So text in these ranges, which is most text, is set in a copy whose map has nothing else.
const (
	lastLatin        = 0x017F
	firstPunctuation = 0x2000
	lastPunctuation  = 0x2026
)

func isLatin(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool {
		return char > lastLatin && (char < firstPunctuation || char > lastPunctuation)
	})
}

// keepLatin ends each range of a built-in font's character maps of format 4 at the last character that isLatin.
func keepLatin(font []byte) {
	u16 := func(at int) int { return int(binary.BigEndian.Uint16(font[at:])) }
	u32 := func(at int) int { return int(binary.BigEndian.Uint32(font[at:])) }
	for table := range u16(4) {
		entry := 12 + 16*table
		if string(font[entry:entry+4]) != "cmap" {
			continue
		}
		cmap := u32(entry + 8)
		for encoding := range u16(cmap + 2) {
			subtable := cmap + u32(cmap+8+8*encoding)
			if u16(subtable) != 4 {
				continue
			}
			for segment := range u16(subtable+6) / 2 {
				at, last := subtable+14+2*segment, lastPunctuation
				if u16(at) < firstPunctuation {
					last = lastLatin
				}
				binary.BigEndian.PutUint16(font[at:], uint16(min(u16(at), last)))
			}
		}
	}
}
