//! Moves in words and in SAN.

use ferz_chess::{Color, Move, Position, Square};

/// Legal moves from `position` in SAN with their numbers, such as `12... Nf6 13. e5`.
pub fn numbered_line(position: &Position, moves: &[Move]) -> String {
    let mut position = *position;
    let word = |(index, &mv): (usize, &Move)| {
        let (number, san) = (position.fullmove_number(), position.san(mv));
        let text = match position.turn() {
            Color::White => format!("{number}. {san}"),
            Color::Black if index == 0 => format!("{number}... {san}"),
            Color::Black => san.to_string(),
        };
        position = position.after(mv);
        text
    };
    moves.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// Such as `knight on f3`.
pub(crate) fn piece_on(position: &Position, square: Square) -> String {
    position.role_at(square).map_or_else(|| square.to_string(), |role| format!("{role} on {square}"))
}

/// The same, as the side to move would say it: `your knight on f3`, or `the knight on f6`.
pub(crate) fn whose_piece_on(position: &Position, square: Square) -> String {
    format!("{} {}", if position.us().contains(square) { "your" } else { "the" }, piece_on(position, square))
}
