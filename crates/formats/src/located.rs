//! A problem together with its place in a file.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// A place in a file, shown as `games.pgn:12: game 3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    file: Arc<str>,
    line: Option<u64>,
    game: Option<u64>,
}

impl Place {
    pub(crate) fn new(file: &str) -> Self {
        Self { file: file.into(), line: None, game: None }
    }

    /// A whole file.
    pub fn of(path: impl AsRef<Path>) -> Self {
        Self::new(&path.as_ref().to_string_lossy())
    }

    /// A line of the same file, counted from 1.
    #[must_use]
    pub fn at_line(&self, line: u64) -> Self {
        Self { line: Some(line), ..self.clone() }
    }

    pub(crate) fn in_game(self, number: u64) -> Self {
        Self { game: Some(number), ..self }
    }

    /// The name of the file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from 1, unless the place is the whole file.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The game's number in its file, counted from 1, if the place is inside a game.
    pub fn game(&self) -> Option<u64> {
        self.game
    }

    /// Puts a problem at this place.
    pub fn with<C>(&self, cause: C) -> Located<C> {
        Located { place: self.clone(), cause }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        self.game.map_or(Ok(()), |game| write!(f, ": game {game}"))
    }
}

/// An error or a warning with its place, shown as `games.pgn:12: game 3: cause`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<C> {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub cause: C,
}

/// Any error, or a text, with its place.
pub type FileError = Located<Box<dyn std::error::Error + Send + Sync>>;

impl<C> Located<C> {
    /// The same with its cause boxed, so that errors of every format can be one type.
    pub fn boxed(self) -> FileError
    where
        C: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        Located { place: self.place, cause: self.cause.into() }
    }
}

impl<C: fmt::Display> fmt::Display for Located<C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl<C: fmt::Display + fmt::Debug> std::error::Error for Located<C> {}

/// The start of `text`, short and free of control characters, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    if characters.next().is_some() {
        start.push_str("...");
    }
    start
}
