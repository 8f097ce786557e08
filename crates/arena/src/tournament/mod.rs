//! Events for many engines, described by a TOML file.

mod codes;
mod director;
mod file;
mod history;
mod html;
mod knockout;
mod layout;
mod pairing;
mod report;
mod results;
mod run;
mod standings;

use ferz_formats::codes::{EngineFlags, EventFlags};
pub use report::{Meeting, Report, Standing};
use serde::{Deserialize, Serialize};

use crate::{Conditions, EngineSpec};

/// The system by which engines are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// All meet all.
    #[default]
    RoundRobin,
    /// The challengers meet all the others.
    Gauntlet,
    /// Engines meet others with like scores.
    Swiss,
    /// One lost encounter puts an engine out.
    SingleElimination,
    /// Two do.
    DoubleElimination,
    /// Three do.
    TripleElimination,
}

impl Format {
    /// How many lost encounters put an engine out; 0 if none do.
    fn lives(self) -> u32 {
        match self {
            Self::RoundRobin | Self::Gauntlet | Self::Swiss => 0,
            Self::SingleElimination => 1,
            Self::DoubleElimination => 2,
            Self::TripleElimination => 3,
        }
    }
}

/// A way to part engines that are level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// Points from the games among the engines that are still level.
    HeadToHead,
    /// The sum, over its games, of its result times the opponent's points.
    SonnebornBerger,
    /// The sum of its opponents' points.
    Buchholz,
    /// Games won.
    Wins,
}

/// A tournament, read from its file.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// How its games are played.
    pub conditions: Conditions,
    name: String,
    format: Format,
    /// In the order of their seeds.
    engines: Vec<EngineSpec>,
    /// What the file says of each engine beyond how to run it.
    entrants: Vec<Entrant>,
    /// Games in each encounter.
    games: u32,
    /// Rounds of a Swiss, or cycles of a round robin or gauntlet.
    rounds: usize,
    /// How many of the first rounds are paired by lot.
    random_rounds: usize,
    challengers: usize,
    /// The most extra pairs in a level encounter that needs a winner.
    playoffs: u32,
    final_games: Option<u32>,
    tiebreaks: Vec<TieBreak>,
    anchor: Option<usize>,
    declared: EventFlags,
}

/// More rounds than any event has.
const ALL_ROUNDS: usize = u32::MAX as usize;

#[derive(Clone, Debug)]
struct Entrant {
    rating: Option<u16>,
    declared: EngineFlags,
}

impl Tournament {
    /// The number of encounters before any final; in an elimination, the greatest.
    fn most_encounters(&self) -> u64 {
        let [players, rounds, challengers] =
            [self.engines.len(), self.rounds, self.challengers].map(|count| count as u64);
        match self.format {
            Format::RoundRobin => rounds * players * (players - 1) / 2,
            Format::Gauntlet => rounds * challengers * (players - challengers),
            Format::Swiss => rounds * (players / 2),
            format => players * u64::from(format.lives()) - 1,
        }
    }

    /// The format and the rules, in a line.
    fn describe(&self) -> String {
        let Conditions { variant, ponder, books, hash, threads, .. } = self.conditions;
        let limits: Vec<_> = self.engines.iter().map(|engine| self.conditions.limits_of(engine)).collect();
        let count = |count: u32, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        let format = match self.format {
            Format::RoundRobin => "Round robin",
            Format::Gauntlet => "Gauntlet",
            Format::Swiss => "Swiss",
            Format::SingleElimination => "Single elimination",
            Format::DoubleElimination => "Double elimination",
            Format::TripleElimination => "Triple elimination",
        };
        let parts = [
            Some(format!("{format} of {} engines", self.engines.len())),
            (variant != crate::Variant::Chess).then(|| variant.title().into()),
            Some(format!("{} an encounter", count(self.games, "game"))),
            Some(if limits.iter().all(|own| *own == limits[0]) {
                limits[0].to_string()
            } else {
                "unequal limits".into()
            }),
            threads.map(|threads| count(threads, "thread")),
            hash.map(|megabytes| format!("{megabytes} MB hash")),
            ponder.then(|| "pondering".into()),
            books.then(|| "own books".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
