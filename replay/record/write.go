package record

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
)

// String returns the record in its clean form, which reads back as the same record.
func (r *Record) String() string {
	var out strings.Builder
	for _, tag := range r.Tags {
		out.WriteString("[" + tag.Name + ` "` + tagEscaper.Replace(tag.Value) + "\"]\n")
	}
	paragraph := func() {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
	}
	if r.Comment != "" {
		paragraph()
		out.WriteString(braced(r.Comment) + "\n")
	}
	if len(r.Main) > 0 {
		paragraph()
		writeLine(&out, r.Main, "")
		out.WriteByte('\n')
	}
	if len(r.Scenario) > 0 {
		paragraph()
		writeCarried(&out, r.Scenario)
	}
	return out.String()
}

func writeLine(out *strings.Builder, line Line, indent string) {
	for i, turn := range line {
		if i > 0 {
			out.WriteString("\n" + indent)
		}
		writeTurn(out, turn)
		for _, side := range turn.Sides {
			out.WriteString("\n" + indent + "  (")
			writeLine(out, side, indent+"   ")
			out.WriteByte(')')
		}
	}
}

// Label returns what a turn's line begins with: "setup" or "12.".
func (t *Turn) Label() string {
	if t.Number == SetupTurn {
		return "setup"
	}
	return strconv.Itoa(t.Number) + "."
}

func writeTurn(out *strings.Builder, turn *Turn) {
	out.WriteString(turn.Label())
	if turn.Comment != "" {
		out.WriteString(" " + braced(turn.Comment))
	}
	for i, action := range turn.Actions {
		out.WriteString(" " + action.String())
		if action.Allowed {
			out.WriteByte('*')
		}
		if action.Comment != "" {
			out.WriteString(" " + braced(action.Comment))
		}
		if i < len(turn.Actions)-1 || turn.Unfinished {
			out.WriteByte(';')
		}
	}
	if turn.Unfinished {
		out.WriteString(" ...")
	}
}

// needsEscape finds braces, a backslash that would escape what follows it,
// and a line that would pass for a tag or a carried scenario.
var needsEscape = regexp.MustCompile(`[{}]|\\+(?:[{}\[|]|$)|\\\\+|\n[\s\pZ\p{Cf}\x85\v]*[\[|]`)

func braced(comment string) string {
	return "{" + needsEscape.ReplaceAllStringFunc(comment, escapeAll) + "}"
}

func escapeAll(text string) string {
	var out strings.Builder
	for _, char := range text {
		if strings.ContainsRune(escapable, char) {
			out.WriteByte('\\')
		}
		out.WriteRune(char)
	}
	return out.String()
}

func writeCarried(out *strings.Builder, scenario []byte) {
	newline := []byte("\n")
	out.Grow(len(scenario) + (1+bytes.Count(scenario, newline))*len(carriedMark+" \n"))
	for line := range bytes.SplitSeq(bytes.TrimSuffix(scenario, newline), newline) {
		out.WriteString(carriedMark)
		if len(line) > 0 {
			out.WriteByte(' ')
			out.Write(line)
		}
		out.WriteByte('\n')
	}
}
