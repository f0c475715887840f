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

// SetPasswordHash stores the hash of a new password, and ends every session. An empty one takes the password away,
// and with it the leave for phones to join.
func (s *Store) SetPasswordHash(ctx context.Context, hash string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM sessions").Error; err != nil {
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
