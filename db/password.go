package db

import (
	"context"

	"gorm.io/gorm"
)

// PasswordHash returns the hash of the server's password, which is empty if there is none.
func (s *Store) PasswordHash(ctx context.Context) (string, error) {
	var hashes []string
	err := s.read(ctx).Table("settings").Where("name = 'password'").Pluck("value", &hashes).Error
	if len(hashes) == 0 {
		return "", err
	}
	return hashes[0], err
}

// SetPasswordHash stores the hash of a new password. An empty one takes the password away.
func (s *Store) SetPasswordHash(ctx context.Context, hash string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Exec("INSERT OR REPLACE INTO settings VALUES ('password', ?)", hash).Error
	})
}
