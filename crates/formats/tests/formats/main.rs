//! The crate's tests, as one program so that they link once.

mod epd;
mod files;
mod pgn_reading;
mod pgn_tree;
mod polyglot;
mod support;
