//! Where the pieces stand.

use core::fmt;

use crate::{Bitboard, Color, Piece, Role, Square, attacks};

/// Where the pieces stand, and nothing else. Any placement is allowed.
///
/// It prints as a diagram.
///
/// ```
/// use ferz_chess::{Board, Color, Role, Square};
///
/// let mut board = Board::EMPTY;
/// board.set(Square::D4, Some(Role::Knight.of(Color::White)));
/// assert_eq!(board.attackers(Square::F5, board.occupied()), Square::D4.bitboard());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// Plane `n` holds bit `n` of each square's role code, so a capture need not know its victim.
    pub(crate) planes: [u64; 3],
    pub(crate) sides: [u64; 2],
}

impl Board {
    /// A board with no piece.
    pub const EMPTY: Self = Self { planes: [0; 3], sides: [0; 2] };

    /// The squares of one side's pieces.
    #[inline(always)]
    pub const fn by_color(&self, color: Color) -> Bitboard {
        Bitboard(self.sides[color.index()])
    }

    /// The squares of both sides' pieces of one role.
    #[inline(always)]
    pub const fn by_role(&self, role: Role) -> Bitboard {
        let [low, middle, high] = self.planes;
        Bitboard(match role {
            Role::Pawn => low & !(middle | high),
            Role::Knight => middle & !(low | high),
            Role::Bishop => low & middle,
            Role::Rook => high & !(low | middle),
            Role::Queen => low & high,
            Role::King => middle & high,
        })
    }

    /// The squares of one side's pieces of one role.
    #[inline(always)]
    pub const fn pieces(&self, color: Color, role: Role) -> Bitboard {
        Bitboard(self.by_role(role).0 & self.by_color(color).0)
    }

    /// The squares with a piece.
    #[inline(always)]
    pub const fn occupied(&self) -> Bitboard {
        Bitboard(self.sides[0] | self.sides[1])
    }

    /// The bishops and queens.
    #[inline(always)]
    pub const fn diagonal_sliders(&self) -> Bitboard {
        Bitboard(self.planes[0] & (self.planes[1] | self.planes[2]))
    }

    /// The rooks and queens.
    #[inline(always)]
    pub const fn orthogonal_sliders(&self) -> Bitboard {
        Bitboard(self.planes[2] & !self.planes[1])
    }

    #[inline(always)]
    pub(crate) const fn code_at(&self, square: Square) -> usize {
        let [low, middle, high] = self.planes;
        let at = square as u8;
        ((low >> at & 1) + 2 * (middle >> at & 1) + 4 * (high >> at & 1)) as usize
    }

    /// The role of the piece on `square`.
    #[inline(always)]
    pub const fn role_at(&self, square: Square) -> Option<Role> {
        Role::from_code(self.code_at(square))
    }

    /// The piece on `square`.
    ///
    /// ```
    /// use ferz_chess::{Color, Position, Role, Square};
    ///
    /// assert_eq!(Position::START.piece_at(Square::D8), Some(Role::Queen.of(Color::Black)));
    /// assert_eq!(Position::START.piece_at(Square::D4), None);
    /// ```
    #[inline(always)]
    pub const fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.by_color(Color::Black).contains(square) { Color::Black } else { Color::White };
        match self.role_at(square) {
            Some(role) => Some(role.of(color)),
            None => None,
        }
    }

    /// Every piece with its square, from a1 up.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Puts a piece, or nothing, on `square`.
    #[inline(always)]
    pub const fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.clear(square.bitboard());
        if let Some(piece) = piece {
            self.toggle(piece, square.bitboard());
        }
    }

    #[inline(always)]
    pub(crate) const fn clear(&mut self, squares: Bitboard) {
        let keep = !squares.0;
        self.planes = [self.planes[0] & keep, self.planes[1] & keep, self.planes[2] & keep];
        self.sides = [self.sides[0] & keep, self.sides[1] & keep];
    }

    /// Adds `piece` on those of `squares` that are empty, and lifts it from those where it stands.
    #[inline(always)]
    pub(crate) const fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        let code = piece.role.code() as u64;
        self.planes[0] ^= squares.0 & (code & 1).wrapping_neg();
        self.planes[1] ^= squares.0 & (code >> 1 & 1).wrapping_neg();
        self.planes[2] ^= squares.0 & (code >> 2).wrapping_neg();
        self.sides[0] ^= piece.color.pick(squares.0, 0);
        self.sides[1] ^= piece.color.pick(0, squares.0);
    }

    /// The squares on which the two boards differ: all that an incremental evaluator needs to know.
    #[inline(always)]
    pub const fn differences(&self, other: &Self) -> Bitboard {
        let (a, b) = (self.planes, other.planes);
        Bitboard((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (self.sides[0] ^ other.sides[0]))
    }

    /// The pieces of both sides that attack `square`, if only the `occupied` squares block.
    ///
    /// ```
    /// use ferz_chess::{Position, Square};
    ///
    /// let start = Position::START;
    /// assert_eq!(start.attackers(Square::H3, start.occupied()), Square::G1.bitboard() | Square::G2);
    /// ```
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.orthogonal_sliders()
    }

    /// The pieces of one side that attack `square`, if only the `occupied` squares block.
    #[inline(always)]
    pub fn attackers_of(&self, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
        let all = attacks::pawn(!color, square) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.orthogonal_sliders();
        all & self.by_color(color)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            write!(f, "{}", rank + 1)?;
            for file in 0..8 {
                let piece = self.piece_at(Square::wrapping(rank * 8 + file));
                write!(f, " {}", piece.map_or('.', Piece::char))?;
            }
            writeln!(f)?;
        }
        f.write_str("  a b c d e f g h")
    }
}
