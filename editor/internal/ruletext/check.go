package ruletext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Names is what a scenario's text may refer to.
type Names struct {
	Game                     string
	Tokens, Sections, Images []string
	// Stars is how many star levels the track has.
	Stars int
}

// A Problem is a placeholder that cannot be filled in, or an image that cannot be shown.
type Problem struct {
	// Offset is where it starts, in bytes.
	Offset  int
	Message string
	// Image is true for an image. Its description is printed instead, so it deserves only a warning.
	Image bool
}

// Check lists the problems of a text, in reading order.
func Check(text string, names Names) []Problem {
	var problems []Problem
	t := Parse(text)
	t.walk(t.Root, func(p Placeholder) {
		if _, err := names.Resolve(p); err != nil {
			problems = append(problems, Problem{Offset: p.Start, Message: err.Error()})
		}
	}, func(image Image) {
		if name := image.Name(); !slices.Contains(names.Images, name) && !strings.HasPrefix(name, "data:") {
			problems = append(problems, Problem{Offset: image.Start, Message: MissingImage(name), Image: true})
		}
	})
	return problems
}

// MissingImage explains why a description is printed in place of an image.
func MissingImage(name string) string {
	if strings.Contains(name, "//") {
		return fmt.Sprintf("the image %.80q is not fetched, so its description is printed instead: upload it to the scenario", name)
	}
	return fmt.Sprintf("there is no image %.80q, so its description is printed instead", name)
}

// Resolve returns the placeholder with its words spelled as the scenario spells
// them, or says why it cannot be filled in.
func (n Names) Resolve(p Placeholder) (Placeholder, error) {
	entry, known := lookUp(p.Name)
	switch {
	case !known:
		var names []string
		for _, e := range Catalogue(n.Game) {
			names = append(names, e.Name)
		}
		return p, fmt.Errorf("unknown placeholder %s%s", p, suggest(p.Name, names, "{{%s}}"))
	case entry.Game != "" && entry.Game != n.Game:
		return p, fmt.Errorf("%s is a placeholder of the other game", p)
	case entry.Kind == Part && !p.Alone:
		return p, fmt.Errorf("%s must stand on a line of its own", p)
	case entry.Usage == "" && len(p.Words) > 0:
		return p, fmt.Errorf("%s takes no other words: write {{%s}}", p, p.Name)
	case entry.Usage == "":
		return p, nil
	}
	slots := n.slots(p)
	if len(p.Words) != len(slots) {
		return p, fmt.Errorf("%s should read like %s", p, entry.Usage)
	}
	words := slices.Clone(p.Words)
	for i, slot := range slots {
		at := slices.IndexFunc(slot.choices, func(choice string) bool { return strings.EqualFold(choice, words[i]) })
		if at < 0 {
			return p, fmt.Errorf("%s: there is no %s %q%s", p, slot.what, words[i], suggest(words[i], slot.choices, "%q"))
		}
		words[i] = slot.choices[at]
	}
	p.Words = words
	return p, nil
}

// A slot is a place for one word in a placeholder.
type slot struct {
	what    string
	choices []string
}

func (n Names) slots(p Placeholder) []slot {
	switch p.Name {
	case "icon":
		return []slot{{"icon", slices.Concat(n.Tokens, Icons(n.Game))}}
	case "star":
		levels := make([]string, n.Stars)
		for i := range levels {
			levels[i] = strconv.Itoa(i + 1)
		}
		return []slot{{"star level", levels}}
	}
	count := []slot{{"token", slices.Concat(n.Tokens, Classes())}}
	if len(p.Words) > 1 {
		count = append(count, slot{"word", []string{"in"}}, slot{"section", n.Sections})
	}
	return count
}

// suggest offers the choice that a word is probably a slip for.
func suggest(word string, choices []string, format string) string {
	best, least := "", 3
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); distance < least {
			best, least = choice, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(": did you mean "+format+"?", best)
}

// String spells the placeholder in its plain form.
func (p Placeholder) String() string {
	return "{{" + strings.Join(append([]string{p.Name}, p.Words...), " ") + "}}"
}
