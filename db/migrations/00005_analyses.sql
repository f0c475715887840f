-- +goose Up
CREATE TABLE analyses (
    game_id    TEXT NOT NULL REFERENCES games (id),
    -- The SHA-256 of what was played in the analysed line, so that an analysis is never shown for other moves.
    line       TEXT NOT NULL,
    created_at DATETIME NOT NULL,
    -- The analysis as the API gives it, in JSON.
    analysis   TEXT NOT NULL,
    PRIMARY KEY (game_id, line)
);
