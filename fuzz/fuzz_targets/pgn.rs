#![no_main]

use std::io::{Cursor, Read};

use ferz_formats::Input;
use ferz_formats::codes::Record;
use ferz_formats::pgn::{Game, Reader};

fn read(input: Input) -> Vec<Result<Game, String>> {
    Reader::new(input).map(|game| game.map_err(|error| error.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = read(Input::from_text(bytes));
    let (front, back) = bytes.split_at(bytes.len() * 2 / 3);
    let in_two_reads = Cursor::new(front.to_vec()).chain(Cursor::new(back.to_vec()));
    assert_eq!(read(Input::new("text", in_two_reads)), games);
    for game in games.into_iter().flatten() {
        assert_eq!(read(Input::from_text(game.to_string())), [Ok(game.clone())]);
        for node in game.main_line() {
            std::hint::black_box((node.clock(), node.eval(), node.arrows()));
        }
        if let Ok(record) = Record::from_game(&game) {
            assert!(record.to_game().moves().eq(game.moves()));
        }
    }
});
