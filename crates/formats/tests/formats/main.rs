//! The crate's tests, as one program so that they link once.

mod codes;
mod epd;
mod files;
mod names;
#[cfg(feature = "openings")]
mod openings;
#[cfg(feature = "convert")]
mod pgn_keeping;
mod pgn_reading;
mod pgn_tree;
mod polyglot;
mod support;
