#![no_main]

use ferz_formats::codes::{Reader, Record};
use ferz_formats::{Input, pgn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(Input::from_text(bytes)).flatten() {
        assert_eq!(Reader::new(Input::from_text(record.to_string())).next().unwrap().unwrap(), record);
        let game: pgn::Game = record.to_game().to_string().parse().unwrap();
        assert_eq!(Record::from_game(&game).unwrap().moves(), record.moves());
    }
});
