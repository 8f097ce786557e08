//! A game of chess, or of a variant, with a person: clocks, undo and redo, hints, a coach, draws and saving. It knows no screen.
//!
//! A screen [starts](Session::start) a [`Session`] from a [`Setup`], sends it [`Command`]s, and draws its
//! [`Snapshot`] whenever it is woken. The session searches on threads of its own, and saves each move as it is made.
//!
//! ```
//! use std::sync::mpsc;
//!
//! use ferz_play::{Command, Phase, Session, Setup};
//!
//! let mut setup = Setup::default();
//! setup.strength = "800".parse()?;
//! setup.paced = false;
//! let (wake, woken) = mpsc::channel();
//! let session = Session::start(setup, None, move || _ = wake.send(()))?;
//!
//! let refusal = session.send(Command::Type("Bc4".into())).unwrap_err();
//! assert_eq!(refusal.to_string(), "A bishop cannot jump: your pawn on e2 is in the way.");
//! session.send(Command::Type("e4".into()))?;
//! while session.snapshot().phase == Phase::Thinking {
//!     woken.recv()?;
//! }
//! assert_eq!(session.snapshot().moves.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`check_move`] and [`read_move`] explain an illegal move without a session.

mod advice;
mod clock;
mod command;
mod conceding;
mod illegal;
mod notation;
mod searching;
mod session;
mod setup;
mod snapshot;
mod state;
mod typed;
mod variant_moves;

pub use command::{Command, Refusal};
pub use ferz_formats::TimeControl;
pub use ferz_player::Strength;
pub use ferz_store::{Ending, GameId, Reason};
pub use ferz_variants::{Odds, Variant};
pub use illegal::{Illegal, IllegalKind, check_move, check_path};
pub use notation::numbered_line;
pub use session::Session;
pub use setup::{Error, Seat, Setup};
pub use snapshot::{Clocks, Evaluation, Phase, Played, Snapshot, Warning};
pub use variant_moves::read_move;
