//go:build cgo

package db

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

var errNoDriver error

var driverErrors = map[sqlite3.ErrNo]error{
	sqlite3.ErrFull:     ErrFull,
	sqlite3.ErrReadonly: ErrReadOnly,
	sqlite3.ErrCantOpen: ErrReadOnly,
	sqlite3.ErrPerm:     ErrReadOnly,
	sqlite3.ErrCorrupt:  ErrCorrupt,
	sqlite3.ErrNotADB:   ErrCorrupt,
	sqlite3.ErrBusy:     ErrBusy,
	sqlite3.ErrIoErr:    ErrDisk,
}

func explainDriver(err error) error {
	if failure, ok := errors.AsType[sqlite3.Error](err); ok && driverErrors[failure.Code] != nil {
		return driverErrors[failure.Code]
	}
	return err
}
