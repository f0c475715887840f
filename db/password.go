package db

import (
	"context"

	"gorm.io/gorm"
)

const passwordSetting = "password"

// PasswordHash returns the hash of the server's password, which is empty if there is none.
func (s *Store) PasswordHash(ctx context.Context) (string, error) {
	return setting(s.read(ctx), passwordSetting)
}

// SetPasswordHash stores the hash of a new password, and ends every session and seat. An empty one takes the password away,
// and with it the leave for phones to join.
func (s *Store) SetPasswordHash(ctx context.Context, hash string) error {
	defer s.watchers.wake(everyGame)
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM sessions; DELETE FROM seats").Error; err != nil {
			return err
		}
		if hash == "" {
			if err := putSetting(tx, phonesSetting, ""); err != nil {
				return err
			}
		}
		return putSetting(tx, passwordSetting, hash)
	})
}
