-- +goose Up
-- JSON. It is NULL for a publication of release 1, whose files tell its settings.
ALTER TABLE publications ADD COLUMN settings TEXT;

-- The fallback font is kept for publishing again, apart from the files that the link leads to.
CREATE TABLE published_fonts (
    token TEXT PRIMARY KEY REFERENCES publications (token) ON DELETE CASCADE,
    data  BLOB NOT NULL
);
