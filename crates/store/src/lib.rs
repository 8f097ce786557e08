//! The SQLite file in which Ferz keeps games and analysis.
//!
//! A game in progress is a [`Record`], which is [saved](Store::save) after every change. Other games are
//! [imported](Store::import) from PGN. Both kinds are [found](Store::find) by player, opening, position and more,
//! and annotated on a [`Board`].
//!
//! ```
//! use ferz_chess::Position;
//! use ferz_store::{MoveRecord, Query, Record, Source, Store};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut store = Store::open(folder.path().join("games.sqlite"))?;
//! let mut record = Record::new(Source::Play, Position::START);
//! record.white = "Ada".into();
//! record.moves.push(MoveRecord::new(Position::START.parse_san("e4")?));
//! let id = store.save(&mut record)?;
//!
//! let mut query = Query::default();
//! query.player = Some("ada".into());
//! assert_eq!(store.find(&query)?.games[0].id, id);
//! assert_eq!(store.explore(&Position::START)?[0].games, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Any number of threads and processes may each have a [`Store`] on one file. Every change is one transaction, so
//! one that fails, or is cut short, leaves the file as it was.

mod analysis;
mod boards;
pub mod cards;
mod collections;
mod disk;
mod ending;
mod error;
mod export;
mod import;
mod index;
mod json;
mod lessons;
mod move_row;
mod names;
mod open;
mod pending;
mod pgn;
pub mod profile;
pub mod puzzles;
pub mod rating;
mod record;
pub mod repertoire;
pub mod reviews;
mod salvage;
mod saving;
mod schema;
mod search;
mod store;
pub mod synced;
mod trash;
pub mod tree;
mod turns;
mod upgrade;

pub use analysis::{KnownAnalysis, KnownLine};
pub use boards::{Board, BoardId, BoardSummary, Edit, Title};
pub use collections::{Collection, CollectionId};
pub use ending::{Ending, Reason};
pub use error::{Error, ErrorKind};
pub use export::Export;
pub use import::{Import, Imported, Importer};
pub use pending::Pending;
pub use puzzles::PuzzleOutcome;
pub use record::{Event, EventKind, GameId, MoveRecord, Record, Source};
pub use salvage::Repaired;
pub use search::{Continuation, Exploration, Explored, Order, Page, Progress, Query, Scope, Summary, Year};
pub use store::Store;
pub use trash::{Discardable, Discarded};
