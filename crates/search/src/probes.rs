//! Questions about a position or a move that many rules ask. Each is compiled once for an instruction set and called, since
//! copies in every rule would overflow the CPU's instruction cache.

use ferz_chess::cpu::Portable;
use ferz_chess::{Bitboard, Move, MoveFilter, MoveList, MoveVisitor, Position, Role, Square, attacks};
use ferz_nn::internals::Simd;

use crate::threats::{Threats, checking_squares};
use crate::tunables as tuned;

/// What a move takes, in evaluation units.
#[inline(always)]
pub(crate) fn victim_value(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, Role::exchange_value) * tuned::victim_value_percent() / 100
}

/// Static exchange evaluation (SEE), as [`Position::exchange_at_least`].
/// `threatened` holds at least the squares that the opponent attacks.
#[inline(always)]
pub(crate) fn see_at_least<S: Simd>(
    simd: S,
    position: &Position,
    threatened: Bitboard,
    mv: Move,
    threshold: i32,
) -> bool {
    // An attack on the origin may reach the destination once the piece has left.
    let is_safe = (threatened & (mv.from().bitboard() | mv.to())).is_empty() && !mv.is_en_passant();
    is_safe && threshold <= 0
        || simd.run(
            #[inline(always)]
            move || position.exchange_at_least(mv, threshold),
        )
}

#[inline(always)]
pub(crate) fn has_piece_en_prise<S: Simd>(simd: S, position: &Position) -> bool {
    simd.run(
        #[inline(always)]
        move || (Threats::new(position).en_prise(position) & !position.by_role(Role::Pawn)).any(),
    )
}

/// Whether the king of the side to move, which is not in check, has no square to go to.
#[inline(always)]
pub(crate) fn is_king_trapped<S: Simd>(simd: S, position: &Position) -> bool {
    simd.run(
        #[inline(always)]
        move || {
            let neighbours = attacks::king(position.king(position.turn()));
            (neighbours & !position.us() & !Threats::new(position).all).is_empty()
        },
    )
}

/// Whether the side to move has a direct check that mates.
#[inline(always)]
pub(crate) fn mates_at_once<S: Simd>(simd: S, position: &Position) -> bool {
    simd.run(
        #[inline(always)]
        move || {
            let mut checks = DirectChecks { checking: checking_squares(position), moves: MoveList::new() };
            position.visit_moves(Portable, MoveFilter::All, &mut checks);
            checks.moves.iter().any(|&mv| position.after(mv).count_moves() == 0)
        },
    )
}

#[inline(always)]
pub(crate) fn gives_check<S: Simd>(simd: S, position: &Position, mv: Move) -> bool {
    simd.run(
        #[inline(always)]
        move || position.after(mv).is_check(),
    )
}

/// Lists the ordinary moves that give direct check.
struct DirectChecks {
    checking: [Bitboard; 6],
    moves: MoveList,
}

impl MoveVisitor for DirectChecks {
    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.moves.piece_moves(role, from, targets & self.checking[role.index()]);
    }

    #[inline(always)]
    fn pawn_moves(&mut self, step: i32, targets: Bitboard) {
        self.moves.pawn_moves(step, targets & self.checking[Role::Pawn.index()]);
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, _: Bitboard) {}

    #[inline(always)]
    fn special_move(&mut self, _: Move) {}
}

#[cfg(test)]
mod tests {
    use ferz_nn::internals::Scalar;

    use super::*;
    use crate::threats::Threats;

    #[test]
    fn the_short_cuts_give_the_answers_of_the_rules() {
        let kiwipete: Position =
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1".parse().unwrap();
        for position in kiwipete.legal_moves().into_iter().map(|mv| kiwipete.after(mv)) {
            for mv in position.legal_moves() {
                let quick = see_at_least(Scalar, &position, Threats::new(&position).all, mv, 0);
                assert_eq!(quick, position.exchange_at_least(mv, 0), "{mv} in {position}");
            }
        }
        assert!(mates_at_once(Scalar, &"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap()));
        assert!(!mates_at_once(Scalar, &kiwipete));
    }
}
