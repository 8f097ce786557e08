//! Reads the lines that a GUI sends.

use std::io::{BufRead, Read};

/// The longest possible game takes a tenth of this.
const LONGEST_LINE: u64 = 1 << 20;

/// The next line, made text by `decode`, without its ending. There is none once the input has ended or failed.
/// A line over a mebibyte long is skipped, and the error says so.
pub fn read_line(input: &mut impl BufRead, decode: fn(&[u8]) -> String) -> Option<Result<String, String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if length as u64 == LONGEST_LINE && bytes.last() != Some(&b'\n') {
        input.skip_until(b'\n').ok()?;
        return Some(Err(format!("a line is longer than {LONGEST_LINE} bytes")));
    }
    Some(Ok(decode(&bytes).trim_end_matches(['\n', '\r']).to_owned()))
}
