//! How long an engine may think, and the clock that holds it to that.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;

use crate::Error;

/// A chess clock, written `[MOVES/][MINUTES:]SECONDS[+INCREMENT]`: `40/60`, `1:30`, `10+0.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TimeControl {
    /// After this many moves the base time is added again.
    pub(crate) moves: Option<u32>,
    pub(crate) base: Duration,
    pub(crate) increment: Duration,
}

/// Longer than any real clock, and short enough that no sum of times overflows.
pub(crate) const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

impl FromStr for TimeControl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let seconds = |text: &str| {
            let time = Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()?;
            (time <= LONGEST_TIME)
                .then(|| Duration::from_millis((time.as_secs_f64() * 1000.0).round() as u64))
        };
        let read = || {
            let (moves, rest) = match text.split_once('/') {
                Some((moves, rest)) => (Some(moves.trim().parse().ok().filter(|&moves| moves > 0)?), rest),
                None => (None, text),
            };
            let (base, increment) = rest.split_once('+').unwrap_or((rest, "0"));
            let (minutes, base) = base.split_once(':').unwrap_or(("0", base));
            let (base, increment) = (seconds(minutes)? * 60 + seconds(base)?, seconds(increment)?);
            (!base.is_zero()).then_some(Self { moves, base, increment })
        };
        let forms = "write seconds as `60`, `10+0.1`, `40/60` or `1:30+1`, with a base above zero";
        read().ok_or_else(|| Error::Settings(format!("`{text}` is not a time control: {forms}")))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        write!(f, "{}", seconds(self.base))?;
        if !self.increment.is_zero() {
            write!(f, "+{}", seconds(self.increment))?;
        }
        Ok(())
    }
}

/// A time as the shortest decimal that gives its milliseconds.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// What ends an engine's search. Depth and nodes can go with a clock or a time for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Limits {
    /// A clock.
    pub tc: Option<TimeControl>,
    /// A time for each move.
    pub movetime: Option<Duration>,
    /// Plies for each move.
    pub depth: Option<u32>,
    /// Nodes for each move.
    pub nodes: Option<u64>,
}

impl Limits {
    /// What applies when nothing is asked for: `10+0.1`.
    pub(crate) const USUAL: Self = Self {
        tc: Some(TimeControl {
            moves: None,
            base: Duration::from_secs(10),
            increment: Duration::from_millis(100),
        }),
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
        let each_move = self.movetime.map(|time| format!("1/{}", seconds(time)));
        self.tc.map(|tc| tc.to_string()).or(each_move).unwrap_or_else(|| "-".into())
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        if self.tc.is_some() && self.movetime.is_some() {
            return Err("give `tc` or `movetime`, not both".into());
        }
        if self.depth == Some(0) || self.nodes == Some(0) || self.movetime == Some(Duration::ZERO) {
            return Err("`depth`, `nodes` and `movetime` must be above zero".into());
        }
        if self.movetime > Some(LONGEST_TIME) {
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
        self.limits.tc?.moves.map(|period| period - self.moves % period)
    }

    /// Charges a move that was made in time, or within the margin.
    pub fn charge(&mut self, time: Duration) {
        if let Some(tc) = self.limits.tc {
            let new_period = if self.moves_to_go() == Some(1) { tc.base } else { Duration::ZERO };
            self.left = self.left.saturating_sub(time) + tc.increment + new_period;
        }
        self.moves += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_are_read_in_seconds() {
        for (text, read) in
            [("40/60", "40/60"), ("1:30+0.25", "90+0.25"), ("0.2 + 0.002", "0.2+0.002"), ("5+0", "5")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for text in ["", "0", "-1", "0/5", "1+", "1e30", "nan", "1,5", "5min"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }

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
