//! Positions in which a side can never mate, whatever is played: articles 5.1.2, 5.2.2 and 6.9 of the FIDE Laws.
//!
//! Every answer of "never" is a proof. A rare position that needs a longer one passes for alive.

use crate::{Bitboard, Color, Position, Role, attacks};

/// How far, and through how many positions in all, forced play is followed.
const FORCED_PLIES: u32 = 12;
const FORCED_POSITIONS: u32 = 2000;

impl Position {
    /// Whether some series of legal moves might end with `color` giving mate. If not, the opponent's fallen flag
    /// or resignation is only a draw. It knows lack of material, locked pawns and short forced lines.
    ///
    /// ```
    /// use ferz_chess::{Color, Position};
    ///
    /// // Black's only move takes the queen.
    /// let position: Position = "7k/6Q1/7p/8/8/8/8/K7 b - - 0 1".parse()?;
    /// assert!(!position.can_still_win(Color::White) && position.can_still_win(Color::Black));
    /// # Ok::<(), ferz_chess::FenError>(())
    /// ```
    pub fn can_still_win(&self, color: Color) -> bool {
        self.might_mate(color, FORCED_PLIES, &mut { FORCED_POSITIONS })
    }

    fn might_mate(&self, color: Color, plies: u32, budget: &mut u32) -> bool {
        let moves = self.legal_moves();
        if moves.is_empty() {
            return self.is_check() && self.turn != color;
        }
        if self.has_insufficient_material(color) || self.is_locked_out(color) {
            return false;
        }
        *budget = budget.saturating_sub(1);
        plies == 0
            || *budget == 0
            || moves.iter().any(|&mv| self.after(mv).might_mate(color, plies - 1, budget))
    }

    /// Whether locked pawns keep both sides from ever giving check.
    pub(crate) fn is_locked(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.is_locked_out(color))
    }

    /// Whether no pawn can ever take, be taken or promote, and `color` can never give check.
    fn is_locked_out(&self, color: Color) -> bool {
        let leapers_and_rooks = self.by_role(Role::Knight) | self.orthogonal_sliders();
        if leapers_and_rooks.any() || self.en_passant.is_some() {
            return false;
        }
        let (Some(ours), Some(theirs)) = (Pawns::of(self, color), Pawns::of(self, !color)) else {
            return false;
        };
        let (us, them) = (Reach::of(self, color, &ours, &theirs), Reach::of(self, !color, &theirs, &ours));
        let breaks_in = |reach: &Reach, own: &Pawns, other: &Pawns| {
            ((reach.king | reach.bishops | own.attacks) & other.squares | reach.bishops & other.attacks).any()
        };
        let checks = us.bishops | attacks::pawns(color, ours.squares & !ours.fixed);
        !breaks_in(&us, &ours, &theirs)
            && !breaks_in(&them, &theirs, &ours)
            && (checks & them.king).is_empty()
    }
}

/// What one side's pawns can do as long as none takes or is taken.
struct Pawns {
    /// Those that will never move.
    fixed: Bitboard,
    /// Every square that one can come to stand on, and every square that one can come to attack.
    squares: Bitboard,
    attacks: Bitboard,
}

impl Pawns {
    /// Nothing, if one of them has no enemy pawn in its way.
    fn of(position: &Position, color: Color) -> Option<Self> {
        let (ours, theirs) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
        let ahead = color.pick(8, -8);
        let squares = spread(ours, |squares| squares.shifted(ahead) & !theirs);
        let fixed = spread(theirs, |blockers| blockers.shifted(-ahead) & ours) & ours;
        let pawns = Self { fixed, squares, attacks: attacks::pawns(color, squares) };
        (squares & Bitboard::back_rank(!color)).is_empty().then_some(pawns)
    }
}

/// Where one side's king and bishops can come to stand.
struct Reach {
    king: Bitboard,
    bishops: Bitboard,
}

impl Reach {
    fn of(position: &Position, color: Color, ours: &Pawns, theirs: &Pawns) -> Self {
        let barred = ours.fixed | attacks::pawns(!color, theirs.fixed);
        let king_steps =
            |from: Bitboard| from.into_iter().fold(from, |all, square| all | attacks::king(square));
        let diagonal_steps = |from| attacks::pawns(color, from) | attacks::pawns(!color, from);
        Self {
            king: spread(position.king(color).bitboard(), |from| king_steps(from) & !barred),
            bishops: spread(position.pieces(color, Role::Bishop), |from| diagonal_steps(from) & !ours.fixed),
        }
    }
}

/// `start`, and all that any number of steps from it reach.
fn spread(start: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let mut reached = start;
    loop {
        let further = reached | step(reached);
        if further == reached {
            return reached;
        }
        reached = further;
    }
}
