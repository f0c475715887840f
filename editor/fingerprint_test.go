package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/editor"
)

func TestNamingABuiltInTokenLeavesTheFingerprintAlone(t *testing.T) {
	const acorn = "  acorn: {name: Acorn}\n"
	plain := editor.Read(cottage(t))
	named := editor.Read(cottage(t, acorn, acorn+"  gnome: {name: Wichtel, picture: apple}\n"))
	assert.Equal(t, []string{plain.Fingerprint(""), "661dc4fbb29a"}, named.Fingerprints(""), "the second is release 1's")
	assert.Equal(t, plain.Fingerprint("hungry"), named.Fingerprint("hungry"))
	assert.NotEqual(t, plain.Fingerprint(""), editor.Read(cottage(t, acorn, acorn+"  gnome: {name: Wichtel, hats: 1}\n")).Fingerprint(""))
	assert.NotEqual(t, plain.Fingerprint(""), editor.Read(cottage(t, acorn, acorn+"  nut: {name: Nut}\n")).Fingerprint(""))

	tokens := func(entries string) *editor.Scenario { return editor.Read(cottage(t, "tokens:\n"+acorn, entries)) }
	only := tokens("tokens: {Egg: {picture: apple}}\n")
	assert.Equal(t, tokens("").Fingerprint(""), only.Fingerprint(""))
	assert.Contains(t, only.Fingerprints(""), tokens("tokens: {}\n").Fingerprint(""))
	assert.Empty(t, only.Fingerprints("thirsty"))
}

func TestNamingASeatsAnimalLeavesTheFingerprintAlone(t *testing.T) {
	serpent := func(more string) *editor.Scenario {
		return editor.Read([]byte("{format: 2, game: serpent, title: x" + more + "}"))
	}
	named := serpent(", seats: {2: {name: Fox}}")
	assert.Equal(t, serpent("").Fingerprint(""), named.Fingerprint(""))
	assert.NotEqual(t, named.Fingerprint(""), serpent(", seats: {2: {name: Fox, bonus: 1}}").Fingerprint(""))
	assert.Equal(t, []string{"The name of player 2's animal is new: “Fox”."}, texts(editor.Difference(serpent(""), named)))
}
