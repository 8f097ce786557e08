#![no_main]

use ferz_fuzz::check_line;
use ferz_protocol::xboard::raumschach::{fen_from_flat, fen_to_flat, move_from_flat, move_to_flat};
use ferz_protocol::xboard::{Command, Edit, Reply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for line in ferz_formats::decode_line(bytes).lines() {
        check_line::<Command>(line);
        check_line::<Edit>(line);
        check_line::<Reply>(line);
        std::hint::black_box((
            fen_from_flat(line),
            fen_to_flat(line),
            move_from_flat(line),
            move_to_flat(line),
        ));
    }
});
