package rules_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/rules/words"
)

var update = flag.Bool("update", false, "write the manual's tables of words, and its examples' sentences, anew")

// keepCurrent compares a page of the manual with what it becomes when its made parts are made again.
func keepCurrent(t *testing.T, name string, remake func(page string) string) {
	path := "../docs/" + name
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	if made := remake(string(page)); *update {
		require.NoError(t, os.WriteFile(path, []byte(made), 0o600))
	} else {
		assert.Equal(t, made, string(page), `run "go test ./rules -run Manual -update"`)
	}
}

func TestTheManualListsEveryWord(t *testing.T) {
	table := regexp.MustCompile(`(?m)^<!-- every (\w+) -->\n(\|.*\n)\|.*\n(?:\|.*\n)*`)
	tables := 0
	keepCurrent(t, "words.md", func(page string) string {
		return table.ReplaceAllStringFunc(page, func(old string) string {
			found := table.FindStringSubmatch(old)
			made := fmt.Sprintf("<!-- every %s -->\n%s|---|---|\n", found[1], found[2])
			for _, game := range []*rules.Description{salamamba.Description, serpent.Description} {
				for _, form := range game.Vocabulary.Forms(words.Role(found[1])) {
					made += fmt.Sprintf("| `%s` | %s |\n", form.Usage(), form.Help)
				}
			}
			tables++
			return made
		})
	})
	assert.Equal(t, 6, tables)
}

// Each example changes the page's first scenario. It passes the check, is followed by Coil's own sentences, and all its rules fire in play.
func TestTheManualsHouseRulesWork(t *testing.T) {
	example := regexp.MustCompile("(?ms)^```yaml\n(.*?)^```\n(?:\n(?-s:> .*\n)+)?")
	keepCurrent(t, "house-rules.md", func(page string) string {
		base := regexp.MustCompile("(?s)```yaml \\S+\n(.*?)```").FindStringSubmatch(page)[1]
		require.Greater(t, len(example.FindAllString(page, -1)), 14)
		return example.ReplaceAllStringFunc(page, func(old string) string {
			change := example.FindStringSubmatch(old)[1]
			scenario := editor.Read([]byte(base + "variants:\n  it:\n    " + strings.ReplaceAll(change, "\n", "\n    ")))
			assert.Empty(t, editor.Check(scenario), change)
			game, err := scenario.Rules("it")
			require.NoError(t, err)
			g, made := game.(*salamamba.Game), "```yaml\n"+change+"```\n\n"
			for _, rule := range g.Rules {
				made += "> - " + g.RuleSentence(rule) + "\n"
			}
			for _, ban := range g.Bans {
				made += "> - " + g.SayBan(ban).String() + "\n"
			}
			assert.Len(t, rulesThatFire(g), len(g.Rules), change)
			return strings.TrimRight(made, "\n") + "\n"
		})
	})
}

func rulesThatFire(g *salamamba.Game) map[int]bool {
	var events []salamamba.Event
	s, random, fired := g.NewState(1), rules.NewRand(1, 0), map[int]bool{}
	s.Watch(&events)
	for n := 0; n < 2000 && len(fired) < len(g.Rules); n++ {
		events = events[:0]
		s.Reset(1)
		playOut(s, &random, nil, func([]salamamba.Action) {})
		for _, event := range events {
			if event.Type == salamamba.RuleFired {
				fired[event.N] = true
			}
		}
	}
	return fired
}
