//! WinBoard's `edit` mode, by which old GUIs set up a position.

use ferz_chess::{Bitboard, Board, Color, Position, PositionError, Role, Setup, Square};
use ferz_protocol::xboard::Edit;

pub(super) struct Editor {
    setup: Setup,
    color: Color,
}

impl Editor {
    pub(super) fn new(position: &Position) -> Self {
        Self {
            setup: Setup { board: *position.board(), turn: position.turn(), ..Setup::EMPTY },
            color: Color::White,
        }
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

    /// The position. As the protocol says, a king and a rook on their home squares may castle.
    pub(super) fn finish(mut self) -> Result<Position, PositionError> {
        for color in Color::ALL {
            if self.setup.board.pieces(color, Role::King).contains(Square::E1.relative_to(color)) {
                self.setup.castling_rooks |= Position::START.castling_rooks() & Bitboard::back_rank(color);
            }
        }
        self.setup.validate_leniently()
    }
}
