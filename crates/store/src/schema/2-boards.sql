
-- An analysis board. Its text is one of its steps.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The stored game that it edits, if any.
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    -- The fingerprint of its first step.
    origin INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    step INTEGER NOT NULL,
    visited INTEGER NOT NULL,
    node TEXT NOT NULL,
    orientation TEXT NOT NULL,
    -- What a list shows.
    name TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    preview TEXT NOT NULL
) STRICT;
CREATE INDEX origins ON boards (origin);

-- A board as it was opened, and after each edit.
CREATE TABLE board_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    moment INTEGER NOT NULL,
    is_destructive INTEGER NOT NULL,
    node_before TEXT NOT NULL,
    node_after TEXT NOT NULL,
    pgn TEXT NOT NULL
) STRICT;
CREATE INDEX steps_of_boards ON board_steps (board);

-- A game or a board that can be brought back: as JSON, its summary and every row that went with it.
CREATE TABLE trash (
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    title TEXT NOT NULL,
    contents TEXT NOT NULL,
    PRIMARY KEY (kind, number)
) STRICT, WITHOUT ROWID;
