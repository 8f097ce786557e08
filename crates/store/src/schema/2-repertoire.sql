
-- A colour's repertoire as it stands is its chapters at `step`. Undo and redo move that between the first and the last.
CREATE TABLE repertoires (
    side TEXT NOT NULL PRIMARY KEY,
    revision INTEGER NOT NULL,
    step INTEGER NOT NULL,
    first_step INTEGER NOT NULL,
    last_step INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A chapter from one step on, with no text if it was deleted. `origin` is what a later import knows it by.
CREATE TABLE repertoire_chapters (
    side TEXT NOT NULL,
    chapter INTEGER NOT NULL,
    step INTEGER NOT NULL,
    origin TEXT NOT NULL,
    pgn TEXT,
    PRIMARY KEY (side, chapter, step)
) STRICT;

-- What the engine says of a move of a repertoire or of an opponent. Scores are the mover's.
CREATE TABLE checked_moves (
    key INTEGER NOT NULL,
    move TEXT NOT NULL,
    nodes INTEGER NOT NULL,
    score TEXT NOT NULL,
    best TEXT NOT NULL,
    best_score TEXT NOT NULL,
    refutation TEXT NOT NULL,
    PRIMARY KEY (key, move)
) STRICT, WITHOUT ROWID;
