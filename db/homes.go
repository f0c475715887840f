package db

import (
	"context"
	"errors"
	"strings"

	"coil/editor"
	"coil/editor/plaintext"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// homesOf finds the revisions that an imported record may have been played on, the likeliest first.
// chosen is the id of the scenario that it is being added to, if there is one.
func (s *Store) homesOf(ctx context.Context, chosen string, r *record.Record) ([]Edition, error) {
	if chosen == "" {
		own, err := s.ownHome(ctx, r)
		return []Edition{own}, err
	}
	current, err := s.Edition(ctx, chosen, 0)
	if err != nil {
		return nil, err
	}
	fingerprint, carriesRules := r.Tags.Get(record.TagFingerprint), false
	if len(r.Scenario) > 0 {
		if carried := s.documents.read(digestOf(r.Scenario), r.Scenario); carried.Err() == nil {
			fingerprint, carriesRules = carried.Fingerprint(r.Tags.Get(record.TagVariant)), true
		}
	}
	if same, found, err := s.findRules(ctx, chosen, r, fingerprint); found || err != nil {
		return []Edition{same}, err
	}
	own, err := s.ownHome(ctx, r)
	switch {
	case errors.As(err, new(*replay.Error)):
		return []Edition{current}, current.Playable()
	case carriesRules, current.Playable() != nil:
		return []Edition{own}, err
	}
	return []Edition{current, own}, err
}

// ownHome is the scenario that a record carries, the built-in that it names, or the one that has its fingerprint.
func (s *Store) ownHome(ctx context.Context, r *record.Record) (Edition, error) {
	if len(r.Scenario) > 0 {
		return s.shelve(ctx, r, r.Scenario)
	}
	_, builtIn, isBuiltIn := replay.BuiltIn(r)
	if !isBuiltIn || !replay.RecordedOn(r, s.documents.read(digestOf(builtIn), builtIn)) {
		if same, found, err := s.findRules(ctx, "", r, r.Tags.Get(record.TagFingerprint)); found || err != nil {
			return same, err
		}
	}
	if !isBuiltIn {
		return Edition{}, replay.BlameScenario(r, "The record neither carries its scenario nor names a built-in. Choose the scenario that it was played on.")
	}
	return s.shelve(ctx, r, builtIn)
}

// shelve finds a record's scenario file in the library, or adds it.
func (s *Store) shelve(ctx context.Context, r *record.Record, source []byte) (Edition, error) {
	revision, err := s.FindSource(ctx, source)
	if err == nil && revision.Playable {
		return s.Edition(ctx, revision.ScenarioID, revision.Number)
	} else if err != nil && !errors.Is(err, ErrNotFound) {
		return Edition{}, err
	}
	if err := s.documents.read(digestOf(source), source).Err(); err != nil {
		return Edition{}, replay.BlameScenario(r, "The scenario that the record carries has an error on its {problem}", err)
	}
	scenario, err := s.CreateScenario(ctx, source)
	if err != nil {
		return Edition{}, err
	}
	return s.Edition(ctx, scenario.ID, 0)
}

// FileName is what a record calls the scenario: a built-in's name, or the name of its exported file.
func (e Edition) FileName() string {
	if e.Scenario.BuiltIn {
		return e.Scenario.ID
	}
	return plaintext.Slug(e.Scenario.Title, "scenario") + ".yaml"
}

// isCalled tells whether a Scenario tag names this scenario.
func (e Edition) isCalled(name string) bool {
	return strings.EqualFold(name, e.FileName()) || e.Scenario.hasTitle(name)
}

// tie gives a record the tags that tie it to this edition, where it lacks them or they name a built-in that this is not.
func (e Edition) tie(r *record.Record) {
	if name, _, isBuiltIn := replay.BuiltIn(r); r.Tags.Get(record.TagScenario) == "" || isBuiltIn && name != e.Scenario.ID {
		r.Tags.Set(record.TagScenario, e.FileName())
	}
	if r.Tags.Get(record.TagFingerprint) == "" {
		r.Tags.Set(record.TagFingerprint, e.Document.Fingerprint(r.Tags.Get(record.TagVariant)))
	}
}

// Keep is the text to store for a game on this edition: its clean form, with the tags that tie it to the
// scenario. A record with a flaw in its notation stays as it was typed, as nothing else holds all of it.
func (e Edition) Keep(walked *replay.Game) string {
	if walked.Record.Fault != nil {
		return walked.Record.Typed
	}
	clean := walked.Clean()
	clean.Scenario = nil
	e.tie(clean)
	return clean.String()
}

// proofread is Keep without the whole walk.
func (e Edition) proofread(ctx context.Context, r *record.Record) (replay.Summary, string, error) {
	tied := *r
	tied.Tags = append(record.Tags(nil), r.Tags...)
	e.tie(&tied)
	return replay.Proofread(ctx, &tied, e.Document)
}

// ErrDraft refuses to play, test or publish a scenario that has errors.
var ErrDraft = message.Errorf("this scenario is a draft with errors; mend them in the editor first")

// Playable is ErrDraft for an edition with errors.
func (e Edition) Playable() error {
	if !e.Revision.Playable || e.Document.Err() != nil {
		return ErrDraft
	}
	return nil
}

// carries tells whether a record carries no other rules than this edition's.
func (e Edition) carries(r *record.Record) bool {
	variant := r.Tags.Get(record.TagVariant)
	return len(r.Scenario) == 0 || editor.Read(r.Scenario).Fingerprint(variant) == e.Document.Fingerprint(variant)
}
