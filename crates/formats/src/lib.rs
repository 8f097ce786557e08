//! Chess files as people really save them.
//!
//! | Module | Format |
//! |---|---|
//! | [`pgn`] | Games, with variations and annotations |
//! | [`epd`] | Lists of positions, as EPD or FEN |
//! | [`polyglot`] | Opening books |
//!
//! Text comes in through [`Input`], which takes care of compression, encodings and line ends. Readers stream, so
//! a file may be of any size. An error names its [`Place`], spoils only its own game or line, and is followed by
//! the rest of the file. [`Output`] writes a file whole or not at all.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `compression` | Reading gzip and Zstandard. |

pub mod epd;
mod input;
mod lines;
mod located;
mod notation;
mod output;
pub mod pgn;
pub mod polyglot;

pub use input::{Format, Input};
pub use located::{Located, Place};
pub use output::Output;
