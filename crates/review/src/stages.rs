//! Where in a game a position lies: in the opening book, and in which phase.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use ferz_chess::{Bitboard, Color, Position, Role};
use ferz_formats::openings;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

// Lichess's bounds. Kings and pawns do not count as pieces.
const MIDDLEGAME_PIECES: u32 = 10;
const ENDGAME_PIECES: u32 = 6;
/// With fewer of its men than this on its back rank, a side has developed.
const UNDEVELOPED_MEN: u32 = 4;

/// A phase of the game. A game never returns to an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "GamePhase")]
#[allow(missing_docs)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    /// The phase that a position looks like.
    pub fn of(position: &Position) -> Self {
        let pieces =
            (position.occupied() & !position.by_role(Role::Pawn) & !position.by_role(Role::King)).count();
        let is_developed =
            |color| (position.by_color(color) & Bitboard::back_rank(color)).count() < UNDEVELOPED_MEN;
        if pieces <= ENDGAME_PIECES {
            Self::Endgame
        } else if pieces <= MIDDLEGAME_PIECES || Color::ALL.into_iter().any(is_developed) {
            Self::Middlegame
        } else {
            Self::Opening
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

/// Whether the position has a name, or lies on the way to one that has.
pub(crate) fn is_book(position: &Position) -> bool {
    static BOOK: LazyLock<HashSet<u64>> = LazyLock::new(|| {
        let step = |position: &mut Position, san| {
            *position = position.after(position.parse_san(san).ok()?);
            Some(position.zobrist())
        };
        openings::all().flat_map(|opening| opening.moves.split(' ').scan(Position::START, step)).collect()
    });
    BOOK.contains(&position.zobrist())
}
