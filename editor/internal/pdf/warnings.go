package pdf

import (
	"fmt"
	"strings"
)

// Warnings names, in plain sentences, the characters that did not print properly.
func (d *Doc) Warnings() []string {
	var warnings []string
	if len(d.missing.list) > 0 {
		advice := "Name a fallback font that has them."
		if d.fonts.fallback != nil {
			advice = "The fallback font lacks them too, or has them only as colour pictures."
		}
		warnings = append(warnings, fmt.Sprintf("The PDF's fonts lack these characters, so each is printed as %c: %s. %s",
			missingMark, d.missing, advice))
	}
	if len(d.backward.list) > 0 {
		warnings = append(warnings, fmt.Sprintf("The PDF sets all text from left to right, which is wrong for: %s. Print the HTML sheet instead.",
			d.backward))
	}
	if len(d.unshaped.list) > 0 {
		warnings = append(warnings, fmt.Sprintf("The PDF sets letters one by one, and cannot join or stack them as this script needs: %s. Print the HTML sheet instead.",
			d.unshaped))
	}
	return warnings
}

// characters is a set that keeps the order in which they were met.
type characters struct {
	list []rune
	seen map[rune]bool
}

func (c *characters) add(char rune) {
	if c.seen == nil {
		c.seen = map[rune]bool{}
	}
	if !c.seen[char] {
		c.seen[char] = true
		c.list = append(c.list, char)
	}
}

func (c characters) String() string {
	const most = 40
	names := make([]string, 0, most)
	for _, char := range c.list[:min(most, len(c.list))] {
		names = append(names, string(char))
	}
	if more := len(c.list) - most; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, " ")
}
