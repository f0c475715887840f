package record

import "strings"

// commentedLines marks the lines that begin inside a comment, so that they are not taken for tags, turns or a
// carried scenario. Only a comment that is closed counts: a forgotten "}" must not swallow the games that follow.
func commentedLines(lines []string) []bool {
	const outside = -1
	commented := make([]bool, len(lines))
	opened := outside // the line where the comment began
	passed := false   // a line that would mean something outside a comment
	for i, text := range lines {
		line := sourceLine{text: text}
		if opened != outside {
			passed = passed || isCarried(text) || line.startsTurn() || strings.HasPrefix(line.trimmed(), "[")
		}
		if opened != outside && passed && opensComment(text) {
			opened = outside
		}
		if opened == outside && isCarried(text) || !strings.ContainsAny(text, "{}") {
			continue
		}
		if opened == outside {
			_, line = cutTags(line)
		}
		for at := 0; at < len(line.text); at++ {
			switch char := line.text[at]; {
			case opened == outside && char == '{':
				opened, passed = i, false
			case opened != outside && char == '\\':
				at++
			case opened != outside && char == '}':
				for inside := opened + 1; inside <= i; inside++ {
					commented[inside] = true
				}
				opened = outside
			}
		}
	}
	return commented
}

// opensComment reports whether the first brace of a line that is not escaped is an opening one.
func opensComment(line string) bool {
	for at := 0; at < len(line); at++ {
		switch line[at] {
		case '\\':
			at++
		case '{':
			return true
		case '}':
			return false
		}
	}
	return false
}
