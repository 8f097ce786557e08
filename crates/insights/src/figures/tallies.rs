//! The kinds of figure, each counted over the games of a topic.

use ferz_locale::Message;
use ferz_review::Tactic;
use serde::Serialize;
use ts_rs::TS;

use super::topic::Topic;
use crate::survey::Played;

pub(super) fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// What every figure has.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Figure {
    /// Names it for [`Survey::evidence`](crate::Survey::evidence).
    pub topic: String,
    /// Names it for a person.
    pub title: Message,
    /// How many games are behind it.
    pub games: usize,
}

/// How some games went.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "GamesRecord")]
#[non_exhaustive]
pub struct Record {
    /// Which games.
    #[serde(flatten)]
    pub figure: Figure,
    /// Those won.
    pub wins: usize,
    /// Those drawn.
    pub draws: usize,
    /// Those lost.
    pub losses: usize,
    /// The points in a hundred games that have a result.
    pub score: Option<f64>,
    /// The mean of the games' accuracies.
    pub accuracy: Option<f64>,
    /// Mistakes and blunders in a hundred moves.
    pub error_rate: f64,
}

/// How some of the moves of many games went.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Stretch {
    /// Which moves, and the games that have any.
    #[serde(flatten)]
    pub figure: Figure,
    /// How many.
    pub moves: u32,
    /// The mistakes and blunders among them.
    pub errors: usize,
    /// The same in a hundred moves.
    pub error_rate: f64,
    /// The mean of the moves' accuracies, which is higher than a game's.
    pub accuracy: f64,
    /// The points in a hundred of those games.
    pub score: Option<f64>,
}

/// The errors of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Slips {
    /// Which kind, and the games that have any.
    #[serde(flatten)]
    pub figure: Figure,
    /// How many.
    pub count: usize,
}

/// One tactic as the cause of errors.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct TacticRow {
    /// The tactic.
    pub tactic: Tactic,
    /// The errors that gave it to the opponent.
    pub allowed: Slips,
    /// The errors that passed it up.
    pub missed: Slips,
}

/// The games that stood one way, and those of them that ended another.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Chances {
    /// All of them.
    pub reached: Record,
    /// The won ones that were not won, or the lost ones that were not lost.
    pub turned: Figure,
}

/// Games that were played one after another.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Period {
    /// How they went.
    #[serde(flatten)]
    pub record: Record,
    /// The date of the first, as in PGN.
    pub from: String,
    /// The date of the last.
    pub to: String,
}

/// A topic, and the games behind it, the oldest first.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub topic: Topic<'a>,
    pub games: &'a [&'a Played],
}

impl Group<'_> {
    pub fn moves(self) -> u32 {
        self.games.iter().map(|game| self.topic.moves(game).0).sum()
    }

    pub fn errors(self) -> usize {
        self.games.iter().map(|game| self.topic.slips(game).count()).sum()
    }

    /// The winning chances that its errors threw away, in whole games.
    pub fn cost(self) -> f64 {
        self.games.iter().flat_map(|game| self.topic.slips(game)).map(|slip| slip.loss).sum::<f64>() / 100.0
    }

    pub fn scores(self) -> impl Iterator<Item = f64> {
        self.games.iter().filter_map(|game| game.score)
    }

    fn error_rate(self) -> f64 {
        tenths(100.0 * self.errors() as f64 / f64::from(self.moves().max(1)))
    }

    fn score(self) -> Option<f64> {
        mean(self.scores()).map(|score| tenths(100.0 * score))
    }

    pub fn figure(self) -> Figure {
        Figure { topic: self.topic.to_string(), title: self.topic.title(), games: self.games.len() }
    }

    pub fn record(self) -> Record {
        let count = |wanted: f64| self.scores().filter(|&score| score == wanted).count();
        Record {
            figure: self.figure(),
            wins: count(1.0),
            draws: count(0.5),
            losses: count(0.0),
            score: self.score(),
            accuracy: mean(self.games.iter().filter_map(|game| game.facts.accuracy)).map(tenths),
            error_rate: self.error_rate(),
        }
    }

    pub fn stretch(self) -> Stretch {
        let accuracy_tenths: f64 = self.games.iter().map(|game| f64::from(self.topic.moves(game).1)).sum();
        Stretch {
            figure: self.figure(),
            moves: self.moves(),
            errors: self.errors(),
            error_rate: self.error_rate(),
            accuracy: tenths(accuracy_tenths / 10.0 / f64::from(self.moves().max(1))),
            score: self.score(),
        }
    }

    pub fn slips(self) -> Slips {
        Slips { figure: self.figure(), count: self.errors() }
    }

    pub fn period(self) -> Period {
        let date = |game: Option<&&Played>| game.map(|game| game.summary.date.clone()).unwrap_or_default();
        Period { record: self.record(), from: date(self.games.first()), to: date(self.games.last()) }
    }
}
