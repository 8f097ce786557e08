//! A whole chess engine in SystemVerilog, and what a computer needs in order to use it.
//!
//! A [`Link`] reaches the logic, on a board or in a simulator. The [`Model`] is the same search in Rust.
//! Either is a [`Core`], which [`converse`] turns into a UCI engine.
//!
//! ```
//! use ferz_chess::{Game, Position};
//! use ferz_fpga::{Core, Job, Model};
//!
//! let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?;
//! let mut job = Job::search(&Game::new(position))?;
//! job.depth = 3;
//! let report = Model::default().finish(&job)?;
//! assert_eq!(report.best, Some(position.parse_uci("a1a8")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod fields;
mod job;
mod link;
mod model;
mod simulator;
mod uci;
mod wire;

pub use error::Error;
pub use job::{Core, Job, Report};
pub use link::Link;
pub use model::Model;
pub use simulator::build_simulator;
pub use uci::converse;
