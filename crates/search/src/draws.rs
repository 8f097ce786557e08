//! Draws by rule, inside the tree.

use ferz_chess::{Position, Role, attacks};
use ferz_nn::internals::Simd;

use crate::worker::Worker;

impl<S: Simd> Worker<'_, S> {
    /// What a draw is worth to the side to move.
    #[inline(always)]
    pub(crate) fn draw_score(&self, position: &Position) -> i32 {
        position.turn().pick(1, -1) * self.shared.draw_for_white
    }

    #[inline(always)]
    pub(crate) fn is_draw(&self, position: &Position) -> bool {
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
                if plies < self.ply || seen_before_root {
                    return true;
                }
                seen_before_root = true;
            }
            plies += 2;
        }
        false
    }

    /// Whether one quiet move would bring back a board from after the root.
    #[inline(always)]
    pub(crate) fn can_repeat(&self, position: &Position) -> bool {
        let mut plies = 3;
        while plies <= self.back(0).reversible && plies < self.ply {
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
