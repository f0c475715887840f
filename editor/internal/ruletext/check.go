package ruletext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"coil/rules/message"
)

// Names is what a scenario's text may refer to.
type Names struct {
	Game                               string
	Tokens, Sections, Counters, Images []string
	// Pictured has the tokens and all else that the scenario has a picture for.
	Pictured []NamedIcon
	// Stars is how many star levels the track has.
	Stars int
	// Numbers is how many the rule has whose own words these are, and 0 for any other text.
	Numbers int
}

// icons has those that {{icon}} can show. A name means the first that has it.
func (n Names) icons() []NamedIcon {
	tokens := min(len(n.Tokens), len(n.Pictured))
	return slices.Concat(n.Pictured[:tokens], Icons(n.Game), n.Pictured[tokens:])
}

// Label is what to call an icon where it cannot be shown.
func (n Names) Label(name string) message.Message {
	all := n.icons()
	return all[slices.IndexFunc(all, func(icon NamedIcon) bool { return icon.Name == name })].Label
}

// A Problem is a placeholder that cannot be filled in, or an image that cannot be shown.
type Problem struct {
	// Offset is where it starts, in bytes.
	Offset  int
	Message message.Message
	// Image is true for an image. Its description is printed instead, so it deserves only a warning.
	Image bool
}

// Check lists the problems of a text, in reading order.
func Check(text string, names Names) []Problem {
	var problems []Problem
	t := Parse(text)
	t.walk(t.Root, func(p Placeholder) {
		if _, err := names.Resolve(p); err != nil {
			problems = append(problems, Problem{Offset: p.Start, Message: message.Of(err)})
		}
	}, func(image Image) {
		if name := image.Name(); !slices.Contains(names.Images, name) && !strings.HasPrefix(name, "data:") {
			problems = append(problems, Problem{Offset: image.Start, Message: MissingImage(name), Image: true})
		}
	})
	return problems
}

// MissingImage explains why a description is printed in place of an image.
func MissingImage(name string) message.Message {
	if strings.Contains(name, "//") {
		return message.New("the image {address} is not fetched, so its description is printed instead: upload it to the scenario", message.Quote(name))
	}
	return message.New("there is no image {name}, so its description is printed instead", message.Quote(name))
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
		if near := nearest(p.Name, names); near != "" {
			return p, message.Errorf("unknown placeholder {placeholder}: did you mean {other}?", p, Placeholder{Name: near})
		}
		return p, message.Errorf("unknown placeholder {placeholder}", p)
	case entry.Game != "" && entry.Game != n.Game:
		return p, message.Errorf("{placeholder} is a placeholder of the other game", p)
	case entry.Kind == Part && !p.Alone:
		return p, message.Errorf("{placeholder} must stand on a line of its own", p)
	case entry.Usage == nil && len(p.Words) > 0:
		return p, message.Errorf("{placeholder} takes no other words: write {other}", p, Placeholder{Name: p.Name})
	case entry.Usage == nil:
		return p, nil
	}
	slots := n.slots(p)
	if len(p.Words) != len(slots) {
		return p, message.Errorf("{placeholder} should read like {examples}", p, message.Or(entry.Usage))
	}
	words := slices.Clone(p.Words)
	for i, slot := range slots {
		at := slices.IndexFunc(slot.choices, func(choice string) bool { return strings.EqualFold(choice, words[i]) })
		if at < 0 {
			lacking := message.New(slot.lacking, p, message.Quote(words[i]))
			if near := nearest(words[i], slot.choices); near != "" && p.Name != "number" {
				return p, message.Errorf("{problem}: did you mean {other}?##a word in a placeholder", lacking, message.Quote(near))
			}
			return p, message.Errorf("{problem}", lacking)
		}
		words[i] = slot.choices[at]
	}
	p.Words = words
	return p, nil
}

// A slot is a place for one word in a placeholder.
type slot struct {
	// lacking says that a word is none of the choices.
	lacking message.Pattern
	choices []string
}

func (n Names) slots(p Placeholder) []slot {
	switch p.Name {
	case "icon":
		names := slices.Clone(n.Tokens)
		for _, icon := range n.icons() {
			names = append(names, icon.Name)
		}
		return []slot{{"{placeholder}: there is no icon {word}", names}}
	case "star":
		return []slot{{"{placeholder}: there is no star level {word}", upTo(n.Stars)}}
	case "number":
		return []slot{{"{placeholder}: these words belong to no rule that has a number {word}", upTo(n.Numbers)}}
	case "counter":
		counter := []slot{{"{placeholder}: there is no counter {word}", n.Counters}, {"{placeholder}: there is no word {word}", []string{"min", "max"}}}
		return counter[:min(max(len(p.Words), 1), 2)]
	}
	count := []slot{{"{placeholder}: there is no token {word}", slices.Concat(n.Tokens, Classes())}}
	if len(p.Words) > 1 {
		count = append(count, slot{"{placeholder}: there is no word {word}", []string{"in"}}, slot{"{placeholder}: there is no section {word}", n.Sections})
	}
	return count
}

func upTo(last int) (numbers []string) {
	for n := range last {
		numbers = append(numbers, strconv.Itoa(n+1))
	}
	return numbers
}

// nearest is the choice that a word is probably a slip for, if there is one.
func nearest(word string, choices []string) string {
	best, least := "", 3
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); distance < least {
			best, least = choice, distance
		}
	}
	return best
}

// String spells the placeholder in its plain form.
func (p Placeholder) String() string {
	return "{{" + strings.Join(append([]string{p.Name}, p.Words...), " ") + "}}"
}
