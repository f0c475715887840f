package sheet

import (
	"fmt"
	"slices"

	"coil/editor"
	"coil/editor/internal/live"
	"coil/editor/internal/ruletext"
	"coil/rules/message"
)

// MenuItem is something that a designer can put into the rule text.
type MenuItem struct {
	Group string `json:"group"`
	Label string `json:"label"`
	// Insert is the text to put at the cursor, with the line breaks that it needs.
	Insert string `json:"insert"`
}

// A tokenName is a token in play, by its word in a placeholder and in a sentence.
type tokenName struct {
	key  string
	noun message.Noun
}

// Menu lists what a scenario's text can hold besides words. While the scenario has errors,
// it leaves out what depends on its tokens.
func Menu(s *editor.Scenario) []MenuItem { return MenuIn(s, message.English) }

// MenuIn is Menu in a language.
func MenuIn(s *editor.Scenario, l *message.Language) (menu []MenuItem) {
	var tokens []tokenName
	var names ruletext.Names
	if game, err := s.Rules(""); err == nil {
		if t, err := tellerOf(game, voice{l}); err == nil {
			tokens, names = t.tokenNames(), live.Of(game).Names()
		}
	}
	add := func(group message.Pattern, label message.Message, insert string) {
		menu = append(menu, MenuItem{l.Text(group), l.Say(message.Capital(label)), insert})
	}
	for _, entry := range ruletext.Catalogue(s.Game) {
		switch {
		case entry.Kind == ruletext.Part:
			add("Parts##of a rule sheet", message.New(entry.Label), "\n\n{{"+entry.Name+"}}\n\n")
		case len(entry.Usage) == 0:
			add("Live values", message.New(entry.Label), "{{"+entry.Name+"}}")
		case entry.Name == "count":
			for _, token := range tokens {
				add("Live values", message.New("How many: {token}", token.noun), "{{count "+token.key+"}}")
			}
		case entry.Name == "counter":
			for _, key := range names.Counters {
				add("Live values", message.New("At the start: {counter}", names.Label(key)), "{{counter "+key+"}}")
				add("Live values", message.New("At most: {counter}", names.Label(key)), "{{counter "+key+" max}}")
			}
		case entry.Name == "star":
			for level := 1; level <= names.Stars; level++ {
				add("Live values", message.New("The witch's starting space at {stars, plural, one {# star} other {# stars}}", level), fmt.Sprintf("{{star %d}}", level))
			}
		}
	}
	for _, token := range tokens {
		add("Icons", token.noun.Message(), "{{icon "+token.key+"}}")
	}
	for _, icon := range slices.Concat(ruletext.Icons(s.Game), names.Pictured[len(names.Tokens):]) {
		if insert := "{{icon " + icon.Name + "}}"; !slices.ContainsFunc(menu, func(item MenuItem) bool { return item.Insert == insert }) {
			add("Icons", icon.Label, insert)
		}
	}
	for _, name := range s.Images() {
		menu = append(menu, MenuItem{l.Text("Images"), name, "\n\n![" + l.Text("Say what the picture shows") + "](" + ruletext.Address(name) + ")\n\n"})
	}
	return menu
}
