#![no_main]

use ferz_formats::{Input, epd};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in epd::Reader::new(Input::from_text(bytes)).flatten() {
        assert_eq!(record.to_string().parse::<epd::Record>().unwrap(), record);
        assert_eq!(record.variation().len(), record.operands("pv").unwrap_or_default().len());
        assert!(record.points().iter().all(|&(mv, _)| record.position().is_legal(mv)));
    }
});
