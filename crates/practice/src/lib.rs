//! Today's practice: mistakes, repertoire lines and puzzles, scheduled by FSRS.

mod agenda;
mod days;

pub use agenda::{Agenda, Selection, Share};
pub use days::{date, day_at, today};
