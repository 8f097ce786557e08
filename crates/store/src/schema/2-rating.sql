
-- The games against the level that adapts, from which the owner's rating is worked out.
CREATE TABLE rated_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moment INTEGER NOT NULL,
    level INTEGER NOT NULL,
    -- 0 for a loss, 1 for a draw and 2 for a win.
    half_points INTEGER NOT NULL
) STRICT;
