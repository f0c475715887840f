-- +goose Up
-- A campaign is a row of scenarios whose game is 'campaign', so it has revisions, a trash and a publication as they do.
DROP INDEX scenarios_by_change;
DROP INDEX scenarios_by_title;
CREATE INDEX scenarios_by_change ON scenarios (built_in, trashed_at, updated_at, game);
CREATE INDEX scenarios_by_title ON scenarios (built_in, trashed_at, sort_title, id, search_text, game);

-- What the current revision names, whether or not there is such a scenario.
CREATE TABLE campaign_chapters (
    campaign_id TEXT NOT NULL REFERENCES scenarios (id),
    position    INTEGER NOT NULL,
    scenario_id TEXT NOT NULL,
    PRIMARY KEY (campaign_id, position)
) WITHOUT ROWID;
CREATE INDEX campaign_chapters_by_scenario ON campaign_chapters (scenario_id);

-- The latest report of each bot at each variant and star level, as JSON.
CREATE TABLE campaign_playtests (
    campaign_id TEXT NOT NULL REFERENCES scenarios (id),
    variant     TEXT NOT NULL,
    stars       INTEGER NOT NULL,
    bot         TEXT NOT NULL,
    report      TEXT NOT NULL,
    created_at  DATETIME NOT NULL,
    PRIMARY KEY (campaign_id, variant, stars, bot)
);

-- Where a journey stands is never stored: it follows from its games as they are now.
CREATE TABLE journeys (
    id          TEXT PRIMARY KEY,
    campaign_id TEXT NOT NULL REFERENCES scenarios (id),
    revision_id INTEGER NOT NULL REFERENCES revisions (id),
    players     TEXT NOT NULL,
    variant     TEXT NOT NULL,
    stars       INTEGER NOT NULL,
    at_table    BOOLEAN NOT NULL,
    created_at  DATETIME NOT NULL,
    updated_at  DATETIME NOT NULL,
    trashed_at  DATETIME
);
CREATE INDEX journeys_by_campaign ON journeys (campaign_id, trashed_at, updated_at);

CREATE TABLE journey_games (
    journey_id TEXT NOT NULL REFERENCES journeys (id),
    position   INTEGER NOT NULL,
    chapter    TEXT NOT NULL,
    game_id    TEXT NOT NULL UNIQUE REFERENCES games (id),
    PRIMARY KEY (journey_id, position)
) WITHOUT ROWID;
