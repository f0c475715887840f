package editor

import (
	"regexp"
	"slices"
	"strings"
)

// fence is a line that opens or closes a block of code in Markdown. One that is indented may be part of the rule text.
var fence = regexp.MustCompile("^(```+|~~~+)[ \t]*\\w*\\s*$")

// withoutFence blanks the fence around a file copied from a chat or a forum, or the half of it that came along.
func withoutFence(text string) string {
	lines := strings.Split(strings.TrimRight(text, " \t\n"), "\n")
	first, last := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" }), len(lines)-1
	if first < 0 || !fence.MatchString(lines[first]) && !fence.MatchString(lines[last]) {
		return text
	}
	lines[first], lines[last] = fence.ReplaceAllString(lines[first], ""), fence.ReplaceAllString(lines[last], "")
	return strings.Join(lines, "\n") + "\n"
}

// fenceLine is the number of the first line that is a fence, or 0.
func fenceLine(lines []string) int { return 1 + slices.IndexFunc(lines, fence.MatchString) }
