//! Analysis by Ferz's search: of many positions at once, and of test suites.

mod batch;
mod suite;

pub use batch::Batch;
pub use suite::{Mark, mark};
