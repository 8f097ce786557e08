//! What can be wrong, or odd, in a PGN file.

use std::io;

use ferz_chess::{FenError, MoveError};

use super::{GameResult, limits};
use crate::Located;
use crate::located::excerpt;

/// A bad game, or a failure to read on.
pub type Error = Located<Cause>;

/// Something that was passed over, mended or made a comment.
pub type Warning = Located<Oddity>;

/// Why a game cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file cannot be read any further.
    #[error(transparent)]
    Io(io::Error),
    /// The file holds no games, only text that starts like this.
    #[error("no games: `{0}` is not PGN")]
    NoGames(String),
    /// The syntax is broken.
    #[error("{fault}: `{text}`")]
    Syntax {
        /// How.
        fault: Fault,
        /// The start of the text at that place.
        text: String,
    },
    /// The game is larger than [`limits::GAME_BYTES`].
    #[error("the game is larger than the limit of {} bytes", limits::GAME_BYTES)]
    LargeGame,
    /// The `Variant` tag names an unknown game, or one that this reader is not for.
    #[error("unsupported variant `{0}`{hint}", hint = only_chess(.0))]
    Variant(String),
    /// The `FEN` tag is not a valid position.
    #[error("bad FEN tag: {0}")]
    Position(FenError),
    /// The same, in a variant.
    #[error("bad FEN tag: {0}")]
    VariantPosition(ferz_variants::FenError),
    /// A move cannot be played.
    #[error("{error} `{text}`{}", hint(*error, text))]
    Move {
        /// The move with its number, such as `2. Ke3`.
        text: String,
        /// What is wrong with it.
        error: MoveError,
    },
}

fn only_chess(variant: &str) -> &'static str {
    super::tags::variant_named(variant).map_or("", |_| ": only chess and Chess960 can be used here")
}

fn hint(error: MoveError, text: &str) -> &'static str {
    let word = text.rsplit(' ').next().unwrap_or_default();
    let mut characters = word.chars();
    let has_letter = characters.next().is_some_and(char::is_uppercase);
    match error {
        MoveError::Ambiguous => ": more than one piece can go there",
        MoveError::Illegal if crate::notation::is_null_move(word) => ": a null move while in check",
        MoveError::Invalid if has_letter && characters.as_str().parse::<ferz_chess::San>().is_ok() => {
            ": no one language has the piece letters of this game"
        }
        _ => "",
    }
}

/// A kind of broken syntax.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum Fault {
    #[error("a tag must be [Name \"value\"] on one line")]
    Tag,
    #[error("a comment is never closed")]
    OpenComment,
    #[error("a brace closes no comment")]
    StrayBrace,
    #[error("a variation is never closed")]
    OpenVariation,
    #[error("a parenthesis closes no variation")]
    StrayParenthesis,
    #[error("a variation follows no move")]
    EarlyVariation,
    #[error("a control character, such as a terminal's colour code, stands among the moves")]
    Control,
    #[error("a glyph must be from $0 to $255")]
    Nag,
    #[error("a Chess960 game needs a FEN tag")]
    MissingFen,
    #[error("a comment is longer than the limit of {} bytes", limits::COMMENT_BYTES)]
    LongComment,
    #[error("a tag is longer than the limit of {} bytes", limits::TAG_BYTES)]
    LongTag,
    #[error("a token is longer than the limit of {} bytes", limits::TOKEN_BYTES)]
    LongToken,
    #[error("there are more tags than the limit of {}", limits::TAGS)]
    ManyTags,
    #[error("variations are nested deeper than the limit of {}", limits::NESTING)]
    DeepNesting,
    #[error("there are more moves, comments and glyphs than the limit of {}", limits::ELEMENTS)]
    ManyElements,
    #[error("the main line is longer than the limit of {} plies", limits::PLIES)]
    ManyPlies,
}

impl Fault {
    pub(super) fn is_limit(self) -> bool {
        use Fault::{DeepNesting, LongComment, LongTag, LongToken, ManyElements, ManyPlies, ManyTags};
        matches!(self, LongComment | LongTag | LongToken | ManyTags | DeepNesting | ManyElements | ManyPlies)
    }
}

/// What a [`Warning`] is about.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Oddity {
    /// Text that is no part of a game, such as a title.
    #[error("skipped {lines} line{} of text outside the games: `{}`", if *lines == 1 { "" } else { "s" }, excerpt(text.lines().next().unwrap_or_default()))]
    Skipped {
        /// All of it.
        text: String,
        /// How many lines it takes.
        lines: u64,
    },
    /// A tag stands twice with different values. The later one counts, and the earlier becomes a comment.
    #[error("a second {name} tag replaces the value `{lost}`, which is kept as a comment")]
    RepeatedTag {
        /// The tag.
        name: String,
        /// The start of the earlier value.
        lost: String,
    },
    /// A castling right or an en passant square was dropped from the `FEN` tag, for this reason.
    #[error("mended the FEN tag: {0}")]
    Mended(FenError),
    /// A move number is not that of the position.
    #[error("move {expected} is numbered {found}, so moves may be missing")]
    MoveNumber {
        /// The number of the position.
        expected: u32,
        /// The number in the text.
        found: u32,
    },
    /// The moves end without `1-0`, `0-1`, `1/2-1/2` or `*`.
    #[error("the moves end without a result, so the game may be cut short")]
    NoResult,
    /// The `Result` tag and the end of the moves disagree. The tag is kept.
    #[error("the Result tag says {tag}, but the moves end with {moves}; the tag is kept")]
    TwoResults {
        /// What the tag says.
        tag: GameResult,
        /// What follows the moves.
        moves: GameResult,
    },
    /// The same, where either is an arbiter's score.
    #[error("the Result tag says {tag}, but the moves end with {moves}; the tag is kept")]
    TwoRulings {
        /// What the tag says.
        tag: String,
        /// What follows the moves.
        moves: String,
    },
    /// Part of a game cannot be read, for this reason.
    #[error("{0}; what cannot be read is kept as a comment")]
    Damaged(String),
    /// A game is not playable, for this reason.
    #[error("{0}; the game is kept as it is, unchecked")]
    Unchecked(String),
    /// The piece letters could be English, and were read as those of this language.
    #[error("the piece letters were read as {0}")]
    Language(&'static str),
    /// The game ends in checkmate or stalemate, and this result, which is kept, says otherwise.
    #[error("the result {0} contradicts the final position")]
    ImpossibleResult(GameResult),
}

impl From<ferz_variants::FenError> for Cause {
    fn from(error: ferz_variants::FenError) -> Self {
        match error {
            ferz_variants::FenError::Chess(error) => Self::Position(error),
            other => Self::VariantPosition(other),
        }
    }
}
