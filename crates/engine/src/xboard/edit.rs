//! WinBoard's `edit` mode, by which old GUIs set up a position.

use ferz_chess::{Bitboard, Board, Color, Position, Role, Setup, Square};
use ferz_protocol::xboard::Edit;
use ferz_variants::{Position as AnyPosition, Variant};

pub(super) struct Editor {
    setup: Setup,
    color: Color,
}

impl Editor {
    pub(super) fn new(position: &AnyPosition) -> Self {
        let mut board = Board::EMPTY;
        for square in Bitboard::FULL {
            let piece = position.piece_at(square.into());
            board.set(square, piece.and_then(|piece| Some(piece.role.to_chess()?.of(piece.color))));
        }
        Self { setup: Setup { board, turn: position.turn(), ..Setup::EMPTY }, color: Color::White }
    }

    /// Carries out one step, unless its piece or square is not one of chess.
    pub(super) fn apply(&mut self, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Clear => self.setup.board = Board::EMPTY,
            Edit::SwapColour => self.color = !self.color,
            Edit::Put(letter, square) => {
                self.setup.board.set(square.parse().ok()?, Some(Role::from_char(*letter)?.of(self.color)));
            }
            Edit::Remove(square) => self.setup.board.set(square.parse().ok()?, None),
            _ => {}
        }
        Some(())
    }

    /// The position. As the protocol says, a king and a rook on their home squares may castle, and in
    /// Chess960 those anywhere on the first rank.
    pub(super) fn finish(mut self, variant: Option<Variant>) -> Result<AnyPosition, String> {
        let variant = variant.ok_or("the variant is not supported")?;
        if !variant.is_chess() {
            return AnyPosition::from_fen(variant, &self.setup.to_string())
                .map_err(|error| error.to_string());
        }
        for color in Color::ALL {
            let [kings, rooks] = [Role::King, Role::Rook]
                .map(|role| self.setup.board.pieces(color, role) & Bitboard::back_rank(color));
            if variant == Variant::Chess960 {
                // The outermost rook on each side of the king.
                let sides = kings.into_iter().flat_map(|king| {
                    [
                        rooks.into_iter().min().filter(|&rook| rook < king),
                        rooks.into_iter().max().filter(|&rook| rook > king),
                    ]
                });
                self.setup.castling_rooks |= sides.flatten().collect::<Bitboard>();
            } else if kings.contains(Square::E1.relative_to(color)) {
                self.setup.castling_rooks |= Position::START.castling_rooks() & Bitboard::back_rank(color);
            }
        }
        self.setup.validate_leniently().map(Into::into).map_err(|error| error.to_string())
    }
}
