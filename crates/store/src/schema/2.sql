-- Version 2.

-- Names are no longer compared in lower case, but by a rule that may change without a new version.
ALTER TABLE games DROP COLUMN white_folded;
ALTER TABLE games DROP COLUMN black_folded;

-- A game's first visit to each position. The result is repeated here so that the explorer needs no join.
--
-- Keys are random, so in one order of all keys every batch of an import would rewrite every page. Games with
-- neighbouring numbers therefore share a block. New games touch only the last, and a search looks once in each.
DROP TABLE positions;
CREATE TABLE positions (
    block INTEGER NOT NULL,
    key INTEGER NOT NULL,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    move TEXT,
    result INTEGER,
    PRIMARY KEY (block, key, game)
) STRICT, WITHOUT ROWID;

CREATE VIEW blocks AS
WITH RECURSIVE found (number) AS (
    SELECT min(block) FROM positions
    UNION ALL
    SELECT (SELECT min(block) FROM positions WHERE block > number) FROM found WHERE number IS NOT NULL
)
SELECT number FROM found WHERE number IS NOT NULL;
