package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/content"
	"coil/editor/sheet"
)

// part is what a sheet says between two of its headings.
func part(text, heading, next string) string {
	_, text, _ = strings.Cut(text, heading)
	text, _, _ = strings.Cut(text, next)
	return strings.TrimSpace(text)
}

func withRules(rules string) string {
	return strings.Replace(glade, "rules: {spotted: {when: witch finds gnome, do: [witch +1]}}", "rules:\n"+rules, 1)
}

func TestHowToWinHasEveryWayThatAGameEnds(t *testing.T) {
	source := withRules("  late: {when: turn 7, do: [lose]}\n  lucky: {when: collect gnome, if: [witch <= 1], do: [win]}\n  other: {when: turn 2, do: [witch +1]}\nturn_limit: 20\n")
	assert.Equal(t, "You all win together as soon as the players have found 2 gnomes. "+
		"You can also win like this: When the snake collects a gnome, if the witch is on space 1 or before it, the players win. When you use the Fast boots, the players win. "+
		"You lose if the witch reaches space 9 first. The game is lost after 20 turns. You can also lose like this: In turn 7, the players lose.",
		part(told(t, strings.Replace(source, "moves +2", "win", 1), sheet.Options{}), "How to win", "Setting up"))
	assert.Contains(t, part(told(t, race+"turn_limit: 40\n", sheet.Options{}), "How to win", "Setting up"), "drawn after 40 turns")
}

func TestWhatYouNeedHasWhatRulesBringIn(t *testing.T) {
	text := told(t, withRules("  shut: {when: turn 2, do: [close glade.B1]}\n  prize: {when: collect gnome, do: [give key]}\n  rain: {when: every 2 turns, do: [give crystal]}\n"+
		"portals: {blue: {entrance: glade.A2 E}, green: {}}\n"), sheet.Options{})
	for _, want := range []string{"3 tokens, 2 doors and 1 portal marker", "2 keys to hand out during the game", "12 crystals to hand out during the game (keep a tally"} {
		assert.Contains(t, part(text, "What you need", "The tokens"), want)
	}
	assert.Contains(t, text, "Close every door. Keep 1 door beside the board for later.")
}

func TestSettingUpSaysWhatIsSoAndNoMore(t *testing.T) {
	text := told(t, glade+"variants:\n  fewer: {bags: {glade: {boots: null}}}\n  out: {exits: [glade.A1 W]}\n", sheet.Options{})
	assert.Contains(t, text, "leave out the Fast boots. The token space on D2 stays empty.")
	assert.Contains(t, text, "Out The exit, the way out, is on the west side of A1.")
	assert.NotContains(t, part(text, "Setting up", "What you need"), "empty")

	text = told(t, strings.Replace(glade, "gnome: 2, boots: 1", "gnome: 1", 1)+"placed: {glade.B1: gnome}\nvariants: {full: {bags: {glade: {gnome: 3}}}}\n", sheet.Options{})
	assert.Contains(t, text, "deal them face down. The token spaces on D2 and A3 stay empty.")
	assert.Contains(t, text, "add 2 gnomes. Every token space gets a token.")

	open := strings.NewReplacer("bags: {glade: {gnome: 2, boots: 1}}", "placed: {glade.B1: gnome, glade.D1: gnome}", "[0, 2]", "[0]").Replace(glade)
	assert.NotRegexp(t, "face down|More stars", part(told(t, open, sheet.Options{}), "Setting up", "What you need"))

	keys, _ := content.Source("four-keys")
	assert.Contains(t, told(t, string(keys), sheet.Options{}), "is on the west side of A3.")
}

func TestRulingsSayHowTheyStandToTheRulebook(t *testing.T) {
	text := told(t, strings.Replace(glade, "boots: 1", "balloon: 1", 1), sheet.Options{})
	assert.NotRegexp(t, "peeked|is collected|tail on an obstacle", part(text, "leave these points open", "Here Coil narrows"))
	assert.Regexp(t, "is collected", part(text, "Here Coil narrows", "Here Coil departs"))
	assert.Regexp(t, "peeked.*tail on an obstacle", part(text, "Here Coil departs", "The glade · rules"))
}

func TestRulesAndVariantsHaveTheNamesThatWereTyped(t *testing.T) {
	source := withRules("  rule: {name: Для малышей, when: turn 2, do: [witch -1]}\nvariants: {fur-gro-e: {name: Für Große, rules: {rule: null}}}\n")
	assert.Regexp(t, "Для малышей. In turn 2.*Für Große The house rule “Для малышей” does not apply", told(t, source, sheet.Options{}))
	assert.Contains(t, told(t, source, sheet.Options{Variant: "fur-gro-e"}), "variant: Für Große")
}
