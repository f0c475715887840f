-- +goose Up
-- How long a game took: by its Minutes tag, and by the clock while it was recorded turn by turn.
ALTER TABLE games ADD COLUMN minutes REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN live_seconds REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN live_turns INTEGER NOT NULL DEFAULT 0;
CREATE INDEX timed_games ON games (updated_at) WHERE minutes > 0 OR live_turns > 0;

-- A built-in's report once more for each language, in which its things have other names.
ALTER TABLE playtests ADD COLUMN translations TEXT;
