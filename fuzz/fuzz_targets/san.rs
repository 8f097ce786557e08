#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut position, words) = ferz_fuzz::position_and_text(text);
    for word in words.split(' ') {
        let Ok(san) = word.parse::<ferz_chess::San>() else { continue };
        let resolved = san.to_move(&position);
        assert_eq!(position.parse_san(&san.to_string()).ok(), resolved.ok());
        if let Ok(mv) = resolved {
            assert!(position.legal_moves().contains(&mv));
            assert_eq!(position.parse_san(&position.san(mv).to_string()), Ok(mv));
            position = position.after(mv);
        }
    }
});
