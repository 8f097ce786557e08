//! The part of a file that is in memory, and the steps by which it is used up.

use std::io;

use super::lexer::is_tag;
use super::limits;
use super::parser::{Found, Step, WINDOW};
use super::problem::Cause;
use super::scan::count_lines;
use crate::Input;
use crate::lines::is_blank;

/// The source of more text. A failure looks like the end, so that the games before it are still read.
#[derive(Debug)]
pub(super) struct Supply {
    input: Input,
    pub ended: bool,
    pub failure: Option<io::Error>,
}

impl Supply {
    /// Reads until `text` has `length` bytes or the input ends.
    pub fn fill(&mut self, text: &mut String, length: usize) {
        while text.len() < length && !self.ended {
            match self.input.append_to(text) {
                Ok(more) => self.ended = !more,
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Buffer {
    pub supply: Supply,
    pub text: String,
    /// Where the unread text begins.
    pub at: usize,
}

impl Buffer {
    pub fn new(input: Input) -> Self {
        let supply = Supply { input, ended: false, failure: None };
        Self { supply, text: String::new(), at: 0 }
    }

    /// Reads the next game, or whatever stands before it. `parse` is given the unread text, and whether that is all.
    pub fn step(&mut self, mut parse: impl FnMut(&str, bool) -> Option<Step>) -> Option<Step> {
        loop {
            let unread = &self.text[self.at..];
            if unread.is_empty() && self.supply.ended {
                return None;
            }
            if let Some(step) = parse(unread, self.supply.ended) {
                self.at += step.length;
                return Some(step);
            }
            if unread.len() >= WINDOW {
                return Some(self.skip_large_game());
            }
            // Doubling keeps the work linear when one game is parsed again and again as it arrives.
            self.refill((2 * unread.len() + 1).min(WINDOW));
        }
    }

    pub fn refill(&mut self, length: usize) {
        self.text.drain(..std::mem::take(&mut self.at));
        self.supply.fill(&mut self.text, length);
    }

    fn skip_large_game(&mut self) -> Step {
        /// Enough to see a boundary that lies across two reads.
        const OVERLAP: usize = 1 << 10;
        const STRIDE: usize = 1 << 20;
        let found = Found::Bad { line: 0, cause: Cause::LargeGame };
        let mut step = Step { length: 0, lines: 0, found, warnings: Vec::new() };
        let mut from = limits::GAME_BYTES - OVERLAP;
        loop {
            let unread = &self.text[self.at..];
            let end = likely_game_start(unread, from).or(self.supply.ended.then_some(unread.len()));
            let length =
                end.unwrap_or_else(|| unread.floor_char_boundary(unread.len().saturating_sub(OVERLAP)));
            step.lines += count_lines(&unread[..length]);
            self.at += length;
            if end.is_some() {
                return step;
            }
            self.refill(STRIDE);
            from = 0;
        }
    }
}

/// The first place after `from` where a game seems to begin. Only parsing all that comes before it can prove it.
pub(super) fn likely_game_start(text: &str, from: usize) -> Option<usize> {
    let from = text.ceil_char_boundary(from);
    let mut at = from;
    let mut previous: Option<&str> = None;
    for whole in text[from..].split_inclusive('\n') {
        let line = whole.trim_start_matches(is_blank);
        let start = at + whole.len() - line.len();
        at += whole.len();
        if line.is_empty() {
            continue;
        }
        let follows_result =
            previous.is_some_and(|last| ["1-0", "0-1", "1/2", "*"].iter().any(|end| last.ends_with(end)));
        let follows_moves = previous.is_some_and(|last| !last.ends_with(']'));
        if follows_result && line.starts_with(['[', '1']) || follows_moves && is_tag(line.as_bytes()) {
            return Some(start);
        }
        previous = Some(line.trim_end_matches(is_blank));
    }
    None
}
