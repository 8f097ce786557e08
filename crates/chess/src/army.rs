//! One side's men, by how they move.

use crate::attacks::Approaches;
use crate::cpu::Cpu;
use crate::{Bitboard, Color, Position, Role, Square, attacks};

/// What the generator reads of one side. A move changes little of it, so that a loop over moves can keep the rest.
#[derive(Clone, Copy)]
pub(crate) struct Army {
    pub(crate) all: Bitboard,
    pub(crate) pawns: Bitboard,
    pub(crate) knights: Bitboard,
    /// The bishops and queens.
    pub(crate) diagonal: Bitboard,
    /// The rooks and queens.
    pub(crate) orthogonal: Bitboard,
    pub(crate) king: Square,
}

impl Army {
    #[inline(always)]
    pub(crate) fn of(position: &Position, color: Color) -> Self {
        let all = position.by_color(color);
        Self {
            all,
            pawns: position.by_role(Role::Pawn) & all,
            knights: position.by_role(Role::Knight) & all,
            diagonal: position.diagonal_sliders() & all,
            orthogonal: position.orthogonal_sliders() & all,
            king: position.king(color),
        }
    }

    /// That of `us`, and then the other.
    #[inline(always)]
    pub(crate) fn both(position: &Position, us: Color) -> [Self; 2] {
        [Self::of(position, us), Self::of(position, !us)]
    }

    /// After one of its men moves.
    #[inline(always)]
    pub(crate) fn moved(mut self, role: Role, from: Square, to: Square) -> Self {
        let path = from.bitboard() | to;
        self.all ^= path;
        match role {
            Role::Pawn => self.pawns ^= path,
            Role::Knight => self.knights ^= path,
            Role::Bishop => self.diagonal ^= path,
            Role::Rook => self.orthogonal ^= path,
            Role::Queen => (self.diagonal, self.orthogonal) = (self.diagonal ^ path, self.orthogonal ^ path),
            Role::King => self.king = to,
        }
        self
    }

    /// Less whatever it has on `square`, which is not its king's.
    #[inline(always)]
    pub(crate) fn without(self, square: Square) -> Self {
        let kept = !square.bitboard();
        Self {
            all: self.all & kept,
            pawns: self.pawns & kept,
            knights: self.knights & kept,
            diagonal: self.diagonal & kept,
            orthogonal: self.orthogonal & kept,
            king: self.king,
        }
    }

    /// Its sliders that would attack `square` on an empty board.
    #[inline(always)]
    pub(crate) fn snipers(self, square: Square) -> Bitboard {
        attacks::bishop_rays(square) & self.diagonal | attacks::rook_rays(square) & self.orthogonal
    }

    /// The squares that its pawns and its king attack, and those of its pieces that stand on `approaches`.
    #[inline(always)]
    pub(crate) fn attacks(
        self,
        cpu: impl Cpu,
        color: Color,
        approaches: Approaches,
        occupied: Bitboard,
    ) -> Bitboard {
        let mut squares = attacks::pawns(color, self.pawns) | attacks::king(self.king);
        for from in self.knights & approaches.knights {
            squares |= attacks::knight(from);
        }
        for from in self.diagonal & approaches.diagonal {
            squares |= cpu.bishop_attacks(from, occupied);
        }
        for from in self.orthogonal & approaches.orthogonal {
            squares |= cpu.rook_attacks(from, occupied);
        }
        squares
    }
}
