-- +goose Up
-- A bit for each seat that won together with the winner.
ALTER TABLE games ADD COLUMN partners INTEGER NOT NULL DEFAULT 0;
