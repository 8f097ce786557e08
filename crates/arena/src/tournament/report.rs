//! The result of a tournament, as data.

use std::collections::BTreeMap;

use serde::Serialize;

use super::history::{Encounter, History, Stage};
use super::standings::{self, Ranked};
use super::{Format, TieBreak, Tournament};
use crate::spec::Player;
use crate::stats::{Sample, rate};
use crate::{Ending, Faults};

/// How a tournament stands. It prints as tables for a terminal.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Its name.
    pub name: String,
    /// Its format.
    pub format: Format,
    /// Its format and rules, in words.
    pub description: String,
    /// The tie-breaks, in the order of each standing's values.
    pub tiebreaks: Vec<TieBreak>,
    /// The engines, from first to last.
    pub standings: Vec<Standing>,
    /// The encounters and byes so far, in order.
    pub encounters: Vec<Meeting>,
    /// The engine whose rating was given. Without one, the ratings average zero.
    pub anchor: Option<String>,
    /// Games played.
    pub games: u64,
    /// The seed, given or drawn.
    pub seed: u64,
    /// Whether it is over, and not merely stopped.
    pub finished: bool,
}

/// One engine's result. The final counts only towards its place, rating and faults.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// Its points, with those for byes in a Swiss.
    pub points: f64,
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// Its value for each tie-break.
    pub tiebreaks: Vec<f64>,
    /// Its rating.
    pub rating: f64,
    /// Half the width of the rating's 95% interval.
    pub error: f64,
    /// Its faults.
    pub faults: Faults,
}

/// An encounter of two engines, or a bye.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Meeting {
    /// Its round, from 1.
    pub round: usize,
    /// `league`, `winners`, `one-loss`, `two-losses`, `decider` or `final`.
    pub stage: &'static str,
    /// The engines' names; for a bye, one.
    pub engines: Vec<String>,
    /// Their points from its games.
    pub points: Vec<f64>,
    /// The engine that went through, where one had to.
    pub winner: Option<String>,
}

impl Report {
    pub(super) fn new(tournament: &Tournament, players: &[Player], seed: u64, history: &History) -> Self {
        let name = |player: usize| players[player].name.clone();
        let games = || history.encounters.iter().flat_map(|encounter| &encounter.games);
        let mut faults = vec![Faults::default(); players.len()];
        let mut samples = BTreeMap::new();
        for game in games() {
            if let Some(culprit) = game.culprit() {
                faults[culprit].count(game.verdict.ending);
            }
            if game.verdict.ending != Ending::Walkover {
                let fresh = Sample { players: game.fixture.players, games: 0.0, points: 0.0 };
                let sample = samples.entry(game.fixture.opening).or_insert(fresh);
                sample.games += 1.0;
                sample.points += f64::from(game.half_points(sample.players[0])) / 2.0;
            }
        }
        let ratings = rate(players.len(), &samples.into_values().collect::<Vec<_>>(), tournament.anchor);
        let base = tournament.anchor.and_then(|anchor| tournament.entrants[anchor].rating).unwrap_or(0);

        let standing = |Ranked { player, points, results: [losses, draws, wins], tiebreaks, .. }| {
            let (rating, error) = (f64::from(base) + ratings[player].elo, ratings[player].error);
            Standing {
                name: name(player),
                points,
                wins,
                draws,
                losses,
                tiebreaks,
                rating,
                error,
                faults: faults[player],
            }
        };
        let meeting = |encounter: &Encounter| {
            let present = &encounter.players[..if encounter.is_bye() { 1 } else { 2 }];
            Meeting {
                round: encounter.round,
                stage: match encounter.stage {
                    Stage::League => "league",
                    Stage::Bracket(0) => "winners",
                    Stage::Bracket(1) => "one-loss",
                    Stage::Bracket(_) => "two-losses",
                    Stage::Decider => "decider",
                    Stage::Final => "final",
                },
                engines: present.iter().copied().map(name).collect(),
                points: present
                    .iter()
                    .map(|&player| f64::from(encounter.half_points(player)) / 2.0)
                    .collect(),
                winner: encounter.winner.map(name),
            }
        };
        let begun =
            history.encounters.iter().filter(|encounter| encounter.is_bye() || !encounter.games.is_empty());
        Self {
            name: tournament.name.clone(),
            format: tournament.format,
            description: tournament.describe(),
            tiebreaks: tournament.tiebreaks.clone(),
            standings: standings::rank(tournament, history).into_iter().map(standing).collect(),
            encounters: begun.map(meeting).collect(),
            anchor: tournament.anchor.map(name),
            games: games().count() as u64,
            seed,
            finished: history.finished,
        }
    }
}
