//! Chess puzzles: the shipped ones, and making, importing and rating them.
//!
//! A [`Finder`] makes puzzles from games, and [`SelfPlay`] plays the games of the [`shipped`] ones. [`import`] reads
//! lichess's file. [`pick`] chooses one for the [`Solver`], whose rating follows each [`attempt`].

mod csv;
mod exercise;
mod finder;
mod forcing;
mod label;
mod library;
mod make;
mod puzzle;
mod self_play;
mod solver;
mod theme;

pub use csv::{CSV_HEADER, CsvError, CsvReader, Fault, Imported, import};
pub use exercise::{Exercise, is_right};
pub use ferz_store::puzzles::PuzzleSource;
pub use finder::{Finder, Found};
pub use library::{Catalogue, Choice, Filter, ThemeCount, each, find, find_by_card, pick, shipped};
pub use make::{DEFAULT_EFFORT, Made, MakeError, make};
pub use puzzle::Puzzle;
pub use self_play::SelfPlay;
pub use solver::{Solver, attempt};
pub use theme::{Group, Theme, Themes, UnknownTheme};
