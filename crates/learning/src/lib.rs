//! Chess as arrays, for training and running networks of your own. The Python package is built on it.
//!
//! ```
//! use ferz_learning::{Environment, History, Rules, action};
//!
//! let mut games = Environment::new(64, Rules::default(), 1)?;
//! let actions = games.random_actions();
//! let ends = games.step(&actions)?;
//! assert!(ends.iter().all(Option::is_none));
//! assert_eq!(games.observe(History::ONE)?.masks.len(), 64 * action::COUNT);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod action;
mod environment;
mod examples;
mod games;
mod observation;

pub use environment::{End, Environment, EnvironmentError, Rules, Start};
pub use examples::{Batch, Examples};
pub use games::{Games, Read, Selection};
pub use observation::{History, Observations};
