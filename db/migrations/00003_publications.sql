-- +goose Up
CREATE TABLE publications (
    -- The secret part of its link.
    token        TEXT PRIMARY KEY,
    scenario_id  TEXT NOT NULL UNIQUE REFERENCES scenarios (id),
    revision_id  INTEGER NOT NULL REFERENCES revisions (id),
    published_at DATETIME NOT NULL
);

-- The files are kept as they were made, so that a later Coil shows a link's readers the same pages.
CREATE TABLE published_files (
    token TEXT NOT NULL REFERENCES publications (token) ON DELETE CASCADE,
    name  TEXT NOT NULL,
    data  BLOB NOT NULL,
    PRIMARY KEY (token, name)
);
