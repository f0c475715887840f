package ruletext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/ruletext"
)

var brook = ruletext.Names{
	Game: "salamamba", Tokens: []string{"gnome", "acorn"}, Sections: []string{"glade"}, Images: []string{"my map"}, Stars: 3,
}

func TestSoundTextHasNoProblems(t *testing.T) {
	for _, text := range []string{
		"Find {{count gnome}} of them, {{ COUNT\u00a0Gnome IN glade }} here {{icon acorn}} {{icon witch}} {{star 3}}.",
		"Lay it out:\n{{setup}}\nand go on.",
		"> - {{page-break}}  \n",
		"| a |\n|---|\n| {{count item}} |",
		"`{{nonsense}}`, \\{{nonsense}}, {{ and {single}\n\n```\n{{nonsense}}\n```\n\n    {{nonsense}}",
		"![A map](my%20map)",
	} {
		assert.Empty(t, ruletext.Check(text, brook), text)
	}
}

func TestProblemsNameThePlaceAndTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"{{stup}}":                      "unknown placeholder {{stup}}: did you mean {{setup}}?",
		"{{squares}}":                   "{{squares}} is a placeholder of the other game",
		"{{setup}}":                     "{{setup}} must stand on a line of its own",
		"{{title page}}":                "{{title page}} takes no other words: write {{title}}",
		"{{count}}":                     "{{count}} should read like {{count gnome}} or {{count gnome in SECTION}}",
		"{{count gnomes}}":              `{{count gnomes}}: there is no token "gnomes": did you mean "gnome"?`,
		"{{count gnome in attic}}":      `{{count gnome in attic}}: there is no section "attic"`,
		"{{icon dragon}}":               `{{icon dragon}}: there is no icon "dragon"`,
		"![A map](plan)":                `there is no image "plan", so its description is printed instead`,
		"![A](https://example.com/a.b)": `the image "https://example.com/a.b" is not fetched, so its description is printed instead: upload it to the scenario`,
	} {
		problems := ruletext.Check("# Hi\n\nSee "+typed, brook)
		require.Len(t, problems, 1)
		assert.Equal(t, []any{10, want, typed[0] == '!'}, []any{problems[0].Offset, problems[0].Message.String(), problems[0].Image})
	}
}

func TestRename(t *testing.T) {
	const text = "A glade: {{icon Glade}} {{count glade in glade}} `{{icon glade}}` ![glade](glade) [glade](glade)"
	for kind, want := range map[string]string{
		"token":   "A glade: {{icon dell}} {{count dell in glade}} `{{icon glade}}` ![glade](glade) [glade](glade)",
		"section": "A glade: {{icon Glade}} {{count glade in dell}} `{{icon glade}}` ![glade](glade) [glade](glade)",
		"image":   "A glade: {{icon Glade}} {{count glade in glade}} `{{icon glade}}` ![glade](dell) [glade](glade)",
	} {
		assert.Equal(t, want, ruletext.Rename(text, kind, "glade", "dell"))
	}
}

func TestAnImageIsFoundHoweverItIsWritten(t *testing.T) {
	const text = "![a [b]](<NAME>) ![c][d] <img alt='old' SRC='NAME'> [^1]\n\n[d]: NAME\n[^1]: ![](NAME \"old\")\n\n<!-- ![](hidden) -->"
	old := strings.ReplaceAll(text, "NAME", "old")
	assert.Equal(t, []string{"old", "old", "old", "old"}, ruletext.Images(old))
	assert.Equal(t, strings.ReplaceAll(text, "NAME", "Größe%20%281%29"), ruletext.Rename(old, "image", "old", "Größe (1)"))
}

func FuzzPlaceholders(f *testing.F) {
	for _, seed := range []string{
		"{{setup}}", ">\t{{setup}}", "-\t\t{{count gnome in glade}}", "{{{icon gnome}}}", "| {{star 9}} |\n|-|", "![{{title}}](x)", "{{\xff}}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, problem := range ruletext.Check(text, brook) {
			require.Less(t, problem.Offset, len(text))
			if !problem.Image {
				require.True(t, strings.HasPrefix(text[problem.Offset:], "{{"), "the problem points at %q", text[problem.Offset:])
			}
		}
		for _, kind := range []string{"token", "section", "image"} {
			renamed := ruletext.Rename(text, kind, "gnome", "elf")
			require.Equal(t, renamed, ruletext.Rename(renamed, kind, "gnome", "elf"))
		}
	})
}
