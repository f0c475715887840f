package db

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/replay"
	"coil/replay/record"
	"coil/rules"
)

// Game is an entry in the list of games. What it says of the game comes from its record.
type Game struct {
	ID         string `json:"id"`
	ScenarioID string `json:"scenario"`
	// ScenarioTitle is the scenario's title today.
	ScenarioTitle string `json:"scenario_title" gorm:"->"`
	// RevisionID is the revision that it was played on, and replays on for ever.
	RevisionID int64 `json:"-"`
	// Version grows with every change of the record.
	Version int    `json:"version"`
	Title   string `json:"title,omitempty"`
	Players string `json:"players,omitempty"`
	Date    string `json:"date,omitempty"`
	Variant string `json:"variant,omitempty"`
	Stars   int    `json:"stars"`
	// Valid is false for a game that needs mending. Result and Turns are then those of its legal part.
	Valid     bool         `json:"valid"`
	Result    rules.Result `json:"result"`
	Winner    int          `json:"winner,omitempty"`
	Turns     int          `json:"turns"`
	CreatedAt time.Time    `json:"created_at"`
	UpdatedAt time.Time    `json:"updated_at"`
	TrashedAt *time.Time   `json:"trashed_at,omitempty"`
}

type gameRow struct {
	Game
	SearchText string
}

func (gameRow) TableName() string { return "games" }

// rowOf brings a game up to date with its record.
func rowOf(game Game, walked *replay.Game) *gameRow {
	tags := walked.Record.Tags
	game.Version++
	game.Title, game.Players, game.Date = tags.Get(record.TagTitle), tags.Get(record.TagPlayers), tags.Get(record.TagDate)
	game.Variant, game.Stars, game.Valid = strings.ToLower(tags.Get(record.TagVariant)), walked.Stars, walked.Err == nil
	game.Result, game.Winner, game.Turns = walked.Status.Result, walked.Status.Winner, walked.Status.Turn
	game.UpdatedAt = now()
	return &gameRow{game, fold(game.Title + "\n" + game.Players + "\n" + game.Date)}
}

func insertGame(tx *gorm.DB, on Edition, text string, walked *replay.Game) (Game, error) {
	row := rowOf(Game{
		ID: newID(), ScenarioID: on.Scenario.ID, ScenarioTitle: on.Scenario.Title, RevisionID: on.Revision.ID, CreatedAt: now(),
	}, walked)
	if err := tx.Create(row).Error; err != nil {
		return Game{}, err
	}
	return row.Game, tx.Exec("INSERT INTO records VALUES (?, ?)", row.ID, text).Error
}

const gameColumns = "games.*, (SELECT title FROM scenarios WHERE id = scenario_id) AS scenario_title"

// Game finds a game, even in the trash.
func (s *Store) Game(ctx context.Context, id string) (game Game, err error) {
	err = s.read(ctx).Select(gameColumns).Take(&game, "id = ?", id).Error
	return game, notFound(err, "the game %q", id)
}

// GameQuery chooses games. Fields left empty choose all that are not in the trash.
type GameQuery struct {
	Scenario string
	// Search has words that must all be in the title, the players' names or the date.
	Search string
	// Result is that of a valid game, or Broken.
	Result  rules.Result
	Trashed bool
	Page    Page
}

// Broken chooses the games that need mending.
const Broken rules.Result = "broken"

// Games lists a page of games, the one changed last first.
func (s *Store) Games(ctx context.Context, q GameQuery) (List[Game], error) {
	query := matching(s.read(ctx).Model(&Game{}), "search_text", q.Search)
	if q.Scenario != "" {
		query = query.Where("scenario_id = ?", q.Scenario)
	}
	if q.Result == Broken {
		query = query.Where("NOT valid")
	} else if q.Result != "" {
		query = query.Where("valid AND result = ?", q.Result)
	}
	if q.Trashed {
		query = query.Where("trashed_at IS NOT NULL")
	} else {
		query = query.Where("trashed_at IS NULL")
	}
	return list[Game](query.Order("updated_at DESC"), q.Page, gameColumns)
}

// Tally counts a scenario's valid games that were set up alike and ended alike.
type Tally struct {
	Variant string       `json:"variant"`
	Stars   int          `json:"stars"`
	Result  rules.Result `json:"result"`
	Winner  int          `json:"winner"`
	Games   int          `json:"games"`
	// Turns is the sum over those games.
	Turns int `json:"turns"`
}

// Results tallies the games of a scenario, over all its revisions.
func (s *Store) Results(ctx context.Context, scenario string) ([]Tally, error) {
	const alike = "variant, stars, result, winner"
	tallies := []Tally{}
	err := s.read(ctx).Table("games").Select(alike+", count(*) AS games, sum(turns) AS turns").
		Where("scenario_id = ? AND trashed_at IS NULL AND valid", scenario).Group(alike).Order(alike).Find(&tallies).Error
	return tallies, err
}

// TrashGame moves a game to the trash.
func (s *Store) TrashGame(ctx context.Context, id string) error {
	return s.setGameTrashed(ctx, id, new(now()))
}

// RestoreGame takes a game out of the trash.
func (s *Store) RestoreGame(ctx context.Context, id string) error {
	return s.setGameTrashed(ctx, id, nil)
}

func (s *Store) setGameTrashed(ctx context.Context, id string, when *time.Time) error {
	game, err := s.Game(ctx, id)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Model(&game).UpdateColumn("trashed_at", when).Error })
}
