package editor_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

const hungry = "  hungry:\n"

// inHungry is the cottage with more lines in its variant.
func inHungry(t *testing.T, lines ...string) *editor.Scenario {
	t.Helper()
	s := editor.Read(cottage(t, hungry, hungry+"    "+strings.Join(lines, "\n    ")+"\n"))
	require.NoError(t, s.Err())
	return s
}

func apply(t *testing.T, s *editor.Scenario, change editor.Edit) editor.Edited {
	t.Helper()
	edited, err := s.Apply(change)
	require.NoError(t, err)
	return edited
}

// told is each remark with its variant and severity in front.
func told(remarks []editor.Remark) (all []string) {
	for _, r := range remarks {
		all = append(all, strings.Join(strings.Fields(r.Variant+" "+string(r.Severity)+" "+r.Text), " "))
	}
	return all
}

// at is the JSON of a value in a scenario's file.
func at(t *testing.T, s *editor.Scenario, path ...string) string {
	t.Helper()
	value := json.RawMessage(s.JSON())
	for _, key := range path {
		var fields map[string]json.RawMessage
		if value != nil {
			require.NoError(t, json.Unmarshal(value, &fields))
		}
		value = fields[key]
	}
	return string(value)
}

func pixel(t *testing.T) string {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))))
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}

func withPhoto(t *testing.T, corners string) *editor.Scenario {
	return editor.Read(cottage(t, "  hall:\n", "  hall:\n    photo: {image: shot"+corners+"}\n", "layout:", "images: {shot: '"+pixel(t)+"'}\nlayout:"))
}

func TestMovingSlidesTheTableInEveryVariant(t *testing.T) {
	s := inHungry(t, "sections: {shed: {map: ..}}", "layout: {shed: {at: A4}}")
	moved := apply(t, s, editor.Edit{Op: "move", Key: "hall", X: -3, Y: -1, Rotate: 90}).Scenario
	assert.JSONEq(t, `{"yard": {"at": "D2"}, "hall": {"at": "A1", "rotate": 90}}`, at(t, moved, "layout"))
	assert.JSONEq(t, `{"shed": {"at": "D5"}}`, at(t, moved, "variants", "hungry", "layout"))

	assert.Contains(t, told(apply(t, s, editor.Edit{Op: "move", Key: "hall", Y: 3}).Costs)[0], "hungry error The sections")

	own := apply(t, inHungry(t, "layout: {hall: {at: F2}}"), editor.Edit{Op: "move", Key: "hall", X: 5, Y: -1})
	assert.Equal(t, []string{"hungry The place of Hall on the table stays as the variant has it."}, told(own.Costs))
	assert.JSONEq(t, `{"hall": {"at": "F3"}}`, at(t, own.Scenario, "variants", "hungry", "layout"))
}

func TestRenamingKeepsWhatWasTyped(t *testing.T) {
	s := inHungry(t, "rules: {unlock: {once: true}}", "tokens: {nut: {}}")
	for _, c := range []struct {
		thing          editor.Thing
		from, name, to string
	}{
		{"rule", "unlock", "Für Große", "fur-grosse"},
		{"variant", "hungry", "Для малышей", "для-малышей"},
		{"variant", "hungry", "4-year-olds", "variant-4-year-olds"},
		{"section", "yard", "The Old Mill", "old-mill"},
		{"section", "yard", "Hall", "hall-2"},
		{"token", "acorn", "Nut", "nut-2"},
		{"token", "acorn", "Animal", "animal-2"},
		{"token", "acorn", "Portal stone", "token-portal-stone"},
		{"token", "acorn", "🎂", "token"},
		{"token", "acorn", strings.Repeat("я", 100), strings.Repeat("я", 20)},
		{"token", "gnome", "Wichtel", "gnome"},
	} {
		renamed := apply(t, s, editor.Edit{Op: "rename", Thing: c.thing, Key: c.from, Name: " " + c.name})
		assert.Equal(t, c.to, renamed.Key)
		assert.Empty(t, editor.Check(renamed.Scenario), c.name)
		assert.Equal(t, `"`+c.name+`"`, at(t, renamed.Scenario, string(c.thing)+"s", c.to, "name"))
		changes := texts(editor.Difference(s, renamed.Scenario))
		require.Len(t, changes, 1, "a rename reads as a rename")
		assert.Contains(t, changes[0], "is now called “"+c.name+"”.")
		assert.Contains(t, string(renamed.Source), "# the first lies nearest")
	}
}

func TestRenamingAPortalTakesItsTokenAlong(t *testing.T) {
	s, _ := content.Load("where-is-the-egg")
	for name, said := range map[string]string{"Lime": "The green portal is now called “lime portal”.", "Old oak": "The green portal is now called “Old oak”."} {
		renamed := apply(t, s, editor.Edit{Op: "rename", Thing: editor.Portal, Key: "green", Name: name}).Scenario
		assert.Empty(t, editor.Check(renamed))
		assert.Equal(t, []string{said}, texts(editor.Difference(s, renamed)))
	}
}

func TestAVariantRenamesOnlyItsOwnThingsKeys(t *testing.T) {
	s := inHungry(t, "tokens: {nut: {}}", "placed: {hall.A1: nut}")
	shared := apply(t, s, editor.Edit{Op: "rename", Variant: "Hungry", Thing: editor.Section, Key: "yard", Name: "Garden"}).Scenario
	assert.Equal(t, s.Fingerprint("hungry"), shared.Fingerprint("hungry"))
	assert.Contains(t, texts(shared.VariantDifferences()), "The section “The yard” is now called “Garden”.")
	own := apply(t, s, editor.Edit{Op: "rename", Variant: "hungry", Thing: editor.Token, Key: "nut", Name: "Walnut"}).Scenario
	assert.JSONEq(t, `{"hall.A1": "walnut"}`, at(t, own, "variants", "hungry", "placed"))
	assert.Equal(t, s.Fingerprint(""), own.Fingerprint(""))
}

func TestDeletingSaysAllThatGoesOrBreaks(t *testing.T) {
	s := inHungry(t, "sections: {yard: {spaces: [A1, B1, C1]}}", "placed: {yard.C3: key}")
	deleted := apply(t, s, editor.Edit{Op: "delete", Thing: editor.Section, Key: "yard"})
	assert.Equal(t, []string{
		"The bag of the yard is lost.",
		"The mushroom on space 5 is lost.",
		"error The start names the yard, so it must be mended.",
		"The exit on A3 in the yard (facing west) is lost.",
		"error The rule “Unlock” names the yard, so it must be mended.",
		"warning The rule text names the yard, so it must be mended.",
		"hungry The section “The yard” has changes of the variant’s own, which are lost too.",
		"hungry The token placed on C3 in the yard is lost.",
		"hungry error The goal names the yard, so it must be mended.",
	}, told(deleted.Costs))
	assert.JSONEq(t, `{"goal": ["have 2 acorn from yard", "head out"]}`, at(t, deleted.Scenario, "variants", "hungry"))

	assert.Equal(t, []string{
		"The bag of the yard loses its Acorn tokens.", "warning The rule text names Acorn, so it must be mended.",
		"hungry error The goal names Acorn, so it must be mended.",
	}, told(apply(t, s, editor.Edit{Op: "delete", Thing: editor.Token, Key: "acorn"}).Costs))

	gone := apply(t, editor.Read(cottage(t)), editor.Edit{Op: "delete", Thing: "variant", Key: "hungry"})
	assert.Empty(t, at(t, gone.Scenario, "variants"))
	require.Len(t, gone.Costs, 1)
	assert.Contains(t, gone.Costs[0].Text, "This difference is lost: The goal is now")
}

func TestTheCheckSaysOnceWhatADeletedSectionBreaks(t *testing.T) {
	s, _ := content.Load("where-is-the-egg")
	var said []string
	for _, p := range editor.Check(apply(t, s, editor.Edit{Op: "delete", Thing: editor.Section, Key: "meadow"}).Scenario) {
		part, _, _ := strings.Cut(p.Message, `: There is no section called "meadow".`)
		said = append(said, part)
	}
	assert.Equal(t, []string{"The entrance of the blue portal", "What the yellow portal needs"}, said)
}

func TestDeletingLeavesNothingBehindInVariants(t *testing.T) {
	s := inHungry(t, "name: Very hungry", "rules: {unlock: null}", "turn_limit: 50  # a short game", "track: {last: 60}")
	deleted := apply(t, s, editor.Edit{Op: "delete", Thing: "rule", Key: "unlock"})
	assert.JSONEq(t, `{"name": "Very hungry", "turn_limit": 50, "track": {"last": 60}, "goal": ["have 2 acorn from yard", "head out"]}`,
		at(t, deleted.Scenario, "variants", "hungry"), "a later rule by that key would be missing from the variant")
	assert.Contains(t, string(deleted.Source), "# a short game")
}

func TestDeletingInAVariantLeavesTheStandardGame(t *testing.T) {
	s := withPhoto(t, "")
	deleted := apply(t, s, editor.Edit{Op: "delete", Variant: "hungry", Thing: editor.Section, Key: "hall"}).Scenario
	require.NoError(t, deleted.Err())
	assert.Equal(t, s.Fingerprint(""), deleted.Fingerprint(""))
	assert.Equal(t, []string{"shot"}, deleted.Images())
	everywhere := apply(t, s, editor.Edit{Op: "delete", Thing: editor.Section, Key: "hall"})
	assert.Contains(t, texts(everywhere.Costs), "The photo under Hall is lost.")
	assert.Empty(t, everywhere.Scenario.Images())
}

func TestEditsThatCannotBeDone(t *testing.T) {
	s := inHungry(t, `sections: {hall: {map: "...\n"}}`)
	for says, change := range map[string]editor.Edit{
		"more than spaces":                        {Op: "rename", Thing: editor.Token, Key: "acorn", Name: " \u00a0\u200b"},
		"limit of 200 characters":                 {Op: "rename", Thing: "rule", Key: "unlock", Name: strings.Repeat("a", 201)},
		`no token of its own called "gnome"`:      {Op: "delete", Thing: editor.Token, Key: "gnome"},
		"no castle":                               {Op: "delete", Thing: "castle"},
		`no variant "thirsty"`:                    {Op: "move", Variant: "thirsty", Key: "hall"},
		"not by 45":                               {Op: "move", Key: "hall", Rotate: 45},
		"place is past the limit":                 {Op: "move", Key: "hall", X: 1 << 40},
		"limit of 128 by 128":                     {Op: "resize", Key: "hall", Right: 126},
		"“Hungry”, nothing would be left of Hall": {Op: "resize", Key: "hall", Bottom: -1},
		"does not differ":                         {Op: "revert", Variant: "hungry", Path: []string{"start"}},
		"only a difference of a variant":          {Op: "revert", Path: []string{"goal"}},
		`no edit called "paint"`:                  {Op: "paint"},
	} {
		_, err := s.Apply(change)
		require.ErrorContains(t, err, says)
	}
	_, err := editor.Read([]byte("[")).Apply(editor.Edit{Op: "delete"})
	require.ErrorContains(t, err, "A value is missing")
}

func TestTheTidySpellingLeavesTheFingerprintAlone(t *testing.T) {
	s := editor.Read(cottage(t, "start: yard.A3 E", "start: Yard.a3 east", "collect key from yard", "every 2 turn", "{hall.C1: egg}", "{HALL.c1: Egg}", "S: 2", "s: 2"))
	tidy := editor.Read(s.TidyJSON())
	assert.Equal(t, []string{`"yard.A3 E"`, `"every 2 turns"`, `{"hall.C1":"egg"}`, "2"},
		[]string{at(t, tidy, "start"), at(t, tidy, "rules", "unlock", "when"), at(t, tidy, "placed"), at(t, tidy, "pieces", "S")})
	source, err := s.Rewrite(bytes.Replace(s.TidyJSON(), []byte("The cottage"), []byte("Home"), 1))
	require.NoError(t, err)
	assert.Equal(t, s.Fingerprint(""), editor.Read(source).Fingerprint(""))
	assert.Empty(t, editor.Difference(s, tidy))
}

// BenchmarkEdits takes a built-in through what the editor asks for.
func BenchmarkEdits(b *testing.B) {
	source, _ := content.Source("four-keys")
	document := string(editor.Read(source).TidyJSON())
	painted := []byte(strings.Replace(document, "FF...FF#", "FFT..FF#", 1))
	b.Run("carry and inspect", func(b *testing.B) {
		for b.Loop() {
			rewritten, _ := editor.Read(source).Rewrite(painted)
			carried, err := editor.Read(rewritten).Carry(document)
			require.NoError(b, err)
			editor.Check(carried.Scenario)
			carried.Scenario.VariantDifferences()
		}
	})
	b.Run("resize", func(b *testing.B) {
		for b.Loop() {
			_, err := editor.Read(source).Apply(editor.Edit{Op: "resize", Key: "kitchen", Left: -1})
			require.NoError(b, err)
		}
	})
}
