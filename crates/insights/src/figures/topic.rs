//! What a figure is about, and so which games are behind it.

use std::fmt;

use ferz_chess::Color;
use ferz_locale::{Message, message};
use ferz_review::keeping::{self, CLOCK_RANGES};
use ferz_review::{Phase, Tactic};

use crate::Speed;
use crate::facts::{Moves, Slip};
use crate::survey::Played;

pub(super) const PHASES: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];
/// The first ranges of the time left, which end at 30 seconds.
const SHORT_RANGES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic<'a> {
    All,
    Colour(Color),
    Speed(Speed),
    Opening(Color, &'a str),
    Phase(Phase),
    Clock(usize),
    TimeTrouble,
    Allowed(Tactic),
    Missed(Tactic),
    Won,
    Unconverted,
    Lost,
    Saved,
    /// A part of the trend, by its number.
    Period(usize),
}

fn side_name(side: Color) -> &'static str {
    side.pick("white", "black")
}

fn phase_name(phase: Phase) -> &'static str {
    ["opening", "middlegame", "endgame"][phase as usize]
}

/// `Sicilian Defense` for any of its variations.
fn family(game: &Played) -> Option<&str> {
    game.summary.opening.as_deref()?.split([':', ',']).next().map(str::trim).filter(|name| !name.is_empty())
}

impl<'a> Topic<'a> {
    /// Every topic that a game is behind, each once. The periods depend on the other games, and are left out.
    pub fn all_of(game: &'a Played) -> Vec<Self> {
        let (facts, mut topics) = (&game.facts, vec![Self::All, Self::Colour(game.side)]);
        topics.extend(facts.speed.map(Self::Speed));
        topics.extend(family(game).map(|family| Self::Opening(game.side, family)));
        let stretches = PHASES.map(Self::Phase).into_iter().chain((0..CLOCK_RANGES).map(Self::Clock));
        topics.extend(stretches.chain([Self::TimeTrouble]).filter(|topic| topic.moves(game).0 > 0));
        for slip in &facts.slips {
            let topic = slip.tactic.map(if slip.missed { Self::Missed } else { Self::Allowed });
            topics.extend(topic.filter(|topic| !topics.contains(topic)));
        }
        if let Some(score) = game.score {
            topics.extend(facts.won.map(|_| Self::Won));
            topics.extend(facts.won.filter(|_| score < 1.0).map(|_| Self::Unconverted));
            topics.extend(facts.lost.map(|_| Self::Lost));
            topics.extend(facts.lost.filter(|_| score > 0.0).map(|_| Self::Saved));
        }
        topics
    }

    /// The player's moves in a game that it is about.
    pub fn moves(self, game: &Played) -> Moves {
        let sum = |parts: &[Moves]| {
            parts.iter().fold(Moves(0, 0), |sum, part| Moves(sum.0 + part.0, sum.1 + part.1))
        };
        match self {
            Self::Phase(phase) => game.facts.phases[phase as usize],
            Self::Clock(range) => game.facts.clock[range],
            Self::TimeTrouble => sum(&game.facts.clock[..SHORT_RANGES]),
            _ => sum(&game.facts.phases),
        }
    }

    /// The player's errors in a game that it is about.
    pub fn slips(self, game: &Played) -> impl Iterator<Item = &Slip> {
        game.facts.slips.iter().filter(move |slip| match self {
            Self::Phase(phase) => slip.phase == phase,
            Self::Clock(range) => slip.clock == Some(range),
            Self::TimeTrouble => slip.clock.is_some_and(|range| range < SHORT_RANGES),
            Self::Allowed(tactic) => slip.tactic == Some(tactic) && !slip.missed,
            Self::Missed(tactic) => slip.tactic == Some(tactic) && slip.missed,
            _ => true,
        })
    }

    /// The move at which to open a game that is behind it.
    pub fn ply(self, game: &Played) -> Option<u32> {
        match self {
            Self::Won | Self::Unconverted => game.facts.won,
            Self::Lost | Self::Saved => game.facts.lost,
            Self::All | Self::Colour(_) | Self::Speed(_) | Self::Opening(..) | Self::Period(_) => None,
            _ => self.slips(game).next().map(|slip| slip.ply),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::All => message!("insights-all"),
            Self::Colour(side) => message!("insights-as", side = side_name(side)),
            Self::Speed(speed) => message!("insights-speed", speed = speed.name()),
            Self::Opening(side, name) => {
                message!("report-opening-as", opening = name, side = side_name(side))
            }
            Self::Phase(phase) => message!("review-phase", phase = phase_name(phase)),
            Self::Clock(range) => message!("report-time-left", range = range),
            Self::TimeTrouble => message!("insights-time-trouble"),
            Self::Allowed(tactic) => message!("insights-allowed-title", tactic = tactic_title(tactic)),
            Self::Missed(tactic) => message!("insights-missed-title", tactic = tactic_title(tactic)),
            Self::Won => message!("insights-won"),
            Self::Unconverted => message!("insights-unconverted"),
            Self::Lost => message!("insights-lost"),
            Self::Saved => message!("insights-saved"),
            Self::Period(number) => message!("insights-period", number = number + 1),
        }
    }
}

pub(super) fn tactic_title(tactic: Tactic) -> Message {
    message!("report-tactic", tactic = keeping::key(tactic))
}

/// Its name in an address and on the command line.
impl fmt::Display for Topic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::All => f.write_str("all"),
            Self::Colour(side) => write!(f, "colour:{}", side_name(side)),
            Self::Speed(speed) => write!(f, "speed:{}", speed.name()),
            Self::Opening(side, name) => write!(f, "opening:{}:{name}", side_name(side)),
            Self::Phase(phase) => write!(f, "phase:{}", phase_name(phase)),
            Self::Clock(range) => write!(f, "clock:{range}"),
            Self::TimeTrouble => f.write_str("clock:short"),
            Self::Allowed(tactic) => write!(f, "allowed:{}", keeping::key(tactic)),
            Self::Missed(tactic) => write!(f, "missed:{}", keeping::key(tactic)),
            Self::Won => f.write_str("won"),
            Self::Unconverted => f.write_str("unconverted"),
            Self::Lost => f.write_str("lost"),
            Self::Saved => f.write_str("saved"),
            Self::Period(number) => write!(f, "period:{}", number + 1),
        }
    }
}
