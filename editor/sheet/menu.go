package sheet

import (
	"fmt"
	"slices"

	"coil/editor"
	"coil/editor/internal/ruletext"
	"coil/rules/salamamba"
)

// MenuItem is something that a designer can put into the rule text.
type MenuItem struct {
	Group string `json:"group"`
	Label string `json:"label"`
	// Insert is the text to put at the cursor, with the line breaks that it needs.
	Insert string `json:"insert"`
}

// Menu lists what a scenario's text can hold besides words. While the scenario has errors,
// it leaves out what depends on its tokens.
func Menu(s *editor.Scenario) []MenuItem {
	game, _ := s.Rules("") // nil is right for a draft
	var tokens []salamamba.TokenKind
	if game, ok := game.(*salamamba.Game); ok {
		tokens = each(game.KindsInPlay(), func(kind salamamba.Kind) salamamba.TokenKind { return game.Kinds[kind] })
	}
	var menu []MenuItem
	for _, entry := range ruletext.Catalogue(s.Game) {
		switch {
		case entry.Kind == ruletext.Part:
			menu = append(menu, MenuItem{"Parts", entry.Label, "\n\n{{" + entry.Name + "}}\n\n"})
		case entry.Usage == "":
			menu = append(menu, MenuItem{"Live values", entry.Label, "{{" + entry.Name + "}}"})
		case entry.Name == "count":
			for _, token := range tokens {
				menu = append(menu, MenuItem{"Live values", "How many: " + token.Name, "{{count " + token.Key + "}}"})
			}
		case entry.Name == "star" && game != nil:
			for level := 1; level <= game.Levels(); level++ {
				menu = append(menu, MenuItem{"Live values", entry.Label + " at " + count(level, "star"), fmt.Sprintf("{{star %d}}", level)})
			}
		}
	}
	for _, token := range tokens {
		menu = append(menu, MenuItem{"Icons", capital(token.Name), "{{icon " + token.Key + "}}"})
	}
	for _, name := range ruletext.Icons(s.Game) {
		if !slices.ContainsFunc(tokens, func(token salamamba.TokenKind) bool { return token.Key == name }) {
			menu = append(menu, MenuItem{"Icons", capital(name), "{{icon " + name + "}}"})
		}
	}
	for _, name := range s.Images() {
		menu = append(menu, MenuItem{"Images", name, "\n\n![Say what the picture shows](" + ruletext.Address(name) + ")\n\n"})
	}
	return menu
}
