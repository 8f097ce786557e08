//! A position under some [`Rules`], and its moves.

use ferz_chess::{Color, Outcome, Termination};

use crate::board::{Board, Cells};
use crate::moves::Special;
use crate::rules::{Rules, Stalemate};
use crate::{Move, Piece, Role, Square};

/// For each piece on each square; the spare rows mark en passant, the turn and the variant.
static KEYS: [[u64; 128]; 16] = {
    let (mut keys, mut index) = ([[0; 128]; 16], 0);
    while index < 16 * 128 {
        // SplitMix64.
        let mut key = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        key = (key ^ key >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        key = (key ^ key >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        keys[index / 128][index % 128] = key ^ key >> 31;
        index += 1;
    }
    keys
};
const EN_PASSANT_KEYS: usize = 14;
const OTHER_KEYS: usize = 15;

/// A position of a variant other than chess. Squares are their indexes here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct VariantPosition<R: Rules> {
    board: Board<R::Cells>,
    /// Of the pieces alone.
    hash: u64,
    pub turn: Color,
    /// Only if a pawn can capture there.
    pub en_passant: Option<u8>,
    pub halfmove_clock: u16,
    pub fullmove_number: u16,
}

impl<R: Rules> std::ops::Deref for VariantPosition<R> {
    type Target = Board<R::Cells>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.board
    }
}

#[doc(hidden)]
impl<R: Rules> VariantPosition<R> {
    pub(crate) const EMPTY: Self = Self {
        board: Board::EMPTY,
        hash: 0,
        turn: Color::White,
        en_passant: None,
        halfmove_clock: 0,
        fullmove_number: 1,
    };

    #[inline(always)]
    pub fn zobrist(&self) -> u64 {
        let en_passant = self.en_passant.map_or(0, |index| KEYS[EN_PASSANT_KEYS][usize::from(index) % 128]);
        self.hash ^ en_passant ^ KEYS[OTHER_KEYS][2 * R::VARIANT as usize + self.turn.index()]
    }

    /// Puts a piece on an empty square, or takes that very piece off.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, index: usize) {
        self.board.toggle(piece, index);
        self.hash ^= KEYS[7 * piece.color.index() + piece.role.index()][index % 128];
    }

    /// The least valuable kind of piece with which `color` attacks a square.
    #[inline(always)]
    pub fn attacker(&self, color: Color, index: usize) -> Option<Role> {
        if (R::attacks(Role::Pawn.of(!color), index, R::Cells::NONE) & self.pieces(color, Role::Pawn)).any() {
            return Some(Role::Pawn);
        }
        for &role in R::PIECES {
            let reaches =
                |occupied| (R::attacks(role.of(color), index, occupied) & self.pieces(color, role)).any();
            if reaches(R::Cells::NONE) && reaches(self.occupied()) {
                return Some(role);
            }
        }
        None
    }

    #[inline]
    pub fn is_in_check(&self, color: Color) -> bool {
        R::KING_IS_ROYAL
            && self.pieces(color, Role::King).pop().is_some_and(|king| self.attacker(!color, king).is_some())
    }

    #[inline(always)]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        if R::HAS_DOUBLE_STEP && mv.is_en_passant() { Some(Role::Pawn) } else { self.role_at(mv.to.index()) }
    }

    /// The captures or the other moves, with who makes them, whether or not they leave the king safe or shirk a capture.
    #[inline(always)]
    pub fn for_each_candidate(&self, captures: bool, mut each: impl FnMut(Role, Move)) {
        let (us, occupied) = (self.turn, self.occupied());
        let targets = if captures { self.by_color(!us) } else { !occupied };
        let step = |from, to| Move {
            from: Square::new(R::VARIANT, from),
            to: Square::new(R::VARIANT, to),
            promotion: None,
            special: Special::Nothing,
        };
        for from in self.pieces(us, Role::Pawn).each() {
            let reach = if captures {
                R::attacks(Role::Pawn.of(us), from, occupied)
            } else {
                self.pawn_moves(us, from)
            };
            for to in (reach & targets).each() {
                if R::promotion_zone(us).has(to) {
                    R::VARIANT
                        .promotions()
                        .iter()
                        .for_each(|&role| each(Role::Pawn, Move { promotion: Some(role), ..step(from, to) }));
                } else {
                    each(Role::Pawn, step(from, to));
                }
            }
            if R::HAS_DOUBLE_STEP
                && captures
                && let Some(to) = self.en_passant.filter(|&to| reach.has(to.into()))
            {
                each(Role::Pawn, Move { special: Special::EnPassant, ..step(from, to.into()) });
            }
        }
        for &role in R::PIECES {
            for from in self.pieces(us, role).each() {
                (R::attacks(role.of(us), from, occupied) & targets)
                    .each()
                    .for_each(|to| each(role, step(from, to)));
            }
        }
    }

    #[inline(always)]
    pub fn can_capture(&self) -> bool {
        let (us, theirs) = (self.turn, self.by_color(!self.turn));
        let reaches = |role: Role| {
            self.pieces(us, role)
                .each()
                .any(|from| (R::attacks(role.of(us), from, self.occupied()) & theirs).any())
        };
        self.en_passant.is_some() || reaches(Role::Pawn) || R::PIECES.iter().any(|&role| reaches(role))
    }

    /// Where a pawn can go without capturing.
    #[inline(always)]
    pub fn pawn_moves(&self, color: Color, from: usize) -> R::Cells {
        let steps = R::pawn_steps(color, from) & !self.occupied();
        if R::HAS_DOUBLE_STEP && from / 8 == color.pick(1, 6) && steps.any() {
            // Ranks 2 and 4 differ in this one bit, as do 7 and 5.
            return steps | R::Cells::only(from ^ 16) & !self.occupied();
        }
        steps
    }

    pub fn for_each_move(&self, mut each: impl FnMut(Move)) {
        let mut has_moved = false;
        for captures in [true, false] {
            if R::CAPTURE_IS_COMPULSORY && has_moved {
                return;
            }
            self.for_each_candidate(captures, |_, mv| {
                if !R::KING_IS_ROYAL || !self.after(mv).is_in_check(self.turn) {
                    has_moved = true;
                    each(mv);
                }
            });
        }
    }

    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// The position after a candidate move.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let (us, from, to) = (self.turn, mv.from.index(), mv.to.index());
        let (mut next, role) = (self.passed(), self.role_at(from).unwrap_or(Role::Pawn));
        if let Some(taken) = self.captured(mv) {
            next.toggle(taken.of(!us), if R::HAS_DOUBLE_STEP && mv.is_en_passant() { to ^ 8 } else { to });
        } else if role != Role::Pawn {
            next.halfmove_clock = self.halfmove_clock.saturating_add(1);
        }
        next.toggle(role.of(us), from);
        next.toggle(mv.promotion.unwrap_or(role).of(us), to);
        if R::HAS_DOUBLE_STEP && role == Role::Pawn && from.abs_diff(to) == 16 {
            next.allow_en_passant(to ^ 8);
        }
        next
    }

    /// The same board with the other side to move, and no history.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        let fullmove_number = self.fullmove_number.saturating_add(self.turn.pick(0, 1));
        Self { turn: !self.turn, en_passant: None, halfmove_clock: 0, fullmove_number, ..*self }
    }

    /// Notes the square that a pawn has just skipped, if it can be taken there.
    #[inline(always)]
    pub(crate) fn allow_en_passant(&mut self, skipped: usize) {
        let takers = R::attacks(Role::Pawn.of(!self.turn), skipped, R::Cells::NONE)
            & self.pieces(self.turn, Role::Pawn);
        self.en_passant = takers.any().then_some(skipped as u8);
    }

    /// The end of the game, given that the side to move has no move.
    pub fn outcome_without_moves(&self) -> Outcome {
        let (winner, termination) = match R::STALEMATE {
            _ if self.is_in_check(self.turn) => (Some(!self.turn), Termination::Checkmate),
            Stalemate::Wins if !self.by_color(self.turn).any() => {
                (Some(self.turn), Termination::AllPiecesLost)
            }
            Stalemate::Wins => (Some(self.turn), Termination::Stalemate),
            Stalemate::Draws => (None, Termination::Stalemate),
            Stalemate::Loses => (Some(!self.turn), Termination::Stalemate),
        };
        Outcome { winner, termination }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let draw = |termination| Outcome { winner: None, termination };
        let limit = if R::DRAWING_PLIES == 100 { Termination::FiftyMoves } else { Termination::SeventyMoves };
        if self.count_moves() == 0 {
            Some(self.outcome_without_moves())
        } else if R::is_dead(self) {
            Some(draw(Termination::InsufficientMaterial))
        } else {
            (u32::from(self.halfmove_clock) >= R::DRAWING_PLIES).then(|| draw(limit))
        }
    }

    pub fn can_still_win(&self, color: Color) -> bool {
        !R::cannot_win(self, color)
    }

    /// The position after a pass, unless the side to move is in check or has no piece.
    pub fn after_null(&self) -> Option<Self> {
        (self.by_color(self.turn).any() && !self.is_in_check(self.turn)).then(|| self.passed())
    }

    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = u64::from(depth == 0);
        match depth {
            0 => {}
            1 => count = self.count_moves() as u64,
            _ => self.for_each_move(|mv| count += self.after(mv).perft(depth - 1)),
        }
        count
    }
}
