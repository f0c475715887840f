package db

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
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
	// VariantName is what the variant was called in that revision.
	VariantName string `json:"variant_name,omitempty"`
	Stars       int    `json:"stars"`
	// SeatCount is set for a game with another number of seats than its scenario has.
	SeatCount int `json:"seat_count,omitempty"`
	// Valid is false for a game that needs mending. Result and Turns are then those of its legal part.
	Valid     bool         `json:"valid"`
	Result    rules.Result `json:"result"`
	Winner    int          `json:"winner,omitempty"`
	Partners  Seats        `json:"-"`
	Turns     int          `json:"turns"`
	Timing    Timing       `json:"-" gorm:"embedded"`
	CreatedAt time.Time    `json:"created_at"`
	UpdatedAt time.Time    `json:"updated_at"`
	TrashedAt *time.Time   `json:"trashed_at,omitempty"`
	// AtTable is true when the players enter what real dice and tokens showed.
	AtTable bool `json:"-"`
	// Taken has the places for which a device has joined.
	Taken Places `json:"-" gorm:"->"`
}

// Stamp differs after a change of the record, the dice or the seats, and in the trash.
func (g Game) Stamp() string {
	return fmt.Sprintf("%d.%x.%t.%t", g.Version, g.Taken, g.AtTable, g.TrashedAt != nil)
}

// Seats is a set of seats: those that won together with a game's Winner.
type Seats uint64

// SeatsOf takes seats from 1.
func SeatsOf(seats []int) (set Seats) {
	for _, seat := range seats {
		set |= 1 << (seat - 1)
	}
	return set
}

type gameRow struct {
	Game
	SearchText string
}

func (gameRow) TableName() string { return "games" }

// rowOf brings a game up to date with its record.
func rowOf(game Game, on Edition, summary replay.Summary) *gameRow {
	tags, status := summary.Tags, summary.Status
	game.Version++
	game.retime(tags, status.Turn)
	game.Title, game.Players, game.Date = tags.Get(record.TagTitle), tags.Get(record.TagPlayers), tags.Get(record.TagDate)
	variant, _ := on.Document.VariantKey(tags.Get(record.TagVariant)) // the record was walked on it
	game.Variant, game.VariantName, game.Stars = strings.ToLower(variant), on.Document.VariantName(variant), summary.Stars
	if usual, err := on.Document.Rules(variant); err == nil && usual.Seats() != summary.Rules.Seats() {
		game.SeatCount = summary.Rules.Seats()
	} else {
		game.SeatCount = 0
	}
	game.Valid, game.Result, game.Winner, game.Turns = summary.Err == nil, status.Result, status.Winner, status.Turn
	game.Partners, game.UpdatedAt = SeatsOf(summary.Partners), now()
	return &gameRow{game, fold(game.Title + "\n" + game.Players + "\n" + game.Date)}
}

// newGame is a game on its way into the store. It holds little, as a file may have thousands.
type newGame struct {
	row    *gameRow
	text   string
	report replay.Report
}

func newGameOn(ctx context.Context, on Edition, r *record.Record) (newGame, error) {
	summary, text, err := on.proofread(ctx, r)
	if err != nil {
		return newGame{}, err
	}
	game := Game{ID: newID(), ScenarioID: on.Scenario.ID, ScenarioTitle: on.Scenario.Title, RevisionID: on.Revision.ID, CreatedAt: now()}
	return newGame{rowOf(game, on, summary), text, summary.Report()}, nil
}

func (g newGame) insert(tx *gorm.DB) error {
	if err := tx.Create(g.row).Error; err != nil {
		return err
	}
	return putPieces(tx, g.row.ID, nil, []string{g.text})
}

// Name is what to call the game in a list.
func (g Game) Name() string { return g.SayName().String() }

// SayName is Name in any language.
func (g Game) SayName() message.Message {
	switch {
	case g.Title != "":
		return message.Verbatim(g.Title)
	case g.Players != "":
		if day, err := time.Parse(time.DateOnly, g.Date); err == nil {
			return message.New("{players} · {year}-{month}-{day}##a game's name", g.Players, day.Format("2006"), day.Format("01"), day.Format("02"))
		}
		return message.Verbatim(strings.TrimSuffix(g.Players+" · "+g.Date, " · "))
	}
	date := cmp.Or(g.Date, g.CreatedAt.Local().Format(time.DateOnly))
	if day, err := time.Parse(time.DateOnly, date); err == nil {
		return message.New("Game of {year}-{month}-{day}", day.Format("2006"), day.Format("01"), day.Format("02"))
	}
	return message.New("Game of {date}", date)
}

// SayOutcome says how the game stands, as in "won by Ann".
func (g Game) SayOutcome() message.Message {
	if g.Winner > 0 {
		return message.New("won by {player}", g.sayWinners())
	}
	return message.New("{result, select, won {won} lost {lost} drawn {drawn} other {still open}}", string(g.Result))
}

// SayWinner says who won a game between sides, as in "Ann won".
func (g Game) SayWinner() message.Message {
	if g.Partners != 0 {
		return message.Capital(message.New("{players} won##several", g.sayWinners()))
	}
	return message.New("{player} won", replay.SaySeat(g.tags(), max(0, g.Winner-1)))
}

func (g Game) sayWinners() message.Message {
	var names []message.Message
	for seat := range max(g.Winner, bits.Len64(uint64(g.Partners))) {
		if seat == g.Winner-1 || g.Partners>>seat&1 != 0 {
			names = append(names, rules.SayPlayer(g.tags().Players(), seat))
		}
	}
	return message.And(names)
}

func (g Game) tags() record.Tags { return record.Tags{{Name: record.TagPlayers, Value: g.Players}} }

// Outcome is SayOutcome in English, for a game whose players have no names.
func Outcome(result rules.Result, winner int) string {
	return Game{Result: result, Winner: winner}.SayOutcome().String()
}

// Outcome is SayOutcome in English.
func (g Game) Outcome() string { return g.SayOutcome().String() }

const gameColumns = "games.*, (SELECT title FROM scenarios WHERE id = scenario_id) AS scenario_title, " + takenColumn

// Game finds a game, even in the trash.
func (s *Store) Game(ctx context.Context, id string) (game Game, err error) {
	err = s.read(ctx).Select(gameColumns).Take(&game, "id = ?", id).Error
	return game, missing(err, "the game {id} was not found", message.Quote(id))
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
	Variant     string       `json:"variant"`
	VariantName string       `json:"variant_name,omitempty"`
	Stars       int          `json:"stars"`
	SeatCount   int          `json:"seat_count,omitempty"`
	Result      rules.Result `json:"result"`
	Winner      int          `json:"winner"`
	Games       int          `json:"games"`
	// Turns is the sum over those games.
	Turns int `json:"turns"`
}

// Results tallies the games of a scenario, over all its revisions.
func (s *Store) Results(ctx context.Context, scenario string) ([]Tally, error) {
	const alike = "variant, stars, seat_count, result, winner"
	tallies := []Tally{}
	err := s.read(ctx).Table("games").Select(alike+", max(variant_name) AS variant_name, count(*) AS games, sum(turns) AS turns").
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
	defer s.watchers.wake(id)
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Model(&game).UpdateColumn("trashed_at", when).Error })
}
