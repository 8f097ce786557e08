//! Tests of an engine's protocol, races included.

mod outcome;
mod uci;
mod xboard;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use ferz_chess::{Move, Position};

pub use self::outcome::{Check, CheckOutcome, CheckTotals};
use crate::arena::{engine_error, open_log};
use crate::driver::{Unready, launch};
use crate::error::excerpt;
use crate::event::Observer;
use crate::limits::seconds;
use crate::process::{Process, Silence, Surroundings};
use crate::{Conditions, EngineSpec, Error, Event, Protocol};

/// Why a test did not pass.
enum Miss {
    Failed(String),
    Skipped(&'static str),
    Interrupted,
}

impl From<Unready> for Miss {
    fn from(unready: Unready) -> Self {
        match unready {
            Unready::Interrupted => Self::Interrupted,
            Unready::Failed(cause) => Self::Failed(cause),
        }
    }
}

type Trial<T = ()> = Result<T, Miss>;

/// The longest wait for an answer that should come at once. It is long, so that a busy machine fails no engine.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long an engine is watched for output that it must not send.
const WATCH: Duration = Duration::from_millis(300);
/// How many times a race is run.
const RACES: usize = 30;
/// White mates with `a1a8`, so a search has nothing left to do.
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

/// Tests an engine's protocol, with a new process for each test. Of the conditions, the timeout, hash, threads and
/// log apply.
pub fn check(
    engine: &EngineSpec,
    conditions: &Conditions,
    stop: &AtomicBool,
    mut observer: impl FnMut(Event) -> std::io::Result<()>,
) -> Result<CheckTotals, Error> {
    let observer: Observer = &mut |event| observer(event).map_err(Error::Observer);
    conditions.validate().map_err(Error::Settings)?;
    let log = conditions.log.as_deref().map(open_log).transpose()?;
    let surroundings = Surroundings { interrupts: vec![stop], log: log.as_ref(), cpus: None };
    let Conditions { timeout, hash, threads, .. } = *conditions;
    let conditions = Conditions { timeout, hash, threads, ..Conditions::default() };
    let names: Vec<_> = match engine.protocol {
        Protocol::Uci => uci::TESTS.iter().map(|test| test.0).collect(),
        Protocol::Xboard => xboard::TESTS.iter().map(|test| test.0).collect(),
    };
    let mut totals = CheckTotals::default();
    for (number, check) in names.into_iter().enumerate() {
        let process = launch(engine, &surroundings).map_err(|unready| engine_error(engine, unready))?;
        let trial = match engine.protocol {
            Protocol::Uci => uci::run(number, process, engine, &conditions),
            Protocol::Xboard => xboard::run(number, process, engine, &conditions),
        };
        let (outcome, detail, count) = match trial {
            Ok(()) => (CheckOutcome::Passed, None, &mut totals.passed),
            Err(Miss::Failed(cause)) => (CheckOutcome::Failed, Some(cause), &mut totals.failed),
            Err(Miss::Skipped(cause)) => (CheckOutcome::Skipped, Some(cause.into()), &mut totals.skipped),
            Err(Miss::Interrupted) => return Err(Error::Interrupted),
        };
        *count += 1;
        observer(Event::Check(&Check { check, outcome, detail }))?;
        // All the others need the first, the handshake.
        if totals.passed == 0 {
            break;
        }
    }
    Ok(totals)
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Trial {
    if holds { Ok(()) } else { Err(Miss::Failed(otherwise())) }
}

fn offered(is_offered: bool, otherwise: &'static str) -> Trial {
    if is_offered { Ok(()) } else { Err(Miss::Skipped(otherwise)) }
}

/// The position after moves from a FEN, or from the start.
fn position(fen: Option<&str>, moves: &str) -> Position {
    let start = fen.map_or(Position::START, |fen| fen.parse().expect("the tests' positions are valid"));
    let play = |position: Position, text| {
        position.after(position.parse_uci(text).expect("the tests' moves are legal"))
    };
    moves.split_whitespace().fold(start, play)
}

fn legal(mv: Option<Move>, text: &str, position: &Position) -> Trial<Move> {
    mv.ok_or_else(|| Miss::Failed(format!("`{}` is not a legal move in {position}", excerpt(text))))
}

/// Reads until `pick` gives something, which is `wanted`.
fn wait_for<T>(
    process: &mut Process,
    wanted: &str,
    mut pick: impl FnMut(&str) -> Trial<Option<T>>,
) -> Trial<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let (line, _) =
            process.read(deadline).map_err(|silence| Unready::waiting_for(wanted, PATIENCE, silence))?;
        if let Some(found) = pick(&line)? {
            return Ok(found);
        }
    }
}

/// Fails if a move comes within [`WATCH`].
fn no_move(process: &mut Process, when: &str, is_move: impl Fn(&str) -> bool) -> Trial {
    let deadline = Instant::now() + WATCH;
    loop {
        match process.read(deadline) {
            Ok((line, _)) => require(!is_move(&line), || format!("it sent `{}` {when}", excerpt(&line)))?,
            Err(Silence::Timeout) => return Ok(()),
            Err(Silence::Exited(how)) => return Err(Miss::Failed(format!("it ended ({how})"))),
            Err(Silence::Interrupted) => return Err(Miss::Interrupted),
        }
    }
}

/// Fails if `work` takes longer than `allowed`.
fn in_time<T>(allowed: Duration, work: impl FnOnce() -> Trial<T>) -> Trial<T> {
    let start = Instant::now();
    let (result, time) = (work()?, start.elapsed());
    require(time <= allowed, || format!("it took {} s of {} s", seconds(time), seconds(allowed)))?;
    Ok(result)
}

fn quits(process: &mut Process) -> Trial {
    process.send(&["quit"]);
    // Its output is read meanwhile, so that a full pipe is not what keeps it.
    let deadline = Instant::now() + PATIENCE;
    loop {
        match process.read(deadline) {
            Ok(_) => {}
            Err(Silence::Interrupted) => return Err(Miss::Interrupted),
            Err(_) => {
                return require(process.wait_for_exit(WATCH).is_some(), || "it is still running".into());
            }
        }
    }
}
