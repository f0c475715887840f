package editing

import (
	"slices"

	"coil/editor"
	"coil/rules/words"
)

// phrase is a house-rule phrase as the parser read it, so that the browser need not.
type phrase struct {
	Role    words.Role `json:"role"`
	Text    string     `json:"text"`
	Pattern string     `json:"pattern"`
	// Values fill the pattern's blanks, by name.
	Values map[string]string `json:"values,omitempty"`
}

func phrasesOf(scenario *editor.Scenario) (all []phrase) {
	for text, parsed := range scenario.Phrases() {
		if form := parsed.Form; slices.Contains(formRoles, form.Role) {
			all = append(all, phrase{form.Role, text, form.Pattern, parsed.Values()})
		}
	}
	return all
}
