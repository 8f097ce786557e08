//! Polyglot opening books: probing, building and merging.
//!
//! ```
//! use ferz_chess::Position;
//! use ferz_formats::polyglot::{Book, Entry};
//!
//! let start = Position::START;
//! let book = Book::from_entries([Entry::new(&start, start.parse_san("e4")?, 10)]);
//! assert_eq!(book.choose(&start, 12345).unwrap().to_string(), "e2e4");
//! # Ok::<(), ferz_chess::MoveError>(())
//! ```

mod book;
mod builder;
mod entry;
mod random;
mod tallies;

pub use book::{Book, BookMove, Cause, Error, MOST_ENTRIES};
pub use builder::{Builder, Selection, Weighting};
pub use entry::{Entry, key};
