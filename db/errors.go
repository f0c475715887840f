package db

import (
	"errors"
	"io/fs"
	"syscall"

	"gorm.io/gorm"

	"coil/rules/message"
)

// Why the store refuses a call.
var (
	ErrNotFound = message.Errorf("not found")
	ErrBuiltIn  = message.Errorf("a built-in scenario cannot be changed; make your own copy of it")
)

// Troubles with the file itself. None of them leaves a change half made.
var (
	ErrFull     = message.Errorf("the disk is full, so nothing was saved; free some space and try again")
	ErrReadOnly = message.Errorf("the database or its folder is read-only; allow writing there, or choose another file with --db")
	ErrCorrupt  = message.Errorf(`the file is damaged or is not a database; it is left as it is, and "coil restore" brings back a backup`)
	ErrBusy     = message.Errorf("another program is holding the database; close it and try again")
	ErrDisk     = message.Errorf("the disk failed to read or write, so nothing was saved; see whether it is full or unplugged")

	errNewer    = message.Errorf("it was written by a newer Coil and is left as it is; update Coil to open it")
	errForeign  = message.Errorf("it belongs to another program and is left as it is; choose another file")
	errSideFile = message.Errorf("that name is for the log of another database; choose another")
	errFolder   = message.Errorf("it is a folder; name a file in it, such as coil.db")
)

// missing has ErrNotFound say what is missing, in a whole clause. Other errors pass as they are.
func missing(err error, pattern message.Pattern, args ...any) error {
	if errors.Is(err, ErrNotFound) {
		return message.Wrap(ErrNotFound, message.New(pattern, args...))
	}
	return err
}

// explain turns the errors of SQLite, GORM and the system into ones that say what to do.
func explain(err error) error {
	switch {
	case errors.Is(err, gorm.ErrRecordNotFound):
		return ErrNotFound
	case errors.Is(err, syscall.ENOSPC):
		return ErrFull
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ErrReadOnly
	}
	return explainDriver(err)
}

// explainReads passes the error of every query through explain.
func (s *Store) explainReads() error {
	return s.orm.Callback().Query().After("*").Register("coil:explain", func(tx *gorm.DB) {
		tx.Error = explain(tx.Error)
	})
}
