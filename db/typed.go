package db

import (
	"context"
	"slices"
	"strings"

	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// Typed reads a text that is to take the place of the game's record. It refuses one that belongs to another scenario,
// as a game never leaves its revision.
func (g OpenGame) Typed(text string) (*record.Record, error) {
	r, err := record.ReadOne([]byte(text))
	if err != nil {
		return nil, err
	}
	name := r.Tags.Get(record.TagScenario)
	switch {
	case name != "" && !strings.EqualFold(name, g.Journal.Tags.Get(record.TagScenario)) && !g.On.isCalled(name):
		return nil, replay.BlameScenario(r, `This game is played on “{title}”, so its Scenario tag must be {name}, not {written}. Add a game of another scenario with “Paste or import”.`,
			g.Game.ScenarioTitle, message.Quote(g.On.FileName()), message.Quote(name))
	case !g.On.carries(r):
		return nil, replay.BlameScenario(r, `This game is played on “{title}”, but the text carries other rules. Add a game of another scenario with “Paste or import”.`,
			g.Game.ScenarioTitle)
	}
	return r, replay.CheckSize(r)
}

// Retyped is the journal to store for a Typed text, and the doubts about that text which the stored form no longer shows.
func (g OpenGame) Retyped(ctx context.Context, text string) (*replay.Journal, []message.Message, error) {
	r, err := g.Typed(text)
	if err != nil {
		return nil, nil, err
	}
	// Whoever changes the variant cannot know its fingerprint.
	if stored := (&record.Record{Tags: g.Journal.Tags}); replay.RecordedOn(stored, g.On.Document) && !replay.RecordedOn(r, g.On.Document) &&
		r.Tags.Get(record.TagFingerprint) == stored.Tags.Get(record.TagFingerprint) {
		r.Tags.Set(record.TagFingerprint, g.On.Document.Fingerprint(r.Tags.Get(record.TagVariant)))
	}
	typed, kept, err := g.On.proofread(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	next, err := replay.OpenJournal(ctx, kept, g.On.Document)
	if err != nil {
		return nil, nil, err
	}
	return next, slices.DeleteFunc(typed.Warnings, func(warning message.Message) bool { return slices.Contains(next.Warnings, warning) }), nil
}
