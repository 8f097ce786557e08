//! Records one after another from a stream.

use std::io;
use std::path::Path;

use ferz_chess::Position;

use super::{Cause, Code, Error, LINE_BYTES, MOST_CODES, Oddity, Record, VERSION, Warning};
use crate::lines::{LineError, Lines, is_blank};
use crate::located::excerpt;
use crate::{Input, Located, Place};

const KEYWORDS: [&str; 5] = ["version", "fen", "event", "white", "black"];

/// Reads a file of any size, a paragraph at a time. Every move is checked. A bad record is one `Err`, and reading
/// goes on with the next.
#[derive(Debug)]
pub struct Reader {
    lines: Lines,
    /// A line that turned out to begin the next record.
    held: Option<String>,
    place: Place,
    warnings: Vec<Warning>,
}

/// A record in the making.
struct Paragraph {
    record: Result<Record, Error>,
    keywords: Vec<&'static str>,
    has_codes: bool,
}

impl Reader {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        Input::open(path).map(Self::new)
    }

    /// Reads the records of `input`.
    pub fn new(input: Input) -> Self {
        Self {
            place: input.place().clone(),
            lines: Lines::new(input, LINE_BYTES),
            held: None,
            warnings: Vec::new(),
        }
    }

    /// Where the latest record began.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What the latest read passed over.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn line(&mut self) -> Option<Result<String, Cause>> {
        self.held.take().map(Ok).or_else(|| {
            Some(self.lines.next()?.map(str::to_owned).map_err(|error| match error {
                LineError::Io(error) => Cause::Io(error),
                LineError::TooLong => Cause::Large,
            }))
        })
    }

    /// The first line of the next record. Above the first record, it passes over any title.
    fn first_line(&mut self) -> Option<Result<String, Cause>> {
        loop {
            let line = self.line();
            match &line {
                Some(Ok(text)) if text.is_empty() || text.starts_with('#') => {}
                Some(Ok(text)) if self.place.game().is_none() && is_title(text) => {
                    if self.warnings.is_empty() {
                        self.warnings.push(self.lines.place().with(Oddity::Title(excerpt(text))));
                    }
                }
                _ => return line,
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.warnings.clear();
        let Some(mut line) = self.first_line() else {
            // With no record below it, the text was no title: this is some other kind of file.
            let Located { place, cause: Oddity::Title(text) } = self.warnings.pop()?;
            return Some(Err(place.with(Cause::Invalid(text))));
        };
        let number = self.place.game().unwrap_or(0) + 1;
        self.place = self.lines.place().in_game(number);
        let mut paragraph =
            Paragraph { record: Ok(Record::new(Position::START)), keywords: Vec::new(), has_codes: false };
        loop {
            match line {
                Ok(text) if text.is_empty() => break,
                Ok(text) if paragraph.is_ended_by(&text) => {
                    self.held = Some(text);
                    break;
                }
                _ => {
                    if let Err(cause) = line.and_then(|text| paragraph.add(&text)) {
                        paragraph.record =
                            paragraph.record.and(Err(self.lines.place().in_game(number).with(cause)));
                    }
                }
            }
            let Some(next) = self.line() else { break };
            line = next;
        }
        Some(paragraph.record)
    }
}

impl Paragraph {
    fn is_ended_by(&self, line: &str) -> bool {
        keyword(line).is_some_and(|(name, _)| self.has_codes || self.keywords.contains(&name))
    }

    fn add(&mut self, line: &str) -> Result<(), Cause> {
        let keyword = keyword(line);
        self.keywords.extend(keyword.map(|(name, _)| name));
        self.has_codes |= keyword.is_none() && !line.starts_with('#');
        let Ok(record) = &mut self.record else { return Ok(()) };
        match keyword {
            Some(("version", value)) if value.parse() != Ok(VERSION) => {
                return Err(Cause::Version(excerpt(value)));
            }
            Some(("fen", value)) => {
                let mut set_up = Record::new(value.parse().map_err(Cause::Position)?);
                set_up.event = record.event;
                set_up.white = record.white;
                set_up.black = record.black;
                *record = set_up;
            }
            Some(("event", value)) => record.event = Some(value.parse()?),
            Some(("white", value)) => record.white = Some(value.parse()?),
            Some(("black", value)) => record.black = Some(value.parse()?),
            Some(_) => {}
            None => {
                for word in words(line) {
                    if record.codes().len() == MOST_CODES {
                        return Err(Cause::Large);
                    }
                    record.push(word.parse()?)?;
                }
            }
        }
        Ok(())
    }
}

fn keyword(line: &str) -> Option<(&'static str, &str)> {
    let (word, value) = line.split_once(is_blank)?;
    KEYWORDS.into_iter().find(|&name| name == word).map(|name| (name, value.trim_start()))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let codes = line.split('#').next().unwrap_or_default();
    codes.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty())
}

fn is_title(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    keyword(line).is_none()
        && !words(line).any(|word| word.parse::<Code>().is_ok())
        && !words(line).all(is_number)
}
