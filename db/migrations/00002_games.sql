-- +goose Up
CREATE TABLE games (
    id          TEXT PRIMARY KEY,
    scenario_id TEXT NOT NULL REFERENCES scenarios (id),
    revision_id INTEGER NOT NULL REFERENCES revisions (id),
    -- Grows with every change of the record. The columns down to search_text repeat what that says.
    version     INTEGER NOT NULL,
    title       TEXT NOT NULL,
    players     TEXT NOT NULL,
    date        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    stars       INTEGER NOT NULL,
    valid       BOOLEAN NOT NULL,
    result      TEXT NOT NULL,
    winner      INTEGER NOT NULL,
    turns       INTEGER NOT NULL,
    search_text TEXT NOT NULL,
    created_at  DATETIME NOT NULL,
    updated_at  DATETIME NOT NULL,
    trashed_at  DATETIME
);
-- It has every column that the list filters by, so that counting and searching read nothing else.
CREATE INDEX games_by_change ON games (trashed_at, updated_at, result, valid, search_text);
CREATE INDEX games_in_use ON games (trashed_at);
CREATE INDEX games_by_scenario ON games (scenario_id, trashed_at, updated_at);

-- Records lie apart, so that lists read small rows.
CREATE TABLE records (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    text    TEXT NOT NULL
);

-- Each change of a record, as the way back: keep head bytes at its start and tail at its end, with middle between.
CREATE TABLE record_changes (
    id      INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games (id),
    head    INTEGER NOT NULL,
    tail    INTEGER NOT NULL,
    middle  BLOB NOT NULL,
    -- The step that the page showed before the change.
    address TEXT NOT NULL
);
CREATE INDEX record_changes_by_game ON record_changes (game_id);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
