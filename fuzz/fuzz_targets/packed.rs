#![no_main]

use ferz_chess::{Board, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Ok(position)) = bytes.first_chunk().map(Position::unpack) {
        ferz_fuzz::check_position(&position);
    }
    if let Some(board) = bytes.first_chunk().and_then(Board::unpack) {
        assert_eq!(board.pack().as_ref().and_then(Board::unpack), Some(board));
    }
});
