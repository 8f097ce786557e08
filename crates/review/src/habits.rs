//! One player's errors across games. It holds sums, so its size does not grow with their number.

use std::collections::BTreeMap;
use std::time::Duration;

use ferz_chess::Color;
use ferz_formats::openings;
use serde::Serialize;

use crate::chances::tenths;
use crate::{Flaw, MoveReview, Phase, Review, Tactic, Verdict};

/// The seconds left below which each row of the clock table ends.
pub(crate) const CLOCK_ROWS: [(u64, &str); 6] = [
    (10, "under 10 seconds"),
    (30, "10 to 30 seconds"),
    (60, "30 to 60 seconds"),
    (180, "1 to 3 minutes"),
    (600, "3 to 10 minutes"),
    (u64::MAX, "10 minutes or more"),
];

pub(crate) fn clock_row(left: Duration) -> Option<usize> {
    CLOCK_ROWS.iter().position(|&(below, _)| left.as_secs() < below)
}

/// Moves, and the faults among them.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    pub moves: u64,
    pub inaccuracies: u64,
    pub mistakes: u64,
    pub blunders: u64,
}

impl Tally {
    fn add(&mut self, mv: &MoveReview) {
        self.moves += 1;
        self.inaccuracies += u64::from(mv.verdict == Verdict::Inaccuracy);
        self.mistakes += u64::from(mv.verdict == Verdict::Mistake);
        self.blunders += u64::from(mv.verdict == Verdict::Blunder);
    }

    pub fn errors(&self) -> u64 {
        self.mistakes + self.blunders
    }

    /// Mistakes and blunders in a hundred moves.
    pub fn error_rate(&self) -> f64 {
        100.0 * self.errors() as f64 / self.moves.max(1) as f64
    }
}

/// Games, and all the player's moves in them.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Record {
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    #[serde(rename = "accuracy", serialize_with = "Mean::serialize")]
    pub accuracies: Mean,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    pub fn value(&self) -> Option<f64> {
        (self.count > 0).then(|| tenths(self.sum / self.count as f64))
    }

    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl Record {
    fn add(&mut self, review: &Review, side: Color) {
        let result = review.game.result();
        self.games += 1;
        self.wins += u64::from(result.winner() == Some(side));
        self.losses += u64::from(result.winner() == Some(!side));
        self.draws += u64::from(result == ferz_formats::pgn::GameResult::Draw);
        if let Some(accuracy) = review.accuracy_of(side) {
            self.accuracies = Mean { sum: self.accuracies.sum + accuracy, count: self.accuracies.count + 1 };
        }
        review.moves.iter().filter(|mv| mv.mover() == side).for_each(|mv| self.tally.add(mv));
    }
}

/// An opening's family, if it has a name, and the player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Repertoire {
    pub family: Option<&'static str>,
    pub is_white: bool,
}

impl Serialize for Repertoire {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = if self.is_white { Color::White } else { Color::Black };
        serializer.collect_str(&format_args!("{}, as {side}", self.family.unwrap_or("No named opening")))
    }
}

/// How often a tactic lay behind a mistake or blunder.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Slips {
    pub allowed: u64,
    pub missed: u64,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Habits {
    /// The name as the first game spells it.
    pub player: String,
    #[serde(flatten)]
    pub overall: Record,
    pub openings: BTreeMap<Repertoire, Record>,
    pub phases: BTreeMap<Phase, Tally>,
    pub tactics: BTreeMap<Tactic, Slips>,
    /// The mistakes and blunders that no tactic explains.
    pub positional: u64,
    /// Those of them whose reason names a flaw.
    pub flaws: BTreeMap<Flaw, u64>,
    /// By the time left after the move.
    #[serde(serialize_with = "clock_rows")]
    pub clock: [Tally; CLOCK_ROWS.len()],
}

fn named_rows(clock: &[Tally; CLOCK_ROWS.len()]) -> impl Iterator<Item = (&'static str, Tally)> {
    CLOCK_ROWS
        .iter()
        .zip(clock)
        .map(|(&(_, name), &tally)| (name, tally))
        .filter(|(_, tally)| tally.moves > 0)
}

fn clock_rows<S: serde::Serializer>(
    clock: &[Tally; CLOCK_ROWS.len()],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(named_rows(clock))
}

impl Habits {
    pub fn add(&mut self, review: &Review, side: Color) {
        if self.overall.games == 0 {
            self.player = review.name(side).into();
        }
        self.overall.add(review, side);
        let opening = openings::classify(review.game.positions());
        let family = opening.and_then(|opening| opening.name.split([':', ',']).next());
        self.openings
            .entry(Repertoire { family, is_white: side == Color::White })
            .or_default()
            .add(review, side);
        for (mv, clock) in review.moves.iter().zip(review.clocks()).filter(|(mv, _)| mv.mover() == side) {
            self.phases.entry(mv.phase).or_default().add(mv);
            if let Some(row) = clock.and_then(clock_row) {
                self.clock[row].add(mv);
            }
            match mv.tactic {
                _ if !mv.verdict.is_error() => {}
                Some(tactic) if mv.missed => self.tactics.entry(tactic).or_default().missed += 1,
                Some(tactic) => self.tactics.entry(tactic).or_default().allowed += 1,
                None => {
                    self.positional += 1;
                    mv.flaw.into_iter().for_each(|flaw| *self.flaws.entry(flaw).or_default() += 1);
                }
            }
        }
    }

    /// The tactics, the commonest first.
    pub fn worst_tactics(&self) -> Vec<(Tactic, Slips)> {
        let mut tactics: Vec<_> = self.tactics.iter().map(|(&tactic, &slips)| (tactic, slips)).collect();
        tactics.sort_by_key(|(_, slips)| std::cmp::Reverse(slips.allowed + slips.missed));
        tactics
    }

    /// A few lines for a terminal.
    pub fn summary(&self) -> String {
        let Record { games, wins, draws, losses, accuracies, tally } = &self.overall;
        let rate = |name: &str, tally: &Tally| format!("{} {:.1}", name.to_lowercase(), tally.error_rate());
        let tactic = |(tactic, slips): (Tactic, Slips)| format!("{tactic} {}", slips.allowed + slips.missed);
        let rows: [(&str, Vec<String>); 3] = [
            (
                "In 100 moves, by phase",
                self.phases.iter().map(|(phase, tally)| rate(&phase.to_string(), tally)).collect(),
            ),
            (
                "In 100 moves, by clock",
                named_rows(&self.clock).map(|(name, tally)| rate(name, &tally)).collect(),
            ),
            ("By tactic", self.worst_tactics().into_iter().map(tactic).collect()),
        ];
        let rows = rows.iter().filter(|(_, cells)| !cells.is_empty());
        format!(
            "{}: games {games} (+{wins} ={draws} -{losses}), accuracy {:.0}%, mistakes and blunders {}\n{}",
            ferz_formats::printable(&self.player),
            accuracies.value().unwrap_or(0.0),
            tally.errors(),
            rows.map(|(name, cells)| format!("  {name}: {}\n", cells.join(", "))).collect::<String>(),
        )
    }
}
