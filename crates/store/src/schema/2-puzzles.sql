
-- How far the user has come with each puzzle. `position` is the first four fields of its FEN.
CREATE TABLE puzzle_progress (
    position TEXT NOT NULL PRIMARY KEY,
    outcome TEXT NOT NULL,
    updated INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
