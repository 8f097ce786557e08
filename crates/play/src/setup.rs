//! What is settled before a game begins.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ferz_chess::Color;
use ferz_formats::pgn;
use ferz_player::Strength;
use ferz_store::{Ending, MoveRecord, Record, Source, Store};
use ferz_variants::{FenError, Game, Odds, Position, Variant};

use crate::TimeControl;

const DEFAULT_LEVEL: u32 = 1200;
/// An adaptive level is a multiple of this.
const LEVEL_STEP: u32 = 10;
/// The starts of Chess960.
const SHUFFLES: u32 = 960;
const LONGEST_NAME: usize = 60;
/// The setting that says that the colours were drawn by lot.
const BY_LOT: &str = "colour_by_lot";

/// Why a game cannot begin.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum Error {
    #[error(transparent)]
    Store(#[from] ferz_store::Error),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("game {0} was played under a GUI, and cannot be resumed")]
    NotResumable(ferz_store::GameId),
    #[error("there is nothing left to play. {0}")]
    AlreadyOver(Ending),
    #[error("the game has a null move, so it cannot be played on")]
    NullMove,
    #[error("the start is a position of {0}, but the variant is {1}")]
    OtherVariant(Variant, Variant),
    #[error("odds are given in chess, from a start of their own")]
    Odds,
    #[error("the colour is white, black, random, or both for two people")]
    Seat,
    #[error("a thread cannot be started: {0}")]
    Thread(std::io::Error),
}

/// Which pieces the people play. As text, `white`, `black`, `random` or `both`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// White, against Ferz.
    #[default]
    White,
    /// Black, against Ferz.
    Black,
    /// Either, by lot.
    Random,
    /// Two people play each other.
    Both,
}

impl Seat {
    /// The seat of a person to whom Ferz gives these odds.
    pub fn taking(odds: Odds) -> Self {
        odds.giver().pick(Self::Black, Self::White)
    }

    /// What a person is called who has given no name.
    fn unnamed(self, side: Color) -> &'static str {
        if self == Self::Both { side.pick("White", "Black") } else { "You" }
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "white" | "w" => Ok(Self::White),
            "black" | "b" => Ok(Self::Black),
            "random" => Ok(Self::Random),
            "both" => Ok(Self::Both),
            _ => Err(Error::Seat),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Random => "random",
            Self::Both => "both",
        })
    }
}

/// The terms of a game. The default is White against level 1200, with no clock, coach or evaluation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub variant: Variant,
    /// A position, and any moves already played from it. With none, it is the variant's start: in Chess960, by lot.
    pub start: Option<Game>,
    /// The odds, which the side named by [`Odds::giver`] gives, whoever sits there.
    pub odds: Option<Odds>,
    /// Which pieces the people play.
    pub seat: Seat,
    /// The person's name; with two people, White's.
    pub name: Option<String>,
    /// With two people, Black's name.
    pub second_name: Option<String>,
    /// How well Ferz plays.
    pub strength: Strength,
    /// Whether the level follows the person's [rating](ferz_store::Store::own_rating), which the result then moves.
    /// Until they have one, `strength` is the first guess.
    pub adaptive: bool,
    /// Whether Ferz resigns a lost game of chess, and offers a draw in a level ending, as a person would.
    pub resigns: bool,
    /// The centipawns by which Ferz would rather avoid a draw; negative to seek one.
    pub contempt: i32,
    /// Makes the lots, and the moves of every level but full strength, repeat.
    pub seed: Option<u64>,
    /// The clocks, if any. They start after the first move.
    pub time_control: Option<TimeControl>,
    /// How long Ferz thinks at full strength when there is no clock.
    pub move_time: Duration,
    /// Whether Ferz, at full strength, thinks on the person's time.
    pub ponder: bool,
    /// Whether Ferz takes a believable time over each move, or answers as soon as it can.
    pub paced: bool,
    /// Whether the coach warns of blunders.
    pub coach: bool,
    /// Whether the evaluation is shown.
    pub show_evaluation: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            variant: Variant::Chess,
            start: None,
            odds: None,
            seat: Seat::White,
            name: None,
            second_name: None,
            strength: Strength::Elo(DEFAULT_LEVEL),
            adaptive: false,
            resigns: false,
            contempt: 0,
            seed: None,
            time_control: None,
            move_time: Duration::from_secs(2),
            ponder: false,
            paced: true,
            coach: false,
            show_evaluation: false,
        }
    }
}

impl Setup {
    /// Starts from a FEN of the present variant. Rights that the board or the variant contradicts are dropped.
    pub fn start_from_fen(&mut self, fen: &str) -> Result<(), Error> {
        self.start = Some(Game::new(Position::from_fen_leniently(self.variant, fen)?));
        Ok(())
    }

    /// Starts from the end of a game's main line, in that game's variant.
    pub fn start_from_pgn(&mut self, game: &pgn::AnyGame) -> Result<(), Error> {
        self.start = Some(game.replay().ok_or(Error::NullMove)?);
        if game.variant() != Variant::Chess && self.variant == Variant::Chess {
            self.variant = game.variant();
        }
        Ok(())
    }

    /// The game that these terms begin with; in Chess960, by a lot from 0 to 959.
    pub fn first_game(&self, lot: u32) -> Result<Game, Error> {
        let start = match (self.odds, self.variant) {
            (Some(odds), Variant::Chess) if self.start.is_none() => odds.start().into(),
            (Some(_), _) => return Err(Error::Odds),
            (_, Variant::Chess960) => ferz_chess::Position::chess960(lot).unwrap_or_default().into(),
            (_, variant) => variant.start(),
        };
        let game = self.start.clone().unwrap_or_else(|| Game::new(start));
        if game.start().variant() != start.variant() {
            return Err(Error::OtherVariant(game.start().variant(), self.variant));
        }
        game.outcome().map_or(Ok(game), |outcome| Err(Error::AlreadyOver(outcome.into())))
    }

    /// The side that Ferz plays, once the lots are drawn.
    pub(crate) fn engine(&self) -> Option<Color> {
        match self.seat {
            Seat::White | Seat::Random => Some(Color::Black),
            Seat::Black => Some(Color::White),
            Seat::Both => None,
        }
    }

    /// Sets an adaptive level to the person's rating.
    pub(crate) fn adapt(&mut self, store: Option<&Store>) -> Result<(), Error> {
        if self.adaptive {
            let guess = if let Strength::Elo(elo) = self.strength { elo } else { DEFAULT_LEVEL };
            let rating = store.map(Store::own_rating).transpose()?.flatten().map_or(guess, |own| own.rating);
            let (weakest, strongest) = Strength::ELO_RANGE.into_inner();
            self.strength =
                Strength::Elo((rating.clamp(weakest, strongest) + LEVEL_STEP / 2) / LEVEL_STEP * LEVEL_STEP);
        }
        Ok(())
    }

    /// Draws the lots, and moves the start into a new record.
    pub(crate) fn begin(&mut self) -> Result<Record, Error> {
        let mut lots = fastrand::Rng::with_seed(*self.seed.get_or_insert_with(|| fastrand::u64(..)));
        let is_by_lot = self.seat == Seat::Random;
        if is_by_lot {
            self.seat = if lots.bool() { Seat::White } else { Seat::Black };
        }
        let game = self.first_game(lots.u32(..SHUFFLES))?;
        self.start = None;
        let mut record = Record::new(Source::Play, *game.start());
        record.chess960 |= self.variant == Variant::Chess960;
        record.moves = game.moves().iter().map(|&mv| MoveRecord::new(mv)).collect();
        record.clocks = self.time_control.map(|control| [control.base; 2]);
        [record.white, record.black] = Color::ALL.map(|side| self.name_of(side));
        record.settings.insert("engine".into(), ferz_search::NAME.into());
        record.settings.extend(is_by_lot.then(|| (BY_LOT.into(), true.to_string())));
        if self.variant.is_chess() {
            record
                .settings
                .insert("network".into(), format!("{:08x}", ferz_nn::Network::embedded().checksum()));
        }
        Ok(record)
    }

    fn name_of(&self, side: Color) -> String {
        let name = match self.engine() {
            Some(engine) if engine == side => {
                return match self.strength {
                    Strength::Full => "Ferz".into(),
                    level => format!("Ferz {level}"),
                };
            }
            Some(_) => &self.name,
            None => side.pick(&self.name, &self.second_name),
        };
        let unnamed = self.seat.unnamed(side);
        let name = name.as_deref().map(str::trim).filter(|name| !name.is_empty()).unwrap_or(unnamed);
        name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect()
    }

    /// The terms as the store keeps them.
    pub(crate) fn settings(&self) -> impl Iterator<Item = (String, String)> {
        [
            ("colour", self.seat.to_string()),
            ("level", self.strength.to_string()),
            ("adaptive", self.adaptive.to_string()),
            ("resigns", self.resigns.to_string()),
            ("contempt", self.contempt.to_string()),
            ("seed", self.seed.unwrap_or(0).to_string()),
            ("time_control", self.time_control.map_or("-".into(), |control| control.to_string())),
            ("move_time", self.move_time.as_millis().to_string()),
            ("ponder", self.ponder.to_string()),
            ("paced", self.paced.to_string()),
            ("coach", self.coach.to_string()),
            ("evaluation", self.show_evaluation.to_string()),
        ]
        .into_iter()
        .map(|(name, value)| (name.into(), value))
    }

    /// The terms for playing a game again: its variant, level and clock, and its start if that was given. Lots are
    /// drawn anew.
    pub fn rematch(record: &Record) -> Self {
        let mut setup = Self { seed: None, ..Self::of(record) };
        if record.settings.contains_key(BY_LOT) {
            setup.seat = Seat::Random;
        }
        let mut start = Game::new(record.start);
        // Only the moves that were played here have taken time.
        let mut given = record.moves.iter().take_while(|played| played.elapsed.is_none());
        let _ = given.try_for_each(|played| start.play(played.mv));
        let is_usual = |lot| setup.first_game(lot).is_ok_and(|usual| usual == start);
        let lots = if setup.variant == Variant::Chess960 { SHUFFLES } else { 1 };
        if !(0..lots).any(is_usual) {
            (setup.start, setup.odds) = (Some(start), None);
        }
        setup
    }

    /// The terms of a stored game. What it does not say is as in the default.
    pub(crate) fn of(record: &Record) -> Self {
        fn get<T: FromStr>(settings: &BTreeMap<String, String>, name: &str) -> Option<T> {
            settings.get(name)?.parse().ok()
        }
        let (settings, usual) = (&record.settings, Self::default());
        let seat = get(settings, "colour").unwrap_or(usual.seat);
        let name = |side: Color| {
            Some(side.pick(&record.white, &record.black).clone()).filter(|name| name != seat.unnamed(side))
        };
        Self {
            variant: record.variant(),
            start: None,
            odds: record.start.as_chess().and_then(Odds::of),
            seat,
            name: name(if seat == Seat::Black { Color::Black } else { Color::White }),
            second_name: name(Color::Black).filter(|_| seat == Seat::Both),
            strength: get(settings, "level").unwrap_or(usual.strength),
            adaptive: get(settings, "adaptive").unwrap_or(usual.adaptive),
            resigns: get(settings, "resigns").unwrap_or(usual.resigns),
            contempt: get(settings, "contempt").unwrap_or(usual.contempt),
            seed: get(settings, "seed"),
            time_control: get(settings, "time_control"),
            move_time: get(settings, "move_time").map_or(usual.move_time, Duration::from_millis),
            ponder: get(settings, "ponder").unwrap_or(usual.ponder),
            paced: get(settings, "paced").unwrap_or(usual.paced),
            coach: get(settings, "coach").unwrap_or(usual.coach),
            show_evaluation: get(settings, "evaluation").unwrap_or(usual.show_evaluation),
        }
    }
}
