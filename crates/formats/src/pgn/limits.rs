//! The largest input that the reader takes. Past a limit it reports the game and goes on to the next.

/// The most bytes in one game, tags and comments included.
pub const GAME_BYTES: usize = 16 << 20;

/// The most bytes in one comment.
pub const COMMENT_BYTES: usize = 1 << 20;

/// The most bytes in one tag pair.
pub const TAG_BYTES: usize = 64 << 10;

/// The most bytes in any other token, as in the PGN standard.
pub const TOKEN_BYTES: usize = 255;

/// The most tags in one game.
pub const TAGS: usize = 1000;

/// The most variations open at once.
pub const NESTING: usize = 1000;

/// The most moves, comments and glyphs in one game, variations included.
pub const ELEMENTS: usize = 4_000_000;

/// The most plies in a main line. No game by the FIDE Laws has 18,000.
pub const PLIES: usize = 200_000;

/// The most bytes of text before the first game. With more, the file is taken to be of another kind.
pub const LEADING_TEXT_BYTES: usize = 16 << 20;
