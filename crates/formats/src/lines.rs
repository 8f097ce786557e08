//! Numbered lines of bounded length, for the formats that go by lines.

use std::io;

use crate::{Input, Place};

#[derive(Debug)]
pub(crate) enum LineError {
    Io(io::Error),
    TooLong,
}

#[derive(Debug)]
pub(crate) struct Lines {
    input: Input,
    text: String,
    start: usize,
    number: u64,
    longest: usize,
    /// Whether the rest of an overlong line is still to be passed over.
    skipping: bool,
}

impl Lines {
    pub fn new(input: Input, longest: usize) -> Self {
        Self { input, text: String::new(), start: 0, number: 0, longest, skipping: false }
    }

    /// The line that was returned last, or the whole file before the first.
    pub fn place(&self) -> Place {
        if self.number == 0 { self.input.place().clone() } else { self.input.place().at_line(self.number) }
    }

    /// The next line, trimmed.
    pub fn next(&mut self) -> Option<Result<&str, LineError>> {
        let end = loop {
            let rest = &self.text.as_bytes()[self.start..];
            match memchr::memchr(b'\n', rest) {
                Some(length) if self.skipping => {
                    self.start += length + 1;
                    self.skipping = false;
                    continue;
                }
                Some(length) => break self.start + length,
                None if self.skipping => self.start = self.text.len(),
                None if rest.len() > self.longest => {
                    self.skipping = true;
                    break self.text.len();
                }
                None => {}
            }
            self.text.drain(..std::mem::take(&mut self.start));
            match self.input.append_to(&mut self.text) {
                Ok(true) => {}
                Ok(false) if self.text.is_empty() => return None,
                Ok(false) => break self.text.len(),
                Err(error) => {
                    self.text.clear();
                    return Some(Err(LineError::Io(error)));
                }
            }
        };
        let line = &self.text[self.start..end];
        self.start = self.text.len().min(end + 1);
        self.number += 1;
        Some(if line.len() > self.longest {
            Err(LineError::TooLong)
        } else {
            Ok(line.trim_matches(is_blank))
        })
    }
}

/// White space, and the invisible marks that web pages, fixed-width exports and DOS leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{1A}' | '\0')
}
