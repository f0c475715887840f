package pdf

import (
	"strings"

	"coil/rules/message"
)

// Paper is an upright page size, in millimetres.
type Paper struct {
	Name          string
	Width, Height float64
}

// The papers that Coil prints on.
var (
	A4     = Paper{"a4", 210, 297}
	Letter = Paper{"letter", 215.9, 279.4}
)

// ParsePaper finds a paper by its name. No name means A4.
func ParsePaper(name string) (Paper, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", A4.Name:
		return A4, nil
	case Letter.Name:
		return Letter, nil
	}
	return Paper{}, message.Errorf("unknown paper {name}: choose a4 or letter", message.Quote(name))
}
