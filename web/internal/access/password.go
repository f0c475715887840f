package access

import (
	"errors"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/text/unicode/norm"

	"coil/rules/message"
)

const shortestPassword = 8

// Hash turns a new password into what is stored of it.
func Hash(password string) (string, error) {
	if utf8.RuneCountInString(password) < shortestPassword {
		return "", message.Errorf("a password needs at least {count} characters", shortestPassword)
	}
	hash, err := bcrypt.GenerateFromPassword(norm.NFC.Bytes([]byte(password)), bcrypt.DefaultCost+1)
	if errors.Is(err, bcrypt.ErrPasswordTooLong) {
		return "", message.Errorf("the password is longer than the limit of 72 bytes")
	}
	return string(hash), err
}

func isPassword(typed, hash string) bool {
	return bcrypt.CompareHashAndPassword([]byte(hash), norm.NFC.Bytes([]byte(typed))) == nil
}
