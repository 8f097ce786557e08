//! Marking an answer to a test position.

use ferz_formats::epd::Record;
use ferz_search::{Analysis, Bound, Score};

/// How well a search answered one position of a test suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// It met every demand: one of the best moves, none of those to avoid, and a mate no longer than the target.
    pub solved: bool,
    /// The points that the move earns and the most on offer, where the suite gives points.
    pub points: Option<(u32, u32)>,
    /// Where a mate is the target, whether one was found for the right side, however long.
    pub found_mate: Option<bool>,
}

/// Marks an analysis of `record`'s position, unless the record demands nothing.
pub fn mark(record: &Record, analysis: &Analysis) -> Option<Mark> {
    let (mut best, avoid, points) = (record.best_moves(), record.avoid_moves(), record.points());
    let most = points.iter().map(|&(_, points)| points).max();
    if best.is_empty() {
        best.extend(points.iter().filter(|&&(_, points)| Some(points) == most).map(|&(mv, _)| mv));
    }
    if best.is_empty() && avoid.is_empty() && record.mate().is_none() {
        return None;
    }
    let (played, line) = (analysis.best_move(), analysis.lines.first()?);
    let mate = record.mate().map(|target| match line.score {
        Score::Mate(moves)
            if (moves > 0) == (target > 0)
                && line.bound != if moves > 0 { Bound::Upper } else { Bound::Lower } =>
        {
            (true, moves.abs() <= target.saturating_abs())
        }
        _ => (false, false),
    });
    let is_among = |moves: &[_]| played.is_some_and(|mv| moves.contains(&mv));
    let earned = points.iter().find(|&&(mv, _)| Some(mv) == played).map_or(0, |&(_, points)| points);
    Some(Mark {
        solved: (best.is_empty() || is_among(&best))
            && !is_among(&avoid)
            && mate.is_none_or(|(_, in_time)| in_time),
        points: most.map(|most| (earned, most)),
        found_mate: mate.map(|(found, _)| found),
    })
}

/// The marks of a suite, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Totals {
    pub solved: u64,
    pub positions: u64,
    pub points: u64,
    pub most_points: u64,
    pub mates_found: u64,
    pub mate_targets: u64,
}

impl Totals {
    /// Counts one more position.
    pub fn add(&mut self, mark: Mark) {
        let (points, most_points) = mark.points.unwrap_or_default();
        self.positions += 1;
        self.solved += u64::from(mark.solved);
        self.points += u64::from(points);
        self.most_points += u64::from(most_points);
        self.mate_targets += u64::from(mark.found_mate.is_some());
        self.mates_found += u64::from(mark.found_mate == Some(true));
    }
}
