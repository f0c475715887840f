-- +goose Up
-- JSON. It is NULL for a publication of release 1, whose files tell its settings.
ALTER TABLE publications ADD COLUMN settings TEXT;

-- The fallback font is kept for publishing again, apart from the files that the link leads to.
-- It is in parts, since SQLite holds two more copies of whatever it writes at once.
CREATE TABLE published_fonts (
    token TEXT NOT NULL REFERENCES publications (token) ON DELETE CASCADE,
    part  INTEGER NOT NULL,
    data  BLOB NOT NULL,
    PRIMARY KEY (token, part)
);

-- What follows the first part of a large file, for the same reason.
CREATE TABLE published_parts (
    token TEXT NOT NULL REFERENCES publications (token) ON DELETE CASCADE,
    name  TEXT NOT NULL,
    part  INTEGER NOT NULL,
    data  BLOB NOT NULL,
    PRIMARY KEY (token, name, part)
);
