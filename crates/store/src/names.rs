//! How values are spelled in the file.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ferz_chess::CastlingMode;
use ferz_score::Score;
use ferz_variants::Move;

/// An enum that is stored by name. A name from a later release reads as `Other`.
macro_rules! named {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* $variant,)*
            /// Something that this release has no name for.
            Other,
        }

        impl $type {
            /// Its name in the file and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Other => "other",
                }
            }

            pub(crate) fn from_name(name: &str) -> Self {
                match name {
                    $($name => Self::$variant,)*
                    _ => Self::Other,
                }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}
pub(crate) use named;

pub(crate) const CHESS: &str = "chess";

/// Castling is always king takes rook, so that a move has one spelling in chess and Chess960.
pub(crate) fn move_text(mv: impl Into<Move>) -> String {
    mv.into().to_uci(CastlingMode::Chess960).to_string()
}

/// As in UCI: `cp 35` or `mate -2`.
pub(crate) fn score_text(score: Score) -> String {
    match score {
        Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        Score::Mate(moves) => format!("mate {moves}"),
    }
}

pub(crate) fn parse_score(text: &str) -> Option<Score> {
    match text.split_once(' ')? {
        ("cp", number) => number.parse().ok().map(Score::Centipawns),
        ("mate", number) => number.parse().ok().map(Score::Mate),
        _ => None,
    }
}

pub(crate) fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

pub(crate) fn from_millis(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}

pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, millis)
}
