package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
)

func TestAVariantKeepsTheNameThatWasTyped(t *testing.T) {
	plain := editor.Read(cottage(t))
	assert.Equal(t, "Hungry", plain.VariantName("hungry"))
	assert.Empty(t, plain.VariantName(""))
	for name, asked := range map[string]string{"Für Große": " fu\u0308r  große", "Для малышей": "для МАЛЫШЕЙ", "4-year-olds": "4‑year‑olds"} {
		s := editor.Read(cottage(t, "  hungry:\n", "  hungry:\n    Name: "+name+"\n"))
		require.Empty(t, editor.Check(s))
		assert.Equal(t, name, s.VariantName("hungry"))
		key, err := s.VariantKey(asked)
		require.NoError(t, err)
		assert.Equal(t, "hungry", key)
		assert.Equal(t, plain.Fingerprint("hungry"), s.Fingerprint(name))
		_, err = s.Rules("thirsty")
		require.ErrorContains(t, err, "it has "+name)
	}
}

func TestBadVariantNames(t *testing.T) {
	for says, change := range map[string][]string{
		`no key "name" here`:    {"title:", "name: Home\ntitle:"},
		`did you mean "name"`:   {"  hungry:\n", "  hungry:\n    nam: Big\n"},
		"must be text":          {"  hungry:\n", "  hungry:\n    name: [Big]\n"},
		"called “hungry” too":   {"variants:\n", "variants:\n  a: {name: Hungry}\n  b: {name: hungry}\n"},
		"in the variant Groß: ": {"  hungry:\n", "  hungry:\n    name: Groß\n    turn_limit: -1\n"},
	} {
		problems := editor.Read(cottage(t, change...)).Problems
		require.Len(t, problems, 1, says)
		assert.Contains(t, problems[0].Error(), says)
	}
}
