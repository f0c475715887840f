package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/content"
	"coil/editor"
	"coil/editor/plaintext"
	"coil/replay/record"
	"coil/rules/message"
)

// Open walks a record on a scenario, in the variant that its tags name. It fails, with an *Error where a tag
// is to blame, only when there is nothing to walk on: an illegal move is the Game's Err.
func Open(r *record.Record, scenario *editor.Scenario) (*Game, error) {
	s, err := setupOn(r, scenario)
	if err != nil {
		return nil, err
	}
	return s.walkWhole(r), nil
}

// RecordedOn tells whether a record has a fingerprint that the scenario answers to, in the record's variant.
func RecordedOn(r *record.Record, scenario *editor.Scenario) bool {
	return slices.Contains(scenario.Fingerprints(r.Tags.Get(record.TagVariant)), strings.ToLower(r.Tags.Get(record.TagFingerprint)))
}

// Carry adds a scenario file to a record's text, so that it opens anywhere.
func Carry(text string, source []byte) (string, error) {
	decoded, err := plaintext.Decode(source)
	if err != nil {
		return "", err
	}
	return text + "\n" + (&record.Record{Scenario: []byte(decoded)}).String(), nil
}

// Tags are the tags that a new record of a scenario begins with. name is a built-in's or a file's.
func Tags(name string, scenario *editor.Scenario, variant string, stars int) record.Tags {
	var tags record.Tags
	if key, err := scenario.VariantKey(variant); err == nil {
		variant = key
	}
	tags.Set(record.TagScenario, name)
	tags.Set(record.TagVariant, variant)
	if game, err := scenario.Rules(variant); err == nil && game.Levels() > 1 {
		tags.Set(record.TagStars, strconv.Itoa(stars))
	}
	tags.Set(record.TagFingerprint, scenario.Fingerprint(variant))
	return tags
}

// BuiltIn finds the built-in that a record names, in the version that it was played on.
func BuiltIn(r *record.Record) (name string, source []byte, found bool) {
	name = strings.ToLower(plaintext.Straighten(r.Tags.Get(record.TagScenario)))
	if !slices.Contains(content.Names(), name) {
		return "", nil, false
	}
	if source, found = content.Earlier(name, strings.ToLower(r.Tags.Get(record.TagFingerprint))); !found {
		source, found = content.Source(name)
	}
	return name, source, found
}

// ScenarioError blames a record's Scenario tag, or its first line if it has none.
func ScenarioError(r *record.Record, format string, args ...any) *Error {
	return BlameScenario(r, "{reason}", fmt.Sprintf(format, args...))
}

// BlameScenario is ScenarioError with a message.
func BlameScenario(r *record.Record, pattern message.Pattern, args ...any) *Error {
	return tagError(r, record.TagScenario, pattern, args...)
}
