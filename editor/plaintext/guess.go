package plaintext

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"coil/rules/message"
)

// Guess is a word that Decode read as Windows-1252, and that another code page would spell differently.
type Guess struct {
	Line, Column int
	Word         string
}

// String is Said in English.
func (g Guess) String() string { return g.Said().String() }

// Said is a warning for the file's author, without the place.
func (g Guess) Said() message.Message {
	return message.New("The file's encoding is not UTF-8, so it was read as Western European text, which gives {word} here. If that is wrong, save the file as UTF-8.", message.Quote(g.Word))
}

// FirstGuess finds the first word of a file that Decode may have got wrong. A file does not say which
// code page it is in, so nothing is detected: the author is shown the word.
func FirstGuess(src []byte) (Guess, bool) {
	if utf8.Valid(src) || utf16Order(src) != nil {
		return Guess{}, false
	}
	for start := 0; start < len(src); {
		end := start
		for end < len(src) && (src[end] >= utf8.RuneSelf || unicode.IsLetter(rune(src[end]))) {
			end++
		}
		if word := src[start:end]; !utf8.Valid(word) && !isPlainlyWestern(word) {
			before := lineEnds.Replace(fromWestern(bytes.TrimPrefix(src[:start], []byte(byteOrderMark))))
			column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
			return Guess{1 + strings.Count(before, "\n"), 1 + column, fromWestern(word)}, true
		}
		start = end + 1
	}
	return Guess{}, false
}

// isPlainlyWestern is true of "Jörg" and of curly quotes, which Central European Windows writes with the same bytes.
// A word in another script has no ASCII letter, or a long run of others.
func isPlainlyWestern(word []byte) bool {
	const firstAccented, longestRun = 0xC0, 2
	ascii, accented, run := 0, 0, 0
	for _, b := range word {
		char := charmap.Windows1252.DecodeByte(b)
		switch {
		case char != charmap.Windows1250.DecodeByte(b) || char == utf8.RuneError:
			return false
		case b < utf8.RuneSelf:
			ascii, run = ascii+1, 0
		case unicode.IsLetter(char):
			if accented, run = accented+1, run+1; b < firstAccented || run > longestRun {
				return false
			}
		}
	}
	return ascii > 0 || accented == 0
}
