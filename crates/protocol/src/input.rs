//! Reads the lines that a GUI sends.

use std::io::{BufRead, BufReader, Read};

/// The longest possible game takes a tenth of this.
const LONGEST_LINE: u64 = 1 << 20;

/// What comes from a GUI.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A line, without its ending.
    Line(String),
    /// Why a line was passed over: it is over a mebibyte long.
    Unreadable(String),
    /// The stream has ended or failed.
    End,
}

impl Input {
    /// Each line of the stream, made text by `decode`, and then [`End`](Self::End).
    pub fn read_all(stream: impl Read, decode: fn(&[u8]) -> String) -> impl Iterator<Item = Self> {
        let mut stream = BufReader::new(stream);
        let next_line = move || {
            let mut bytes = Vec::new();
            let length = stream.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
            if length as u64 == LONGEST_LINE && bytes.last() != Some(&b'\n') {
                stream.skip_until(b'\n').ok()?;
                return Some(Self::Unreadable(format!("a line is longer than {LONGEST_LINE} bytes")));
            }
            (length > 0).then(|| Self::Line(decode(&bytes).trim_end_matches(['\n', '\r']).to_owned()))
        };
        std::iter::from_fn(next_line).chain([Self::End])
    }
}
