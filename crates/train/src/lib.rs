//! Training data and a CPU trainer for Ferz's network: the library behind `ferz train`.
//!
//! A [`Generator`] plays games and labels positions, with a [`Teacher`] or with Ferz's own search. A
//! [`Trainer`] fits a network to such positions, fresh from a generator or stored in [`Shard`]s.
//! [`PolicyFit`] makes a policy for the tree search, and [`Zero`] learns both networks by self-play alone.

mod backprop;
mod chain;
pub mod charts;
mod checkpoint;
mod classical;
mod error;
mod generator;
mod historical;
mod log;
mod loss;
mod model;
mod optimiser;
mod piece_square;
mod playout;
mod policy;
mod pool;
#[cfg(test)]
mod reference;
mod run;
mod sample;
mod shard;
mod tapered;
mod teacher;
mod threat_slopes;
mod trainer;
mod variant;
mod whitening;
mod zero;

pub use classical::{ClassicalFit, Fitted};
pub use error::TrainError;
pub use generator::{Generator, Labels};
pub use historical::samples_of_game;
pub use piece_square::PieceSquareFit;
pub use policy::PolicyFit;
pub use run::FitRun;
pub use sample::Sample;
pub use shard::{Shard, ShardWriter};
pub use teacher::Teacher;
pub use trainer::{Data, Recipe, Status, Trainer};
pub use variant::VariantFit;
pub use zero::{Generation, LadderMatch, Zero, ZeroPlan};
