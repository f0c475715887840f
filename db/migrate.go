package db

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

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
	return goose.NewProvider(goose.DialectSQLite3, pool, files)
}

func (s *Store) migrate(ctx context.Context) error {
	migrations, err := migrator(s.pool)
	if err != nil {
		return err
	}
	if pending, err := migrations.HasPending(ctx); err != nil || !pending {
		return err
	}
	version, err := migrations.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if version > 0 {
		if err := snapshot(ctx, s.pool, besides(s.path, fmt.Sprintf("version-%d", version))); err != nil {
			return err
		}
	}
	_, err = migrations.Up(ctx)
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
