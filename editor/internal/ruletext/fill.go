package ruletext

import (
	"strings"

	"coil/rules/message"
)

// mostFilled keeps a text of nothing but placeholders from growing to many times its size.
const mostFilled = 100

// Placeholders lists the first ones of a plain text, such as a rule's own words.
func Placeholders(text string) (all []Placeholder) {
	for at := 0; len(all) < mostFilled; {
		next := strings.Index(text[at:], "{{")
		if next < 0 {
			break
		}
		at += next
		if p, ok := scan([]byte(text[at:min(len(text), at+longest)]), at); ok {
			all, at = append(all, p), p.End
		} else {
			at++
		}
	}
	return all
}

// Fill replaces the placeholders of a plain text. Those that cannot be resolved stay as they were typed.
func (n Names) Fill(text string, value func(Placeholder) string) string {
	const longestValue = 300
	var out strings.Builder
	copied := 0
	for _, typed := range Placeholders(text) {
		if p, err := n.Resolve(typed); err == nil {
			filled := value(p)
			out.WriteString(text[copied:typed.Start] + strings.ToValidUTF8(filled[:min(len(filled), longestValue)], ""))
			copied = typed.End
		}
	}
	return out.String() + text[copied:]
}

// CheckWords says why Fill would leave placeholders as they are.
func (n Names) CheckWords(text string) (problems []message.Message) {
	for _, p := range Placeholders(text) {
		if entry, _ := lookUp(p.Name); entry.Kind == Part {
			problems = append(problems, message.New("{placeholder} can stand only in the story", p))
		} else if _, err := n.Resolve(p); err != nil {
			problems = append(problems, message.Of(err))
		}
	}
	return problems
}
