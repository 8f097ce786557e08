//! `ferz match`, `ferz tournament` and `ferz tune`, as users run them.
//!
//! Started with the argument `mock`, this program is the mock engine, so that no second binary is ever installed.

#[path = "arena/matches.rs"]
mod matches;
#[path = "arena/mock.rs"]
mod mock;
#[path = "arena/real_engines.rs"]
mod real_engines;
#[path = "arena/sandbox.rs"]
mod sandbox;
#[path = "arena/tournaments.rs"]
mod tournaments;
#[path = "arena/tunings.rs"]
mod tunings;

use libtest_mimic::{Arguments, Trial};

/// Names and test functions.
type Tests = Vec<(&'static str, fn())>;

macro_rules! tests {
    ($($(#[$condition:meta])? $test:ident),* $(,)?) => {
        pub fn all() -> crate::Tests {
            vec![$($(#[$condition])? (stringify!($test), $test as fn())),*]
        }
    };
}
use tests;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == "mock") {
        return mock::run(&arguments[1..]);
    }
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let own = matches::all().into_iter().chain(tournaments::all()).chain(tunings::all()).map(trial);
    let outside = real_engines::all().into_iter().map(trial);
    let outside = outside.map(|trial| trial.with_kind(real_engines::NEEDS).with_ignored_flag(true));
    libtest_mimic::run(&Arguments::from_args(), own.chain(outside).collect()).exit()
}
