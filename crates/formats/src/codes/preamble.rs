//! The two sets of flags that describe an event and an engine.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};
use std::str::FromStr;

use crate::located::excerpt;

/// A word that is neither a flag's name nor a hexadecimal number.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{word}` is not a hexadecimal number or one of these flags: {}", known.join(", "))]
pub struct UnknownFlag {
    word: String,
    known: &'static [&'static str],
}

/// Declares a set of flags. Flag n is bit n − 1, so the order of the list is the format.
macro_rules! flags {
    ($(#[$doc:meta])* $set:ident { $($number:literal $flag:ident $name:literal $meaning:literal,)* }) => {
        $(#[$doc])*
        ///
        /// It is shown in hexadecimal, and parsed from that or from names with commas between them.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub u64);

        impl $set {
            $(
                #[doc = concat!("Flag ", $number, ", `", $name, "`: ", $meaning, ".")]
                pub const $flag: Self = Self(1 << ($number - 1));
            )*

            /// The name of each flag, in order.
            pub const NAMES: &[&str] = &[$($name),*];

            /// Whether every flag of `other` is set.
            pub fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// The names of the flags that are set.
            pub fn names(self) -> impl Iterator<Item = &'static str> {
                (0..).zip(Self::NAMES).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| *name)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl FromStr for $set {
            type Err = UnknownFlag;

            fn from_str(text: &str) -> Result<Self, UnknownFlag> {
                parse(text, Self::NAMES).map(Self)
            }
        }

        impl fmt::Display for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:x}", self.0)
            }
        }
    };
}

fn parse(text: &str, known: &'static [&'static str]) -> Result<u64, UnknownFlag> {
    text.split(',').map(str::trim).try_fold(0, |bits, word| {
        let named = known.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|bit| 1 << bit);
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
        let flags = named.or_else(|| u64::from_str_radix(digits, 16).ok());
        flags.map(|flags| bits | flags).ok_or_else(|| UnknownFlag { word: excerpt(word), known })
    })
}

flags! {
    /// The preamble that describes an event.
    EventFlags {
        1 SWISS "swiss" "a Swiss tournament",
        2 SINGLE_ELIMINATION "single-elimination" "out after one loss",
        3 DOUBLE_ELIMINATION "double-elimination" "out after two losses",
        4 TRIPLE_ELIMINATION "triple-elimination" "out after three losses",
        5 ROUND_ROBIN "round-robin" "all play all",
        6 FINAL "final" "a final between the top two",
        7 RANDOM_FIRST_PAIRING "random-first-pairing" "pairing is random at first",
        8 RANDOM_PAIRING "random-pairing" "pairing is random throughout",
        9 BRACKETS "brackets" "pairing by winners' and losers' brackets",
        10 SANCTIONED_NATIONALLY "sanctioned-nationally" "a national body sanctions it",
        11 SANCTIONED_INTERNATIONALLY "sanctioned-internationally" "an international body sanctions it",
        12 LOCAL "local" "at local level",
        13 REGIONAL "regional" "at regional level",
        14 STATE "state" "at state level",
        15 NATIONAL "national" "at national level",
        16 INTERNATIONAL "international" "at international level",
        17 OPEN "open" "anyone may enter",
        18 QUALIFYING "qualifying" "entry by qualifying",
        19 INVITATION "invitation" "entry by invitation",
        20 TOP_SEED "top-seed" "this engine is the holder or top seed",
        21 TIME_PER_MOVE "time-per-move" "a fixed time for each move",
        22 BLITZ "blitz" "fast games",
        23 NO_CLOCK "no-clock" "played without a clock",
        24 DEPTH_LIMITED "depth-limited" "searches stop at a depth",
        25 INCREMENT "increment" "the clock has an increment",
        26 TIME_PER_GAME "time-per-game" "a fixed time for the game",
        27 RUN_BY_AUTHORS "run-by-authors" "authors run their engines",
        28 RUN_BY_ORGANISER "run-by-organiser" "the organiser runs the engines",
        29 ON_SITE "on-site" "all engines are on site",
        30 REMOTE_PROCTORED "remote-proctored" "remote and proctored",
        31 REMOTE_ON_TRUST "remote-on-trust" "remote and on trust",
        32 PONDERING "pondering" "pondering is allowed",
        33 NO_BOOKS "no-books" "opening books are forbidden",
        34 EQUAL_HASH "equal-hash" "hash tables are of equal size",
        35 WINDOWS "windows" "played on Windows",
        36 UNIX "unix" "played on Unix",
        37 OTHER_SYSTEM "other-system" "played on another system",
        38 INTEL "intel" "on an Intel processor",
        39 AMD "amd" "on an AMD processor",
        40 OTHER_PROCESSOR "other-processor" "on another processor",
        41 ANY_PLATFORM "any-platform" "the platform is the player's choice",
    }
}

flags! {
    /// The preamble that describes an engine.
    EngineFlags {
        1 BEATS_PEOPLE "beats-people" "a winning record against people",
        2 BEATS_ENGINES "beats-engines" "a winning record against engines",
        3 WINS_AS_WHITE "wins-as-white" "a winning record as White",
        4 WINS_AS_BLACK "wins-as-black" "a winning record as Black",
        5 WINS_SANCTIONED "wins-sanctioned" "a winning record in sanctioned play",
        6 BITS_64 "64-bit" "runs as a 64-bit program",
        7 BITS_32 "32-bit" "runs only as a 32-bit program",
        8 PLAYS_FOR_DRAW "plays-for-draw" "can play for a draw",
        9 CHESS960 "chess960" "plays Fischer Random",
        10 CHATURANGA "chaturanga" "plays Chaturanga",
        11 ANTICHESS "antichess" "plays to lose",
        12 ODDS "odds" "plays at odds",
        13 THREE_DIMENSIONS "three-dimensions" "plays in three dimensions",
        14 JAVA "written-in-java" "written in Java",
        15 C "written-in-c" "written in C",
        16 PERL "written-in-perl" "written in Perl",
        17 OTHER_LANGUAGE "other-language" "written in another language",
        18 LATEST_RELEASE "latest-release" "the latest release",
        19 BETA "beta" "a beta version",
        20 OUTDATED "outdated" "an outdated version",
        21 UNRATED "unrated" "has no rating",
        22 RATED_1600 "rated-1600" "rated 1600 to 2100",
        23 RATED_2100 "rated-2100" "rated 2100 to 2300",
        24 RATED_2300 "rated-2300" "rated 2300 to 2450",
        25 RATED_2450 "rated-2450" "rated 2450 to 2600",
        26 RATED_2600 "rated-2600" "rated 2600 to 2850",
        27 RATED_2850 "rated-2850" "rated above 2850",
        28 RANKED_NATIONALLY "ranked-nationally" "has a national ranking",
        29 RANKED_INTERNATIONALLY "ranked-internationally" "has an international ranking",
        30 BLITZ "blitz" "plays blitz",
        31 UNBEATEN_BY_PEOPLE "unbeaten-by-people" "has never lost to a person",
        32 UNBEATEN_BY_ENGINES "unbeaten-by-engines" "has never lost to an engine",
        33 AHEAD_OF_ALL "ahead-of-all" "ahead of every engine met more than once",
        34 STATE_CHAMPION "state-champion" "champion of a state",
        35 COUNTY_CHAMPION "county-champion" "champion of a county",
        36 NATIONAL_CHAMPION "national-champion" "champion of a country",
        37 WORLD_CHAMPION "world-champion" "champion of the world",
        38 PLAYED_INTERNATIONALLY "played-internationally" "has played internationally",
        39 KNOWN_BUGS "known-bugs" "has known bugs",
        40 BOOK_OPTIONAL "book-optional" "may use an opening book",
        41 BOOK_ALWAYS "book-always" "always uses an opening book",
        42 BOOK_NEVER "book-never" "never uses an opening book",
    }
}

impl EventFlags {
    /// The system and processor flags of the machine that this program runs on.
    pub fn this_machine() -> Self {
        let system = match std::env::consts::FAMILY {
            "windows" => Self::WINDOWS,
            "unix" => Self::UNIX,
            _ => Self::OTHER_SYSTEM,
        };
        #[cfg(target_arch = "x86_64")]
        match &std::arch::x86_64::__cpuid(0).ebx.to_le_bytes() {
            b"Genu" => return system | Self::INTEL,
            b"Auth" => return system | Self::AMD,
            _ => {}
        }
        system | Self::OTHER_PROCESSOR
    }

    /// The flags that follow from a PGN `TimeControl` value, such as `180+2`, `40/7200`, `1/5` or `-`.
    pub fn from_time_control(value: &str) -> Self {
        // The Laws of Chess: blitz is ten minutes or less, counting sixty increments.
        const BLITZ_SECONDS: f64 = 600.0;
        const BLITZ_MOVES: f64 = 60.0;
        match value {
            "-" => return Self::NO_CLOCK,
            _ if value.starts_with("1/") => return Self::TIME_PER_MOVE,
            _ => {}
        }
        let when = |holds: bool, flag: Self| if holds { flag } else { Self::default() };
        let (base, increment) = value.split_once('+').unwrap_or((value, "0"));
        let increment: f64 = increment.split(':').next().and_then(|text| text.parse().ok()).unwrap_or(0.0);
        let whole_game = base.parse::<f64>().ok().filter(|_| !value.contains(':'));
        when(increment > 0.0, Self::INCREMENT)
            | when(whole_game.is_some() && increment == 0.0, Self::TIME_PER_GAME)
            | when(
                whole_game.is_some_and(|base| base + BLITZ_MOVES * increment <= BLITZ_SECONDS),
                Self::BLITZ,
            )
    }
}

impl EngineFlags {
    /// The band that a rating falls in. The scheme has none below 1600.
    pub fn from_rating(rating: u32) -> Self {
        match rating {
            ..1600 => Self::default(),
            1600..2100 => Self::RATED_1600,
            2100..2300 => Self::RATED_2100,
            2300..2450 => Self::RATED_2300,
            2450..2600 => Self::RATED_2450,
            2600..=2850 => Self::RATED_2600,
            2851.. => Self::RATED_2850,
        }
    }
}
