package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/content"
	"coil/editor"
	"coil/editor/plaintext"
	"coil/replay/record"
)

// Open walks a record on a scenario, in the variant that its tags name. It fails, with an *Error where a tag
// is to blame, only when there is nothing to walk on: an illegal move is the Game's Err.
func Open(r *record.Record, scenario *editor.Scenario) (*Game, error) {
	variant := r.Tags.Get(record.TagVariant)
	game, err := scenario.Rules(variant)
	if errors.Is(err, editor.ErrNoVariant) {
		return nil, tagError(r, record.TagVariant, "T%s.", strings.TrimPrefix(err.Error(), "t"))
	} else if err != nil {
		return nil, err
	}
	g, err := Walk(r, game)
	if err != nil {
		return nil, err
	}
	if written := r.Tags.Get(record.TagFingerprint); written != "" && !strings.EqualFold(written, scenario.Fingerprint(variant)) {
		g.Warnings = append(g.Warnings, fmt.Sprintf(
			"The game was recorded on other rules than these: its fingerprint is %.16s, and the scenario's is %s.",
			written, scenario.Fingerprint(variant)))
	}
	return g, nil
}

// Tags are the tags that a new record of a scenario begins with. name is a built-in's or a file's.
func Tags(name string, scenario *editor.Scenario, variant string, stars int) record.Tags {
	var tags record.Tags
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
	return tagError(r, record.TagScenario, format, args...)
}
