//! Events for many engines, described by a TOML file.

mod codes;
mod director;
mod file;
mod html;
mod knockout;
mod layout;
mod pairing;
mod report;
mod results;
mod standings;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use director::Director;
use ferz_formats::codes::{EngineFlags, EventFlags};
pub use report::{Meeting, Report, Standing};
use serde::{Deserialize, Serialize};
pub use standings::TieBreak;

use crate::arena::{Arena, Plan};
use crate::console::Observer;
use crate::journal::Place;
use crate::{Conditions, EngineSpec, Error, Event};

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
    /// Reads and checks a tournament file. Relative paths in it start from its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        file::read(path.as_ref())
    }

    /// Plays the tournament, or the rest of it, until it is over or `stop` is set.
    ///
    /// `folder` gets `games.pgn`, `games.codes` (in chess and Chess960), `report.html`, and `state.jsonl` from which the event resumes.
    /// With `fresh`, an earlier run's files are replaced. It fails rather than replace one that Ferz did not write, or
    /// that has been changed.
    pub fn run(
        &self,
        folder: &Path,
        fresh: bool,
        stop: &AtomicBool,
        mut observer: impl FnMut(Event) -> std::io::Result<()>,
    ) -> Result<Report, Error> {
        let observer: Observer = &mut |event| observer(event).map_err(Error::Observer);
        let (state, pgn) = (folder.join("state.jsonl"), folder.join(results::GAMES));
        let encounters = self.most_encounters();
        let playoffs = if self.format.lives() > 0 { self.playoffs } else { 0 };
        let final_pairs = self.final_games.map_or(0, |games| games.div_ceil(2) + self.playoffs);
        let plan = Plan {
            name: &self.name,
            engines: &self.engines,
            conditions: &self.conditions,
            settings: serde_json::json!({
                "format": self.format, "games": self.games, "rounds": self.rounds, "random_rounds": self.random_rounds,
                "challengers": self.challengers, "playoffs": self.playoffs, "final": self.final_games,
                "tiebreaks": self.final_games.map(|_| &self.tiebreaks),
            }),
            journal: Place::Named(&state),
            fresh,
            pgn: Some(&pgn),
            openings: encounters * u64::from(self.games.div_ceil(2) + playoffs) + u64::from(final_pairs),
            is_tournament: true,
        };
        let mut arena = Arena::open(&plan, stop, observer)?;
        let mut folder = results::claim(folder, &arena.journal, observer)?;
        arena.begin()?;

        let title = format!("{}: {}", self.name, self.describe());
        let games = (self.format.lives() == 0 && self.final_games.is_none())
            .then(|| encounters * u64::from(self.games));
        observer(Event::Started { title: &title, games, played: arena.journal.games.len() as u64 })?;
        let history = Director::run(self, &mut arena, observer)?;

        let report = Report::new(self, &arena.players, arena.journal.seed, &history);
        folder.write(results::REPORT, html::page(&report))?;
        if self.conditions.variant.is_chess() {
            codes::write(&mut folder, self, &arena)?;
        }
        folder.finish()?;
        Ok(report)
    }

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
