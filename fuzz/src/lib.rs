//! What the targets share.

use ferz_chess::Position;

/// Positions with castling, en passant, promotions, pins and like pieces.
const POSITIONS: [&str; 5] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r3k2r/1P4p1/8/2pPp3/8/1N6/p7/RN2KN1R w KQkq c6",
    "r3k2r/8/8/8/3pP3/qq6/1p4p1/2R1K2R b Kkq e3",
    "1r4kr/8/8/8/8/8/8/RK3R2 w AFbh -",
    "7k/8/8/KPp4r/8/8/8/8 w - c6",
];

/// Splits text into a position and the rest. The position is its first line, if that is a FEN, or a stock one.
pub fn position_and_text(text: &str) -> (Position, &str) {
    let (first, rest) = text.split_once('\n').unwrap_or(("", text));
    let stock = || POSITIONS[first.len() % POSITIONS.len()].parse().unwrap();
    (Position::from_fen_leniently(first).unwrap_or_else(|_| stock()), rest)
}

/// Checks that a position, and each one after it, survives being written and read.
pub fn check_position(position: &Position) {
    let after = position.legal_moves().into_iter().map(|mv| position.after(mv));
    assert_eq!(position.count_moves(), position.legal_moves().len());
    for position in after.chain([*position]) {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(position.fen().shredder().to_string().parse(), Ok(position));
        assert_eq!(Position::unpack(&position.pack()), Ok(position));
    }
}
