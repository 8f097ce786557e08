//! Profiles: each person's own store, and the names under which they play.

mod names;

pub use names::OwnNames;
