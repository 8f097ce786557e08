//! The commands that keep a player's games, puzzles, repertoire and analysis.

mod course;
mod database;
#[path = "../desk/mod.rs"]
mod desk;
mod human;
mod insights;
mod puzzles;
mod repertoire;
