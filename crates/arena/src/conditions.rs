//! The settings that matches and tournaments share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ferz_variants::{Odds, Variant};
use serde::{Serialize, Serializer};

use crate::{Adjudication, EngineSpec, Limits, TimeControl};

/// How the games of an event are played.
///
/// The fields that are serialised are those that must stay the same for the event to resume.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Conditions {
    /// The game that is played.
    #[serde(serialize_with = "variant_name")]
    pub variant: Variant,
    /// In a match of chess, the odds that the first engine gives in every game.
    #[serde(serialize_with = "odds_name", skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
    /// The limits of engines with none of their own; `10+0.1` if there are none here either.
    pub limits: Limits,
    /// How late a move may be. By default none on a clock, and 250 ms with a time for each move.
    pub margin: Option<Duration>,
    /// Whether engines think on the opponent's time.
    pub ponder: bool,
    /// Whether engines that have the option may use their own opening books.
    pub books: bool,
    /// Megabytes of hash table, for engines that have the option.
    pub hash: Option<u32>,
    /// Search threads, for engines that have the option.
    pub threads: Option<u32>,
    /// Where games start.
    pub openings: Openings,
    /// When games are ended early.
    pub adjudication: Adjudication,
    /// Makes openings and pairings repeat.
    pub seed: Option<u64>,
    /// How long an engine may take to start, or to answer anything but a search.
    #[serde(skip)]
    pub timeout: Duration,
    /// How long a move may take if only depth or nodes limit it.
    #[serde(skip)]
    pub move_timeout: Duration,
    /// Games played at once.
    #[serde(skip)]
    pub concurrency: NonZeroUsize,
    /// Whether each of those games has processors of its own.
    #[serde(skip)]
    pub pin: bool,
    /// A file to which every line to and from the engines is added.
    #[serde(skip)]
    pub log: Option<PathBuf>,
}

/// The source of the openings. Without a file they are random, and level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Openings {
    /// Positions as EPD or FEN, games as PGN, or a Polyglot book, whose name ends in `.bin`.
    pub file: Option<PathBuf>,
    /// The most plies in an opening: by default all of a game, 16 from a book, and 8 at random.
    pub plies: Option<u16>,
    /// Whether to take a file's positions or games in random order.
    pub shuffle: bool,
}

fn variant_name<S: Serializer>(variant: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    variant.name().serialize(serializer)
}

fn odds_name<S: Serializer>(odds: &Option<Odds>, serializer: S) -> Result<S::Ok, S::Error> {
    odds.map(Odds::name).serialize(serializer)
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            variant: Variant::Chess,
            odds: None,
            limits: Limits::default(),
            margin: None,
            ponder: false,
            books: false,
            hash: None,
            threads: None,
            openings: Openings::default(),
            adjudication: Adjudication::default(),
            seed: None,
            timeout: Duration::from_secs(15),
            move_timeout: Duration::from_secs(300),
            concurrency: NonZeroUsize::MIN,
            pin: false,
            log: None,
        }
    }
}

/// An engine told to use exactly so much time needs a little more to answer.
const MOVETIME_MARGIN: Duration = Duration::from_millis(250);

impl Conditions {
    pub(crate) fn limits_of(&self, engine: &EngineSpec) -> Limits {
        engine.limits.or(self.limits).or(Limits::USUAL)
    }

    pub(crate) fn margin_for(&self, limits: &Limits) -> Duration {
        self.margin.unwrap_or(if limits.movetime.is_some() { MOVETIME_MARGIN } else { Duration::ZERO })
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        if [self.timeout, self.move_timeout, self.margin.unwrap_or_default()]
            .iter()
            .any(|&time| time > TimeControl::LONGEST)
        {
            return Err("a timeout or margin is longer than a year".into());
        }
        if self.odds.is_some() && (self.variant != Variant::Chess || self.openings.file.is_some()) {
            return Err(
                "odds are given in chess, from a start of their own: name no variant and no openings".into(),
            );
        } else if self.adjudication.syzygy.is_some() && !self.variant.is_chess() {
            return Err(format!("Syzygy tables are for chess and Chess960, not {}", self.variant));
        } else if self.adjudication.bare_king && self.variant != Variant::Chaturanga {
            return Err("a bare king is adjudicated only in chaturanga".into());
        }
        self.limits.validate()
    }
}
