package editor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coil/rules/salamamba"
)

// subjects names the parts of a file in a sentence. In a path, * is any key; in the words, {1} is the path's
// second key, and {section 1} or {token 1} is the name of what that key stands for.
var subjects = map[string]string{ //nolint:gosec // these tokens are cardboard
	"title": "the title", "author": "the author", "text": "the rule text", "based_on": "the scenario it is based on",
	"images/*":   "the picture “{1}”",
	"turn_limit": "the turn limit",
	"rulings/*":  "the ruling {1}",

	"sections/*":          "the section “{section 1}”",
	"sections/*/name":     "the name of the section {1}",
	"sections/*/back":     "the back of the tokens in {section 1}",
	"sections/*/theme":    "the look of {section 1}",
	"sections/*/photo":    "the photo under {section 1}",
	"sections/*/spaces":   "the token spaces of {section 1}",
	"sections/*/passages": "the passages of {section 1}",
	"layout/*":            "the place of {section 1} on the table",
	"bags/*":              "the bag of {section 1}",
	"bags/*/*":            "the number of {token 2} tokens in {section 1}",
	"placed/*":            "the token placed on {1}",
	"tokens/*":            "the token “{token 1}”",
	"tokens/*/*":          "the {2} of the token “{token 1}”",
	"portals/*":           "the {1} portal",
	"portals/*/entrance":  "the entrance of the {1} portal",
	"portals/*/needs":     "what the {1} portal needs",
	"pieces/*":            "the number of {1} pieces",
	"dust/*":              "the number of {1} fairy-dust pieces",
	"tunnels":             "the set of tunnel tiles",
	"dice/*":              "the {1} die",
	"track/last":          "the last space of the track",
	"track/stars":         "the set of star spaces",
	"track/mushrooms/*":   "the mushroom on space {2}",
	"start":               "the start",
	"exits":               "the exits",
	"goal":                "the goal",
	"rules/*":             "the rule “{1}”",

	"squares": "the number of squares", "players": "the number of players", "animals": "the number of animals",
	"throw/*": "the weight of a throw of {1}", "special": "the set of special scores",
	"throw_again": "the set of scores that throw again", "marks/*": "the mark on square {1}",
}

// patternOf finds the longest key of subjects that path begins with.
func patternOf(path []string) string {
	for n := min(len(path), 3); n > 0; n-- {
		for stars := range 1 << (n - 1) {
			keys := slices.Clone(path[:n])
			for i := 1; i < n; i++ {
				if stars>>(i-1)&1 == 1 {
					keys[i] = "*"
				}
			}
			if pattern := strings.Join(keys, "/"); subjects[pattern] != "" {
				return pattern
			}
		}
	}
	return ""
}

func (e *edition) subject(path []string) string {
	var pairs []string
	for i, key := range path {
		n := strconv.Itoa(i) + "}"
		pairs = append(pairs, "{"+n, key, "{section "+n, e.sectionName(key), "{token "+n, e.tokenName(key))
	}
	return strings.NewReplacer(pairs...).Replace(cmp.Or(subjects[patternOf(path)], "the key "+strings.Join(path, ".")))
}

func (e *edition) tokenName(key string) string {
	if g, ok := e.game.(*salamamba.Game); ok {
		if kind, known := g.KindOf(key); known {
			return g.Kinds[kind].Name
		}
	}
	return cmp.Or(e.root.Get("tokens", key, "name").String(), key)
}

// isBuiltInToken reports whether a word already means a token or a class of them.
func isBuiltInToken(key string) bool {
	key = strings.ToLower(key)
	return strings.HasPrefix(key, "portal-") || slices.Contains([]string{
		"animal", "item", "portal", "gnome", "crystal", "key", "egg", "animal1", "animal2",
		"book", "orb", "broom", "glasses", "balloon", "jug", "shovel",
	}, key)
}
