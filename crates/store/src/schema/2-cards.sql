
-- Something to practise. Days are the user's own, counted from 1970. A card that was never answered has no `due`.
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    -- The side to move, and the hash of the position.
    side TEXT NOT NULL,
    position INTEGER NOT NULL,
    priority INTEGER NOT NULL,
    -- `active`; `dismissed` by the user; or `withdrawn` by its source, and kept for its schedule.
    state TEXT NOT NULL DEFAULT 'active',
    stability REAL,
    difficulty REAL,
    first_day INTEGER,
    last_day INTEGER,
    due INTEGER,
    answers INTEGER NOT NULL DEFAULT 0,
    -- Rises with each answer to any card, so that the order of a day's answers needs no clock.
    turn INTEGER,
    -- JSON: the position, the moves and the words.
    contents TEXT NOT NULL,
    UNIQUE (kind, key)
) STRICT;
CREATE INDEX cards_of_games ON cards (game) WHERE game IS NOT NULL;
CREATE INDEX new_cards ON cards (kind, priority DESC, id, side, position) WHERE state = 'active' AND due IS NULL;
CREATE INDEX due_cards ON cards (kind, due, last_day, side, turn) WHERE state = 'active' AND due IS NOT NULL;
CREATE INDEX answered_cards ON cards (last_day) WHERE last_day IS NOT NULL;
CREATE INDEX card_turns ON cards (turn) WHERE turn IS NOT NULL;
CREATE INDEX met_positions ON cards (kind, position) WHERE due IS NOT NULL OR state = 'dismissed';
