-- Version 2.

-- A reference base. It is `listed`, `discarded` to the trash, or `gone` with all its games.
CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    state TEXT NOT NULL
) STRICT;

-- Names are no longer compared in lower case, but by a rule that may change without a new version.
ALTER TABLE games DROP COLUMN white_folded;
ALTER TABLE games DROP COLUMN black_folded;
ALTER TABLE games ADD COLUMN white_elo INTEGER;
ALTER TABLE games ADD COLUMN black_elo INTEGER;
-- NULL for the user's own games.
ALTER TABLE games ADD COLUMN collection INTEGER;

-- `pgn` is text, or a Zstandard frame of it.
ALTER TABLE imported RENAME TO imported_before;
CREATE TABLE imported (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    pgn ANY NOT NULL
) STRICT;
DROP TABLE positions;
INSERT INTO imported SELECT * FROM imported_before;
DROP TABLE imported_before;

-- The rest is the index, all of which follows from the games. `src/index` has the layouts of its blobs.

CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE name_pages (
    last INTEGER PRIMARY KEY,
    letters TEXT NOT NULL
) STRICT;

CREATE TABLE main_lines (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    facts BLOB NOT NULL,
    line BLOB NOT NULL
) STRICT;

-- The games that have been added, changed or deleted since their block was sealed, and how often.
CREATE TABLE loose (
    game INTEGER PRIMARY KEY,
    changes INTEGER NOT NULL
) STRICT;

CREATE TABLE blocks (
    number INTEGER PRIMARY KEY,
    seals INTEGER NOT NULL
) STRICT;

-- The columns of facts and the shards of positions of every block.
CREATE TABLE segments (
    id INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;
