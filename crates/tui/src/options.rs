//! What to play, and how to show it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use ferz_play::{GameId, Setup};

/// Which game to play first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start {
    /// A new one.
    New(Box<Setup>),
    /// A stored one, or the latest that is unfinished.
    Resume(Option<GameId>),
}

/// How the pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pieces {
    /// As pictures made of block characters; on a small board, as symbols.
    Pictures,
    /// With the font's chess symbols.
    Symbols,
    /// As letters, with nothing but ASCII on the screen.
    Letters,
}

/// How the game is shown, and where it is kept.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The store's file. With none, games are not saved.
    pub store: Option<PathBuf>,
    /// Whether to read and print lines instead of drawing a screen.
    pub line_by_line: bool,
    /// Whether to use colour. Without it the pieces are letters.
    pub colour: bool,
    /// How the pieces are drawn.
    pub pieces: Pieces,
}

impl Options {
    /// What suits this terminal, by `NO_COLOR`, `TERM` and the locale. No store is set.
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let terminal = variable("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_unicode = locale.is_none_or(|locale| locale.to_ascii_lowercase().contains("utf"));
        let is_antique = terminal.starts_with("vt1") || terminal.starts_with("vt2");
        Self {
            store: None,
            line_by_line: !io::stdin().is_terminal() || !io::stdout().is_terminal() || terminal == "dumb",
            colour: variable("NO_COLOR").is_none() && !is_antique,
            // The Linux console's fonts have few of the block characters.
            pieces: if is_unicode && terminal != "linux" { Pieces::Pictures } else { Pieces::Letters },
        }
    }
}
