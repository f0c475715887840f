package editor_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

// cottage is the test scenario with some texts replaced, given in pairs.
func cottage(t testing.TB, replacements ...string) []byte {
	t.Helper()
	return replaced(t, "testdata/cottage.yaml", replacements)
}

func replaced(t testing.TB, file string, replacements []string) []byte {
	t.Helper()
	source, err := os.ReadFile(file)
	require.NoError(t, err)
	text := string(source)
	for i := 0; i < len(replacements); i += 2 {
		require.Contains(t, text, replacements[i])
		text = strings.Replace(text, replacements[i], replacements[i+1], 1)
	}
	return []byte(text)
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	clean := cottage(t)
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(string(clean))) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	want, err := editor.Read(clean).Rules("")
	require.NoError(t, err)
	for name, source := range map[string][]byte{
		"bom and crlf": []byte("\uFEFF" + strings.ReplaceAll(string(clean), "\n", "\r\n")),
		"fenced":       []byte("```yaml\n" + string(clean) + "```\n"),
		"tildes":       []byte("\n~~~~ yml\r\n" + string(clean) + "~~~~ \n\n"),
		"half a fence": []byte("```\n" + string(clean)),
		"utf-16":       wide,
		"stray spaces": []byte(strings.ReplaceAll(string(clean), "\n", "  \n")),
		"letter case":  cottage(t, "game: salamamba", "Game: Salamamba", "collect key", "Collect  KEY", "yard.A3 E", "Yard.a3 e"),
		"json":         editor.Read(clean).JSON(),
		"rewritten":    editor.Read(clean).YAML(),
	} {
		s := editor.Read(source)
		require.Empty(t, editor.Check(s), name)
		game, err := s.Rules("")
		require.NoError(t, err, name)
		assert.Equal(t, want.Start(1).Diagram(), game.Start(1).Diagram(), name)
	}
}

func TestAllProblemsComeAtOnceWithTheirLines(t *testing.T) {
	s := editor.Read(cottage(t, "spaces: [B1]", "spaces: [C3]", "{at: F1}", "{at: F1, rotat: 90}", "acorn: 2", "acorn: 3", "last: 60", "last: 1.7"))
	lines := map[int]string{}
	for _, p := range editor.Check(s) {
		lines[p.Line] = p.Message
	}
	assert.Len(t, lines, 4)
	assert.Contains(t, lines[20], "must lie on ground")
	assert.Contains(t, lines[23], `did you mean "rotate"`)
	assert.Contains(t, lines[25], "holds 4 tokens")
	assert.Contains(t, lines[32], "whole number")
}

func TestAMisspeltKeyIsOneProblem(t *testing.T) {
	s := editor.Read(cottage(t, "goal:", "gaol:"))
	require.Len(t, s.Problems, 1)
	assert.Contains(t, s.Problems[0].Message, `did you mean "goal"`)
}

func TestAVariantsProblemNamesIt(t *testing.T) {
	s := editor.Read(cottage(t, "2 acorn from", "2 walnut from"))
	require.Len(t, s.Problems, 1)
	assert.Equal(t, "hungry", s.Problems[0].Variant)
	assert.Equal(t, 40, s.Problems[0].Line)
}

func TestLimitsAreNamed(t *testing.T) {
	for want, source := range map[string]string{
		"limit of 2 MiB": "title: " + strings.Repeat("a ", editor.MaxSize/2),
		"32 levels":      "title: " + strings.Repeat("[", 40) + strings.Repeat("]", 40),
		"for each of its variants, the scenario is larger than the limit of 4 MiB": "format: 1\ngame: serpent\nspecial: [" +
			strings.Repeat("1, ", 30_000) + "]\nvariants:\n" + numbered("  v%d: {}\n", editor.MaxVariants),
		"line 2, column 1: This line is a Markdown code fence": "Here it is:\n```yaml\nformat: 1\ngame: serpent\n```\nHave fun!",
		"limit of 1000 characters":                             `{"rules": {"` + strings.Repeat("a", 1001) + `": {}}}`,
		"newer Coil":                                           "format: 3\ngame: serpent\n",
		"empty":                                                "",
	} {
		require.ErrorContains(t, editor.Read([]byte(source)).Err(), want)
	}
}

func numbered(format string, n int) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestThousandsOfProblemsAreCutShort(t *testing.T) {
	var strangeSigns strings.Builder
	for row := range 10 {
		strangeSigns.WriteString("      ")
		for column := range 120 {
			strangeSigns.WriteRune('一' + rune(120*row+column))
		}
		strangeSigns.WriteString("\n")
	}
	for _, source := range [][]byte{
		cottage(t, "goal:", numbered("key%d: 1\n", 2000)+"goal:"),
		cottage(t, "goal: [", "goal: ["+numbered("wish %d, ", 2000)),
		[]byte("format: 1\ngame: salamamba\ntitle: Overlap\nlayout: {a: {at: A1}, b: {at: A1}}\nsections:\n  b: {map: .}\n  a:\n    map: |\n" + strangeSigns.String()),
		cottage(t, "snake: [", "snake: ["+numbered("x%d, ", 2000)),
	} {
		problems := editor.Check(editor.Read(source))
		require.Len(t, problems, 201)
		assert.Contains(t, problems[200].Message, "more errors from here on, past the limit of 200")
	}
}

func TestAnErrorIsNotLostBehindWarnings(t *testing.T) {
	source := "format: 1\ngame: serpent\nspecial: [1" + numbered(", 1%02d", 100) + "]\nsquares: 1000\nmarks:\n"
	for square := 1; square < 1000; square++ {
		source += fmt.Sprintf("  %d: to %[1]d\n", square)
	}
	require.ErrorContains(t, editor.Read([]byte(source+"  1000: nonsense\n")).Err(), "nonsense")
}

func TestRewritingKeepsCommentsAndRules(t *testing.T) {
	s := editor.Read(cottage(t))
	source, err := s.Rewrite([]byte(strings.Replace(string(s.JSON()), "The cottage", "Home", 1)))
	require.NoError(t, err)
	assert.Contains(t, string(source), "# the first lies nearest")
	assert.Equal(t, "Home", editor.Read(source).Title)
	assert.Equal(t, s.Fingerprint("hungry"), editor.Read(source).Fingerprint("hungry"))

	_, err = s.Rewrite([]byte("[1]"))
	require.ErrorContains(t, err, "must be a JSON object")
}

func FuzzCheck(f *testing.F) {
	f.Add(cottage(f))
	for _, name := range content.Names() {
		source, _ := content.Source(name)
		f.Add(source)
	}
	base := editor.Read(cottage(f))
	f.Fuzz(func(t *testing.T, source []byte) {
		s := editor.Read(source)
		for _, problem := range editor.Check(s) {
			assert.Positive(t, problem.Line)
		}
		assert.Empty(t, editor.Difference(s, s))
		editor.Difference(base, s)
		s.VariantDifferences()
		s.Dependants(editor.Section, "yard")
		for _, d := range s.VariantDifferences() {
			_, _ = s.Apply(editor.Edit{Op: "revert", Variant: d.Variant, Path: d.Path, Cells: d.Cells})
		}
		for _, op := range []string{"resize", "move", "rename", "delete"} {
			_, _ = s.Apply(editor.Edit{Op: op, Thing: editor.Section, Key: "yard", Name: "Garden", Left: -1, Top: 1, X: -1})
		}
		_, _ = s.Carry(string(base.JSON()))
		_, _ = base.Carry(string(s.JSON()))
	})
}

func TestFormat2IsWrittenOnceAFileNeedsIt(t *testing.T) {
	plain := editor.Read(cottage(t))
	assert.Equal(t, "1", at(t, editor.Read(plain.YAML()), "format"))
	assert.Equal(t, "1", at(t, apply(t, plain, editor.Edit{Op: "rename", Thing: editor.Token, Key: "acorn", Name: "Nut"}).Scenario, "format"))
	named := apply(t, plain, editor.Edit{Op: "rename", Thing: "variant", Key: "hungry", Name: "Hungry!"}).Scenario
	assert.Equal(t, "2", at(t, named, "format"))
	require.NoError(t, named.Err())
	assert.Equal(t, plain.Fingerprint(""), named.Fingerprint(""))
}
