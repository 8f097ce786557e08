//! How long an engine may think, and the clock that holds it to that.

use std::fmt;
use std::time::Duration;

use ferz_formats::{TimeControl, TimeControlTag};
use serde::{Serialize, Serializer};

/// A time as the shortest decimal that gives its milliseconds.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// What ends an engine's search. Depth and nodes can go with a clock or a time for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Limits {
    /// A clock.
    #[serde(serialize_with = "clock_fields")]
    pub tc: Option<TimeControl>,
    /// A time for each move.
    pub movetime: Option<Duration>,
    /// Plies for each move.
    pub depth: Option<u32>,
    /// Nodes for each move.
    pub nodes: Option<u64>,
}

fn clock_fields<S: Serializer>(tc: &Option<TimeControl>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        moves: Option<u32>,
        base: Duration,
        increment: Duration,
    }
    tc.map(|tc| Fields { moves: tc.period, base: tc.base, increment: tc.increment }).serialize(serializer)
}

impl Limits {
    /// What applies when nothing is asked for: `10+0.1`.
    pub(crate) const USUAL: Self = Self {
        tc: Some(TimeControl::new(Duration::from_secs(10), Duration::from_millis(100))),
        movetime: None,
        depth: None,
        nodes: None,
    };

    /// These limits if there are any, or else the others.
    pub(crate) fn or(self, others: Self) -> Self {
        if self == Self::default() { others } else { self }
    }

    /// The value of PGN's `TimeControl` tag.
    pub(crate) fn tag(&self) -> String {
        let clock = self.tc.map(|tc| TimeControlTag::Periods(vec![tc]));
        clock.or(self.movetime.map(TimeControlTag::PerMove)).unwrap_or(TimeControlTag::Untimed).to_string()
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        if self.tc.is_some() && self.movetime.is_some() {
            return Err("give `tc` or `movetime`, not both".into());
        }
        if self.depth == Some(0) || self.nodes == Some(0) || self.movetime == Some(Duration::ZERO) {
            return Err("`depth`, `nodes` and `movetime` must be above zero".into());
        }
        if self.movetime > Some(TimeControl::LONGEST) {
            return Err("`movetime` is longer than a year".into());
        }
        Ok(())
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.tc.map(|tc| tc.to_string()),
            self.movetime.map(|time| format!("{} s a move", seconds(time))),
            self.depth.map(|depth| format!("depth {depth}")),
            self.nodes.map(|nodes| format!("{nodes} nodes")),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

/// One side's clock during a game. It never shows less than zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub limits: Limits,
    left: Duration,
    moves: u32,
}

impl Clock {
    /// Moves of the opening count towards the first control, as WinBoard engines assume, but earn no time.
    pub fn new(limits: Limits, opening_moves: u32) -> Self {
        Self { limits, left: limits.tc.map_or(Duration::ZERO, |tc| tc.base), moves: opening_moves }
    }

    /// The time that the next move may take, if it is limited.
    pub fn allowance(&self) -> Option<Duration> {
        self.limits.tc.map(|_| self.left).or(self.limits.movetime)
    }

    pub fn moves_to_go(&self) -> Option<u32> {
        self.limits.tc?.moves_to_go(self.moves)
    }

    /// Charges a move that was made in time, or within the margin.
    pub fn charge(&mut self, time: Duration) {
        if let Some(tc) = self.limits.tc {
            self.left = self.left.saturating_sub(time) + tc.earned(self.moves);
        }
        self.moves += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gains_each_period_and_stops_at_zero() {
        let mut clock = Clock::new(Limits { tc: "3/10+1".parse().ok(), ..Limits::default() }, 1);
        let mut play = |seconds| {
            clock.charge(Duration::from_secs(seconds));
            (clock.allowance().unwrap().as_secs(), clock.moves_to_go().unwrap())
        };
        assert_eq!([play(4), play(2), play(17)], [(7, 1), (16, 3), (1, 2)]);
    }
}
