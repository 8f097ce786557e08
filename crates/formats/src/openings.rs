//! The names of openings.
//!
//! They are the Lichess contributors' [chess-openings](https://github.com/lichess-org/chess-openings), which is in
//! the public domain (CC0). Openings are known by position, so transpositions are found.
//!
//! ```
//! use ferz_formats::{openings, pgn};
//!
//! let game: pgn::Game = "1. Nf3 Nc6 2. e4 e5 3. Bb5 h5 *".parse()?;
//! let opening = openings::classify(game.positions()).unwrap();
//! assert_eq!((opening.eco, opening.name), ("C60", "Ruy Lopez"));
//! # Ok::<(), pgn::Error>(())
//! ```

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use ferz_chess::Position;

/// A named opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub eco: &'static str,
    /// Its name, such as `Sicilian Defense: Najdorf Variation`.
    pub name: &'static str,
    /// One way to reach it: moves in SAN, with spaces between them.
    pub moves: &'static str,
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}

static BY_POSITION: LazyLock<HashMap<u64, Opening>> = LazyLock::new(|| {
    let play = |position: Position, san| position.parse_san(san).map(|mv| position.after(mv));
    let reached = |opening: Opening| opening.moves.split(' ').try_fold(Position::START, play);
    all().map(|opening| (reached(opening).expect("the table's moves are legal").zobrist(), opening)).collect()
});

/// Every named opening, in the order of their codes.
pub fn all() -> impl Iterator<Item = Opening> {
    include_str!("../data/openings.tsv").lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some(Opening { eco: fields.next()?, name: fields.next()?, moves: fields.next()? })
    })
}

/// The opening that has just this position.
pub fn lookup(position: &Position) -> Option<Opening> {
    BY_POSITION.get(&position.zobrist()).copied()
}

/// The opening of a game: the last of its positions that has a name.
pub fn classify(positions: impl IntoIterator<Item = Position>) -> Option<Opening> {
    positions.into_iter().filter_map(|position| lookup(&position)).last()
}
