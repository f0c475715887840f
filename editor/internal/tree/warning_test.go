package tree_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/tree"
)

func warningsOf(t *testing.T, text string) (found []string) {
	t.Helper()
	_, warnings, err := tree.Read(text, room, tree.Keys{Prose: []string{"title", "text"}, Grids: []string{"map"}})
	require.Nil(t, err, text)
	for _, w := range warnings {
		found = append(found, fmt.Sprintf("%d: %s", w.Line, w.Message))
	}
	return found
}

func TestWhatYAMLDropsIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\ntitle: Chapter #2\n":                  `2: "#2" is a comment`,
		"Title: Room # 3 upstairs\nb: 1":             `1: "# 3 upstairs" is a comment`,
		"v:\n  title: We are #winning":               `2: "#winning" is a comment`,
		"title: #1 of many\nb: 1":                    `1: "#1 of many" is a comment`,
		"title: 7 #2":                                `1: "#2" is a comment`,
		"title: !Wow a snake":                        `1: "!Wow" is left out`,
		"title: &more fun":                           `1: "&more" is left out`,
		"bag: {gnome:2}":                             `1: "gnome:2" is read as one key`,
		"title: Null":                                `1: "Null" is left out`,
		"g:\n  map: >\n    ...\n    .T.\n":           `2: YAML joins these rows into one. To keep them apart, write "map: |"`,
		"g:\n  map:\n    ...\n    .T.\n":             `2: YAML joins these rows`,
		"g:\n  map: ...\n    .T.\n":                  `2: YAML joins these rows`,
		"g: {map: \"...\n  .T.\"}\n":                 `1: YAML joins these rows`,
		"g:\n  map: |\n    ...\n   ###\n":            `4: This row is a comment`,
		"g:\n  map:\n    ###\n    #.#\n  b: 1":       `3: This row is a comment`,
		"g:\n  map:\n    ###\n    .T.\n":             `3: This row is a comment`,
		"text: >\n  One.\n\n  Two.\n":                `1: YAML joins the lines of this text. To keep its paragraphs, headings and lists, write "text: |"`,
		"text: >-\n  You need:\n  - a die\n  - luck": `1: YAML joins the lines`,
		"text:\n  # The brook\n  Once upon a time.":  `1: YAML joins the lines`,
		"title: Race\n  squares:40\n":                `1: YAML joins the lines`,
	} {
		found := warningsOf(t, text)
		if assert.Len(t, found, 1, text) {
			assert.Contains(t, found[0], want)
		}
	}
}

func TestWhatIsMeantGetsNoWarning(t *testing.T) {
	for _, text := range []string{
		commented,
		"title: Race # for Mia\nsquares: 88 #default",
		"title: Race   #2nd draft\n  # more\n",
		"title: \"Chapter #2\" #sic\ntext: C# minor",
		"title: &t Race\ntext: *t\nv: {title: null, text: !!str 7}",
		"text: >\n  One long\n  sentence.\n\nb: 1",
		"text: >\n  One.\n\n\n  Two.\n",
		"text: |\n  # One\n\n  - two #3\n",
		"map: |\n  ###\n  #.#\n# a\nb: {map: \"..\\n.T\\n\"}",
		"map: >\n  ...\n\n  .T.\n",
		"map: . T .\n",
		`{"title": "Chapter #2", "map": ". .\n. ."}`,
	} {
		assert.Empty(t, warningsOf(t, text), text)
	}
}

func TestEveryVersionOfYAMLReads(t *testing.T) {
	for _, head := range []string{"%YAML 1.2\n---\n", "# mine\n%YAML 1.1\n---\n", "%YAML 1.2 # new\n%TAG ! tag:x,2026:\n---\n", "%YAML 1.2\n"} {
		assert.JSONEq(t, `{"a":"b/c"}`, string(parse(t, head+"a: \"b/c\"\n...\n").JSON()), head)
	}
}
