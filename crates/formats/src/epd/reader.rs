//! Records one after another from a stream.

use std::io;
use std::marker::PhantomData;
use std::path::Path;

use ferz_chess::{CastlingMode, Position};
use ferz_variants::{Playable, Variant};

use super::{Cause, Error, LINE_BYTES, Oddity, Record, Warning};
use crate::lines::{LineError, Lines};
use crate::{Input, Located, Place};

/// Reads a list of any size, a line at a time. A bad line is one `Err`, and reading goes on with the next.
///
/// Blank lines are passed over, and so are comment lines, which start with `#`, `;`, `%` or `//`.
#[derive(Debug)]
pub struct Reader<P: Playable = Position> {
    lines: Lines,
    variant: Variant,
    above_first_record: bool,
    warnings: Vec<Warning>,
    positions: PhantomData<P>,
}

impl Reader {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        Input::open(path).map(Self::new)
    }

    /// Reads the records of `input`.
    pub fn new(input: Input) -> Self {
        Self::of(input, Variant::Chess)
    }

    /// Sets the rules by which [rights are read](ferz_chess::Position::mend_fen). They are standard by default.
    #[must_use]
    pub fn with_castling(self, castling: CastlingMode) -> Self {
        let variant = if castling == CastlingMode::Chess960 { Variant::Chess960 } else { Variant::Chess };
        Self { variant, ..self }
    }
}

impl Reader<ferz_variants::Position> {
    /// Reads the records of `input` as positions of one variant, which may be chess.
    pub fn with_variant(input: Input, variant: Variant) -> Self {
        Self::of(input, variant)
    }
}

impl<P: Playable> Reader<P> {
    fn of(input: Input, variant: Variant) -> Self {
        let lines = Lines::new(input, LINE_BYTES);
        Self { lines, variant, above_first_record: true, warnings: Vec::new(), positions: PhantomData }
    }

    /// The line of the latest record.
    pub fn place(&self) -> Place {
        self.lines.place()
    }

    /// What the latest read passed over or mended.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

fn is_ignored(line: &str) -> bool {
    line.is_empty() || line.starts_with(['#', ';', '%']) || line.starts_with("//")
}

impl<P: Playable> Iterator for Reader<P> {
    type Item = Result<Record<P>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.warnings.clear();
        let mut title: Option<Located<String>> = None;
        let parsed = loop {
            let parsed = match self.lines.next() {
                // With no position below it, the text was no title: this is some other kind of file.
                None => return title.map(|title| Err(title.place.with(Cause::NoPosition(title.cause)))),
                Some(Err(LineError::Io(error))) => Err(Cause::Io(error)),
                Some(Err(LineError::TooLong)) => Err(Cause::LongLine),
                Some(Ok(line)) if is_ignored(line) => continue,
                Some(Ok(line)) => Record::parse(line, self.variant),
            };
            match parsed {
                Err(Cause::NoPosition(text)) if self.above_first_record => {
                    title.get_or_insert_with(|| self.place().with(text));
                }
                _ => break parsed,
            }
        };
        self.above_first_record = false;
        self.warnings.extend(title.map(|title| title.place.with(Oddity::Title(title.cause))));
        Some(match parsed {
            Ok((record, oddities)) => {
                self.warnings.extend(oddities.into_iter().map(|oddity| self.lines.place().with(oddity)));
                Ok(record)
            }
            Err(cause) => Err(self.place().with(cause)),
        })
    }
}
