-- +goose Up
-- "Coil" in ASCII, so that another program's database is never taken for ours.
PRAGMA application_id = 1131374956;

CREATE TABLE scenarios (
    id          TEXT PRIMARY KEY,
    built_in    BOOLEAN NOT NULL,
    -- The number of the current revision. The columns down to search_text repeat what it says.
    head        INTEGER NOT NULL,
    title       TEXT NOT NULL,
    game        TEXT NOT NULL,
    author      TEXT NOT NULL,
    based_on    TEXT NOT NULL,
    playable    BOOLEAN NOT NULL,
    sort_title  TEXT NOT NULL,
    search_text TEXT NOT NULL,
    created_at  DATETIME NOT NULL,
    updated_at  DATETIME NOT NULL,
    trashed_at  DATETIME
);
CREATE INDEX scenarios_by_change ON scenarios (built_in, trashed_at, updated_at);
CREATE INDEX scenarios_by_title ON scenarios (built_in, trashed_at, sort_title, id, search_text);

CREATE TABLE revisions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    scenario_id TEXT NOT NULL REFERENCES scenarios (id),
    number      INTEGER NOT NULL,
    parent      INTEGER NOT NULL,
    origin      TEXT NOT NULL,
    name        TEXT NOT NULL,
    writer      TEXT NOT NULL,
    playable    BOOLEAN NOT NULL,
    digest      TEXT NOT NULL,
    created_at  DATETIME NOT NULL,
    UNIQUE (scenario_id, number)
);
CREATE INDEX revisions_by_digest ON revisions (digest);

-- A scenario file is kept as a row of chunks, so that revisions share their pictures.
CREATE TABLE chunks (
    digest TEXT PRIMARY KEY,
    data   BLOB NOT NULL
);

CREATE TABLE revision_chunks (
    revision_id INTEGER NOT NULL REFERENCES revisions (id),
    position    INTEGER NOT NULL,
    digest      TEXT NOT NULL REFERENCES chunks (digest),
    PRIMARY KEY (revision_id, position)
) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER revisions_never_change
BEFORE UPDATE OF scenario_id, number, parent, origin, digest, created_at ON revisions
BEGIN
    SELECT RAISE(ABORT, 'a revision never changes');
END;
-- +goose StatementEnd
