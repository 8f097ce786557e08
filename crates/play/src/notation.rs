//! Lines of moves in SAN.

use ferz_chess::Color;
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
