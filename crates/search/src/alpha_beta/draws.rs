//! Draws by rule, inside the tree.

use ferz_chess::{Position, Role, attacks};
use ferz_nn::internals::Simd;

use super::worker::Worker;
use crate::bounded::Value;

impl<S: Simd> Worker<'_, S> {
    /// What a draw is worth to the side to move.
    #[inline(always)]
    pub(super) fn draw_score(&self, position: &Position) -> Value {
        position.turn().pick(self.shared.draw_for_white, -self.shared.draw_for_white)
    }

    #[inline(always)]
    pub(super) fn is_draw(&self, position: &Position) -> bool {
        position.halfmove_clock() >= 100 && !position.is_checkmate()
            || position.is_insufficient_material()
            || self.is_repetition(position)
    }

    /// Once is enough after the root, since the players could repeat again; earlier it takes twice.
    #[inline(always)]
    fn is_repetition(&self, position: &Position) -> bool {
        let mut seen_before_root = false;
        let mut plies = 4;
        while plies <= self.back(0).reversible {
            if self.hashes[self.hashes.len() - 1 - plies] == position.zobrist() {
                if plies < self.ply.index() || seen_before_root {
                    return true;
                }
                seen_before_root = true;
            }
            plies += 2;
        }
        false
    }

    /// Upcoming repetition: whether one quiet move would bring back a board from after the root.
    #[inline(always)]
    pub(super) fn can_repeat(&self, position: &Position) -> bool {
        let mut plies = 3;
        while plies <= self.back(0).reversible && plies < self.ply.index() {
            let earlier = &self.back(plies).board;
            let changed = position.differences(earlier);
            if changed.count() == 2
                && let Some(from) = (changed & position.us()).first()
                && let Some(to) = (changed & !position.occupied()).first()
                && let Some(piece) = position.piece_at(from)
                && attacks::piece(piece, from, position.occupied()).contains(to)
                && (piece.role != Role::King && piece.role != Role::Rook || self.kept_castling(position))
            {
                return true;
            }
            plies += 2;
        }
        false
    }

    /// Whether the side to move has had no castling right to lose in this search.
    #[inline(always)]
    fn kept_castling(&self, position: &Position) -> bool {
        let root = self.shared.game.position();
        (root.castling_rooks() & root.by_color(position.turn())).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{START, after_moves};

    #[test]
    fn a_position_from_after_the_root_is_drawn_when_it_first_returns() {
        let is_draw = |moves| after_moves(START, moves, |worker, position| worker.is_draw(position));
        assert!(is_draw("g1f3 g8f6 f3g1 f6g8 g1f3"));
        assert!(!is_draw("g1f3 g8f6 f3g1 f6g8"), "the root has been seen only once before");
    }

    #[test]
    fn a_repetition_is_seen_a_move_ahead() {
        let can_repeat = |moves| after_moves(START, moves, |worker, position| worker.can_repeat(position));
        assert!(can_repeat("g1f3 g8f6 f3g1 f6g8") && !can_repeat("g1f3 g8f6 f3g1 f6e4"));
    }

    #[test]
    fn mate_on_the_hundredth_ply_is_no_draw() {
        let is_draw = |mv| {
            after_moves("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", mv, |worker, position| {
                worker.is_draw(position)
            })
        };
        assert!(is_draw("a1a7") && !is_draw("a1a8"));
    }
}
