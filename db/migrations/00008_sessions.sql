-- +goose Up
CREATE TABLE sessions (
    -- The SHA-256 of the cookie's token, so that a copy of the database lets nobody in.
    digest     TEXT PRIMARY KEY,
    -- In seconds since 1970.
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
