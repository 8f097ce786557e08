//! Chess files as people really save them.
//!
//! | Module | Format |
//! |---|---|
//! | [`pgn`] | Games, with variations and annotations |
//! | [`epd`] | Lists of positions, as EPD or FEN |
//! | [`polyglot`] | Opening books |
//! | [`codes`] | Games as 32-bit integers |
//! | [`names`] | Finding players and openings by name |
//!
//! Text comes in through [`Input`], which takes care of compression, encodings and line ends. Readers stream, so
//! a file may be of any size. An error names its [`Place`], spoils at most its own game or line, and is followed by
//! the rest of the file. A [`Destination`] writes a file whole or not at all, and never over one of another
//! [`Kind`]; a [`Folder`] does the same for many.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `compression` | Reading and writing gzip and Zstandard. |
//! | `openings` | The module `openings`, which names the opening of a game. |
//! | `folders` | The module `folders`, which finds the user's data folder. |
//! | `convert` | The module `convert`, which turns files of games into other forms. |

pub mod codes;
#[cfg(feature = "convert")]
pub mod convert;
mod envelope;
pub mod epd;
#[cfg(feature = "folders")]
pub mod folders;
mod input;
mod languages;
mod lines;
mod located;
pub mod names;
mod notation;
#[cfg(feature = "openings")]
pub mod openings;
mod output;
mod packing;
pub mod pgn;
pub mod polyglot;
mod safeguards;
mod terminal;
mod text;
mod time_control;

pub use envelope::{Envelope, EnvelopeError, EnvelopeWriter};
pub use input::{Format, Input, Watch, open_unpacked};
#[doc(hidden)]
pub use lines::{LineError, Lines, is_blank};
pub use located::{FileError, Located, Place};
pub use output::{Destination, Folder, Kind, Output};
pub use safeguards::Safeguards;
pub use terminal::{Printable, printable};
pub use text::{Encoding, UnknownEncoding, decode_line};
pub use time_control::{TimeControl, TimeControlError, TimeControlTag};
