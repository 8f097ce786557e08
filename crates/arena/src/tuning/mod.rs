//! Tuning a UCI engine's options by games against itself, as a TOML file describes.

mod file;
mod plot;
mod spsa;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use ferz_formats::Folder;
use serde::Serialize;
use serde_json::{Value, json};

use self::spsa::Spsa;
use crate::arena::{Arena, Plan};
use crate::event::Observer;
use crate::journal::Place;
use crate::record::{Finished, Fixture};
use crate::{Conditions, EngineSpec, Error, Event};

const PLOT: &str = "plot.svg";

/// A tuning, read from its file.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// How its games are played.
    pub conditions: Conditions,
    sides: [EngineSpec; 2],
    entries: Vec<file::Entry>,
    pairs: u64,
}

/// What a tuning has found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The number for each option.
    pub options: BTreeMap<String, Value>,
    /// The games played.
    pub games: u64,
    /// Whether those are all.
    pub finished: bool,
}

impl Tuning {
    /// Reads and checks a tuning file. Relative paths in it start from its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        file::read(path.as_ref())
    }

    /// Plays the games, or the rest of them, until they are over or `stop` is set.
    ///
    /// `folder` gets `plot.svg`, and `state.jsonl` from which the run resumes unless it is `fresh`.
    pub fn run(
        &self,
        folder: &Path,
        fresh: bool,
        stop: &AtomicBool,
        mut observer: impl FnMut(Event) -> std::io::Result<()>,
    ) -> Result<Tuned, Error> {
        let observer: Observer = &mut |event| observer(event).map_err(Error::Observer);
        let shared = Mutex::new(Spsa::default());
        let spsa = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let options_for_game = |fixture: &Fixture, side| spsa().options(fixture.round, side);
        let state = folder.join("state.jsonl");
        let plan = Plan {
            name: "Ferz tuning",
            engines: &self.sides,
            conditions: &self.conditions,
            settings: json!({ "pairs": self.pairs, "tune": self.entries }),
            journal: Place::Named(&state),
            fresh,
            pgn: None,
            openings: self.pairs,
            is_tournament: false,
            options_for_game: Some(&options_for_game),
        };
        let mut arena = Arena::open(&plan, stop, observer)?;
        let engine = &arena.players[0];
        let parameters = self.entries.iter().map(|entry| entry.complete(&engine.options));
        *spsa() = Spsa::new(parameters.collect::<Result<_, _>>()?, self.pairs, arena.journal.seed);
        let title = format!("Tuning {}, {}", engine.name, engine.limits);
        let mut folder = Folder::open(folder, &[PLOT])?;
        arena.begin()?;

        // The values follow from the results and their order, so the journal is all the state there is.
        let learn = |game: &Finished| spsa().learn(game.fixture.round, f64::from(game.half_points(0)) - 1.0);
        arena.journal.games.iter().for_each(learn);
        let (games, played) = (2 * self.pairs, spsa().games);
        observer(Event::Started { title: &title, games: Some(games), played })?;
        let fixtures = (0..games).map(|game| Fixture {
            number: game + 1,
            round: game / 2 + 1,
            players: if game % 2 == 0 { [0, 1] } else { [1, 0] },
            opening: game / 2,
        });
        arena.play(fixtures, observer, |game, observer| {
            learn(game);
            if spsa().has_just_noted() {
                draw(&spsa(), &mut folder)?;
            }
            observer(Event::Round { number: game.fixture.round, scheduled: self.pairs })?;
            Ok(ControlFlow::Continue(()))
        })?;
        let spsa = spsa();
        draw(&spsa, &mut folder)?;
        Ok(Tuned::new(&spsa))
    }
}

fn draw(spsa: &Spsa, folder: &mut Folder) -> Result<(), Error> {
    let svg = plot::svg(spsa).map_err(|error| Error::file(&folder.path().join(PLOT), error))?;
    folder.write(PLOT, svg)?;
    Ok(folder.publish()?)
}

impl Tuned {
    fn new(spsa: &Spsa) -> Self {
        let options = spsa.parameters.iter().zip(spsa.estimate()).map(|(parameter, value)| {
            (
                parameter.name.clone(),
                if parameter.is_whole { json!(value.round() as i64) } else { json!(value) },
            )
        });
        Self { options: options.collect(), games: spsa.games, finished: spsa.games == 2 * spsa.pairs }
    }
}

/// A line of `NAME = VALUE` for each option.
impl fmt::Display for Tuned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.options.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        f.write_str(&lines.join("\n"))
    }
}
