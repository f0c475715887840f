package db

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"gorm.io/gorm"

	"coil/rules/message"
)

// ErrSeats is the cause of a refusal that comes from who sits where.
var ErrSeats = message.Errorf("the seats do not allow that")

func seatsRefuse(pattern message.Pattern, args ...any) error {
	return message.Wrap(ErrSeats, message.New(pattern, args...))
}

const (
	// Watching is the place of a device that only shows the table view. The players' places count from 0.
	Watching = -1
	// MostPlaces is how many of a game's players can join it.
	MostPlaces = 60
	// SeatLength is how long a device that has joined is let in.
	SeatLength       = 30 * 24 * time.Hour
	invitationLength = 24 * time.Hour
)

// Places is a set of a game's places, Watching among them.
type Places uint64

// Has reports whether a place is in the set.
func (p Places) Has(place int) bool { return p>>(place+1)&1 != 0 }

// Plays reports whether the set has any place but Watching.
func (p Places) Plays() bool { return p > 1 }

const takenColumn = "(SELECT coalesce(sum(DISTINCT 1 << seat), 0) FROM seats WHERE game_id = games.id AND taken) AS taken"

type seatRow struct {
	Digest, GameID string
	Seat           int
	Taken          bool
	ExpiresAt      int64
}

func (seatRow) TableName() string { return "seats" }

// Invitation is a place in a game.
type Invitation struct {
	Game  string
	Place int
}

// Invite makes a code with which one device can take a place, within a day.
func (s *Store) Invite(ctx context.Context, to Invitation) (code string, err error) {
	code = rand.Text()
	row := seatRow{digestOf([]byte(code)), to.Game, to.Place + 1, false, now().Add(invitationLength).Unix()}
	return code, s.write(ctx, func(tx *gorm.DB) error {
		var sitting int64
		if err := tx.Model(&seatRow{}).Where("game_id = ? AND seat = ? AND seat > 0 AND taken", row.GameID, row.Seat).Count(&sitting).Error; err != nil {
			return err
		} else if sitting > 0 {
			return seatsRefuse("another device has this seat; end that first")
		}
		return errors.Join(tx.Exec("DELETE FROM seats WHERE NOT taken AND expires_at <= ?", now().Unix()).Error, tx.Create(&row).Error)
	})
}

// Invitation finds what a code invites to.
func (s *Store) Invitation(ctx context.Context, code string) (Invitation, error) {
	return invitation(s.read(ctx), code)
}

func invitation(tx *gorm.DB, code string) (Invitation, error) {
	var row seatRow
	err := tx.Take(&row, "digest = ? AND NOT taken AND expires_at > ?", digestOf([]byte(code)), now().Unix()).Error
	return Invitation{row.GameID, row.Seat - 1}, missing(err, "this code has been used or has run out; ask the host for a new one")
}

// TakeSeat uses a code up, with every other for its place, and returns the token that shows who has the place.
func (s *Store) TakeSeat(ctx context.Context, code string) (to Invitation, token string, err error) {
	token = rand.Text()
	err = s.write(ctx, func(tx *gorm.DB) error {
		if to, err = invitation(tx, code); err != nil {
			return err
		}
		return errors.Join(
			tx.Exec("DELETE FROM seats WHERE game_id = ? AND seat = ? AND NOT taken", to.Game, to.Place+1).Error,
			tx.Create(&seatRow{digestOf([]byte(token)), to.Game, to.Place + 1, true, now().Add(SeatLength).Unix()}).Error,
		)
	})
	if err == nil {
		s.watchers.wake(to.Game)
	}
	return to, token, err
}

// SeatsHeld has the places that some tokens hold, by game.
func (s *Store) SeatsHeld(ctx context.Context, tokens []string) (map[string]Places, error) {
	if len(tokens) == 0 {
		return nil, nil
	}
	var rows []seatRow
	err := s.read(ctx).Find(&rows, "digest IN ? AND taken AND expires_at > ?", digestsOf(tokens), now().Unix()).Error
	held := map[string]Places{}
	for _, row := range rows {
		held[row.GameID] |= 1 << row.Seat
	}
	return held, err
}

func digestsOf(tokens []string) []string {
	digests := make([]string, len(tokens))
	for i, token := range tokens {
		digests[i] = digestOf([]byte(token))
	}
	return digests
}

// EndSeat shuts out the devices that have a place, and withdraws its codes.
func (s *Store) EndSeat(ctx context.Context, game string, place int) error {
	return s.changeTable(ctx, game, "DELETE FROM seats WHERE game_id = ? AND seat = ?", game, place+1)
}

// EndSeats is EndSeat for every place of a game.
func (s *Store) EndSeats(ctx context.Context, game string) error {
	return s.changeTable(ctx, game, "DELETE FROM seats WHERE game_id = ?", game)
}

// LeaveSeats gives up the places that some tokens hold in a game.
func (s *Store) LeaveSeats(ctx context.Context, game string, tokens []string) error {
	return s.changeTable(ctx, game, "DELETE FROM seats WHERE game_id = ? AND digest IN ?", game, digestsOf(tokens))
}

// PlayAtTable says whether a game's players enter what real dice and tokens showed, or Coil rolls and draws.
func (s *Store) PlayAtTable(ctx context.Context, game string, atTable bool) error {
	return s.changeTable(ctx, game, "UPDATE games SET at_table = ? WHERE id = ?", atTable, game)
}

// changeTable changes something of a game that is not in its record, and so leaves its Version alone.
func (s *Store) changeTable(ctx context.Context, game, statement string, args ...any) error {
	if _, err := s.Game(ctx, game); err != nil {
		return err
	}
	defer s.watchers.wake(game)
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Exec(statement, args...).Error })
}
