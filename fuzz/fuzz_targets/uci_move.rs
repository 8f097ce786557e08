#![no_main]

use ferz_chess::CastlingMode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut position, words) = ferz_fuzz::position_and_text(text);
    for word in words.split(' ') {
        let Ok(mv) = position.parse_uci(word) else { continue };
        assert!(position.legal_moves().contains(&mv));
        for mode in [CastlingMode::Standard, CastlingMode::Chess960] {
            assert_eq!(position.parse_uci(&mv.to_uci(mode).to_string()), Ok(mv));
        }
        position = position.after(mv);
    }
});
