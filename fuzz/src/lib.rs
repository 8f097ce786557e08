//! What the targets share.

use std::fmt::{Debug, Display};
use std::str::FromStr;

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

/// The stock positions.
pub fn positions() -> impl Iterator<Item = Position> {
    POSITIONS.into_iter().map(|fen| fen.parse().unwrap())
}

/// Checks that a line which is read as a `T` is written as one line, which can be read again.
pub fn check_line<T: FromStr<Err: Debug> + Display>(line: &str) {
    let Ok(message) = line.parse::<T>() else { return };
    let written = message.to_string();
    assert!(!written.contains(['\n', '\r']), "{written:?}");
    assert!(written.parse::<T>().is_ok(), "{written:?}");
}

/// Adds the CRC-32 that ends Ferz's binary formats, which no fuzzer would guess.
pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat()
}

/// A sealed copy of `body` with changes. Each is five bytes: a place from the start or the end, and its new value.
pub fn patched(body: &[u8], patches: &[u8]) -> Vec<u8> {
    let mut body = body.to_vec();
    for &[a, b, c, d, value] in patches.as_chunks().0 {
        let place = i64::from(i32::from_le_bytes([a, b, c, d])).rem_euclid(body.len() as i64);
        body[place as usize] = value;
    }
    sealed(&body)
}
