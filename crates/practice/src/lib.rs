//! Today's practice: mistakes, repertoire lines and puzzles, scheduled by FSRS.
//!
//! The cards are in [the store](ferz_store::cards). The [`Agenda`] counts a day's, [`next`] gives the one to ask, and
//! [`answer`] says when it comes again. A [`Dialogue`] does the asking in a terminal.

mod agenda;
mod days;
mod dialogue;
mod queue;

pub use agenda::{Agenda, Selection, Share};
pub use days::{day_at, today};
pub use dialogue::{Dialogue, DialogueError};
pub use queue::{Grade, answer, next};
