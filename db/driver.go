package db

import (
	"database/sql"
	"errors"
	"net/url"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// driverName is that of SQLite translated to Go, which needs no C compiler.
const driverName = "sqlite"

// sameTimes writes times as release 1's driver did, so that old and new ones sort together as text.
const sameTimes = "_time_format=sqlite&_timezone=UTC"

func sourceName(path, options string) string {
	return "file:" + url.PathEscape(path) + "?" + options + "&" + sameTimes
}

func connect(path, options string) (*sql.DB, error) {
	return sql.Open(driverName, sourceName(path, options))
}

var driverErrors = map[int]error{
	codes.SQLITE_FULL:     ErrFull,
	codes.SQLITE_READONLY: ErrReadOnly,
	codes.SQLITE_CANTOPEN: ErrReadOnly,
	codes.SQLITE_PERM:     ErrReadOnly,
	codes.SQLITE_CORRUPT:  ErrCorrupt,
	codes.SQLITE_NOTADB:   ErrCorrupt,
	codes.SQLITE_BUSY:     ErrBusy,
	codes.SQLITE_IOERR:    ErrDisk,
}

func explainDriver(err error) error {
	const primary = 0xff // the rest of a code tells its kinds apart
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && driverErrors[failure.Code()&primary] != nil {
		return driverErrors[failure.Code()&primary]
	}
	return err
}
