#![no_main]

use ferz_fuzz::check_line;
use ferz_protocol::uci::{Command, Reply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for line in ferz_formats::decode_line(bytes).lines() {
        check_line::<Command>(line);
        check_line::<Reply>(line);
    }
});
