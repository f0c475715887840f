package db

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"

	"coil/rules/message"
)

// ErrPasswordChanged refuses a session for a password that was replaced while it was being checked.
var ErrPasswordChanged = message.Errorf("the password has just been changed")

// StartSession lets in somebody who gave the password that has this hash, and returns the token that shows it.
func (s *Store) StartSession(ctx context.Context, passwordHash string, until time.Time) (token string, err error) {
	token = rand.Text()
	return token, s.write(ctx, func(tx *gorm.DB) error {
		if current, err := setting(tx, passwordSetting); err != nil {
			return err
		} else if current != passwordHash {
			return ErrPasswordChanged
		}
		if err := tx.Exec("DELETE FROM sessions WHERE expires_at <= ?", now().Unix()).Error; err != nil {
			return err
		}
		return tx.Exec("INSERT INTO sessions VALUES (?, ?)", digestOf([]byte(token)), until.Unix()).Error
	})
}

// HasSession reports whether a token is that of a session which has not ended.
func (s *Store) HasSession(ctx context.Context, token string) (bool, error) {
	var found int64
	err := s.read(ctx).Table("sessions").Where("digest = ? AND expires_at > ?", digestOf([]byte(token)), now().Unix()).Count(&found).Error
	return found > 0, err
}

// EndSession ends a session for everybody who has its token.
func (s *Store) EndSession(ctx context.Context, token string) error {
	defer s.watchers.wake(everyGame)
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Exec("DELETE FROM sessions WHERE digest = ?", digestOf([]byte(token))).Error
	})
}
