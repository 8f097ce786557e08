//! How a played game ended.

use std::fmt;

use ferz_chess::{Color, Outcome, Termination};
use ferz_formats::pgn::GameResult;
use ferz_variants::Position;

use crate::names::named;

named! {
    /// Why a game ended.
    Reason {
        /// Mate.
        Checkmate "checkmate",
        /// Stalemate.
        Stalemate "stalemate",
        /// Neither side can mate.
        InsufficientMaterial "insufficient_material",
        /// A claim after fifty moves.
        FiftyMoves "fifty_moves",
        /// Seventy-five moves, which needs no claim.
        SeventyFiveMoves "seventy_five_moves",
        /// A claim of threefold repetition.
        ThreefoldRepetition "threefold_repetition",
        /// Fivefold repetition, which needs no claim.
        FivefoldRepetition "fivefold_repetition",
        /// The loser resigned.
        Resignation "resignation",
        /// The players agreed to a draw.
        Agreement "agreement",
        /// A flag fell. It is a draw if the other side cannot mate.
        Time "time",
        /// A GUI gave the result.
        Declared "declared",
        /// In antichess, the winner has no piece left.
        AllPiecesLost "all_pieces_lost",
        /// Seventy moves, in Chaturanga.
        SeventyMoves "seventy_moves",
    }
}

/// The end of a game. It prints in plain words, such as `White wins by checkmate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// Who won; nobody, in a draw.
    pub winner: Option<Color>,
    /// Why.
    pub reason: Reason,
}

impl Ending {
    /// The end when the flag of `side` falls in `position`.
    pub fn on_time(side: Color, position: &Position) -> Self {
        Self { winner: (!position.has_insufficient_material(!side)).then_some(!side), reason: Reason::Time }
    }

    /// The result.
    pub fn result(self) -> GameResult {
        self.winner.map_or(GameResult::Draw, GameResult::win)
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        let reason = match outcome.termination {
            Termination::Checkmate => Reason::Checkmate,
            Termination::Stalemate => Reason::Stalemate,
            Termination::InsufficientMaterial => Reason::InsufficientMaterial,
            Termination::SeventyFiveMoves => Reason::SeventyFiveMoves,
            Termination::FivefoldRepetition => Reason::FivefoldRepetition,
            Termination::FiftyMoves => Reason::FiftyMoves,
            Termination::ThreefoldRepetition => Reason::ThreefoldRepetition,
            Termination::AllPiecesLost => Reason::AllPiecesLost,
            Termination::SeventyMoves => Reason::SeventyMoves,
            _ => Reason::Other,
        };
        Self { winner: outcome.winner, reason }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner else {
            return f.write_str(match self.reason {
                Reason::Stalemate => "Draw by stalemate: no legal move, and no check",
                Reason::InsufficientMaterial => "Draw: neither side has the pieces to win",
                Reason::FiftyMoves => "Draw: fifty moves without a capture or a pawn move",
                Reason::SeventyFiveMoves => "Draw: seventy-five moves without a capture or a pawn move",
                Reason::ThreefoldRepetition => "Draw: the same position three times",
                Reason::FivefoldRepetition => "Draw: the same position five times",
                Reason::SeventyMoves => "Draw: seventy moves without a capture or a pawn move",
                Reason::Agreement => "Draw by agreement",
                Reason::Time => "Draw: time ran out, but the other side lacks the pieces to win",
                _ => "Draw",
            });
        };
        match self.reason {
            Reason::Checkmate => write!(f, "{winner} wins by checkmate"),
            Reason::Stalemate => write!(f, "{winner} wins by stalemate"),
            Reason::AllPiecesLost => write!(f, "{winner} wins by losing every piece"),
            Reason::Resignation => write!(f, "{winner} wins: {} resigned", !winner),
            Reason::Time => write!(f, "{winner} wins: {} ran out of time", !winner),
            _ => write!(f, "{winner} wins"),
        }
    }
}
