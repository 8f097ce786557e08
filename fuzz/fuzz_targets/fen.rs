#![no_main]

use ferz_chess::{Position, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lenient = Position::from_fen_leniently(text);
    if let Ok(strict) = Position::from_fen(text) {
        assert_eq!(lenient, Ok(strict));
    }
    if let Ok(position) = lenient {
        ferz_fuzz::check_position(&position);
    }
    if let Ok(setup) = text.parse::<Setup>() {
        assert_eq!(setup.to_string().parse::<Setup>().map(|again| again.board), Ok(setup.board));
    }
});
