-- +goose Up
-- The message behind each English text in the JSON, so that it reads in any language. Older rows have only their English.
ALTER TABLE playtests ADD COLUMN messages TEXT;
ALTER TABLE analyses ADD COLUMN messages TEXT;
