
-- The moves of the trees that `ferz grow` makes. `key` and `next` stand for the positions before and after.
-- A move that the user added has no score, depth or line until a search chooses it.
CREATE TABLE tree_moves (
    key INTEGER NOT NULL,
    move TEXT NOT NULL,
    next INTEGER NOT NULL,
    mark TEXT,
    score TEXT,
    depth INTEGER,
    line TEXT,
    PRIMARY KEY (key, move)
) STRICT, WITHOUT ROWID;

-- One row that counts the user's lines and marks, so that a tree which is growing notices them.
CREATE TABLE tree_edits (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    count INTEGER NOT NULL
) STRICT;
