package gamefile

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/live"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/words"
)

// A Wording is a place where the designer's own words may stand in place of Coil's sentence.
type Wording struct {
	// Owner is the path of the rule or ending, and empty for the goal.
	Owner []string
	// Text and Stamp are the paths of the words, and of the Basis that they were written for.
	Text, Stamp []string
	// Basis is the phrases that the words speak of, in one line.
	Basis string
}

// worded lists what may have own words, with the keys of its phrases. The editor's own-words.ts has the same order.
var worded = []struct {
	at, text, stamp string
	keys            []string
}{
	{"", "goal_text", "goal_written_for", []string{"goal", "win", "way_home"}},
	{"rules", "text", "written_for", []string{"when", "forbid", "if", "do", "once"}},
	{"endings", "text", "written_for", []string{"if"}},
}

var roles = map[string]words.Role{"when": words.Trigger, "forbid": words.Ban, "if": words.Condition, "goal": words.Condition, "do": words.Effect}

// Wordings lists all such places of a view, whether or not they have words.
func (g *Game) Wordings(view *tree.Node) (all []Wording) {
	for _, sort := range worded {
		add := func(owner []string, node *tree.Node) {
			var phrases []string
			for _, key := range sort.keys {
				for _, item := range Items(node.Get(key)) {
					if phrase := g.spelt(key, item.String()); phrase != "" {
						phrases = append(phrases, phrase)
					}
				}
			}
			all = append(all, Wording{owner, Below(owner, sort.text), Below(owner, sort.stamp), strings.Join(phrases, "; ")})
		}
		if sort.at == "" {
			add([]string{}, view)
		} else {
			Visit(view, sort.at+"/*", add)
		}
	}
	return all
}

// spelt is a phrase in its one spelling, or the key of a switch that is on.
func (g *Game) spelt(key, phrase string) string {
	if role, isPhrase := roles[key]; isPhrase {
		if parsed := g.Vocabulary.Parse(role, phrase); parsed != nil {
			return parsed.String()
		}
	} else if on, isSwitch := Truth(phrase); isSwitch && on {
		return key
	} else if isSwitch {
		return ""
	}
	return strings.Join(strings.Fields(phrase), " ")
}

func wordsOf(basis string) []string {
	return strings.Fields(strings.ToLower(strings.ReplaceAll(basis, ";", " ")))
}

// digits splits a word such as "+2" into its sign and its number, which is empty for any other word.
func digits(word string) (sign, number string) {
	if number = strings.TrimLeft(word, "+-"); strings.Trim(number, "0123456789") != "" {
		return word, ""
	}
	return word[:len(word)-len(number)], number
}

// Numbers are what {{number 1}} and so on stand for.
func (w Wording) Numbers() (numbers []string) {
	for _, word := range wordsOf(w.Basis) {
		if _, number := digits(word); number != "" {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Outgrows reports whether the phrases now differ from an earlier Basis, other than in numbers that a text shows live.
func (w Wording) Outgrows(basis, text string) bool {
	shown := map[string]bool{}
	for _, p := range ruletext.Placeholders(text) {
		if p.Name == "number" && len(p.Words) == 1 {
			shown[p.Words[0]] = true
		}
	}
	count := 0
	return !slices.EqualFunc(wordsOf(w.Basis), wordsOf(basis), func(now, then string) bool {
		sign, number := digits(now)
		if number == "" {
			return now == then
		}
		count++
		oldSign, oldNumber := digits(then)
		return now == then || shown[strconv.Itoa(count)] && sign == oldSign && oldNumber != ""
	})
}

// OwnWords calls back for each of a layer's texts that may hold live values, apart from the story.
func (g *Game) OwnWords(layer *tree.Node, do func(path []string, text *tree.Node)) {
	for _, key := range g.Keys {
		if key.Path == "goal_text" || strings.HasSuffix(key.Path, "}/text") || strings.HasSuffix(key.Path, "}/say") {
			Visit(layer, key.Path, func(path []string, text *tree.Node) {
				if text.IsScalar() {
					do(path, text)
				}
			})
		}
	}
}

// TextNames has all that a text about a game may name.
func (*Game) TextNames(game rules.Game) ruletext.Names { return live.Of(game).Names() }

// SheetSpec is how the designer has arranged the rule sheet.
type SheetSpec struct {
	Look     string   `json:"look,omitempty"`
	Order    []string `json:"order,omitempty"`
	LeaveOut []string `json:"leave_out,omitempty"`
}

func stampKey(path string) Key {
	return Key{
		Path: path, Subject: "what the own words for “{thing}” were written for", New: true, Cosmetic: true, Trivial: true, Words: quoted,
		Help: stampHelp,
	}
}

const stampHelp = "The phrases that the own words were written for. The editor notes them, and the check warns once they have changed."

// printKeys are those of one game's sheet, and of the own words for its goal.
func printKeys(game string) []Key {
	parts := func() []string { return ruletext.Parts(game) }
	return []Key{
		{Path: "goal_text", Subject: "the wording of the goal", New: true, Cosmetic: true, Words: quoted, Help: ownWordsHelp},
		{Path: "goal_written_for", Subject: "what the goal's wording was written for", New: true, Cosmetic: true, Trivial: true, Words: quoted, Help: stampHelp},
		{Path: "sheet", New: true, Cosmetic: true, Help: "How the rule sheet is arranged."},
		{Path: "sheet/look", Subject: "the look of the sheet", Words: quoted, Choices: func() []string { return []string{"storybook", "plain", "large-print"} }},
		{Path: "sheet/order", Subject: "the order of the sheet's parts", Choices: parts, Help: "These parts come first, in this order. The story leads unless it is among them."},
		{Path: "sheet/order/{item}", Subject: "a part of the sheet", Detail: true, Choices: parts},
		{Path: "sheet/leave_out", Subject: "what the sheet leaves out", Choices: parts, Help: "Parts that are not printed."},
		{Path: "sheet/leave_out/{item}", Subject: "a part of the sheet", Detail: true, Choices: parts},
	}
}
