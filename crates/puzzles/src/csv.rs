//! Lichess's file of puzzles. No field of it holds a line break, so a stray quote spoils only its line.

use std::io;
use std::ops::ControlFlow;

use ferz_chess::{FenError, Position};
use ferz_formats::{Input, LineError, Lines, is_blank};
use ferz_store::Store;
use ferz_store::puzzles::{PuzzleRow, PuzzleSource};

use crate::puzzle::LONGEST_SOLUTION;
use crate::{Puzzle, Themes, library};

/// The columns of [`Puzzle::csv`].
pub const CSV_HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes";
/// Lichess's columns, for its older files, which have no header.
const LICHESS_HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes";

const SEPARATORS: [u8; 3] = *b",;\t";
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

/// Splits lines into their fields.
struct Splitter(csv_core::Reader);

impl Splitter {
    fn new(separator: u8) -> Self {
        Self(csv_core::ReaderBuilder::new().delimiter(separator).build())
    }

    fn fields(&mut self, line: &str) -> Vec<String> {
        self.0.reset();
        let (mut text, mut ends) = (vec![0; line.len() + 1], vec![0; line.len() + 1]);
        let (_, _, written, ended) = self.0.read_record(line.as_bytes(), &mut text, &mut ends);
        // No more input ends the last field.
        let (.., last) = self.0.read_record(&[], &mut text[written..], &mut ends[ended..]);
        let field = |start: &mut usize, &end: &usize| {
            let field = String::from_utf8_lossy(&text[std::mem::replace(start, end)..end]);
            Some(field.trim_matches(|letter| is_blank(letter) || letter == '"').to_owned())
        };
        ends[..ended + last].iter().scan(0, field).collect()
    }
}

struct Columns {
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

/// For a puzzle whose name is missing, odd, or a shipped one's.
fn own_name(puzzle: &Puzzle) -> String {
    format!("i{:016x}", puzzle.position().zobrist())
}

impl Columns {
    fn named(header: &[impl AsRef<str>]) -> Option<Self> {
        let find = |name| {
            header.iter().position(|field| field.as_ref().replace([' ', '_'], "").eq_ignore_ascii_case(name))
        };
        let (id, rating, themes) = (find("PuzzleId"), find("Rating"), find("Themes"));
        Some(Self { id, fen: find("FEN")?, moves: find("Moves")?, rating, themes })
    }

    /// A puzzle gets from Ferz whatever it lacks of a name, a rating and themes.
    fn read(&self, fields: &[String], source: PuzzleSource) -> Result<Puzzle, Fault> {
        let field = |index: Option<usize>| {
            index.map_or(Ok(""), |index| fields.get(index).map(String::as_str).ok_or(Fault::Fields))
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
pub struct CsvReader {
    lines: Lines,
    source: PuzzleSource,
    layout: Option<(Splitter, Columns)>,
}

impl CsvReader {
    /// The puzzles are marked as coming from `source`.
    pub fn new(input: Input, source: PuzzleSource) -> Self {
        Self { lines: Lines::new(input, LONGEST_LINE), source, layout: None }
    }

    /// The number of the line that was read last.
    pub fn line(&self) -> u64 {
        self.lines.number()
    }

    /// The next puzzle, or what is wrong with its line; nothing at the end.
    pub fn next_puzzle(&mut self) -> Result<Option<Result<Puzzle, Fault>>, CsvError> {
        let mut other_lines = 0;
        while let Some(line) = self.lines.next_untrimmed() {
            let line = match line {
                Ok(line) if line.chars().all(|letter| is_blank(letter) || ",;".contains(letter)) => continue,
                Ok(line) => line,
                Err(LineError::Io(error)) => return Err(error.into()),
                Err(LineError::TooLong) if self.layout.is_some() => return Ok(Some(Err(Fault::TooLong))),
                Err(LineError::TooLong) => return Err(CsvError::NotPuzzles),
            };
            self.layout = self.layout.take().or_else(|| recognise(line, other_lines == 0));
            let Some((splitter, columns)) = &mut self.layout else {
                other_lines += 1;
                if other_lines < LAST_HEADER_LINE {
                    continue;
                }
                break;
            };
            let fields = splitter.fields(line);
            // The header comes again where files were joined.
            if !fields.get(columns.fen).is_some_and(|fen| fen.eq_ignore_ascii_case("FEN")) {
                return Ok(Some(columns.read(&fields, self.source)));
            }
        }
        if other_lines > 0 && self.layout.is_none() { Err(CsvError::NotPuzzles) } else { Ok(None) }
    }
}

/// A file without a header must begin with a puzzle, lest a bad one be taken for a title.
fn recognise(first: &str, may_be_puzzle: bool) -> Option<(Splitter, Columns)> {
    SEPARATORS.into_iter().map(Splitter::new).find_map(|mut splitter| {
        let fields = splitter.fields(first);
        let columns = Columns::named(&fields).or_else(|| {
            Position::from_fen(fields.get(1).filter(|_| may_be_puzzle)?).ok()?;
            Columns::named(&Vec::from_iter(LICHESS_HEADER.split(',')))
        })?;
        Some((splitter, columns))
    })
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
    input: Input,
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
