//! The commands that keep a player's games, puzzles, repertoire and analysis.

mod course;
mod database;
#[path = "../desk/mod.rs"]
mod desk;
mod human;
mod insights;
mod puzzles;
mod repertoire;

use std::fs::File;

use self::desk::{Desk, Ran};

fn typing(desk: &Desk, line: &str, typed: &str) -> String {
    desk.write("typed", typed);
    let ran = Ran::of(desk.command(line).stdin(File::open(desk.path("typed")).unwrap()));
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.output
}
