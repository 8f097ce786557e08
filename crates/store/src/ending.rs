//! How a played game ended.

use std::fmt;

use ferz_chess::{Color, Outcome, Termination};
use ferz_formats::pgn::GameResult;
use ferz_locale::{Message, message};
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
        /// Neither side can mate, for all the pieces that it has.
        DeadPosition "dead_position",
        /// A claim after fifty moves.
        FiftyMoves "fifty_moves",
        /// Seventy-five moves, which needs no claim.
        SeventyFiveMoves "seventy_five_moves",
        /// A claim of threefold repetition.
        ThreefoldRepetition "threefold_repetition",
        /// Fivefold repetition, which needs no claim.
        FivefoldRepetition "fivefold_repetition",
        /// A player resigned. It is a draw if the other side cannot mate.
        Resignation "resignation",
        /// The players agreed to a draw.
        Agreement "agreement",
        /// A flag fell. It is a draw if the other side cannot mate.
        Time "time",
        /// A GUI gave the result.
        Declared "declared",
        /// The loser broke a rule, such as by an illegal move or a false claim.
        Forfeit "forfeit",
        /// The loser crashed or left.
        Abandoned "abandoned",
        /// A third party decided the game.
        Adjudication "adjudication",
        /// In antichess, the winner has no piece left.
        AllPiecesLost "all_pieces_lost",
        /// Seventy moves, in Chaturanga.
        SeventyMoves "seventy_moves",
    }
}

impl Reason {
    /// The value of PGN's `Termination` tag, by section 9.8.1 of the standard, if it is known.
    pub(crate) fn termination_tag(self) -> Option<&'static str> {
        match self {
            Self::Time => Some("time forfeit"),
            Self::Forfeit => Some("rules infraction"),
            Self::Abandoned => Some("abandoned"),
            Self::Adjudication => Some("adjudication"),
            Self::Declared | Self::Other => None,
            _ => Some("normal"),
        }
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
        Self::forfeit(side, position, Reason::Time)
    }

    /// The end when `side` resigns in `position`.
    pub fn by_resignation(side: Color, position: &Position) -> Self {
        Self::forfeit(side, position, Reason::Resignation)
    }

    /// Articles 5.1.2 and 6.9 of the laws: nobody wins who could not have won on the board.
    fn forfeit(side: Color, position: &Position, reason: Reason) -> Self {
        Self { winner: position.can_still_win(!side).then_some(!side), reason }
    }

    /// The result.
    pub fn result(self) -> GameResult {
        self.winner.map_or(GameResult::Draw, GameResult::win)
    }

    /// The plain words, for any language. They have no full stop.
    pub fn message(self) -> Message {
        let Some(winner) = self.winner else {
            return message!("ending-draw", reason = self.reason.name());
        };
        let name = |side: Color| side.pick("white", "black");
        message!("ending-win", reason = self.reason.name(), winner = name(winner), loser = name(!winner))
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        let reason = match outcome.termination {
            Termination::Checkmate => Reason::Checkmate,
            Termination::Stalemate => Reason::Stalemate,
            Termination::InsufficientMaterial => Reason::InsufficientMaterial,
            Termination::DeadPosition => Reason::DeadPosition,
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
        self.message().fmt(f)
    }
}
