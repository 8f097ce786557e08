//! Playing moves.

use crate::{
    Bitboard, CastlingSide, Color, Move, MoveError, MoveKind, Position, Role, Square, attacks, zobrist,
};

impl Position {
    /// Plays a move. To undo it, keep a copy of the position, or use a [`Game`](crate::Game).
    ///
    /// ```
    /// let mut position = ferz_chess::Position::START;
    /// let e4 = position.parse_san("e4")?;
    /// position.play(e4)?;
    /// assert_eq!(position.play(e4), Err(ferz_chess::MoveError::Illegal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`MoveError::Illegal`] leaves the position as it was.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.is_legal(mv) {
            return Err(MoveError::Illegal);
        }
        *self = self.after(mv);
        Ok(())
    }

    /// The position after a move that is known to be legal, with no check of that.
    ///
    /// An illegal move gives a meaningless position, though never undefined behaviour.
    ///
    /// ```
    /// use ferz_chess::Position;
    ///
    /// let start = Position::START;
    /// let replies: usize = start.legal_moves().iter().map(|&mv| start.after(mv).count_moves()).sum();
    /// assert_eq!(replies, 400);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        if mv.is_normal() {
            return self.after_normal(self.role_at(from).unwrap_or(Role::Pawn), from, to);
        }
        let us = self.turn;
        let mut next = self.turned_over();
        match mv.kind() {
            MoveKind::Castle => {
                let side = CastlingSide::of(from, to);
                next.toggle(us, Role::King, from);
                next.toggle(us, Role::Rook, to);
                next.toggle(us, Role::King, from.on_file(side.king_file()));
                next.toggle(us, Role::Rook, from.on_file(side.rook_file()));
                next.lose_castling(Bitboard::back_rank(us));
            }
            MoveKind::EnPassant => {
                next.toggle(us, Role::Pawn, from);
                next.toggle(us, Role::Pawn, to);
                next.toggle(!us, Role::Pawn, from.on_file(to.file()));
                next.halfmove_clock = 0;
            }
            _ => {
                next.capture(!us, to);
                next.toggle(us, Role::Pawn, from);
                next.toggle(us, mv.promotion().unwrap_or(Role::Queen), to);
                next.lose_castling(to.bitboard());
                next.halfmove_clock = 0;
            }
        }
        next
    }

    /// As [`after`](Self::after) for a legal [`MoveKind::Normal`] move whose `role` is known, as it is in a
    /// [`MoveVisitor`](crate::MoveVisitor). That saves a little time.
    #[inline(always)]
    #[must_use]
    pub fn after_normal(&self, role: Role, from: Square, to: Square) -> Self {
        let us = self.turn;
        let mut next = self.turned_over();
        let resets_clock = (role == Role::Pawn) | self.them().contains(to);
        next.halfmove_clock = if resets_clock { 0 } else { next.halfmove_clock };
        let path = from.bitboard() | to;
        next.capture(!us, to);
        next.board.toggle(role.of(us), path);
        next.hash ^= zobrist::piece(us, role.code(), from) ^ zobrist::piece(us, role.code(), to);
        next.lose_castling(if role == Role::King { path | Bitboard::back_rank(us) } else { path });
        if (role == Role::Pawn) & (from as u8 ^ to as u8 == 16) {
            next.set_skipped(Square::wrapping(to as u32 ^ 8));
        }
        next
    }

    /// The position after passing, unless the side to move is in check.
    #[inline(always)]
    #[must_use]
    pub fn after_null(&self) -> Option<Self> {
        if self.is_check() { None } else { Some(self.turned_over()) }
    }

    #[inline(always)]
    fn turned_over(&self) -> Self {
        Self {
            hash: self.hash ^ zobrist::BLACK_TO_MOVE ^ zobrist::en_passant(self.en_passant),
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            fullmove_number: self.fullmove_number.saturating_add(self.turn as u16),
            turn: !self.turn,
            en_passant: None,
            skipped: None,
            ..*self
        }
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.board.toggle(role.of(color), square.bitboard());
        self.hash ^= zobrist::piece(color, role.code(), square);
    }

    /// Lifts whatever `victim` has on `square`.
    #[inline(always)]
    fn capture(&mut self, victim: Color, square: Square) {
        self.hash ^= zobrist::piece(victim, self.board.code_at(square), square);
        self.board.clear(square.bitboard());
    }

    #[inline(always)]
    fn lose_castling(&mut self, squares: Bitboard) {
        self.hash ^= zobrist::castling(self.castling_rooks & squares);
        self.castling_rooks &= !squares;
    }

    /// Notes the opponent's double step. It counts for repetition only if a capture is legal.
    #[inline(always)]
    pub(crate) fn set_skipped(&mut self, skipped: Square) {
        self.skipped = Some(skipped);
        for from in attacks::pawn(!self.turn, skipped) & self.pieces(self.turn, Role::Pawn) {
            if self.en_passant_is_safe(from, skipped) {
                self.en_passant = Some(skipped);
                self.hash ^= zobrist::en_passant(self.en_passant);
                break;
            }
        }
    }
}
