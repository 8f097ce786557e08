//! Dates that may be known only in part, and ranges of them.

use std::fmt;
use std::str::FromStr;

use crate::BadFilter;

const SEPARATORS: [char; 3] = ['.', '-', '/'];
const LAST_YEAR: u32 = 9999;

/// A game's date as the number `YYYYMMDD`, with 0 for each part that is unknown. It prints as in PGN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(pub u32);

impl Date {
    /// As much as a tag says. One that does not begin with a whole year says nothing.
    pub fn from_tag(text: &str) -> Self {
        let mut parts = text.trim().split(SEPARATORS);
        let year = parts.next().filter(|year| year.len() == 4).and_then(|year| year.parse().ok());
        let mut next = |most| parts.next()?.parse().ok().filter(|part| (1..=most).contains(part));
        let month = year.and_then(|_| next(12));
        let day = month.and_then(|_| next(31));
        Self::of([year, month, day].map(|part| part.unwrap_or(0)))
    }

    fn of([year, month, day]: [u32; 3]) -> Self {
        Self(year * 10_000 + month * 100 + day)
    }

    fn parts(self) -> [u32; 3] {
        [self.0 / 10_000, self.0 / 100 % 100, self.0 % 100]
    }

    /// The year, if it is known.
    #[inline]
    pub fn year(self) -> Option<u16> {
        Some((self.0 / 10_000) as u16).filter(|&year| year > 0)
    }

    /// Whether the two may be the same day.
    pub fn agrees(self, other: Self) -> bool {
        self.parts().into_iter().zip(other.parts()).all(|(one, other)| one == other || one == 0 || other == 0)
    }

    /// The date with `month` and `day` in place of those that are unknown.
    fn filled(self, month: u32, day: u32) -> u32 {
        let or = |known, unknown| if known == 0 { unknown } else { known };
        let [year, known_month, known_day] = self.parts();
        Self::of([year, or(known_month, month), or(known_day, day)]).0
    }

    /// Only the parts that are known, as a filter has them.
    fn brief(self) -> String {
        self.to_string().trim_end_matches(['?', '.']).to_owned()
    }

    /// The date nearest to what was typed, and whether it is just that.
    fn typed(text: &str) -> (Self, bool) {
        let text = text.trim().trim_end_matches(['?', '.']);
        if text.is_empty() {
            return (Self(0), true);
        }
        let numbers: Vec<u32> =
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
        let [year, month, day] = match numbers[..] {
            [day, month, year] if day < 100 && year >= 100 => [year, month, day],
            [all] if all >= 10_000_000 => Self(all).parts(),
            _ => [0, 1, 2].map(|at| numbers.get(at).copied().unwrap_or(0)),
        };
        let year = match year {
            0..50 => 2000 + year,
            50..100 => 1900 + year,
            100..1000 => 10 * year,
            _ => year.min(LAST_YEAR),
        };
        let month = month.min(12);
        let date = Self::of([year, month, day.min(days_in(year, month))]);
        let typed = text.split(SEPARATORS).map(|part| part.parse().ok());
        (date, typed.eq(date.parts().into_iter().take_while(|&part| part > 0).map(Some)))
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        0 => 0,
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |value, width: usize| match value {
            0 => "?".repeat(width),
            _ => format!("{value:0width$}"),
        };
        let [year, month, day] = self.parts();
        f.pad(&[part(year, 4), part(month, 2), part(day, 2)].join("."))
    }
}

/// A stretch of time, with both its ends: `2020`, `2015..2020`, `2020.06..`, `..1999-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dates {
    first: u32,
    last: u32,
}

impl Dates {
    /// From one date to another. An unknown one leaves that end open.
    pub fn new(from: Date, to: Date) -> Self {
        let [year, month, _] = to.parts();
        // A month's last day takes in the games of that month whose day is unknown.
        let to = if to.0 % 100 == days_in(year, month) { Date::of([year, month, 0]) } else { to };
        Self { first: from.filled(1, 1), last: if year == 0 { u32::MAX } else { to.filled(12, 31) } }
    }

    /// Whether a game of this date was surely played in it.
    #[inline]
    pub fn contains(self, date: Date) -> bool {
        date.0 > 0 && self.first <= date.filled(1, 1) && date.filled(12, 31) <= self.last
    }
}

impl FromStr for Dates {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        let is_year = |part: &str| part.trim().len() == 4 && part.trim().parse::<u32>().is_ok();
        let dashed = text.split_once(['-', '–', ':']).filter(|&(from, to)| is_year(from) && is_year(to));
        let (from, to) = text.split_once("..").or(dashed).unwrap_or((text, text));
        let ((from, is_from_sound), (to, is_to_sound)) = (Date::typed(from), Date::typed(to));
        let written = |from: Date, to: Date| match from == to {
            true if from.0 == 0 => "2000..".to_owned(),
            true => from.brief(),
            false => format!("{}..{}", from.brief(), to.brief()),
        };
        let dates = Self::new(from, to);
        if dates.first > dates.last {
            Err(BadFilter::new("the earlier date comes first", written(to, from)))
        } else if !is_from_sound || !is_to_sound || dashed.is_some() || from.0 + to.0 == 0 {
            Err(BadFilter::new("dates are FROM..TO, each a year or as in 2020.12.31", written(from, to)))
        } else {
            Ok(dates)
        }
    }
}
