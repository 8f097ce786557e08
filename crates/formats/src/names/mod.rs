//! The one rule for a player's name, and the one for an opening's.
//!
//! Both are blind to accents, letter case, punctuation and the order of words, and offer near misses.

#[cfg(feature = "openings")]
mod opening;
mod player;
mod words;

#[cfg(feature = "openings")]
pub use opening::OpeningName;
pub use player::PlayerName;
