package editor_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
)

func TestWhatCannotBeShownIsAWarning(t *testing.T) {
	for says, change := range map[string][]string{
		`The picture of the token “Acorn” is "cnadle", which Coil does not have. Did you mean "candle"?`: {"Acorn}", "Acorn, picture: cnadle}"},
		`Did you mean "fly-agaric"?`:       {"The yard\n", "The yard\n    back: Fly agric\n"},
		`Did you mean "marsh"?`:            {"  hungry:\n", "  hungry:\n    sections: {hall: {theme: mars}}\n"},
		"the scenario has no pictures":     {"  hall:\n", "  hall:\n    photo: {image: shot}\n"},
		"spaces, so it is called “Acorn”.": {"name: Acorn", `name: "  "`},
	} {
		s := editor.Read(cottage(t, change...))
		require.NoError(t, s.Err())
		problems := editor.Check(s)
		require.Len(t, problems, 1, says)
		assert.Equal(t, rules.Warning, problems[0].Severity)
		assert.Contains(t, problems[0].Message, says)
	}
	assert.Empty(t, editor.Check(editor.Read(cottage(t, "The yard\n", "The yard\n    back: Fly Agaric\n    theme: Marsh\n"))))
}

func TestYAMLThatReadsOtherwiseThanItLooks(t *testing.T) {
	read := func(name string) *editor.Scenario {
		source, err := os.ReadFile("testdata/" + name)
		require.NoError(t, err)
		return editor.Read(source)
	}
	assert.Empty(t, read("y12.yaml").Problems)
	require.NoError(t, read("hash.yaml").Err())
	require.Len(t, read("hash.yaml").Problems, 1)
	assert.Contains(t, read("hash.yaml").Problems[0].Message, "#2")
	require.Len(t, read("fold.yaml").Problems, 1, "no cell is blamed")
	assert.Error(t, read("fold.yaml").Err())
	hint := read("fold.yaml").Problems[0]
	assert.Equal(t, 6, hint.Line)
	assert.Contains(t, hint.Message, "|")
}

func TestAScenarioNamesItsLanguage(t *testing.T) {
	plain, german := editor.Read(cottage(t)), editor.Read(cottage(t, "title:", "language: DE\ntitle:"))
	assert.Equal(t, []string{"", "de"}, []string{plain.Language, german.Language})
	assert.Equal(t, plain.Fingerprint("hungry"), german.Fingerprint("hungry"))
	require.ErrorContains(t, editor.Read(cottage(t, "title:", "language: klingon\ntitle:")).Err(), "de (Deutsch)")
}
