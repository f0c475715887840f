package ideas

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"coil/rules/message"
)

// spelling is a name as tokens to collect.
type spelling struct {
	Length  int
	Letters []letter
}

// letter is one kind of token, with the places in the name where it stands, from 0.
type letter struct {
	Sign string
	At   []int
}

func spell(name string) (spelt spelling, err error) {
	for _, char := range strings.ToUpper(norm.NFC.String(name)) {
		if !unicode.IsLetter(char) {
			continue
		}
		i := slices.IndexFunc(spelt.Letters, func(l letter) bool { return l.Sign == string(char) })
		if i < 0 {
			i, spelt.Letters = len(spelt.Letters), append(spelt.Letters, letter{Sign: string(char)})
		}
		spelt.Letters[i].At = append(spelt.Letters[i].At, spelt.Length)
		spelt.Length++
	}
	if spelt.Length == 0 {
		return spelt, misfit{message.Errorf("{name} has no letters to collect", message.Quote(name))}
	}
	return spelt, nil
}
