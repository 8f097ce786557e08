//! Time controls, and the two clocks.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use ferz_chess::Color;

use crate::Error;

const LONGEST: Duration = Duration::from_secs(30 * 24 * 3600);

/// A clock for each side, written `[MOVES/]TIME[+INCREMENT]`.
///
/// A time is in seconds, as in PGN, unless it has a unit or colons: `300+3`, `5m+3`, `5:00+3` and `40/1.5h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// The number of moves after which the base time is added again.
    pub period: Option<u32>,
}

impl TimeControl {
    /// A clock with no periods. Times are held to thirty days.
    pub fn new(base: Duration, increment: Duration) -> Self {
        Self { base: base.min(LONGEST), increment: increment.min(LONGEST), period: None }
    }

    /// The moves until more time comes, for a side that has made `made`.
    pub(crate) fn moves_to_go(&self, made: u32) -> Option<u32> {
        self.period.and_then(|period| Some(period - made.checked_rem(period)?))
    }
}

fn parse_time(text: &str) -> Option<Duration> {
    let units = [("min", 60.0), ("m", 60.0), ("h", 3600.0), ("s", 1.0), ("", 1.0)];
    let (number, unit) =
        units.into_iter().find_map(|(name, unit)| Some((text.trim().strip_suffix(name)?, unit)))?;
    let part = |text: &str| text.trim().parse::<f64>().ok().filter(|&part| part >= 0.0);
    let seconds = number.splitn(3, ':').try_fold(0.0, |sum, text| Some(60.0 * sum + part(text)?))? * unit;
    (seconds <= LONGEST.as_secs_f64()).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

impl FromStr for TimeControl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (period, times) =
            text.split_once('/').map_or((None, text), |(moves, times)| (Some(moves), times));
        let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
        let period =
            period.map(|moves| moves.trim().parse::<std::num::NonZeroU32>().map(u32::from)).transpose();
        match (parse_time(base), parse_time(increment), period) {
            (Some(base), Some(increment), Ok(period)) if !base.is_zero() => {
                Ok(Self { base, increment, period })
            }
            _ => Err(Error::TimeControl),
        }
    }
}

/// As PGN's `TimeControl` tag.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        let period = self.period.map(|moves| format!("{moves}/")).unwrap_or_default();
        write!(f, "{period}{}+{}", seconds(self.base), seconds(self.increment))
    }
}

/// The time of both sides, which is measured even in a game without clocks.
#[derive(Debug)]
pub(crate) struct Timer {
    /// As they stood when the timer was last stopped.
    pub left: Option<[Duration; 2]>,
    /// On the present move, likewise.
    pub spent: Duration,
    /// Since when it has run, and for whose clock if for any.
    running: Option<(Instant, Option<Color>)>,
}

impl Timer {
    pub fn new(left: Option<[Duration; 2]>) -> Self {
        Self { left, spent: Duration::ZERO, running: None }
    }

    pub fn start(&mut self, charged: Option<Color>) {
        self.running = Some((Instant::now(), charged));
    }

    pub fn stop(&mut self) {
        self.left = self.left_now();
        self.spent += self.running.take().map_or(Duration::ZERO, |(since, _)| since.elapsed());
    }

    pub fn charged(&self) -> Option<Color> {
        self.running?.1
    }

    pub fn left_now(&self) -> Option<[Duration; 2]> {
        let mut left = self.left?;
        if let Some((since, Some(side))) = self.running {
            left[side.index()] = left[side.index()].saturating_sub(since.elapsed());
        }
        Some(left)
    }

    /// When the running clock's flag falls.
    pub fn flag_fall(&self) -> Option<Instant> {
        let (since, side) = self.running?;
        since.checked_add(self.left?[side?.index()])
    }

    /// When the present move will have taken `time`.
    pub fn when_spent(&self, time: Duration) -> Option<Instant> {
        self.running?.0.checked_add(time.saturating_sub(self.spent))
    }

    /// Adds what `side` earns by a move after `made` others, and returns its time.
    pub fn credit(&mut self, side: Color, control: &TimeControl, made: u32) -> Option<Duration> {
        let left = &mut self.left.as_mut()?[side.index()];
        let period = if control.moves_to_go(made) == Some(1) { control.base } else { Duration::ZERO };
        *left = left.saturating_add(control.increment).saturating_add(period);
        Some(*left)
    }
}
