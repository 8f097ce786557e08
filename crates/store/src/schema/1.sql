-- Version 1. Times are in milliseconds, and moments count from 1970.

-- What lists show and searches read. It is narrow, so that a scan is quick.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    variant TEXT NOT NULL,
    updated INTEGER NOT NULL,
    date TEXT NOT NULL,
    event TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    -- In lower case, which SQLite can only make of ASCII.
    white_folded TEXT NOT NULL,
    black_folded TEXT NOT NULL,
    result TEXT NOT NULL,
    ending TEXT,
    eco TEXT,
    opening TEXT,
    plies INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished ON games (updated) WHERE source = 'play' AND ending IS NULL;

CREATE TABLE imported (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    pgn TEXT NOT NULL
) STRICT;
CREATE INDEX fingerprints ON imported (fingerprint);

CREATE TABLE played (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    start TEXT NOT NULL,
    settings TEXT NOT NULL,
    white_clock INTEGER,
    black_clock INTEGER
) STRICT;

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    clock INTEGER,
    elapsed INTEGER,
    score TEXT,
    depth INTEGER,
    second_move TEXT,
    second_score TEXT,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    side TEXT NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A game's first visit to each position. The result is repeated here so that the explorer needs no join.
CREATE TABLE positions (
    key INTEGER NOT NULL,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    move TEXT,
    result INTEGER,
    PRIMARY KEY (key, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE analysis (
    key INTEGER NOT NULL,
    halfmove_clock INTEGER NOT NULL,
    line_count INTEGER NOT NULL,
    variant TEXT NOT NULL,
    fen TEXT NOT NULL,
    depth INTEGER NOT NULL,
    nodes INTEGER NOT NULL,
    engine TEXT NOT NULL,
    network INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (key, halfmove_clock, line_count)
) STRICT;
