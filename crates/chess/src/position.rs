//! A valid position, and what can be asked of it.

use core::hash::{Hash, Hasher};
use core::{fmt, ops::Deref};

use crate::army::Army;
use crate::{Bitboard, Board, CastlingSide, Color, Move, Role, Square, attacks, zobrist};

/// A valid position of chess or Chess960: 64 bytes, to be copied freely.
///
/// It dereferences to its [`Board`], and parses from and prints as FEN. Two positions are equal when
/// their FENs are; to ask whether one repeats another, use [`repeats`](Self::repeats).
///
/// ```
/// use ferz_chess::{Color, Position, Square};
///
/// let position: Position = "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1".parse()?;
/// assert_eq!(position.pinned(Color::White), Square::E2.bitboard());
/// assert_eq!(position.legal_moves().len(), 4);
/// # Ok::<(), ferz_chess::FenError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) castling_rooks: Bitboard,
    pub(crate) hash: u64,
    pub(crate) halfmove_clock: u16,
    pub(crate) fullmove_number: u16,
    pub(crate) turn: Color,
    /// Set only when a capture there is legal.
    pub(crate) en_passant: Option<Square>,
    pub(crate) skipped: Option<Square>,
}

impl Position {
    /// The start of a standard game.
    pub const START: Self = Self::chess960(518).expect("518 is below 960");

    /// The Chess960 start position with this Scharnagl number, if it is below 960. 518 is standard chess.
    ///
    /// ```
    /// let first = ferz_chess::Position::chess960(0).unwrap();
    /// assert!(first.to_string().starts_with("bbqnnrkr/"));
    /// ```
    pub const fn chess960(number: u32) -> Option<Self> {
        Self::double_chess960(number, number)
    }

    /// A start position in which each side has its own Chess960 number, if both are below 960.
    pub const fn double_chess960(white: u32, black: u32) -> Option<Self> {
        if white >= 960 || black >= 960 {
            return None;
        }
        let mut board = Board::EMPTY;
        set_up_army(&mut board, Color::White, white);
        set_up_army(&mut board, Color::Black, black);
        let castling_rooks = board.by_role(Role::Rook);
        Some(Self {
            board,
            castling_rooks,
            hash: zobrist::board(&board) ^ zobrist::castling(castling_rooks),
            halfmove_clock: 0,
            fullmove_number: 1,
            turn: Color::White,
            en_passant: None,
            skipped: None,
        })
    }

    /// Where the pieces stand.
    #[inline(always)]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline(always)]
    pub const fn us(&self) -> Bitboard {
        Bitboard(self.turn.pick(self.board.sides[0], self.board.sides[1]))
    }

    /// The pieces of the side that is not to move.
    #[inline(always)]
    pub const fn them(&self) -> Bitboard {
        Bitboard(self.turn.pick(self.board.sides[1], self.board.sides[0]))
    }

    /// The square of a side's king.
    #[inline(always)]
    pub const fn king(&self, color: Color) -> Square {
        Square::wrapping(self.board.pieces(color, Role::King).0.trailing_zeros())
    }

    /// The rooks that may still castle.
    #[inline(always)]
    pub const fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The rook with which `color` may still castle on `side`.
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        let mut rooks = (self.castling_rooks & Bitboard::back_rank(color)).into_iter();
        rooks.find(|&rook| CastlingSide::of(self.king(color), rook) == side)
    }

    /// Whether some castling right is one that only Chess960 has.
    pub fn needs_chess960(&self) -> bool {
        self.chess960_rook().is_some()
    }

    pub(crate) fn chess960_rook(&self) -> Option<Square> {
        Color::ALL.into_iter().find_map(|color| {
            let mut rooks = (self.castling_rooks & Bitboard::back_rank(color)).into_iter();
            rooks.find(|rook| self.king(color).file() != 4 || !matches!(rook.file(), 0 | 7))
        })
    }

    /// Where a pawn may legally capture en passant.
    #[inline(always)]
    pub const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The square that a pawn has just skipped, whether or not it can be captured there.
    ///
    /// Polyglot keys need it. It is no part of equality, the hash or the FEN.
    #[inline(always)]
    pub const fn skipped_square(&self) -> Option<Square> {
        self.skipped
    }

    /// Plies since the last capture or pawn move. It stops at 65,535.
    #[inline(always)]
    pub const fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock as u32
    }

    /// The number of the move, from 1. It stops at 65,535.
    #[inline(always)]
    pub const fn fullmove_number(&self) -> u32 {
        self.fullmove_number as u32
    }

    /// The Zobrist hash of all that counts for repetition. It is the same on every machine.
    ///
    /// ```
    /// use ferz_chess::Game;
    ///
    /// let (mut one, mut other) = (Game::default(), Game::default());
    /// for (a, b) in [("Nf3", "c4"), ("d5", "d5"), ("c4", "Nf3")] {
    ///     one.play_san(a)?;
    ///     other.play_san(b)?;
    /// }
    /// assert_eq!(one.position().zobrist(), other.position().zobrist());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub const fn zobrist(&self) -> u64 {
        self.hash
    }

    /// Whether this is `other` again by the rules of repetition, which ignore the counters.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.hash == other.hash
            && self.board == other.board
            && (self.turn, self.castling_rooks, self.en_passant)
                == (other.turn, other.castling_rooks, other.en_passant)
    }

    /// The pieces that give check.
    ///
    /// ```
    /// use ferz_chess::{Position, Square};
    ///
    /// let position: Position = "4k3/8/8/1B6/8/8/8/4RK2 b - - 0 1".parse()?;
    /// assert_eq!(position.checkers(), Square::B5.bitboard() | Square::E1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.board.attackers_of(!self.turn, self.king(self.turn), self.board.occupied())
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// The sliders of the other side that would attack `color`'s king on an empty board.
    #[inline(always)]
    pub(crate) fn snipers(&self, color: Color) -> Bitboard {
        Army::of(self, !color).snipers(self.king(color))
    }

    /// The pieces of `color` that stand alone between their king and an enemy slider.
    #[inline(always)]
    pub fn pinned(&self, color: Color) -> Bitboard {
        let mut pinned = Bitboard::EMPTY;
        for sniper in self.snipers(color) {
            let blockers = attacks::between(self.king(color), sniper) & self.board.occupied();
            pinned |= if blockers.several() { Bitboard::EMPTY } else { blockers };
        }
        pinned & self.board.by_color(color)
    }

    /// Whether a legal move takes a piece.
    #[inline(always)]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.them().contains(mv.to()) | mv.is_en_passant()
    }

    /// The role that a legal move takes.
    #[inline(always)]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        if mv.is_en_passant() {
            Some(Role::Pawn)
        } else if mv.is_castle() {
            None
        } else {
            self.board.role_at(mv.to())
        }
    }

    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }
}

/// Scharnagl's numbering: the bishops, the queen, the knights, then rook, king and rook.
const fn set_up_army(board: &mut Board, color: Color, number: u32) {
    /// For each knight in turn, the number of free squares to its left.
    const KNIGHTS: [(u32, u32); 10] =
        [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3)];

    let rank = Bitboard::back_rank(color).0;
    board.toggle(Role::Pawn.of(color), Bitboard(rank).shifted(color.pick(8, -8)));
    let bishops = 2 << (number % 4 * 2) | 1 << (number / 4 % 4 * 2);
    board.toggle(Role::Bishop.of(color), Bitboard(bishops << color.pick(0, 56)));
    let knights = KNIGHTS[number as usize / 96];
    let rest = [
        (Role::Queen, number / 16 % 6),
        (Role::Knight, knights.0),
        (Role::Knight, knights.1),
        (Role::King, 1),
        (Role::Rook, 0),
        (Role::Rook, 0),
    ];
    let mut next = 0;
    while next < rest.len() {
        let (role, mut skip) = rest[next];
        let mut free = rank & !board.occupied().0;
        while skip > 0 {
            free &= free - 1;
            skip -= 1;
        }
        board.toggle(role.of(color), Bitboard(free & free.wrapping_neg()));
        next += 1;
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Deref for Position {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        &self.board
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.repeats(other)
            && (self.halfmove_clock, self.fullmove_number) == (other.halfmove_clock, other.fullmove_number)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
