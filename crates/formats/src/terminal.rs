//! Text from a file stays text on a terminal: no control character in it is obeyed.

use std::borrow::Cow;
use std::io::{self, Write};

/// The text with each control character but tab and line feed spelled out, as in `\u001b`.
///
/// That is JSON's own escape, so a line of JSON keeps its meaning.
///
/// ```
/// assert_eq!(ferz_formats::printable("Tal\x1b[2J\n"), "Tal\\u001b[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_obeyed = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let spelled = |c: char| if is_obeyed(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(spelled).collect::<String>().into()
}

/// A writer that makes all it is given [`printable`]. Each write must hold whole characters.
#[derive(Debug)]
pub struct Printable<W>(pub W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(printable(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
