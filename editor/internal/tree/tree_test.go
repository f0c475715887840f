package tree_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coil/editor/internal/tree"
)

const room = 1 << 20

func parse(t require.TestingT, text string) *tree.Node {
	root, err := tree.Parse(text, room)
	require.Nil(t, err, text)
	return root
}

func TestReadsLikeItsJSON(t *testing.T) {
	for text, want := range map[string]string{
		"b: 1\na: [x, 1.5, true, ~]":                      `{"b":1,"a":["x",1.5,true,null]}`,
		"a: &x {k: 1, l: 2}\nb: {<<: *x, l: 3}\nc: *x":    `{"a":{"k":1,"l":2},"b":{"k":1,"l":3},"c":{"k":1,"l":2}}`,
		"b: {<<: [{k: 1}, {k: 2, l: 2}]}":                 `{"b":{"k":1,"l":2}}`,
		"---\na: 1\n---\n":                                `{"a":1}`,
		"# nothing\n":                                     `null`,
		"{\n\t\"a\": \"\\ud83d\\udc0d \\/\"\n}":           `{"a":"🐍 /"}`,
		"a:\n\tb: |\n\t\tx\n\t\t\ty\n\tc:\t1":             `{"a":{"b":"x\n\ty\n","c":1}}`,
		"a:\n\u00a0\u00a0b:\u00a0[x,\u00a0y]\u00a0":       `{"a":{"b":["x","y"]}}`,
		"a: “Hi: you” # c\nb: [‘x, y’]\nc:\n  – z":        `{"a":"Hi: you","b":["x, y"],"c":["z"]}`,
		"{“a”:“b”}":                                       `{"a":"b"}`,
		"a: “Up” and “down”\nb: Bo’s\u00a0game\nc: '“q”'": "{\"a\":\"“Up” and “down”\",\"b\":\"Bo’s\u00a0game\",\"c\":\"“q”\"}",
		"a: |\n  b: “kept”\n  \t– too\n":                  `{"a":"b: “kept”\n\t– too\n"}`,
	} {
		assert.Equal(t, want, string(parse(t, text).JSON()), text)
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 8))
	}
	for _, c := range []struct{ text, want string }{
		{"a: 1\nb:\n  c: 1\n  d:\n     e: 1\n    f: 2\n", "line 6, column 5: this does not line up"},
		{"a: 1\nb: [x, y\nc: 2\n", "line 2, column 4: the list that opens here"},
		{"a: 1\nb: \"x\nc: 2\n", "line 2, column 4: the quote"},
		{"a: 1\nb: Part 1: snakes\n", "line 2, column 10: this colon"},
		{"a: 1\nb: 'Mia's game'\n", "line 2, column 9: the value has ended"},
		{"a: [Draft] Race\n", "line 1, column 12: the value has ended"},
		{"a: |\n  one\u2028two\nb: 1\n", "line 2, column 6: there is an invisible line break"},
		{"a: 1\nb:2\nc: 3\n", "line 2, column 1: this line should read"},
		{"a: 1\nb: *wow\n", "line 2, column 4: *wow repeats nothing"},
		{"a: 1\nb: x\x07\n", "line 2, column 5: there is an invisible"},
		{"a:\n  b: 1\n\tc: 2\n", "line 3, column 1: this line is indented with a tab and line 2 with spaces"},
		{"a: 1\n---\nb: 2\n", "line 2, column 1: a second document"},
		{"a: &a [*a]\n", "line 1, column 8: *a stands inside"},
		{"a: {<<: 3}\n", "line 1, column 9: << copies"},
		{"a: {{x}}\n", "line 1, column 5: a key must be"},
		{strings.Repeat("[", 33) + strings.Repeat("]", 33), "column 33: lists and maps are nested too deeply here: the limit is 32"},
		{"a: " + strings.Repeat("[", 32) + strings.Repeat("]", 32), "the limit is 32"},
		{"a: &a " + strings.Repeat("[", 31) + strings.Repeat("]", 31) + "\nb: [*a]", "line 2, column 5: lists and maps"},
		{strings.Repeat("[", 20000), "the limit is 32"},
		{bomb, "line 6, column 34: the file has more than the limit of 250000 values"},
		{"a: &a " + strings.Repeat("x", room) + "\nb: *a", "line 2, column 4: with its aliases written out"},
		{"a: &a x;base64," + strings.Repeat("x", room) + "\nb: *a", "line 2, column 4: with its aliases written out"},
		{"[" + strings.Repeat("0,", tree.MaxValues) + "0]", "the limit of 250000 values"},
		{"[" + strings.Repeat("a,", 3*tree.MaxValues) + " never read", "the limit of 250000 values"},
	} {
		_, err := tree.Parse(c.text, room)
		require.NotNil(t, err, c.text)
		assert.Contains(t, err.Error(), c.want)
	}
}

func TestPositions(t *testing.T) {
	for _, text := range []string{"é: 1\nlist:  [0, \"é\", 7]", "{\"é\": 1,\n\"list\":[0, \"é\", 7]}"} {
		root := parse(t, text)
		assert.Equal(t, tree.Pos{Line: 2, Column: 1}, root.Get("list").Start())
		assert.Equal(t, tree.Pos{Line: 2, Column: 17}, root.Get("list", "2").Start())
	}
}

func TestPicturesAreNotCopiedAndMoveNothing(t *testing.T) {
	picture := "data:image/png;base64," + strings.Repeat("iVBO+/", 500) + "=="
	for _, text := range []string{
		fmt.Sprintf(`{"é": %q, "b": %[1]q, "c": 7}`, picture),
		fmt.Sprintf("# %s\n{é: %[1]q, b: '%[1]s', c: 7}", picture),
	} {
		root := parse(t, text)
		assert.Equal(t, picture, root.Get("b").Value)
		assert.Same(t, unsafe.StringData(text[strings.LastIndex(text, picture):]), unsafe.StringData(root.Get("b").Value))
		lastLine := text[strings.LastIndex(text, "\n")+1:]
		assert.Equal(t, len([]rune(lastLine))-1, root.Get("c").Pos.Column)
		assert.JSONEq(t, fmt.Sprintf(`{"é":%q,"b":%[1]q,"c":7}`, picture), string(root.JSON()))
		assert.Equal(t, picture, root.Get("b").Value, "writing leaves the tree alone")
	}
	file := fmt.Sprintf("# %s\nimages:\n  a: %[1]s\ntext: |\n  ![](%[1]s)\n  ![](%[1]s)\n", picture)
	assert.Equal(t, file, string(parse(t, file).YAML()))

	_, err := tree.Parse(fmt.Sprintf("a: {b: %q, c: *x}", picture), room)
	assert.Equal(t, tree.Pos{Line: 1, Column: len(picture) + 15}, err.Pos)
}

func TestMerge(t *testing.T) {
	for _, c := range [][3]string{
		{`{"a":1,"b":2}`, `{"z":0,"a":3}`, `{"a":3,"b":2,"z":0}`},
		{`{"a":1,"b":2}`, `{"a":null,"c":null}`, `{"b":2}`},
		{`{"a":[1,2]}`, `{"a":[3]}`, `{"a":[3]}`},
		{`{"a":{"x":1,"y":2}}`, `{"a":{"x":null,"w":3}}`, `{"a":{"y":2,"w":3}}`},
		{`{"a":"text"}`, `{"a":{"x":1,"y":null}}`, `{"a":{"x":1}}`},
		{`{"a":{"x":1}}`, `{"a":"text"}`, `{"a":"text"}`},
	} {
		target := parse(t, c[0])
		assert.Equal(t, c[2], string(tree.Merge(target, parse(t, c[1])).JSON()))
		assert.Equal(t, c[0], string(target.JSON()), "the target is left alone")
	}
}

const commented = `# About the file

# About the format
format: 1  # beside a number
text: |  # beside a block
  Hard break  
  and a snake 🐍

sections:  # beside a map
  # About the glade
  glade: {spaces: [A1, B2]}  # beside brackets
goal:
  # first
  - have 1 egg  # beside an item
  - head out
# The end
`

func TestCommentsSurviveATripThroughJSON(t *testing.T) {
	before := parse(t, commented)
	after := parse(t, string(before.JSON()))
	after.CopyNotes(before)
	assert.Equal(t, commented, string(after.YAML()))
}

func TestWrittenYAMLReadsBack(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "No", "1", "1.5", " ", "\n", "\n", "\t", ":", "#", "-", ",", "?", "'", `"`, `\`, "[", "}", "|", "&", "*", "<<", "~",
		"“", "”", "’", "–", "\u00a0", "\u0085", "\u2028", "\r", "🐍", "é", "---",
	})
	text := rapid.Map(rapid.SliceOfN(pieces, 0, 6), func(parts []string) string { return strings.Join(parts, "") })
	var value *rapid.Generator[any]
	value = rapid.OneOf(text.AsAny(), text.AsAny(), text.AsAny(), rapid.Int().AsAny(), rapid.Bool().AsAny(),
		rapid.Deferred(func() *rapid.Generator[any] {
			return rapid.OneOf(rapid.SliceOfN(value, 0, 3).AsAny(), rapid.MapOfN(text, value, 0, 3).AsAny())
		}))
	for seed := range 2000 {
		source, err := json.Marshal(rapid.MapOfN(text, value, 0, 4).Example(seed))
		require.NoError(t, err)
		written := parse(t, string(source))
		require.Equal(t, string(written.JSON()), string(parse(t, string(written.YAML())).JSON()), string(written.YAML()))
	}
}
