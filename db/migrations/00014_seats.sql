-- +goose Up
ALTER TABLE games ADD COLUMN at_table BOOLEAN NOT NULL DEFAULT FALSE;

-- An invitation to a game or, once it is taken, the device that came by it.
CREATE TABLE seats (
    -- The SHA-256 of the invitation's code or the device's token.
    digest     TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    -- From 1. Seat 0 only watches.
    seat       INTEGER NOT NULL,
    taken      BOOLEAN NOT NULL,
    -- In seconds since 1970.
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game_id, taken, seat);
