package db

import (
	"context"
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// Arrival is what became of one game in a file.
type Arrival struct {
	// ID is empty for a game that could not be kept. Its Error says why.
	ID string `json:"id,omitempty"`
	// Scenario is the id of the scenario that it was added to.
	Scenario string `json:"scenario,omitempty"`
	// Line is where the game begins in the file.
	Line  int    `json:"line"`
	Title string `json:"title,omitempty"`
	replay.Report
}

// ImportGames adds the games of a file, and reports on each. A game with an illegal move is kept, to be mended.
// They go onto the revision that has their fingerprint, in the scenario with the given id if it has one. A game that
// carries other rules, or that names another scenario and fits that better, goes there. No file is ever read because
// a record names it.
func (s *Store) ImportGames(ctx context.Context, scenario string, source []byte) ([]Arrival, error) {
	records, err := record.Read(source)
	if err != nil {
		return nil, err
	}
	homes, _ := lru.New[[4]string, []Edition](8) // fails only for a size below 1
	arrivals, kept := make([]Arrival, len(records)), []newGame{}
	for i, r := range records {
		records[i], arrivals[i] = nil, Arrival{Line: r.Start.Line, Title: r.Tags.Get(record.TagTitle)}
		key := [4]string{r.Tags.Get(record.TagScenario), r.Tags.Get(record.TagVariant), r.Tags.Get(record.TagFingerprint), digestOf(r.Scenario)}
		candidates, known := homes.Get(key)
		if err = nil; !known {
			candidates, err = s.homesOf(ctx, scenario, r)
		}
		var game newGame
		if err == nil {
			homes.Add(key, candidates)
			game, err = bestFit(ctx, r, candidates)
		}
		if errors.As(err, new(*replay.Error)) {
			arrivals[i].Report = replay.Failure(err)
			continue
		} else if err != nil {
			return nil, err
		}
		arrivals[i].welcome(game, scenario)
		kept = append(kept, game)
	}
	return arrivals, s.write(ctx, func(tx *gorm.DB) error {
		for _, game := range kept {
			if err := game.insert(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// bestFit takes the first home on which a record is valid, or else the one on which it gets furthest.
func bestFit(ctx context.Context, r *record.Record, homes []Edition) (best newGame, err error) {
	for i, home := range homes {
		game, misfit := newGameOn(ctx, home, r)
		switch {
		case misfit == nil && game.row.Valid:
			return game, nil
		case i == 0, misfit == nil && (err != nil || game.row.Turns > best.row.Turns):
			best, err = game, misfit
		}
	}
	return best, err
}

func (a *Arrival) welcome(game newGame, chosen string) {
	a.ID, a.Scenario, a.Report = game.row.ID, game.row.ScenarioID, game.report
	if chosen != "" && chosen != a.Scenario {
		moved := message.New("This game was played on “{title}”, so it was added there.", game.row.ScenarioTitle)
		a.Warnings, a.WarningsSaid = append(a.Warnings, moved.String()), append(a.WarningsSaid, moved)
	}
}

// StartGame adds a game of a playable edition with nothing played yet. more are tags such as the players.
func (s *Store) StartGame(ctx context.Context, on Edition, variant string, stars int, more record.Tags) (Game, error) {
	game, err := unplayedGame(ctx, on, variant, stars, more)
	if err == nil {
		err = s.write(ctx, game.insert)
	}
	if err != nil {
		return Game{}, err
	}
	return game.row.Game, nil
}

func unplayedGame(ctx context.Context, on Edition, variant string, stars int, more record.Tags) (newGame, error) {
	written := &record.Record{Tags: replay.Tags(on.FileName(), on.Document, variant, stars)}
	for _, tag := range more {
		written.Tags.Set(tag.Name, tag.Value)
	}
	return newGameOn(ctx, on, written)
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
