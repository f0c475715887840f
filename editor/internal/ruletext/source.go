package ruletext

import (
	"bytes"
	"regexp"
)

const (
	byteOrderMark = "\uFEFF"
	noBreakSpace  = "\u00a0"
)

// frontMatter is the settings that site generators and note-taking programs put first: YAML between dashes, or TOML between plus signs.
// Its lines must look like settings, because a text may also begin with a divider.
var frontMatter = regexp.MustCompile(`\A\s*(?:` +
	`---[ \t\r]*\n(?:\s*#.*\n)*\s*[\pL_"'][\pL\pN_ "'.-]*:(?:[ \t\r].*)?\n(?:(?:[\pL\pN_ "'.-]+:.*|[ \t#\]}].*|- .*|\r?)\n)*?(?:---|\.\.\.)|` +
	`\+\+\+[ \t\r]*\n(?:.*=.*\n)(?:.*\n)*?\+\+\+` +
	`)[ \t\r]*(?:\n|\z)`)

// stuckMark is a mark with a no-break space after it, as a Mac types one while the Option key is still down from the #.
var stuckMark = regexp.MustCompile(`(?m)^[ \t>]*(?:#{1,6}|[-+*>]|\d{1,9}[.)]|\[\^[^\]\n]{1,200}\]:)\x{a0}|^[-|: \x{a0}]+\r?$`)

// tidy blanks out what is no part of the story, and moves nothing, so that offsets stay those of the text as typed.
func tidy(source []byte) []byte {
	const longestFrontMatter = 16 << 10
	tidied := bytes.Clone(source)
	for i, char := range tidied {
		if char == '\r' && (i+1 == len(tidied) || tidied[i+1] != '\n') {
			tidied[i] = '\n'
		}
	}
	start := len(tidied) - len(bytes.TrimPrefix(tidied, []byte(byteOrderMark)))
	start += len(frontMatter.Find(tidied[start:min(len(tidied), longestFrontMatter)]))
	copy(tidied, bytes.Repeat([]byte{'\n'}, start))
	if !bytes.Contains(tidied, []byte(noBreakSpace)) {
		return tidied
	}
	return stuckMark.ReplaceAllFunc(tidied, func(mark []byte) []byte {
		return bytes.ReplaceAll(mark, []byte(noBreakSpace), []byte("  "))
	})
}
