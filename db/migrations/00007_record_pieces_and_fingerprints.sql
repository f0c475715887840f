-- +goose Up
-- A record is kept in pieces, so that a move writes the last few turns and not the whole game.
CREATE TABLE record_pieces (
    game_id  TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
);
INSERT INTO record_pieces SELECT game_id, 0, text FROM records;
DROP TABLE records;

-- The text above the turns, if the change altered it. Undo puts it back before it counts head and tail.
ALTER TABLE record_changes ADD COLUMN heading TEXT;

-- 0 for the number of seats that the scenario has.
ALTER TABLE games ADD COLUMN seat_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN variant_name TEXT NOT NULL DEFAULT '';
UPDATE games SET variant_name = upper(substr(variant, 1, 1)) || replace(replace(substr(variant, 2), '-', ' '), '_', ' ')
WHERE variant <> '';

-- Every fingerprint that a variant of a playable revision answers to.
CREATE TABLE revision_fingerprints (
    revision_id INTEGER NOT NULL REFERENCES revisions (id),
    variant     TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (revision_id, variant, fingerprint)
) WITHOUT ROWID;
CREATE INDEX revisions_by_fingerprint ON revision_fingerprints (fingerprint);

-- Revisions from before that table. Their files are read when a search first needs them, which keeps the upgrade short.
CREATE TABLE unindexed_revisions (
    revision_id INTEGER PRIMARY KEY REFERENCES revisions (id)
);
INSERT INTO unindexed_revisions SELECT id FROM revisions WHERE playable;
