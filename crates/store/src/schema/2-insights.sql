
-- The names under which this profile's owner plays.
CREATE TABLE own_names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;
