
-- The names under which this profile's owner plays.
CREATE TABLE own_names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- An account that has been synced. `state` is JSON, which says how far.
CREATE TABLE accounts (
    service TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    is_own INTEGER NOT NULL,
    state TEXT NOT NULL,
    completed INTEGER,
    PRIMARY KEY (service, name)
) STRICT;

-- Each game that a sync has brought, by the service's name for it. It outlasts the game, so a deleted one stays away.
CREATE TABLE synced_games (
    service TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (service, key)
) STRICT, WITHOUT ROWID;

-- What a game's review says of each side, as JSON. It is narrow, since insights read all of it.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- 0 once the game has been changed, until the review has been held against it again.
    is_current INTEGER NOT NULL,
    -- The side whose mistakes are cards.
    practised TEXT,
    white_facts TEXT NOT NULL,
    black_facts TEXT NOT NULL
) STRICT;

CREATE TRIGGER outdate_review AFTER UPDATE ON games BEGIN
    UPDATE reviews SET is_current = 0 WHERE game = new.id;
END;

-- The whole review, as deflated JSON.
CREATE TABLE review_moves (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    packed BLOB NOT NULL
) STRICT;
