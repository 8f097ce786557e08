//! Reading words from a line, and writing text that stays on one.

use std::fmt::{self, Write};

use crate::ParseError;

/// A cursor over the words of a line, which can also give the remaining text with its spacing intact.
#[derive(Clone)]
pub(crate) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        // PowerShell and Notepad put a byte-order mark before piped commands.
        Self(line.trim_start_matches('\u{feff}').trim_ascii())
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        self.peek().filter(|word| wanted(word)).and_then(|_| self.next())
    }

    /// Takes the next word if it is `keyword`.
    pub fn eat(&mut self, keyword: &str) -> bool {
        self.next_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    /// Takes the text before the first of the `stops` words, or all of it.
    pub fn until(&mut self, stops: &[&str]) -> &'a str {
        let start = self.0;
        while self.next_if(|word| !stops.contains(&word)).is_some() {}
        start[..start.len() - self.0.len()].trim_ascii_end()
    }

    /// Takes the words before the first of the `stops` words.
    pub fn list_until(&mut self, stops: &[&str]) -> Vec<String> {
        std::iter::from_fn(|| self.next_if(|word| !stops.contains(&word)).map(String::from)).collect()
    }

    pub fn word(&mut self, keyword: &str, expected: &'static str) -> Result<&'a str, ParseError> {
        self.next().ok_or_else(|| ParseError::missing(keyword, expected))
    }

    /// Takes the remaining text, which must not be empty.
    pub fn text(&mut self, keyword: &str, expected: &'static str) -> Result<String, ParseError> {
        match self.rest() {
            "" => Err(ParseError::missing(keyword, expected)),
            text => Ok(text.into()),
        }
    }

    /// Takes the next word and converts it with `read`.
    pub fn value<T>(
        &mut self,
        keyword: &str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let word = self.word(keyword, expected)?;
        read(word).ok_or_else(|| ParseError::invalid(keyword, expected, word))
    }

    pub fn number<T: Number>(&mut self, keyword: &str) -> Result<T, ParseError> {
        self.value(keyword, "a number", number)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let end = self.0.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(end);
        self.0 = rest.trim_ascii_start();
        (!word.is_empty()).then_some(word)
    }
}

pub(crate) trait Number: std::str::FromStr {
    fn saturating_from(value: f64) -> Self;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            fn saturating_from(value: f64) -> Self {
                value as Self
            }
        }
    )*};
}
numbers!(i32, i64, u32, u64);

/// Reads a number as real programs write it: a fraction is dropped, and a value out of range is clamped.
pub(crate) fn number<T: Number>(word: &str) -> Option<T> {
    let loosely = || word.parse().ok().filter(|value: &f64| value.is_finite()).map(T::saturating_from);
    word.parse().ok().or_else(loosely)
}

/// Passes text on with each line break turned into a space.
pub(crate) struct OneLine<'a, 'b>(pub &'a mut fmt::Formatter<'b>);

impl Write for OneLine<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.bytes().any(|byte| byte == b'\n' || byte == b'\r') {
            self.0.write_str(&text.replace(['\n', '\r'], " "))
        } else {
            self.0.write_str(text)
        }
    }
}

/// Writes ` KEYWORD VALUE` if there is a value.
pub(crate) fn field(out: &mut impl Write, keyword: &str, value: Option<impl fmt::Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(out, " {keyword} {value}"))
}

/// Writes ` KEYWORD ITEM...` if there are any items.
pub(crate) fn list(out: &mut impl Write, keyword: &str, items: &[String]) -> fmt::Result {
    if !items.is_empty() {
        write!(out, " {keyword}")?;
    }
    items.iter().try_for_each(|item| out.write_char(' ').and_then(|()| out.write_str(item)))
}
