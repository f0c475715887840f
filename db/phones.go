package db

import (
	"context"

	"gorm.io/gorm"

	"coil/rules/message"
)

const phonesSetting = "phones"

// ErrPhonesNeedPassword refuses to open Coil to everybody in the home network.
var ErrPhonesNeedPassword = message.Errorf("set a password before you let phones join")

// PhonesMayJoin reports whether a server is to listen on the home network too.
func (s *Store) PhonesMayJoin(ctx context.Context) (bool, error) {
	value, err := setting(s.read(ctx), phonesSetting)
	return value != "", err
}

// LetPhonesJoin changes that.
func (s *Store) LetPhonesJoin(ctx context.Context, on bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if !on {
			return putSetting(tx, phonesSetting, "")
		}
		if hash, err := setting(tx, passwordSetting); err != nil {
			return err
		} else if hash == "" {
			return ErrPhonesNeedPassword
		}
		return putSetting(tx, phonesSetting, "on")
	})
}
