package editor

import (
	"iter"

	"coil/editor/internal/tree"
	"coil/rules/words"
)

// Phrases yields each different phrase of the standard game and the variants, parsed, with its text as TidyJSON
// has it. A phrase within another is yielded too, and what is no phrase is passed over.
func (s *Scenario) Phrases() iter.Seq2[string, *words.Phrase] {
	return func(yield func(string, *words.Phrase) bool) {
		if s.game == nil {
			return
		}
		seen := map[[2]string]bool{}
		var read func(role words.Role, text string) bool
		read = func(role words.Role, text string) bool {
			key := [2]string{string(role), text}
			if seen[key] {
				return true
			}
			seen[key] = true
			parsed := s.game.Vocabulary.Parse(role, text)
			if parsed == nil {
				return true
			}
			for _, argument := range parsed.Arguments {
				if argument.Inner != nil && !read(argument.Role, argument.Value()) {
					return false
				}
			}
			return yield(text, parsed)
		}
		for _, part := range append([]*tree.Node{s.tidy()}, s.tidy().Get("variants").All()...) {
			for site := range s.game.Sites(part) {
				if !read(site.Role, site.Text()) {
					return
				}
			}
		}
	}
}
