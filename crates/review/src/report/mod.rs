//! Reviews in the form that the browser's page draws, whether a server sends them or a file holds them.
//!
//! The page knows no rules, so every position comes ready made.

#![allow(missing_docs)]

mod game;
mod moves;
pub(crate) mod pages;
pub(crate) mod player;
mod puzzles;

pub use self::game::GameReport;
pub use self::moves::ShownMove;
pub use self::pages::ReportFile;
pub use self::puzzles::PuzzleView;
pub use crate::puzzle::is_as_good;
