//! Numbered lines of bounded length, for the formats that go by lines.

use std::io;

use crate::{Input, Place};

/// Why there is no line.
#[derive(Debug)]
pub enum LineError {
    /// Nothing more can be read.
    Io(io::Error),
    /// The line is passed over.
    TooLong,
}

/// The lines of an input.
#[derive(Debug)]
pub struct Lines {
    input: Input,
    text: String,
    start: usize,
    number: u64,
    longest: usize,
    /// Whether the rest of an overlong line is still to be passed over.
    skipping: bool,
}

impl Lines {
    /// A line may have `longest` bytes.
    pub fn new(input: Input, longest: usize) -> Self {
        Self { input, text: String::new(), start: 0, number: 0, longest, skipping: false }
    }

    /// The line that was returned last, or the whole file before the first.
    pub fn place(&self) -> Place {
        if self.number == 0 { self.input.place().clone() } else { self.input.place().at_line(self.number) }
    }

    /// The number of that line.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line, trimmed.
    pub(crate) fn next(&mut self) -> Option<Result<&str, LineError>> {
        Some(self.next_untrimmed()?.map(|line| line.trim_matches(is_blank)))
    }

    /// The next line, without its ending.
    pub fn next_untrimmed(&mut self) -> Option<Result<&str, LineError>> {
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
        Some(if line.len() > self.longest { Err(LineError::TooLong) } else { Ok(line) })
    }
}

/// White space, and the invisible marks that web pages, fixed-width exports and DOS leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{1A}' | '\0')
}
