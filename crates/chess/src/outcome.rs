//! How games end.

use core::fmt;

use crate::{Bitboard, Color, Position, Role};

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Termination {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Neither side has the material to mate.
    InsufficientMaterial,
    /// 75 moves each without a capture or a pawn move.
    SeventyFiveMoves,
    /// The position has stood five times.
    FivefoldRepetition,
    /// 50 moves each without a capture or a pawn move, and a claim.
    FiftyMoves,
    /// The position has stood three times, and a claim.
    ThreefoldRepetition,
    /// In antichess, the winner has no piece left.
    AllPiecesLost,
    /// In Chaturanga, 70 moves each without a capture or a pawn move.
    SeventyMoves,
    /// Locked pawns keep both sides from ever mating.
    DeadPosition,
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::SeventyFiveMoves => "the seventy-five-move rule",
            Self::FivefoldRepetition => "fivefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
            Self::ThreefoldRepetition => "threefold repetition",
            Self::AllPiecesLost => "losing every piece",
            Self::SeventyMoves => "the seventy-move rule",
            Self::DeadPosition => "a dead position",
        })
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// Who won; nobody, in a draw.
    pub winner: Option<Color>,
    /// Why.
    pub termination: Termination,
}

impl Outcome {
    pub(crate) const fn draw(termination: Termination) -> Self {
        Self { winner: None, termination }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn result(self) -> &'static str {
        match self.winner {
            Some(winner) => winner.pick("1-0", "0-1"),
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins by {}", self.termination),
            None => write!(f, "Draw by {}", self.termination),
        }
    }
}

impl Position {
    /// The end of the game, as far as one position shows it: all but repetition and claims.
    ///
    /// ```
    /// let position: ferz_chess::Position = "7k/5K2/6Q1/8/8/8/8/8 b - - 0 1".parse()?;
    /// assert_eq!(position.outcome().unwrap().to_string(), "Draw by stalemate");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        if self.count_moves() == 0 {
            let mate = Outcome { winner: Some(!self.turn), termination: Termination::Checkmate };
            Some(if self.is_check() { mate } else { Outcome::draw(Termination::Stalemate) })
        } else if self.is_insufficient_material() {
            Some(Outcome::draw(Termination::InsufficientMaterial))
        } else if self.is_locked() {
            Some(Outcome::draw(Termination::DeadPosition))
        } else {
            (self.halfmove_clock >= 150).then_some(Outcome::draw(Termination::SeventyFiveMoves))
        }
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the side to move is stalemated.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_moves() == 0
    }

    /// Whether neither side has the material to mate.
    #[inline(always)]
    pub fn is_insufficient_material(&self) -> bool {
        (self.by_role(Role::Pawn) | self.orthogonal_sliders()).is_empty()
            && Color::ALL.into_iter().all(|color| self.has_insufficient_material(color))
    }

    /// Whether `color` lacks the material to mate even with the opponent's help. To judge a fallen flag or a
    /// resignation, take [`can_still_win`](Self::can_still_win).
    ///
    /// ```
    /// use ferz_chess::{Color, Position};
    ///
    /// // The pawn could promote and hem its own king in.
    /// let position: Position = "4k3/7p/8/8/8/8/8/1N2K3 b - - 0 1".parse()?;
    /// assert!(!position.has_insufficient_material(Color::White));
    /// # Ok::<(), ferz_chess::FenError>(())
    /// ```
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let men = self.occupied() ^ self.by_role(Role::King);
        let (ours, theirs) = (men & self.by_color(color), men & self.by_color(!color));
        let bishops = self.by_role(Role::Bishop);
        if ours.is_empty() {
            true
        } else if (ours & !bishops).is_empty() {
            // A rook or queen that hems its king in can always block or take the bishop.
            let one_shade = (bishops & Bitboard::DARK).is_empty() || (bishops & Bitboard::LIGHT).is_empty();
            one_shade && (theirs & (self.by_role(Role::Pawn) | self.by_role(Role::Knight))).is_empty()
        } else {
            // A queen that hems its king in can always take the knight.
            !ours.several()
                && (ours & self.by_role(Role::Knight)).any()
                && (theirs & !self.by_role(Role::Queen)).is_empty()
        }
    }
}
