//! What matches and tournaments share: vetted engines, openings, a pool of boards, and the record of the games.

use std::collections::HashSet;
use std::fs::File;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::time::{Instant, SystemTime};

use ferz_chess::Color;
use ferz_formats::{Destination, Kind};
use serde_json::{Value, json};

use crate::driver::{self, Driver, Unready};
use crate::endgames::Endgames;
use crate::engine_files::{EngineFiles, stamp};
use crate::error::excerpt;
use crate::event::Observer;
use crate::export::PgnFile;
use crate::journal::{Identity, Journal, Place};
use crate::openings::Book;
use crate::process::{Cpus, Surroundings};
use crate::record::{Finished, Fixture, Scoresheet, Verdict};
use crate::spec::Player;
use crate::{Conditions, Ending, EngineSpec, Error, Event, GameSummary, referee};

/// An event as its organiser describes it.
pub(crate) struct Plan<'a> {
    pub name: &'a str,
    pub engines: &'a [EngineSpec],
    pub conditions: &'a Conditions,
    /// Further settings that must stay the same for it to resume.
    pub settings: Value,
    pub journal: Place<'a>,
    pub fresh: bool,
    pub pgn: Option<&'a Path>,
    /// The most openings that it can use.
    pub openings: u64,
    /// In a tournament, an engine that no longer starts loses its games by walkover, where it would stop a match.
    pub is_tournament: bool,
    pub options_for_game: Option<&'a OptionsForGame<'a>>,
}

/// The names and values of options that a player is given before a game.
pub(crate) type OptionsForGame<'a> = dyn Fn(&Fixture, usize) -> Vec<(String, String)> + Sync + 'a;

/// What the boards share, and none of them changes.
struct Venue<'a> {
    plan: &'a Plan<'a>,
    stop: &'a AtomicBool,
    book: Book,
    files: EngineFiles,
    endgames: Option<Endgames>,
    log: Option<(File, Instant)>,
    cpus: Vec<Cpus>,
}

pub(crate) struct Arena<'a> {
    venue: Venue<'a>,
    pub players: Vec<Player>,
    pub journal: Journal,
    pgn: Option<PgnFile>,
}

impl<'a> Arena<'a> {
    /// Finds every fault that can be found before a game, and recovers the games already played. Nothing of an
    /// earlier run is changed before [`begin`](Self::begin).
    pub fn open(plan: &'a Plan<'a>, stop: &'a AtomicBool, observer: Observer) -> Result<Self, Error> {
        let conditions = plan.conditions;
        conditions.validate().map_err(Error::Settings)?;
        let cpus = if conditions.pin { Cpus::share(conditions.concurrency.get()) } else { Ok(Vec::new()) };
        let cpus =
            cpus.map_err(|error| Error::System { action: "pin engines to processors", source: error })?;
        let syzygy = conditions.adjudication.syzygy.as_deref();
        let endgames = syzygy.map(|folders| Endgames::open(folders, observer)).transpose()?;
        let log = conditions.log.as_deref().map(open_log).transpose()?;
        let surroundings = Surroundings { interrupts: vec![stop], log: log.as_ref(), cpus: None };
        let outputs: Vec<_> = plan.pgn.into_iter().chain(conditions.log.as_deref()).collect();
        let mut files = EngineFiles::find(plan.engines, &outputs);
        let (players, all_take_fen) = vet(plan, &surroundings, observer)?;
        files.forget_written();

        let engines: Vec<_> = plan
            .engines
            .iter()
            .map(|spec| json!({ "settings": as_json(spec), "build": stamp(&spec.executable()) }))
            .collect();
        let openings = conditions.openings.file.as_deref().and_then(stamp);
        let settings = json!({
            "engines": engines, "conditions": as_json(conditions), "openings_file": openings, "event": plan.settings,
        });
        let seed = conditions.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let journal =
            Journal::open(&plan.journal, Identity { settings, files: &files }, seed, plan.fresh, observer)?;
        if journal.games.iter().any(|game| game.fixture.players.iter().any(|&player| player >= players.len()))
        {
            return Err(Error::file(&journal.path, "it has games of an engine that is not in the event"));
        }
        let book = Book::load(conditions, plan.openings, journal.seed, all_take_fen, observer)?;
        Ok(Self {
            venue: Venue { plan, stop, book, files, endgames, log, cpus },
            players,
            journal,
            pgn: None,
        })
    }

    /// Opens the journal and the PGN file for writing.
    pub fn begin(&mut self) -> Result<(), Error> {
        let plan = self.venue.plan;
        let Some(path) = plan.pgn else { return self.journal.begin() };
        self.pgn =
            Some(PgnFile::open(path, plan.name, plan.conditions.variant, &self.players, &mut self.journal)?);
        Ok(())
    }

    /// Plays those of the fixtures that are not in the journal, until `each` breaks off or the event is stopped.
    pub fn play(
        &mut self,
        fixtures: impl Iterator<Item = Fixture> + Send,
        observer: Observer,
        mut each: impl FnMut(&Finished, Observer) -> Result<ControlFlow<()>, Error>,
    ) -> Result<(), Error> {
        let Self { venue, players, journal, pgn } = self;
        let played: HashSet<u64> = journal.games.iter().map(|game| game.fixture.number).collect();
        let most = fixtures.size_hint().1.unwrap_or(usize::MAX);
        let fixtures = Mutex::new(fixtures.filter(|fixture| !played.contains(&fixture.number)));
        let next = || fixtures.lock().ok()?.next();
        let over = AtomicBool::new(false);
        // With no room in the channel, a board starts its next game only when its last is being recorded.
        let (sender, results) = mpsc::sync_channel(0);
        std::thread::scope(|scope| {
            let outcome = (|| {
                for number in 0..venue.plan.conditions.concurrency.get().min(most) {
                    let venue = &*venue;
                    let sender = sender.clone();
                    let over = &over;
                    let next = &next;
                    let work =
                        move || Board::new(venue, number, over).run(next, |game| sender.send(game).is_ok());
                    let refused =
                        |error| Error::System { action: "play so many games at once", source: error };
                    std::thread::Builder::new().spawn_scoped(scope, work).map_err(refused)?;
                }
                drop(sender);
                for game in results {
                    let mut game = game?;
                    game.pgn = pgn.as_ref().map(|pgn| pgn.digest(&game, players));
                    // The journal comes first: the PGN file can be mended from it, and not the other way round.
                    journal.add(&game, pgn.is_some())?;
                    pgn.as_mut().map_or(Ok(()), |pgn| pgn.add(&game, players))?;
                    observer(Event::Game(&summary(&game, players)))?;
                    venue.endgames.iter().try_for_each(|endgames| endgames.report_problems(observer))?;
                    if each(&game, observer)?.is_break() {
                        break;
                    }
                }
                Ok(())
            })();
            over.store(true, Ordering::Relaxed);
            outcome
        })
    }
}

/// A path that is not Unicode has no JSON form, but it has a debug form.
fn as_json(settings: &(impl serde::Serialize + std::fmt::Debug)) -> Value {
    serde_json::to_value(settings).unwrap_or_else(|_| format!("{settings:?}").into())
}

pub(crate) fn open_log(path: &Path) -> Result<(File, Instant), Error> {
    const LOG: Kind = Kind::text("a log of engines' lines", |start| {
        start.split_once(' ').is_some_and(|(time, rest)| time.parse::<f64>().is_ok() && rest.contains(") < "))
    });
    Ok((Destination::new(path, LOG).append()?, Instant::now()))
}

pub(crate) fn engine_error(spec: &EngineSpec, unready: Unready) -> Error {
    match unready {
        Unready::Interrupted => Error::Interrupted,
        Unready::Failed(cause) => {
            let is_named =
                |name: &str| cause.to_lowercase().contains(&format!("option `{}`", name.to_lowercase()));
            let option = spec.options.iter().position(|(name, _)| is_named(name));
            let error = Error::Engine { engine: spec.label(), cause };
            match spec.places.get(option.unwrap_or(spec.options.len())) {
                Some(place) => Error::at(place, error),
                None => error,
            }
        }
    }
}

/// Starts each engine once. Returns the players, and whether all of them can be given any position.
fn vet(plan: &Plan, surroundings: &Surroundings, observer: Observer) -> Result<(Vec<Player>, bool), Error> {
    let (mut players, mut all_take_fen) = (Vec::<Player>::new(), true);
    for spec in plan.engines {
        let failed = |unready| engine_error(spec, unready);
        spec.limits.validate().map_err(Unready::Failed).map_err(failed)?;
        let mut engine = driver::start(spec, plan.conditions, surroundings).map_err(failed)?;
        engine.vet().map_err(failed)?;
        let given = spec.name.as_deref().or(engine.name()).map(excerpt).filter(|name| !name.is_empty());
        let given =
            given.unwrap_or_else(|| excerpt(&spec.program.file_stem().unwrap_or_default().to_string_lossy()));
        let mut name = given.clone();
        for copy in 2.. {
            if players.iter().all(|player| player.name != name) {
                break;
            }
            name = format!("{given} ({copy})");
        }
        let warnings = [
            (spec.ponder.unwrap_or(plan.conditions.ponder) && !engine.can_ponder(), "does not ponder"),
            (plan.conditions.hash.is_some() && !engine.sizes_hash(), "has no option for its hash size"),
        ];
        for (_, warning) in warnings.iter().filter(|warning| warning.0) {
            observer(Event::Warning(&format!("{name} {warning}")))?;
        }
        all_take_fen &= engine.takes_fen();
        engine.quit();
        players.push(Player {
            name,
            limits: plan.conditions.limits_of(spec),
            sizes_hash: engine.sizes_hash(),
            options: engine.tunable_options().to_vec(),
        });
    }
    Ok((players, all_take_fen))
}

fn summary(game: &Finished, players: &[Player]) -> GameSummary {
    let [white, black] = game.fixture.players.map(|player| players[player].name.clone());
    GameSummary {
        game: game.fixture.number,
        round: game.fixture.round,
        white,
        black,
        result: game.verdict.result(),
        termination: game.verdict.ending,
        reason: game.verdict.reason.clone(),
        culprit: game.culprit().map(|player| players[player].name.clone()),
        plies: game.sheet.as_ref().map_or(0, |sheet| sheet.notes.len()),
    }
}

/// One of the places at which games are played at once. It keeps its last two engines running.
struct Board<'a> {
    venue: &'a Venue<'a>,
    surroundings: Surroundings<'a>,
    idle: Vec<(usize, Box<dyn Driver + 'a>)>,
}

impl<'a> Board<'a> {
    fn new(venue: &'a Venue<'a>, number: usize, over: &'a AtomicBool) -> Self {
        let (log, cpus) = (venue.log.as_ref(), venue.cpus.get(number));
        Self {
            venue,
            surroundings: Surroundings { interrupts: vec![venue.stop, over], log, cpus },
            idle: Vec::new(),
        }
    }

    fn run(mut self, next: impl Fn() -> Option<Fixture>, report: impl Fn(Result<Finished, Error>) -> bool) {
        while let Some(fixture) = next().filter(|_| !self.surroundings.interrupted()) {
            let game = self.play(fixture);
            if matches!(game, Err(Error::Interrupted)) || !report(game) {
                break;
            }
        }
        self.idle.iter_mut().for_each(|(_, engine)| engine.quit());
    }

    fn play(&mut self, fixture: Fixture) -> Result<Finished, Error> {
        let plan = self.venue.plan;
        self.idle
            .extract_if(.., |idle| !fixture.players.contains(&idle.0))
            .for_each(|mut idle| idle.1.quit());
        let started = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        let mut sheet =
            Scoresheet { started, game: self.venue.book.opening(fixture.opening), notes: Vec::new() };

        let mut engines = Vec::new();
        for color in Color::ALL {
            let player = fixture.players[color.index()];
            let is_running = self.idle.iter().any(|idle| idle.0 == player);
            if let Some(path) = self.venue.files.replaced(player).filter(|_| !is_running) {
                return Err(Error::file(
                    path,
                    "it has been replaced, so the engine would not be the one that began",
                ));
            }
            match self.ready(player, &fixture, &sheet) {
                Ok(engine) => engines.push(engine),
                Err(Unready::Failed(cause)) if plan.is_tournament => {
                    let verdict =
                        Verdict::forfeit(color, Ending::Walkover, format!("does not start: {cause}"));
                    return Ok(Finished { fixture, verdict, sheet: Some(sheet), pgn: None });
                }
                Err(unready) => return Err(engine_error(&plan.engines[player], unready)),
            }
        }
        let [white, black] = &mut engines[..] else { unreachable!("there are two colours") };
        let limits = fixture.players.map(|player| plan.conditions.limits_of(&plan.engines[player]));
        let endgames = self.venue.endgames.as_ref();
        let verdict =
            referee::play(&mut sheet, [&mut **white, &mut **black], limits, plan.conditions, endgames);
        let verdict = verdict.ok_or(Error::Interrupted)?;

        for (color, mut engine) in Color::ALL.into_iter().zip(engines) {
            // An engine at fault is in no known state, so it is killed and starts afresh.
            if verdict.culprit != Some(color) {
                match engine.end_game(&verdict) {
                    true => self.idle.push((fixture.players[color.index()], engine)),
                    false => engine.quit(),
                }
            }
        }
        Ok(Finished { fixture, verdict, sheet: Some(sheet), pgn: None })
    }

    /// The player's engine, ready for the game. One that has died since its last game is replaced.
    fn ready(
        &mut self,
        player: usize,
        fixture: &Fixture,
        sheet: &Scoresheet,
    ) -> Result<Box<dyn Driver + 'a>, Unready> {
        let plan = self.venue.plan;
        let prepare = |mut engine: Box<dyn Driver + 'a>| -> Result<_, Unready> {
            if let Some(options) = plan.options_for_game {
                engine.change_options(&options(fixture, player))?;
            }
            engine.new_game(&sheet.game)?;
            Ok(engine)
        };
        match self.idle.extract_if(.., |idle| idle.0 == player).next().map(|idle| prepare(idle.1)) {
            Some(Ok(engine)) => Ok(engine),
            _ => prepare(driver::start(&plan.engines[player], plan.conditions, &self.surroundings)?),
        }
    }
}
