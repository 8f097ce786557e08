//! Matches, tournaments and tunings of chess engines, over UCI or WinBoard, and their statistics.
//!
//! ```no_run
//! use std::sync::atomic::AtomicBool;
//!
//! use ferz_arena::Match;
//!
//! let mut duel = Match::new("ferz".parse()?, "stockfish,option.Hash=64".parse()?);
//! duel.conditions.limits.tc = Some("2+0.02".parse()?);
//! let result = duel.run(&AtomicBool::new(false), |_event| Ok(()))?;
//! println!("{result}");
//! # Ok::<(), ferz_arena::Error>(())
//! ```

mod adjudication;
mod arena;
mod check;
mod conditions;
mod console;
mod driver;
mod duel;
mod endgames;
mod engine_files;
mod error;
mod event;
mod event_file;
mod export;
mod journal;
mod limits;
mod match_result;
mod openings;
mod process;
mod record;
mod referee;
mod spec;
pub mod stats;
pub mod tournament;
pub mod tuning;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use check::{Check, CheckOutcome, CheckTotals, check};
pub use conditions::{Conditions, Openings};
pub use console::Console;
pub use duel::Match;
pub use error::Error;
pub use event::Event;
pub use ferz_formats::TimeControl;
pub use ferz_variants::{Odds, Variant};
pub use limits::Limits;
pub use match_result::{MatchResult, SprtState};
pub use record::{Ending, Faults, GameSummary};
pub use spec::{EngineSpec, Protocol};
