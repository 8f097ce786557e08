//! Lists of positions of any variant.

use ferz_variants::{Position, Variant};

use super::{Cause, Error, LINE_BYTES, Operation, syntax};
use crate::lines::{LineError, Lines};
use crate::{Input, Place};

/// A position of any variant, and what followed it on its line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantRecord {
    /// The position.
    pub position: Position,
    /// The operand of `id`.
    pub id: Option<String>,
    /// Each depth and count of `;D1 20 ;D2 400`.
    pub perft_counts: Vec<(u32, u64)>,
}

/// Reads FEN or EPD lines of one variant. As with [`Reader`](super::Reader), a bad line is one `Err`, and blank
/// lines and comments are passed over. Of the operations it keeps only `id` and the perft counts.
#[derive(Debug)]
pub struct VariantReader {
    lines: Lines,
    variant: Variant,
}

impl VariantReader {
    /// Reads the records of `input`.
    pub fn new(input: Input, variant: Variant) -> Self {
        Self { lines: Lines::new(input, LINE_BYTES), variant }
    }

    /// The line of the latest record.
    pub fn place(&self) -> Place {
        self.lines.place()
    }
}

impl Iterator for VariantReader {
    type Item = Result<VariantRecord, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let parsed = loop {
            match self.lines.next()? {
                Err(LineError::Io(error)) => break Err(Cause::Io(error)),
                Err(LineError::TooLong) => break Err(Cause::LongLine),
                Ok(line) if super::reader::is_ignored(line) => {}
                Ok(line) => break parse(line, self.variant),
            }
        };
        Some(parsed.map_err(|cause| self.place().with(cause)))
    }
}

fn parse(line: &str, variant: Variant) -> Result<VariantRecord, Cause> {
    let (fen, rest) = syntax::split_fen(line);
    let position = Position::from_fen_leniently(variant, fen).map_err(Cause::VariantPosition)?;
    let mut record = VariantRecord { position, id: None, perft_counts: Vec::new() };
    for Operation { opcode, operands } in syntax::operations(rest)? {
        let operand = operands.join(" ");
        if opcode == "id" {
            record.id = Some(operand);
        } else if let Some(depth) = syntax::perft_depth(&opcode).filter(|&depth| depth <= u8::MAX.into()) {
            let count = operand.parse().map_err(|_| Cause::Count(crate::located::excerpt(&operand)))?;
            record.perft_counts.push((depth, count));
        }
    }
    Ok(record)
}
