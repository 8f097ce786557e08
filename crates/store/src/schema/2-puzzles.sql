
-- How far the user has come with each puzzle. `position` is the first four fields of its FEN.
CREATE TABLE puzzle_progress (
    position TEXT NOT NULL PRIMARY KEY,
    outcome TEXT NOT NULL,
    updated INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A puzzle that was made or imported. As in lichess's file, `fen` and `moves` begin with the opponent's move.
-- `position` is the hash of the position after it, and the themes are 128 bits.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    position INTEGER NOT NULL,
    -- The rating in steps of 25.
    band INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    themes_low INTEGER NOT NULL,
    themes_high INTEGER NOT NULL,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL
) STRICT;
-- An import adds only to the end of each band, and a pick reads only this.
CREATE INDEX puzzle_bands ON puzzles (source, band, id, themes_low, themes_high, position);

-- How many puzzles of a band have each theme, so that a pick looks only where it will find. Theme -1 is any.
CREATE TABLE puzzle_counts (
    theme INTEGER NOT NULL,
    source TEXT NOT NULL,
    band INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (theme, source, band)
) STRICT, WITHOUT ROWID;

-- A game that has been searched for puzzles, and the names of those that it gave.
CREATE TABLE puzzle_games (
    fingerprint INTEGER PRIMARY KEY,
    names TEXT NOT NULL
) STRICT;

-- The first attempt at each puzzle, and the solver's Glicko-2 rating after it.
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY,
    position INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL,
    moment INTEGER NOT NULL,
    is_solved INTEGER NOT NULL,
    themes_low INTEGER NOT NULL,
    themes_high INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT;
