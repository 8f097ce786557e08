//! Time controls, as people type them and as PGN's `TimeControl` tag has them.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

/// A clock for each side, typed as `[MOVES/]TIME[+INCREMENT]`.
///
/// A time is in seconds, as in PGN, unless it has colons or a unit (`s`, `m`, `min`, `h`, `d`). It is displayed as
/// the value of PGN's `TimeControl` tag. To read a tag, where a colon means something else, see [`TimeControlTag`].
///
/// ```
/// use ferz_formats::TimeControl;
///
/// for typed in ["300+3", "5m+3", "5:00+3"] {
///     assert_eq!(typed.parse::<TimeControl>()?.to_string(), "300+3");
/// }
/// assert_eq!("40/90m".parse::<TimeControl>()?.to_string(), "40/5400");
/// # Ok::<(), ferz_formats::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// The number of moves after which the base time is added again.
    pub period: Option<u32>,
}

/// Text that is no time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a time control: write one as 5m+3 (5 minutes, and 3 seconds a move), 10+0.1 (seconds), \
     1:30 or 40/90m, with a time above zero"
)]
pub struct TimeControlError(String);

impl TimeControl {
    /// Longer than any real clock, and short enough that no sum of times overflows.
    pub const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

    /// A clock with no periods. Times are held to [`Self::LONGEST`].
    pub const fn new(base: Duration, increment: Duration) -> Self {
        const fn held(time: Duration) -> Duration {
            if time.as_secs() < TimeControl::LONGEST.as_secs() { time } else { TimeControl::LONGEST }
        }
        Self { base: held(base), increment: held(increment), period: None }
    }

    /// The same clock, with the base time added again after every `moves` moves, or never if that is 0.
    pub const fn with_period(self, moves: u32) -> Self {
        Self { period: if moves == 0 { None } else { Some(moves) }, ..self }
    }

    /// The moves until more time comes, for a side that has made `made`.
    pub fn moves_to_go(&self, made: u32) -> Option<u32> {
        self.period.and_then(|period| Some(period - made.checked_rem(period)?))
    }

    /// The time that a side earns by a move after `made` others.
    pub fn earned(&self, made: u32) -> Duration {
        let new_period = if self.moves_to_go(made) == Some(1) { self.base } else { Duration::ZERO };
        self.increment.saturating_add(new_period)
    }

    /// Reads `[MOVES/]TIME[+INCREMENT]`, with a base that may be zero.
    fn read(text: &str) -> Option<Self> {
        let (period, times) = match text.split_once('/') {
            Some((moves, times)) => (moves.trim().parse::<NonZeroU32>().ok()?.get(), times),
            None => (0, text),
        };
        let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
        Some(Self::new(read_time(base)?, read_time(increment)?).with_period(period))
    }
}

fn read_time(text: &str) -> Option<Duration> {
    const UNITS: [(&str, f64); 5] = [("min", 60.0), ("m", 60.0), ("h", 3600.0), ("d", 86_400.0), ("s", 1.0)];
    let text = text.trim().to_ascii_lowercase();
    let with_unit = UNITS.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)));
    let (number, unit) = with_unit.unwrap_or((&text, 1.0));
    let mut parts =
        number.splitn(3, ':').map(|part| part.trim().parse().ok().filter(|&part: &f64| part >= 0.0));
    let first = parts.next()??;
    // Three digits after a colon are a second period from a tag, as in `40/7200:3600`, and not seconds.
    let seconds =
        unit * parts.try_fold(first, |sum, part| Some(60.0 * sum + part.filter(|&part| part < 100.0)?))?;
    (seconds <= TimeControl::LONGEST.as_secs_f64())
        .then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// The shortest decimal that gives a time's milliseconds.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        Self::read(text)
            .filter(|control| !control.base.is_zero())
            .ok_or_else(|| TimeControlError(text.into()))
    }
}

/// The standard has no form for a fraction of a second, or for a period with an increment. These are written as
/// other programs write them: `10+0.1` and `40/5400+30`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.period {
            write!(f, "{moves}/")?;
        }
        write!(f, "{}", seconds(self.base))?;
        if !self.increment.is_zero() {
            write!(f, "+{}", seconds(self.increment))?;
        }
        Ok(())
    }
}

/// The value of PGN's `TimeControl` tag, by section 9.6.1 of the standard.
///
/// ```
/// use std::time::Duration;
/// use ferz_formats::TimeControlTag;
///
/// assert_eq!(TimeControlTag::read("1/259200"), TimeControlTag::PerMove(Duration::from_secs(3 * 24 * 3600)));
/// assert_eq!(TimeControlTag::read("40/7200:3600").periods().len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControlTag {
    /// `?`, or anything that is not in the standard's form.
    Unknown,
    /// `-`: there was no clock.
    Untimed,
    /// `1/259200`: each move has this time, and what is left of it is not kept. Daily games and engines at a fixed
    /// time a move are tagged so.
    PerMove(Duration),
    /// `*180`: the time that one side uses goes to the other.
    Sandclock(Duration),
    /// `300+3` or `40/7200:20/3600:900+30`: one clock after another. The last repeats if it has a period.
    Periods(Vec<TimeControl>),
}

impl TimeControlTag {
    /// Reads a tag's value.
    pub fn read(value: &str) -> Self {
        let value = value.trim();
        if value == "-" {
            return Self::Untimed;
        }
        if let Some(time) = value.strip_prefix('*') {
            return read_time(time).map_or(Self::Unknown, Self::Sandclock);
        }
        let periods: Option<Vec<_>> = value.split(':').map(TimeControl::read).collect();
        let Some(periods) = periods else { return Self::Unknown };
        match periods[..] {
            [TimeControl { base, increment: Duration::ZERO, period: Some(1) }] => Self::PerMove(base),
            // Only the last field may be for the rest of the game.
            [ref earlier @ .., _] if earlier.iter().any(|control| control.period.is_none()) => Self::Unknown,
            _ => Self::Periods(periods),
        }
    }

    /// The clocks in their order, if the time that a side saves is kept for its later moves; otherwise none.
    pub fn periods(&self) -> &[TimeControl] {
        if let Self::Periods(periods) = self { periods } else { &[] }
    }

    /// The time that a side earns by a move after `made` others, if that is known.
    pub fn earned(&self, mut made: u32) -> Option<Duration> {
        for pair in self.periods().windows(2) {
            let moves = pair[0].period?;
            if made < moves {
                let new_period = if made + 1 == moves { pair[1].base } else { Duration::ZERO };
                return Some(pair[0].increment.saturating_add(new_period));
            }
            made -= moves;
        }
        Some(self.periods().last()?.earned(made))
    }
}

impl fmt::Display for TimeControlTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("?"),
            Self::Untimed => f.write_str("-"),
            Self::PerMove(time) => write!(f, "1/{}", seconds(*time)),
            Self::Sandclock(time) => write!(f, "*{}", seconds(*time)),
            Self::Periods(periods) => {
                f.write_str(&periods.iter().map(TimeControl::to_string).collect::<Vec<_>>().join(":"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_written_as_the_standard_has_it() {
        for (typed, tag) in [
            ("300+3", "300+3"),
            ("5m + 3s", "300+3"),
            ("5MIN", "300"),
            ("5+0", "5"),
            ("1:30+0.25", "90+0.25"),
            ("1:30:00+30", "5400+30"),
            ("0.2 + 0.002", "0.2+0.002"),
            ("40/90m", "40/5400"),
            ("40/1.5h+30", "40/5400+30"),
            ("1/3d", "1/259200"),
        ] {
            assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), tag);
        }
        for typed in ["", "0", "0+1", "-5", "5+", "0/60", "nan", "inf", "1e30", "1,5", "five", "40/7200:3600"]
        {
            assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
        }
    }

    #[test]
    fn tags_are_read_by_the_standard() {
        for tag in
            ["?", "-", "40/9000", "300", "4500+60", "0+1", "*180", "1/259200", "40/7200:20/3600:900+30"]
        {
            assert_eq!(TimeControlTag::read(tag).to_string(), tag);
        }
        for tag in ["", "blitz", "5:00", "40/", "*"] {
            assert_eq!(TimeControlTag::read(tag), TimeControlTag::Unknown, "{tag}");
        }
    }

    #[test]
    fn the_last_move_of_a_period_earns_the_next() {
        let earned = |tag, made| TimeControlTag::read(tag).earned(made).map(|time| time.as_secs());
        assert_eq!(
            [38, 39, 59, 60].map(|made| earned("40/7200:20/3600:900+30", made)),
            [0, 3600, 900, 30].map(Some)
        );
        assert_eq!([39, 40, 79].map(|made| earned("40/60+1", made)), [61, 1, 61].map(Some));
        assert_eq!(earned("1/259200", 3), None);
    }
}
