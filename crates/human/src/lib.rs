//! How people of each rating choose their moves. docs/design/human.md describes the model, and measures it.
//!
//! ```
//! use ferz_chess::Game;
//! use ferz_human::{Predictor, Rating};
//!
//! let choices = Predictor::new().predict(&Game::default(), Rating::nearest(1200));
//! assert_eq!(choices[0].mv.to_string(), "e2e4");
//! ```
//!
//! [`rate_puzzle`] says how hard a puzzle is, and [`Training`] makes a [`Model`] from rated games.

mod calculation;
mod features;
mod glance;
mod matrix;
mod model;
mod network;
mod openings;
mod predictor;
mod puzzle;
mod rating;
#[cfg(test)]
mod tests;
mod training;

pub use model::{MODEL, Model, ModelError};
pub use predictor::{Choice, Predictor, Study};
#[doc(hidden)]
pub use puzzle::puzzle_signs;
pub use puzzle::rate_puzzle;
pub use rating::{Rating, RatingError, rating_of};
pub use training::{Progress, RatedGame, Training, TrainingError};

/// The plies before a position that the model looks at.
pub const HISTORY: usize = 8;
