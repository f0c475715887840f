package pdf

import (
	"strings"

	"coil/rules/message"
)

// Warnings names, in plain sentences, the characters and images that did not print properly.
func (d *Doc) Warnings() (warnings []message.Message) {
	if len(d.missing.list) > 0 {
		advice := message.New("Name a fallback font that has them.")
		if d.fonts.fallback != nil {
			advice = message.New("The fallback font lacks them too, or has them only as colour pictures.")
		}
		lacking := message.New("The PDF's fonts lack these characters, so each is printed as {mark}: {characters}.", string(missingMark), d.missing)
		warnings = append(warnings, message.Sentences(lacking, advice))
	}
	if len(d.backward.list) > 0 {
		warnings = append(warnings, message.New("The PDF sets all text from left to right, which is wrong for: {characters}. Print the HTML sheet instead.", d.backward))
	}
	if len(d.unshaped.list) > 0 {
		warnings = append(warnings, message.New(
			"The PDF sets letters one by one, and cannot join or stack them as this script needs: {characters}. Print the HTML sheet instead.", d.unshaped))
	}
	return append(warnings, d.images.warnings()...)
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

// Said lists the first few.
func (c characters) Said() message.Message {
	const most = 40
	first := strings.Join(strings.Split(string(c.list[:min(most, len(c.list))]), ""), " ")
	if len(c.list) > most {
		return message.New("{characters} and {count} more##characters", first, len(c.list)-most)
	}
	return message.Verbatim(first)
}
