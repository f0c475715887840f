package db

import (
	"context"

	"coil/editor/plaintext"
	"coil/replay"
	"coil/replay/record"
)

// Replay is a stored game, walked whole through the rules of its own revision. An OpenGame costs less.
type Replay struct {
	Game Game
	// On is the revision that it was played on.
	On     Edition
	Text   string
	Walked *replay.Game
	// Undoable is true when the record has a change to take back.
	Undoable bool
}

// Replay walks all of the game.
func (g OpenGame) Replay() Replay {
	return Replay{Game: g.Game, On: g.On, Text: g.Journal.Text(), Walked: g.Journal.Whole(), Undoable: g.Undoable}
}

// Replay opens a game and walks all of it.
func (s *Store) Replay(ctx context.Context, id string) (Replay, error) {
	g, err := s.OpenGame(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	return g.Replay(), nil
}

// Walk reads the text of one record and walks it on the edition.
func (e Edition) Walk(text string) (*replay.Game, error) {
	written, err := record.ReadOne([]byte(text))
	if err != nil {
		return nil, err
	}
	return replay.Open(written, e.Document)
}

func (s *Store) reopen(ctx context.Context, r Replay) (OpenGame, error) {
	g, err := s.OpenGame(ctx, r.Game.ID)
	if err == nil && g.Game.Version != r.Game.Version {
		err = ErrGameChanged
	}
	return g, err
}

// ChangeRecord is ChangeGame for a text.
func (s *Store) ChangeRecord(ctx context.Context, opened Replay, text string, at replay.Address) (Replay, error) {
	if text == opened.Text {
		return opened, nil
	}
	g, err := s.reopen(ctx, opened)
	if err != nil {
		return opened, err
	}
	next, err := replay.OpenJournal(ctx, text, g.On.Document)
	if err != nil {
		return opened, err
	}
	if g, err = s.ChangeGame(ctx, g, next, at); err != nil {
		return opened, err
	}
	return g.Replay(), nil
}

// UndoRecord is UndoGame for a Replay.
func (s *Store) UndoRecord(ctx context.Context, opened Replay) (Replay, replay.Address, error) {
	g, err := s.reopen(ctx, opened)
	if err != nil {
		return opened, "", err
	}
	g, at, err := s.UndoGame(ctx, g)
	if err != nil {
		return opened, "", err
	}
	return g.Replay(), at, nil
}

// ExportGame writes a game's record. With carry it holds its scenario, so that it opens anywhere.
func (s *Store) ExportGame(ctx context.Context, r Replay, carry bool) (string, error) {
	if !carry {
		return r.Text, nil
	}
	source, err := s.Source(ctx, r.On.Revision)
	if err != nil {
		return "", err
	}
	if _, err := plaintext.Decode(source); err != nil {
		source = r.On.Document.YAML()
	}
	return replay.Carry(r.Text, source)
}
