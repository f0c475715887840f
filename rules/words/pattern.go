package words

import (
	"regexp"
	"slices"
	"strings"
)

// element is one part of a spelling: a word, a sign or a blank.
type element struct {
	literal string
	isSign  bool
	blank   int // an index into the form's Blanks, where there is no literal
}

var patternPart = regexp.MustCompile(`\{\w+\}|[a-z]+|[^\sa-z{]+`)

// spell lists the spellings of a pattern, with and without each part in square brackets, and notes its blanks in form.
func (v *Vocabulary) spell(pattern string, form *Form) [][]element {
	if before, rest, found := strings.Cut(pattern, "["); found {
		optional, after, _ := strings.Cut(rest, "]")
		spellings := slices.Concat(v.spell(before+optional+after, form), v.spell(before+after, form))
		for i, blank := range form.Blanks {
			form.Blanks[i].Optional = blank.Optional || strings.Contains(optional, "{"+blank.Name+"}")
		}
		return spellings
	}
	var elements []element
	for _, part := range patternPart.FindAllString(pattern, -1) {
		if part[0] != '{' {
			elements = append(elements, element{literal: part, isSign: part[0] < 'a' || part[0] > 'z'})
			continue
		}
		isIt := func(blank Blank) bool { return blank.Name == part[1:len(part)-1] }
		if !slices.ContainsFunc(form.Blanks, isIt) {
			known := slices.IndexFunc(v.blanks, isIt)
			if known < 0 {
				panic("the pattern " + pattern + " has an unknown blank")
			}
			form.Blanks = append(form.Blanks, v.blanks[known])
		}
		elements = append(elements, element{blank: slices.IndexFunc(form.Blanks, isIt)})
	}
	return [][]element{elements}
}
