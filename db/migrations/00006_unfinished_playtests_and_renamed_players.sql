-- +goose Up
-- Release 1 did not say which playtests were cancelled, so all of its count as finished.
ALTER TABLE playtests ADD COLUMN unfinished BOOLEAN NOT NULL DEFAULT FALSE;

-- Release 1 hashed the game's Players tag into the line. Keeping that tag finds the analysis again once it has changed.
ALTER TABLE analyses ADD COLUMN hashed_players TEXT NOT NULL DEFAULT '';
UPDATE analyses SET hashed_players = (SELECT players FROM games WHERE id = game_id);
