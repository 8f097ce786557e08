
-- What a played game is in the middle of. A game with nothing in hand has no row.
CREATE TABLE pending (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- A JSON array of the moves that were taken back, the next first, each with the columns of `moves`.
    undone TEXT NOT NULL,
    reopened_at INTEGER,
    draw_offer TEXT,
    coach TEXT,
    is_flipped INTEGER NOT NULL,
    spent INTEGER NOT NULL
) STRICT;
