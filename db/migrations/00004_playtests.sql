-- +goose Up
CREATE TABLE playtests (
    id          TEXT PRIMARY KEY,
    scenario_id TEXT NOT NULL REFERENCES scenarios (id),
    revision_id INTEGER NOT NULL REFERENCES revisions (id),
    -- The columns down to win_rate repeat what the report says, for lists. The seed is text, as it may need all 64 bits.
    bots        TEXT NOT NULL,
    seed        TEXT NOT NULL,
    games       INTEGER NOT NULL,
    win_rate    REAL NOT NULL,
    created_at  DATETIME NOT NULL,
    -- The report as the API gives it, in JSON.
    report      TEXT NOT NULL
);
CREATE INDEX playtests_by_scenario ON playtests (scenario_id, created_at);
CREATE INDEX playtests_by_revision ON playtests (revision_id, created_at);
