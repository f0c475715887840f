// Package db keeps scenarios, games and what is made from them in one SQLite file.
//
// Nothing is overwritten: saving adds a revision, and deleting moves to a trash.
package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"coil/rules/message"
)

// Without _txlock, a transaction that reads and then writes fails instead of waiting for its turn.
const serving = "_journal_mode=WAL&_busy_timeout=5000&_foreign_keys=on&_txlock=immediate&_synchronous=FULL"

const maxConnections = 8

// Store is an open database. Goroutines may share it, and other processes may open the same file.
type Store struct {
	path string
	pool *sql.DB
	orm  *gorm.DB
	// pen is held by whoever writes. Waiting for it is fair, which waiting for SQLite's lock is not.
	pen          chan struct{}
	checkpointer *checkpointer
	documents    *documents
	walks        *walks
	watchers     *watchers
	// backingUp is held from choosing a backup's name until it has the name.
	backingUp sync.Mutex
}

// Open opens the database at path, making it or bringing it up to date if need be.
// Before it migrates a database it leaves a copy beside it.
func Open(ctx context.Context, path string) (*Store, error) {
	store, err := open(ctx, RealPath(path))
	if err != nil {
		return nil, message.Errorf("cannot open the database {path}: {cause}", path, explain(err))
	}
	return store, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	if err := makeRoom(path); err != nil {
		return nil, err
	}
	if err := bringUpToDate(ctx, path); err != nil {
		return nil, err
	}
	pool, err := connect(path, serving)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(maxConnections)
	pool.SetMaxIdleConns(maxConnections)

	store := &Store{path: path, pool: pool, pen: make(chan struct{}, 1), documents: newDocuments(), walks: newWalks(), watchers: new(watchers)}
	store.checkpointer = startCheckpointer(pool)
	if err := store.prepare(ctx); err != nil {
		_ = store.Close()
		return nil, err
	}
	return store, nil
}

func (s *Store) prepare(ctx context.Context) (err error) {
	s.orm, err = gorm.Open(sqlite.New(sqlite.Config{Conn: s.pool}), &gorm.Config{
		Logger:                 logger.Discard,
		SkipDefaultTransaction: true,
		NowFunc:                now,
	})
	if err != nil {
		return err
	}
	if err := s.explainReads(); err != nil {
		return err
	}
	if err := s.refold(ctx); err != nil {
		return err
	}
	return s.shelveBuiltIns(ctx)
}

// makeRoom makes sure that the file exists, for its owner's eyes only, and can be written.
func makeRoom(path string) error {
	if isSideFile(path) {
		return errSideFile
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// Closing a file drops every lock that this process has on it, so one that exists is left to SQLite.
	if info, err := os.Stat(path); err == nil {
		if info.IsDir() {
			return errFolder
		}
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) { // another Coil was faster
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// Close waits for queries under way and closes the file.
func (s *Store) Close() error {
	s.checkpointer.close()
	return s.pool.Close()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return explain(s.pool.PingContext(ctx))
}

// read starts a query. Finding no row gives ErrNotFound.
func (s *Store) read(ctx context.Context) *gorm.DB {
	return s.orm.WithContext(ctx)
}

// write makes a change whole or not at all. It is on the disk when write returns.
func (s *Store) write(ctx context.Context, change func(tx *gorm.DB) error) error {
	select {
	case s.pen <- struct{}{}:
		defer func() { <-s.pen }()
	case <-ctx.Done():
		return ctx.Err()
	}
	defer s.checkpointer.noteWrite()
	err := s.orm.WithContext(ctx).Transaction(change)
	if errors.Is(err, sql.ErrTxDone) && ctx.Err() != nil {
		return ctx.Err()
	}
	return explain(err)
}

// newID makes an id for addresses: 60 random bits that no built-in's name can match.
func newID() string {
	return strings.ToLower(rand.Text()[:12])
}

// now is in UTC, so that stored times sort as text.
func now() time.Time {
	return time.Now().UTC()
}
