//! The report on one player's habits and puzzles.

use std::cmp::Reverse;

use ferz_locale::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::puzzles::PuzzleView;
use crate::habits::{Habits, Record, Tally};
use crate::puzzle::Puzzle;
use crate::{Flaw, Phase, Review, Tactic};

/// The page holds the costliest puzzles; the PGN file has them all.
const MOST_PUZZLES: usize = 100;
const MOST_OPENINGS: usize = 20;

/// The puzzles for the page, the costliest first.
#[derive(Default, Serialize, TS)]
pub struct Drill {
    puzzles: Vec<LinkedPuzzle>,
    total: u64,
}

#[derive(Serialize, TS)]
pub struct LinkedPuzzle {
    #[serde(flatten)]
    puzzle: PuzzleView,
    /// Its game's page.
    link: String,
    #[serde(skip)]
    loss: f64,
}

impl Drill {
    pub(crate) fn add(&mut self, review: &Review, puzzle: &Puzzle, link: &str) {
        self.total += 1;
        let loss = review.moves[puzzle.index].loss;
        let place = self.puzzles.partition_point(|other| other.loss >= loss);
        if place < MOST_PUZZLES {
            let puzzle = PuzzleView::new(review, puzzle);
            // A mistake that was made twice is one puzzle.
            if self.puzzles.iter().any(|other| other.puzzle.key == puzzle.key) {
                self.total -= 1;
                return;
            }
            self.puzzles.insert(place, LinkedPuzzle { puzzle, link: link.into(), loss });
            self.puzzles.truncate(MOST_PUZZLES);
        }
    }
}

#[derive(Serialize, TS)]
pub struct PlayerReport {
    name: String,
    wins: u64,
    draws: u64,
    losses: u64,
    mistakes: u64,
    blunders: u64,
    games: u64,
    accuracy: Option<f64>,
    /// How often each was allowed and missed.
    tactics: Vec<(Tactic, u64, u64)>,
    flaws: Vec<(Flaw, u64)>,
    /// The errors with neither.
    unexplained: u64,
    phases: Vec<(Phase, ErrorRate)>,
    /// By the number of the range of time left.
    clock: Vec<(usize, ErrorRate)>,
    /// With the games and their mean accuracy.
    openings: Vec<(Message, ErrorRate, u64, Option<f64>)>,
    drill: Drill,
}

#[derive(Serialize, TS)]
pub struct ErrorRate {
    moves: u64,
    errors: u64,
}

impl From<&Tally> for ErrorRate {
    fn from(tally: &Tally) -> Self {
        Self { moves: tally.moves, errors: tally.errors() }
    }
}

impl PlayerReport {
    pub(super) fn new(habits: &Habits, drill: Drill) -> Self {
        let &Record { games, wins, draws, losses, accuracies, tally } = &habits.overall;
        let mut openings: Vec<_> = habits.openings.iter().collect();
        openings.sort_by_key(|(_, record)| Reverse((record.games, record.tally.errors())));
        let openings = openings.into_iter().take(MOST_OPENINGS).map(|(played, record)| {
            let opening: ferz_locale::Argument =
                played.family.map_or_else(|| message!("report-no-opening").into(), Into::into);
            let side = if played.is_white { "white" } else { "black" };
            let name = message!("report-opening-as", opening = opening, side = side);
            (name, (&record.tally).into(), record.games, record.accuracies.value())
        });
        let mut flaws: Vec<_> = habits.flaws.iter().map(|(&flaw, &count)| (flaw, count)).collect();
        flaws.sort_by_key(|&(_, count)| Reverse(count));
        let tactics = habits.worst_tactics().into_iter();
        let clock = habits.clock.iter().enumerate().filter(|(_, tally)| tally.moves > 0);
        Self {
            name: habits.player.clone(),
            wins,
            draws,
            losses,
            mistakes: tally.mistakes,
            blunders: tally.blunders,
            games,
            accuracy: accuracies.value(),
            tactics: tactics.map(|(tactic, slips)| (tactic, slips.allowed, slips.missed)).collect(),
            flaws,
            unexplained: habits.positional - habits.flaws.values().sum::<u64>(),
            phases: habits.phases.iter().map(|(&phase, tally)| (phase, tally.into())).collect(),
            clock: clock.map(|(row, tally)| (row, tally.into())).collect(),
            openings: openings.collect(),
            drill,
        }
    }
}
