//! The legal move generator.

use crate::army::Army;
use crate::attacks::Approaches;
use crate::bitboard::{FILE_A, FILE_H};
use crate::cpu::Cpu;
use crate::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// Which legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveFilter {
    /// Every move.
    All,
    /// Moves that take a piece.
    Captures,
    /// Moves that take nothing.
    Quiets,
    /// Captures and promotions: what a quiescence search tries.
    Tactical,
    /// Moves that neither take nor promote.
    Positional,
}

impl MoveFilter {
    /// Whether it admits captures, promotions that take nothing, and all other moves.
    #[inline(always)]
    const fn admits(self) -> (bool, bool, bool) {
        match self {
            Self::All => (true, true, true),
            Self::Captures => (true, false, false),
            Self::Quiets => (false, true, true),
            Self::Tactical => (true, true, false),
            Self::Positional => (false, false, true),
        }
    }
}

/// Receives legal moves in batches from [`Position::visit_moves`]. A batch may be empty.
///
/// For full speed, mark the methods `#[inline(always)]`.
///
/// ```
/// use ferz_chess::{Bitboard, Move, MoveFilter, MoveVisitor, Position, Role, Square, cpu::Portable};
///
/// /// The squares that some move goes to.
/// struct Reach(Bitboard);
///
/// impl MoveVisitor for Reach {
///     fn piece_moves(&mut self, _: Role, _: Square, targets: Bitboard) { self.0 |= targets }
///     fn pawn_moves(&mut self, _: i32, targets: Bitboard) { self.0 |= targets }
///     fn promotions(&mut self, _: i32, targets: Bitboard) { self.0 |= targets }
///     fn special_move(&mut self, mv: Move) { self.0 |= mv.destination() }
/// }
///
/// let mut reach = Reach(Bitboard::EMPTY);
/// Position::START.visit_moves(Portable, MoveFilter::All, &mut reach);
/// assert_eq!(reach.0.count(), 16);
/// ```
pub trait MoveVisitor {
    /// The piece on `from`, which is no pawn, may go to each of `targets`.
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard);

    /// A pawn may go to each of `targets`, from `target.wrapping_offset(-step)`.
    fn pawn_moves(&mut self, step: i32, targets: Bitboard);

    /// As [`pawn_moves`](Self::pawn_moves), where each target stands for four [`Move::promotions`].
    fn promotions(&mut self, step: i32, targets: Bitboard);

    /// One castling move or capture en passant.
    fn special_move(&mut self, mv: Move);
}

impl Position {
    /// Hands each legal move that passes `filter` to `visitor`, once. Every list of moves comes from here.
    ///
    /// `cpu` is [`Portable`](crate::cpu::Portable), or the token from [`accelerate`](crate::cpu::accelerate).
    #[inline(always)]
    pub fn visit_moves(&self, cpu: impl Cpu, filter: MoveFilter, visitor: &mut impl MoveVisitor) {
        // Each arm is inlined with its colour as a constant.
        match self.turn {
            Color::White => {
                generate(self, Color::White, Army::both(self, Color::White), cpu, filter, visitor)
            }
            Color::Black => {
                generate(self, Color::Black, Army::both(self, Color::Black), cpu, filter, visitor)
            }
        }
    }
}

/// `armies` are the position's, that of `us` first.
#[inline(always)]
pub(crate) fn generate(
    position: &Position,
    us: Color,
    armies @ [ours, theirs]: [Army; 2],
    cpu: impl Cpu,
    filter: MoveFilter,
    visitor: &mut impl MoveVisitor,
) {
    let (captures, _, quiets) = filter.admits();
    let (king, occupied) = (ours.king, ours.all | theirs.all);

    let mut checkers = attacks::pawn(us, king) & theirs.pawns | attacks::knight(king) & theirs.knights;
    let mut pinned = Bitboard::EMPTY;
    for sniper in theirs.snipers(king) {
        let blockers = attacks::between(king, sniper) & occupied;
        if blockers.is_empty() {
            checkers |= sniper;
        } else if !blockers.several() {
            pinned |= blockers;
        }
    }

    let wanted = match (captures, quiets) {
        (true, true) => !ours.all,
        (true, false) => theirs.all,
        (false, _) => !occupied,
    };
    let mut steps = attacks::king(king) & wanted;
    let mut allowed = Bitboard::FULL;
    let mut castling = Bitboard::EMPTY;
    if let Some(checker) = checkers.first() {
        allowed =
            if checkers.several() { Bitboard::EMPTY } else { attacks::between(king, checker) | checker };
    } else if quiets {
        castling = position.castling_rooks & Bitboard::back_rank(us) & !pinned;
    }

    if steps.any() || castling.any() && any_castling_path_is_clear(king, castling, occupied) {
        let approaches = if castling.any() { Approaches::ANYWHERE } else { Approaches::to_neighbours(king) };
        let danger = theirs.attacks(cpu, !us, approaches, occupied ^ king);
        steps &= !danger;
        visitor.piece_moves(Role::King, king, steps);
        for rook in castling {
            let path = Position::castling_path(king, rook);
            if (path.must_be_empty & occupied | path.must_be_safe & danger).is_empty() {
                visitor.special_move(Move::castle(king, rook));
            }
        }
    }

    generate_pawns(position, us, armies, pinned, allowed, filter, visitor);

    let targets = wanted & allowed;
    for from in ours.knights & !pinned {
        visitor.piece_moves(Role::Knight, from, attacks::knight(from) & targets);
    }
    for from in ours.diagonal & !ours.orthogonal & !pinned {
        visitor.piece_moves(Role::Bishop, from, cpu.bishop_attacks(from, occupied) & targets);
    }
    for from in ours.orthogonal & !ours.diagonal & !pinned {
        visitor.piece_moves(Role::Rook, from, cpu.rook_attacks(from, occupied) & targets);
    }
    for from in ours.orthogonal & ours.diagonal & !pinned {
        let reach = cpu.bishop_attacks(from, occupied) | cpu.rook_attacks(from, occupied);
        visitor.piece_moves(Role::Queen, from, reach & targets);
    }
    if pinned.any() {
        for from in ours.snipers(king) & pinned {
            let reach = cpu.bishop_attacks(from, occupied) | cpu.rook_attacks(from, occupied);
            let role = position.role_at(from).unwrap_or(Role::Queen);
            visitor.piece_moves(role, from, reach & attacks::line(king, from) & targets);
        }
    }
}

#[inline(always)]
fn any_castling_path_is_clear(king: Square, rooks: Bitboard, occupied: Bitboard) -> bool {
    let mut clear = false;
    for rook in rooks {
        clear |= (Position::castling_path(king, rook).must_be_empty & occupied).is_empty();
    }
    clear
}

#[inline(always)]
fn generate_pawns(
    position: &Position,
    us: Color,
    [ours, theirs]: [Army; 2],
    pinned: Bitboard,
    allowed: Bitboard,
    filter: MoveFilter,
    visitor: &mut impl MoveVisitor,
) {
    let (captures, quiet_promotions, quiets) = filter.admits();
    let (ahead, west, east) = us.pick((8, 7, 9), (-8, -9, -7));
    let pawns = ours.pawns;
    let (mut pushers, mut west_takers, mut east_takers) = (pawns, pawns, pawns);
    if (pinned & pawns).any() {
        let (rising, falling) = attacks::diagonals(ours.king);
        pushers &= !pinned | Bitboard::file_of(ours.king);
        west_takers &= !pinned | us.pick(falling, rising);
        east_takers &= !pinned | us.pick(rising, falling);
    }

    let empty = !(ours.all | theirs.all);
    let prey = theirs.all & allowed;
    let stepped = pushers.shifted(ahead) & empty;
    let third_rank = Bitboard::back_rank(us).shifted(2 * ahead);
    let doubles = (stepped & third_rank).shifted(ahead) & empty & allowed;
    let mut singles = stepped & allowed;
    let mut to_west = (west_takers & Bitboard(!FILE_A)).shifted(west) & prey;
    let mut to_east = (east_takers & Bitboard(!FILE_H)).shifted(east) & prey;

    let last_rank = Bitboard::back_rank(!us);
    if (pawns & last_rank.shifted(-ahead)).any() {
        if captures {
            visitor.promotions(west, to_west & last_rank);
            visitor.promotions(east, to_east & last_rank);
        }
        if quiet_promotions {
            visitor.promotions(ahead, singles & last_rank);
        }
        (singles, to_west, to_east) = (singles & !last_rank, to_west & !last_rank, to_east & !last_rank);
    }
    if captures {
        visitor.pawn_moves(west, to_west);
        visitor.pawn_moves(east, to_east);
        if let Some(target) = position.en_passant {
            let capturers = attacks::pawn(!us, target) & pawns;
            for from in capturers {
                // The square is set only if some capture is legal, so a lone capturer needs no test.
                if !capturers.several() || position.en_passant_is_safe(from, target) {
                    visitor.special_move(Move::en_passant(from, target));
                }
            }
        }
    }
    if quiets {
        visitor.pawn_moves(ahead, singles);
        visitor.pawn_moves(2 * ahead, doubles);
    }
}
