package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// applicationID is set by the first migration.
const applicationID = 0x436f696c

func migrator(pool *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	// Isolated, goose begins no transactions of its own.
	return goose.NewProvider(goose.DialectSQLite3, pool, files, goose.WithIsolateDDL(true))
}

// patienceAtOpening is how long to wait for another Coil that is making or upgrading the database.
const patienceAtOpening = 20 * time.Second

// bringUpToDate checks the database at path, and migrates it if need be.
func bringUpToDate(ctx context.Context, path string) error {
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		_, err := inspect(ctx, path)
		if err == nil {
			err = migrate(ctx, path)
		}
		// SQLite does not wait for the lock that turning on its log takes.
		if !errors.Is(explain(err), ErrBusy) || time.Since(began) > patienceAtOpening {
			return err
		}
	}
}

// migrate does all its work in one transaction, which keeps out other processes that open the database just then.
func migrate(ctx context.Context, path string) error {
	pool, err := connect(path, serving)
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }() // which takes back what was not committed
	pool.SetMaxOpenConns(1)             // so that goose works inside the transaction
	migrations, err := migrator(pool)
	if err != nil {
		return err
	}
	if _, err := pool.ExecContext(ctx, "BEGIN IMMEDIATE"); err != nil {
		return err
	}
	version, newest, err := migrations.GetVersions(ctx)
	if err != nil || version >= newest {
		return err
	}
	if version > 0 {
		if err := copyDatabase(ctx, path, besides(path, fmt.Sprintf("version-%d", version))); err != nil {
			return err
		}
	}
	if _, err := migrations.Up(ctx); err != nil {
		return err
	}
	_, err = pool.ExecContext(ctx, "COMMIT")
	return err
}

// inspect makes sure that a file is a sound database that this Coil knows, before anything is written to it.
// The version is 0 for an empty one.
func inspect(ctx context.Context, path string) (version int64, err error) {
	pool, err := connect(path, "mode=rw&_busy_timeout=5000&_query_only=on")
	if err != nil {
		return 0, err
	}
	defer func() { _ = pool.Close() }()

	var owner, tables int
	var soundness string
	err = pool.QueryRowContext(ctx, `SELECT
		(SELECT application_id FROM pragma_application_id),
		(SELECT count(*) FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')),
		(SELECT quick_check FROM pragma_quick_check LIMIT 1)`).Scan(&owner, &tables, &soundness)
	switch {
	case err != nil:
		return 0, err
	case soundness != "ok":
		return 0, ErrCorrupt
	case tables == 0:
		return 0, nil
	case owner != applicationID:
		return 0, errForeign
	}

	if err := pool.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version); err != nil {
		return 0, err
	}
	migrations, err := migrator(pool)
	if err != nil {
		return 0, err
	}
	if known := migrations.ListSources(); version > known[len(known)-1].Version {
		return 0, errNewer
	}
	return version, nil
}
