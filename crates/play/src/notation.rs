//! Moves in words and in SAN.

use ferz_chess::{Color, Position, Square};
use ferz_variants::{Move, Position as AnyPosition};

/// Legal moves from `position` in SAN with their numbers, such as `12... Nf6 13. e5`.
pub fn numbered_line(position: &AnyPosition, moves: &[Move]) -> String {
    let mut position = *position;
    let word = |(index, &mv): (usize, &Move)| {
        let (number, san) = (position.fullmove_number(), position.san(mv));
        let text = match position.turn() {
            Color::White => format!("{number}. {san}"),
            Color::Black if index == 0 => format!("{number}... {san}"),
            Color::Black => san,
        };
        position = position.after(mv);
        text
    };
    moves.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// Such as `knight on f3`.
pub(crate) fn named_piece_on(position: &AnyPosition, square: ferz_variants::Square) -> String {
    let name = position.role_at(square).map(|role| position.variant().name_of(role));
    name.map_or_else(|| square.to_string(), |name| format!("{name} on {square}"))
}

pub(crate) fn piece_on(position: &Position, square: Square) -> String {
    named_piece_on(&(*position).into(), square.into())
}
