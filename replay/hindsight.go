package replay

import "strings"

// Hindsight tells what the rest of a step's line shows about the tokens on the board:
// their keys, by the cells that they lie on after that step.
func Hindsight(step *Step) map[string]string {
	kinds := map[string]string{}
	origins := map[string]string{} // of the tokens that a broom has moved since
	origin := func(cell string) string {
		if from, moved := origins[cell]; moved {
			return from
		}
		return cell
	}
	for later := range step.Onward() {
		arrivals := map[string]string{}
		for word := range strings.FieldsSeq(later.Action) {
			if from, to, swept := strings.Cut(word, ">"); swept {
				arrivals[to] = origin(from)
			} else if cell, kind, named := strings.Cut(word, "="); named && cell != "magic" && cell != "snake" {
				kinds[origin(cell)] = kind
			}
		}
		for to, from := range arrivals {
			origins[to] = from
		}
	}
	return kinds
}
