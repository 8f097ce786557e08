//! Games one after another from a stream.

use std::io;
use std::path::Path;

use ferz_chess::Position;

use super::buffer::Buffer;
use super::parser::{Found, Parser, Step};
use super::{AnyGame, Cause, Error, Game, Keep, Oddity, Playable, Warning, limits};
use crate::located::excerpt;
use crate::{Input, Located, Place};

/// Reads the games of a file of any size, holding one at a time.
///
/// Every move is checked. Of a damaged game, what is legal is read and the rest becomes comments, so show the
/// [warnings](Self::warnings). A game that cannot be [kept](Self::keeping) is one `Err`, and reading goes on.
///
/// ```
/// use ferz_formats::{Input, pgn};
///
/// let mut games = pgn::Reader::new(Input::from_text("1. e4 e5 2. Ke3 *\n\n1. d4 *"));
/// assert!(games.next().unwrap()?.to_string().contains("1. e4 e5 {2. Ke3} *"));
/// assert_eq!(games.warnings()[0].place.line(), Some(1));
/// assert_eq!(games.next().unwrap()?.moves().count(), 1);
/// assert!(games.next().is_none());
/// # Ok::<(), pgn::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<P: Playable = Position> {
    pub(super) buffer: Buffer,
    pub(super) tally: Tally,
    pub(super) parser: Parser<P>,
    scratch: Option<Game<P>>,
}

impl Reader {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Located<io::Error>> {
        Input::open(path).map(Self::new)
    }

    /// Reads the games of `input`. One of a variant other than Chess960 is an error.
    pub fn new(input: Input) -> Self {
        Self::over(input)
    }
}

impl Reader<ferz_variants::Position> {
    /// Reads the games of `input`, of any variant.
    pub fn with_variants(input: Input) -> Self {
        Self::over(input)
    }
}

impl<P: Playable> Reader<P> {
    fn over(input: Input) -> Self {
        let tally = Tally {
            file: input.place().clone(),
            line: 1,
            games: 0,
            stray: None,
            is_of_another_kind: false,
            warnings: Vec::new(),
        };
        Self { buffer: Buffer::new(input), tally, parser: Parser::new(Keep::default()), scratch: None }
    }

    /// Sets which games it gives, and which are errors.
    #[must_use]
    pub fn keeping(mut self, keep: Keep) -> Self {
        self.parser.keep = keep;
        self
    }

    fn first(mut self) -> Result<Game<P>, Error> {
        self.next().unwrap_or_else(|| Err(self.tally.file.with(Cause::NoGames(String::new()))))
    }

    /// Reads the next game into `game`, reusing its memory, and says where it began. This is the fastest way
    /// through a file. After an error, `game` holds what could be read.
    pub fn read_into(&mut self, game: &mut Game<P>) -> Option<Result<Place, Error>> {
        self.tally.warnings.clear();
        while !self.tally.is_of_another_kind
            && let Some(step) = self.buffer.step(|text, is_all| self.parser.step(text, is_all, game))
        {
            if let Some(outcome) = self.tally.count(step) {
                return Some(outcome);
            }
        }
        game.clear();
        self.tally.finish(self.buffer.supply.failure.take()).map(Err)
    }

    /// What the latest read passed over or mended. The read that finds the end can leave warnings too.
    pub fn warnings(&self) -> &[Warning] {
        &self.tally.warnings
    }
}

impl AnyGame {
    /// Reads the first game of the text. Any damage is an error.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Reader::with_variants(Input::from_text(text)).keeping(Keep::Sound).first()
    }

    /// Reads the first game of the text as [`Keep::All`] does, with no word of any damage.
    pub fn salvage(text: &str) -> Result<Self, Error> {
        Reader::with_variants(Input::from_text(text)).keeping(Keep::All).first()
    }
}

impl std::str::FromStr for Game {
    type Err = Error;

    /// Reads the first game of the text. Any damage is an error.
    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(Input::from_text(text)).keeping(Keep::Sound).first()
    }
}

impl<P: Playable> Iterator for Reader<P> {
    type Item = Result<Game<P>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        // A copy has vectors of the right size, which is cheaper than growing new ones.
        let mut game = self.scratch.take().unwrap_or_else(|| Game::new(P::default()));
        let item = self.read_into(&mut game).map(|outcome| outcome.map(|_| game.clone()));
        self.scratch = Some(game);
        item
    }
}

/// Gives steps, which know only their own text, their lines and numbers in the file.
#[derive(Debug)]
pub(super) struct Tally {
    file: Place,
    line: u64,
    games: u64,
    stray: Option<Stray>,
    /// Whether so much text has come before any game that reading on is of no use.
    pub is_of_another_kind: bool,
    pub warnings: Vec<Warning>,
}

/// A run of lines that belong to no game.
#[derive(Debug)]
struct Stray {
    first_line: u64,
    last_line: u64,
    text: String,
}

impl Tally {
    /// Returns something only if the step was a game, good or bad.
    pub fn count(&mut self, step: Step) -> Option<Result<Place, Error>> {
        let first_line = self.line;
        self.line += step.lines;
        let outcome = match step.found {
            Found::Blank => return None,
            Found::Stray(text) => {
                self.add_stray(first_line, &text);
                return None;
            }
            Found::Game => Ok(()),
            Found::Bad { line, cause } => Err((line, cause)),
        };
        self.report_stray();
        self.games += 1;
        let place = |line| self.file.at_line(first_line + line).in_game(self.games);
        self.warnings
            .extend(step.warnings.into_iter().map(|(line, cause)| Located { place: place(line), cause }));
        Some(outcome.map(|()| place(0)).map_err(|(line, cause)| Located { place: place(line), cause }))
    }

    /// The error, if any, with which the file ends.
    pub fn finish(&mut self, failure: Option<io::Error>) -> Option<Error> {
        if let Some(error) = failure {
            self.report_stray();
            let place = if self.line == 1 { self.file.clone() } else { self.file.at_line(self.line) };
            return Some(place.with(Cause::Io(error)));
        }
        if self.games == 0 {
            return self.stray.take().map(|stray| {
                self.file
                    .at_line(stray.first_line)
                    .with(Cause::NoGames(excerpt(stray.text.lines().next().unwrap_or_default())))
            });
        }
        self.report_stray();
        None
    }

    fn add_stray(&mut self, first_line: u64, text: &str) {
        let stray =
            self.stray.get_or_insert(Stray { first_line, last_line: first_line, text: String::new() });
        stray.text.extend([["", "\n", "\n\n"][(first_line - stray.last_line).min(2) as usize], text]);
        stray.last_line = self.line;
        if stray.text.len() > limits::LEADING_TEXT_BYTES {
            self.is_of_another_kind = self.games == 0;
            if self.games > 0 {
                self.report_stray();
            }
        }
    }

    fn report_stray(&mut self) {
        if let Some(Stray { first_line, last_line, text }) = self.stray.take() {
            let cause = Oddity::Skipped { text, lines: last_line - first_line + 1 };
            self.warnings.push(self.file.at_line(first_line).with(cause));
        }
    }
}
