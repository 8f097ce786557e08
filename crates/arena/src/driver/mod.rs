//! Engines as the referee sees them, whichever protocol they speak.

mod uci;
mod xboard;

use std::time::{Duration, Instant};

use ferz_chess::Color;
use ferz_protocol::{OptionKind, OptionSpec};
use ferz_variants::{Game, Position};
pub(crate) use uci::Uci;
pub(crate) use xboard::Xboard;

use crate::limits::{Clock, seconds};
use crate::process::{Process, Silence, Surroundings};
use crate::record::{Note, Verdict};
use crate::{Conditions, EngineSpec, Protocol, Variant};

/// What a line from a searching engine means for the game.
pub(crate) enum Heard {
    /// A move, and when it arrived.
    Move(String, Instant),
    Resignation,
    /// A claim that the game is over, with its winner and its words.
    Claim(Option<Color>, String),
    /// The engine will not do as it was told. The text says how: `refuses a legal move`.
    Refusal(String),
    Chatter,
}

/// Why an engine is not ready to play.
#[derive(Clone, Debug)]
pub(crate) enum Unready {
    Interrupted,
    Failed(String),
}

impl Unready {
    pub fn waiting_for(answer: &str, timeout: Duration, silence: Silence) -> Self {
        match silence {
            Silence::Interrupted => Self::Interrupted,
            Silence::Timeout => Self::Failed(format!("no `{answer}` within {} s", seconds(timeout))),
            Silence::Exited(how) => Self::Failed(format!("it ended before `{answer}` ({how})")),
        }
    }
}

pub(crate) trait Driver {
    /// The name that the engine gave.
    fn name(&self) -> Option<&str>;

    /// Whether it can be given any position, with its castling rights and en passant square.
    fn takes_fen(&self) -> bool {
        true
    }

    /// Whether the size of its hash table can be set.
    fn sizes_hash(&self) -> bool;

    /// Whether it can be told to ponder.
    fn can_ponder(&self) -> bool {
        true
    }

    /// Tries, once before an event, what the engine's declarations leave in doubt.
    fn vet(&mut self) -> Result<(), Unready> {
        Ok(())
    }

    /// The options that can be changed between games.
    fn tunable_options(&self) -> &[OptionSpec] {
        &[]
    }

    fn change_options(&mut self, _options: &[(String, String)]) -> Result<(), Unready> {
        Err(Unready::Failed("only a UCI engine can be tuned".into()))
    }

    fn new_game(&mut self, game: &Game) -> Result<(), Unready>;

    /// Sets the engine thinking, and says when its clock started. Clocks are White's and Black's.
    fn search(&mut self, game: &Game, clocks: &[Clock; 2]) -> Result<Instant, Silence>;

    fn listen(&mut self, deadline: Instant) -> Result<Heard, Silence>;

    /// The score and depth of the latest search.
    fn note(&self) -> Note;

    /// Asks for a sign of life during a search, if the protocol has a way.
    fn probe(&mut self) -> bool {
        false
    }

    /// Tells the engine to move now.
    fn hurry(&mut self);

    /// Its move has been played, and the game goes on.
    fn moved(&mut self, game: &Game, clocks: &[Clock; 2]);

    /// Returns whether the process can play another game.
    fn end_game(&mut self, verdict: &Verdict) -> bool;

    fn quit(&mut self);
}

/// Starts an engine and sets it up for an event.
pub(crate) fn start<'a>(
    spec: &'a EngineSpec,
    conditions: &'a Conditions,
    surroundings: &Surroundings<'a>,
) -> Result<Box<dyn Driver + 'a>, Unready> {
    let process = launch(spec, surroundings)?;
    Ok(match spec.protocol {
        Protocol::Uci => Box::new(Uci::start(process, spec, conditions)?),
        Protocol::Xboard => Box::new(Xboard::start(process, spec, conditions)?),
    })
}

pub(crate) fn launch<'a>(spec: &EngineSpec, surroundings: &Surroundings<'a>) -> Result<Process<'a>, Unready> {
    Process::start(spec, surroundings)
        .map_err(|error| Unready::Failed(format!("it cannot be started: {error}")))
}

/// Far more than any real engine declares, and few enough that a flood of them is harmless.
const MOST_OPTIONS: usize = 4096;

/// An option's declared name and its value in the form that the engine expects, with `truth` for off and on.
fn checked_option(
    declared: &[OptionSpec],
    (name, value): (&str, &str),
    truth: [&str; 2],
) -> Result<(String, Option<String>), Unready> {
    let Some(option) = declared.iter().find(|option| option.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<_> = declared.iter().map(|option| option.name.as_str()).collect();
        let offered = if names.is_empty() { "none".into() } else { names.join(", ") };
        return Err(Unready::Failed(format!("it has no option `{name}`; it has {offered}")));
    };
    let wrong =
        |expected: &str| Unready::Failed(format!("option `{}` takes {expected}, not `{value}`", option.name));
    let value = match &option.kind {
        OptionKind::Button | OptionKind::Save | OptionKind::Reset => None,
        OptionKind::Check { .. } => match value.trim().to_ascii_lowercase().as_str() {
            "false" | "0" => Some(truth[0].into()),
            "true" | "1" => Some(truth[1].into()),
            _ => return Err(wrong("`true` or `false`")),
        },
        OptionKind::Spin { min, max, .. } | OptionKind::Slider { min, max, .. } => {
            let number = value.trim().parse::<i64>().ok().filter(|number| (*min..=*max).contains(number));
            Some(number.ok_or_else(|| wrong(&format!("a whole number from {min} to {max}")))?.to_string())
        }
        OptionKind::Combo { choices, .. } => {
            let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value.trim()));
            Some(choice.ok_or_else(|| wrong(&format!("one of {}", choices.join(", "))))?.clone())
        }
        _ => Some(value.into()),
    };
    Ok((option.name.clone(), value))
}

/// In Chess960 castling rights name their files, which every engine that plays it reads.
fn fen(position: &Position, variant: Variant) -> String {
    match position.as_chess() {
        Some(position) if variant == Variant::Chess960 => position.fen().shredder().to_string(),
        _ => position.to_string(),
    }
}

/// Giveaway is antichess with castling, so it serves if the engine is given a position without the rights.
fn is_giveaway(name: &str) -> bool {
    name.eq_ignore_ascii_case("giveaway")
}

/// What an engine calls a variant: our own name if it has that, or else any other that means the same.
fn name_among(declared: &[String], variant: Variant) -> Option<&String> {
    let mut names = declared
        .iter()
        .filter(|name| name.parse() == Ok(variant) || variant == Variant::Antichess && is_giveaway(name));
    names.clone().find(|name| *name == variant.name()).or(names.next())
}

/// Whether this is the usual start, counters and all.
pub(crate) fn is_usual_start(position: &Position) -> bool {
    position.repeats(&Position::START) && position.halfmove_clock() == 0 && position.fullmove_number() == 1
}
