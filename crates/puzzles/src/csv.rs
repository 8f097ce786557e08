//! Lichess's file of puzzles. No field of it holds a line break, and all that are used are ASCII.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use ferz_chess::{FenError, Position};
use ferz_formats::decode_line;
use ferz_store::Store;
use ferz_store::puzzles::{PuzzleRow, PuzzleSource};

use crate::puzzle::LONGEST_SOLUTION;
use crate::{Puzzle, Themes, library};

/// The columns of [`Puzzle::csv`].
pub const CSV_HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes";
/// Lichess's columns, for its older files, which have no header.
const LICHESS_HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes";

/// UTF-8's, and the two bytes of UTF-16's read as Latin-1.
const BYTE_ORDER_MARKS: [char; 3] = ['\u{feff}', '\u{ff}', '\u{fe}'];

const LONGEST_LINE: usize = 8192;
/// A title and remarks may stand above the header.
const LAST_HEADER_LINE: u64 = 10;
const LONGEST_NAME: usize = 40;
const HIGHEST_RATING: u16 = 5000;
/// The puzzles of one transaction, and so all that is in memory.
const BATCH: usize = 20_000;

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum Fault {
    #[error("the line is longer than the limit of {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line has too few fields")]
    Fields,
    #[error("the FEN is bad: {0}")]
    Position(FenError),
    #[error("`{0}` is not a legal move in UCI")]
    Move(String),
    #[error(
        "the moves must begin with the opponent's and end with the solver's, and be at most {}",
        LONGEST_SOLUTION + 1
    )]
    Length,
    #[error("the rating is not a whole number from 0 to {HIGHEST_RATING}")]
    Rating,
}

/// Why a file cannot be read on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum CsvError {
    #[error("this is not a CSV file of puzzles, whose header names the columns FEN and Moves")]
    NotPuzzles,
    #[error("there is no puzzle in it")]
    Empty,
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Store(#[from] ferz_store::Error),
}

struct Columns {
    separator: char,
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let separates = move |letter| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    };
    line.split(separates).map(|field| field.trim().trim_matches('"').trim())
}

/// For a puzzle whose name is missing, odd, or a shipped one's.
fn own_name(puzzle: &Puzzle) -> String {
    format!("i{:016x}", puzzle.position().zobrist())
}

impl Columns {
    fn named(header: &str, separator: char) -> Option<Self> {
        let find = |name| {
            fields(header, separator)
                .position(|field| field.replace([' ', '_'], "").eq_ignore_ascii_case(name))
        };
        let (id, rating, themes) = (find("PuzzleId"), find("Rating"), find("Themes"));
        Some(Self { separator, id, fen: find("FEN")?, moves: find("Moves")?, rating, themes })
    }

    /// A puzzle gets from Ferz whatever it lacks of a name, a rating and themes.
    fn read(&self, line: &str, source: PuzzleSource) -> Result<Puzzle, Fault> {
        let fields: Vec<&str> = fields(line, self.separator).collect();
        let field = |index: Option<usize>| {
            index.map_or(Ok(""), |index| fields.get(index).copied().ok_or(Fault::Fields))
        };
        let (id, rating, themes) = (field(self.id)?, field(self.rating)?, field(self.themes)?);
        let mut puzzle = Puzzle::read(id.into(), source, field(Some(self.fen))?, field(Some(self.moves))?)?;
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if id.is_empty() || id.len() > LONGEST_NAME || !id.bytes().all(is_plain) {
            puzzle.id = own_name(&puzzle);
        }
        if rating.is_empty() || themes.is_empty() {
            puzzle = puzzle.relabelled();
        }
        if !themes.is_empty() {
            puzzle.themes = Themes::from_names(themes);
        }
        if !rating.is_empty() {
            let whole = rating.strip_suffix(".0").unwrap_or(rating).parse().ok();
            puzzle.rating = whole.filter(|&rating| rating <= HIGHEST_RATING).ok_or(Fault::Rating)?;
        }
        Ok(puzzle)
    }
}

/// Reads puzzles a line at a time. The columns may be in any order, and between commas, semicolons or tabs.
pub struct CsvReader<R> {
    input: BufReader<R>,
    source: PuzzleSource,
    columns: Option<Columns>,
    line: Vec<u8>,
    number: u64,
    is_after_return: bool,
}

impl<R: Read> CsvReader<R> {
    /// Reads bytes that are not compressed.
    pub fn new(input: R, source: PuzzleSource) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, source, columns: None, line: Vec::new(), number: 0, is_after_return: false }
    }

    /// The number of the line that was read last.
    pub fn line(&self) -> u64 {
        self.number
    }

    /// The next puzzle, or what is wrong with its line; nothing at the end.
    pub fn next_puzzle(&mut self) -> Result<Option<Result<Puzzle, Fault>>, CsvError> {
        let mut has_other_text = false;
        while self.read_line()? {
            let text = decode_line(&self.line);
            let line = text.trim_start_matches(BYTE_ORDER_MARKS);
            if line.bytes().all(|byte| b",;\t ".contains(&byte)) {
                continue;
            }
            let columns = match &self.columns {
                Some(_) if self.line.len() > LONGEST_LINE => return Ok(Some(Err(Fault::TooLong))),
                Some(columns) => columns,
                None => match Self::recognise(line, !has_other_text) {
                    Some(columns) => self.columns.insert(columns),
                    None if self.number < LAST_HEADER_LINE => {
                        has_other_text = true;
                        continue;
                    }
                    None => return Err(CsvError::NotPuzzles),
                },
            };
            // The header comes again where files were joined.
            let fen = fields(line, columns.separator).nth(columns.fen);
            if !fen.is_some_and(|fen| fen.eq_ignore_ascii_case("FEN")) {
                return Ok(Some(columns.read(line, self.source)));
            }
        }
        if has_other_text && self.columns.is_none() { Err(CsvError::NotPuzzles) } else { Ok(None) }
    }

    /// A file without a header must begin with a puzzle, lest a bad one be taken for a title.
    fn recognise(first: &str, may_be_puzzle: bool) -> Option<Columns> {
        [',', ';', '\t'].into_iter().find_map(|separator| {
            Columns::named(first, separator).or_else(|| {
                Position::from_fen(fields(first, separator).nth(1).filter(|_| may_be_puzzle)?).ok()?;
                Some(Columns { separator, ..Columns::named(LICHESS_HEADER, ',')? })
            })
        })
    }

    /// Drops zeros, which makes ASCII of UTF-16, and keeps at most a byte beyond the limit.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        loop {
            let block = self.input.fill_buf()?;
            if block.is_empty() {
                self.number += u64::from(!self.line.is_empty());
                return Ok(!self.line.is_empty());
            }
            let (mut used, mut has_ended) = (0, false);
            while used < block.len() && !has_ended {
                let byte = block[used];
                used += 1;
                match byte {
                    0 | 0x1A => continue,
                    b'\n' if self.is_after_return => {}
                    b'\n' | b'\r' => has_ended = true,
                    _ if self.line.len() > LONGEST_LINE => {}
                    _ => self.line.push(byte),
                }
                self.is_after_return = byte == b'\r';
            }
            self.input.consume(used);
            // A file that is no text is refused at once, however long its first line.
            if has_ended || self.columns.is_none() && self.line.len() > LONGEST_LINE {
                self.number += 1;
                return Ok(true);
            }
        }
    }
}

/// How an import has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Puzzles that are now in the store.
    pub added: usize,
    /// Puzzles that were there, or that are shipped.
    pub known: usize,
    /// Lines that are no puzzle.
    pub bad: usize,
}

/// Adds the puzzles of a file to the store. `hear` is told each line's number and any fault, and may stop the import.
/// Whatever was read before a stop or an error is kept, and counted in `tally`.
pub fn import(
    store: &mut Store,
    input: impl Read,
    tally: &mut Imported,
    mut hear: impl FnMut(u64, Option<Fault>) -> ControlFlow<()>,
) -> Result<(), CsvError> {
    let (mut reader, mut batch) = (CsvReader::new(input, PuzzleSource::Imported), Vec::new());
    loop {
        let (next, mut ending) = (reader.next_puzzle(), None);
        match next {
            Ok(Some(read)) => {
                match &read {
                    Ok(puzzle) => match library::shipped_named(&puzzle.id) {
                        Some(own) if own.before == puzzle.before => tally.known += 1,
                        Some(_) => batch.push(PuzzleRow { name: own_name(puzzle), ..puzzle.row() }),
                        None => batch.push(puzzle.row()),
                    },
                    Err(_) => tally.bad += 1,
                }
                if hear(reader.line(), read.err()).is_break() {
                    ending = Some(Ok(()));
                }
            }
            Ok(None) if batch.is_empty() && *tally == Imported::default() => return Err(CsvError::Empty),
            other => ending = Some(other.map(drop)),
        }
        if batch.len() >= BATCH || ending.is_some() && !batch.is_empty() {
            let added = store.add_puzzles(&mut batch)?;
            (tally.added, tally.known) = (tally.added + added, tally.known + batch.len() - added);
            batch.clear();
        }
        if let Some(ending) = ending {
            return ending;
        }
    }
}
