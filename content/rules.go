package content

import (
	"strings"
	"text/template"

	"coil/rules/message"
)

// published has the traits of each game as its rulebook tells it.
var published = map[string]string{
	"salamamba": "magic_die hats eye arc pace face_down apart exits passages portals animals picks items stars own_items " +
		"book orb broom glasses balloon jug shovel",
	"serpent": "swap exact divine hunt last_in throw_again marks safe again to",
}

// RulesIn is Rules in a language.
func RulesIn(game string, l *message.Language) (string, bool) {
	traits := map[string]bool{}
	for trait := range strings.FieldsSeq(published[game]) {
		traits[trait] = true
	}
	return RulesWith(game, l, traits)
}

// RulesWith tells the basic rules as they are in a game with some traits, and leaves out what cannot happen there.
// The files are Go templates that name the traits, as in {{%if .portals%}} … {{%end%}}.
func RulesWith(game string, l *message.Language, traits map[string]bool) (string, bool) {
	text, found := textIn("rules/"+game+".md", l)
	rules, err := template.New(game).Delims("{{%", "%}}").Parse(text)
	var out strings.Builder
	if !found || err != nil || rules.Execute(&out, traits) != nil {
		return "", false
	}
	return out.String(), true
}
