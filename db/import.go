package db

import (
	"context"
	"errors"
	"strings"

	"gorm.io/gorm"

	"coil/editor"
	"coil/editor/plaintext"
	"coil/replay"
	"coil/replay/record"
)

// Arrival is what became of one game in a file.
type Arrival struct {
	// ID is empty for a game that could not be kept. Its Error says why.
	ID string `json:"id,omitempty"`
	// Line is where the game begins in the file.
	Line  int    `json:"line"`
	Title string `json:"title,omitempty"`
	replay.Report
}

// mostRevisionsSearched bounds the search for the revision that has a record's fingerprint.
const mostRevisionsSearched = 50

// ImportGames adds the games of a file, and reports on each. A game with an illegal move is kept, to be mended.
// They go onto the scenario with the given id or, without one, onto the scenario that each carries or the built-in
// that it names. No file is ever read because a record names it.
func (s *Store) ImportGames(ctx context.Context, scenario string, source []byte) ([]Arrival, error) {
	records, err := record.Read(source)
	if err != nil {
		return nil, err
	}
	type accepted struct {
		arrival *Arrival
		on      Edition
		text    string
		walked  *replay.Game
	}
	var keep []accepted
	arrivals, homes := make([]Arrival, len(records)), map[string]Edition{}
	for i, r := range records {
		var walked *replay.Game
		key := r.Tags.Get(record.TagScenario) + "\n" + r.Tags.Get(record.TagFingerprint) + "\n" + string(r.Scenario)
		on, known := homes[key]
		if err = nil; !known {
			on, err = s.homeOf(ctx, scenario, r)
		}
		if err == nil {
			homes[key] = on
			walked, err = replay.Open(r, on.Document)
		}
		arrivals[i] = Arrival{Line: r.Start.Line, Title: r.Tags.Get(record.TagTitle)}
		if _, isRecords := errors.AsType[*replay.Error](err); isRecords {
			arrivals[i].Report = replay.Failure(err)
			continue
		} else if err != nil {
			return nil, err
		}
		arrivals[i].Report = replay.Report{
			Valid: walked.Err == nil, Turns: walked.Status.Turn, Result: walked.Status.Result, Winner: walked.Status.Winner,
			Error: walked.Err, Warnings: walked.Warnings,
		}
		// Only the tags and the outcome are needed from here on, and a file may hold thousands of games.
		outline := &replay.Game{Record: &record.Record{Tags: r.Tags}, Stars: walked.Stars, Status: walked.Status, Err: walked.Err}
		keep = append(keep, accepted{&arrivals[i], on, on.Keep(walked), outline})
	}
	return arrivals, s.write(ctx, func(tx *gorm.DB) error {
		for _, game := range keep {
			stored, err := insertGame(tx, game.on, game.text, game.walked)
			if err != nil {
				return err
			}
			game.arrival.ID = stored.ID
		}
		return nil
	})
}

// StartGame adds a game of a playable edition with nothing played yet. more are tags such as the players.
func (s *Store) StartGame(ctx context.Context, on Edition, variant string, stars int, more record.Tags) (game Game, err error) {
	written := &record.Record{Tags: replay.Tags(on.FileName(), on.Document, variant, stars)}
	for _, tag := range more {
		written.Tags.Set(tag.Name, tag.Value)
	}
	walked, err := replay.Open(written, on.Document)
	if err != nil {
		return game, err
	}
	err = s.write(ctx, func(tx *gorm.DB) error {
		game, err = insertGame(tx, on, written.String(), walked)
		return err
	})
	return game, err
}

// Keep is the text to store for a game on this edition: its clean form, with the tags that tie it to the
// scenario. A record with a flaw in its notation stays as it was typed, as nothing else holds all of it.
func (e Edition) Keep(walked *replay.Game) string {
	if walked.Record.Fault != nil {
		return walked.Record.Typed
	}
	clean := walked.Clean()
	clean.Scenario = nil
	if clean.Tags.Get(record.TagScenario) == "" {
		clean.Tags.Set(record.TagScenario, e.FileName())
	}
	if clean.Tags.Get(record.TagFingerprint) == "" {
		clean.Tags.Set(record.TagFingerprint, e.Document.Fingerprint(clean.Tags.Get(record.TagVariant)))
	}
	return clean.String()
}

// FileName is what a record calls the scenario: a built-in's name, or the name of its exported file.
func (e Edition) FileName() string {
	if e.Scenario.BuiltIn {
		return e.Scenario.ID
	}
	return plaintext.Slug(e.Scenario.Title, "scenario") + ".yaml"
}

func (s *Store) homeOf(ctx context.Context, id string, r *record.Record) (Edition, error) {
	source := r.Scenario
	if _, builtIn, found := replay.BuiltIn(r); found && len(source) == 0 {
		source = builtIn
	}
	switch {
	case id != "":
		return s.revisionFor(ctx, id, r)
	case len(source) == 0:
		return Edition{}, replay.ScenarioError(r, "The record neither carries its scenario nor names a built-in. Choose the scenario that it was played on.")
	}
	revision, err := s.FindSource(ctx, source)
	if err == nil && revision.Playable {
		return s.Edition(ctx, revision.ScenarioID, revision.Number)
	} else if err != nil && !errors.Is(err, ErrNotFound) {
		return Edition{}, err
	}
	if err := editor.Read(source).Err(); err != nil {
		return Edition{}, replay.ScenarioError(r, "The scenario that the record carries has an error on its %v", err)
	}
	scenario, err := s.CreateScenario(ctx, source)
	if err != nil {
		return Edition{}, err
	}
	return s.Edition(ctx, scenario.ID, 0)
}

// revisionFor prefers the newest revision that has the record's fingerprint to the current one.
func (s *Store) revisionFor(ctx context.Context, id string, r *record.Record) (Edition, error) {
	current, err := s.Edition(ctx, id, 0)
	if err != nil {
		return current, err
	}
	fingerprint, variant := strings.ToLower(r.Tags.Get(record.TagFingerprint)), r.Tags.Get(record.TagVariant)
	for number := current.Revision.Number; fingerprint != "" && number > max(0, current.Revision.Number-mostRevisionsSearched); number-- {
		earlier, err := s.Edition(ctx, id, number)
		if err != nil || earlier.Revision.Playable && earlier.Document.Fingerprint(variant) == fingerprint {
			return earlier, err
		}
	}
	return current, current.Playable()
}

// ErrDraft refuses to play, test or publish a scenario that has errors.
var ErrDraft = errors.New("this scenario is a draft with errors; mend them in the editor first")

// Playable is ErrDraft for an edition with errors.
func (e Edition) Playable() error {
	if !e.Revision.Playable || e.Document.Err() != nil {
		return ErrDraft
	}
	return nil
}

// carried is a scenario file as a record can hold it, which is in UTF-8.
func carried(source []byte, on Edition) []byte {
	if text, err := plaintext.Decode(source); err == nil {
		return []byte(text)
	}
	return on.Document.YAML()
}

// EnsureGame adds a titled record to a scenario, unless that already has a game of its title.
func (s *Store) EnsureGame(ctx context.Context, scenario string, source []byte) (Game, error) {
	written, err := record.ReadOne(source)
	if err != nil {
		return Game{}, err
	}
	var game Game
	err = s.read(ctx).Take(&game, "scenario_id = ? AND trashed_at IS NULL AND title = ? AND title <> ''", scenario, written.Tags.Get(record.TagTitle)).Error
	if errors.Is(err, ErrNotFound) {
		var arrivals []Arrival
		if arrivals, err = s.ImportGames(ctx, scenario, source); err == nil {
			game.ID = arrivals[0].ID
		}
	}
	if err != nil {
		return game, err
	}
	return s.Game(ctx, game.ID)
}
