//! What a puzzle is about, under lichess's names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A heading under which themes are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PuzzleThemeGroup")]
#[expect(missing_docs, reason = "each name says it all")]
pub enum Group {
    Motif,
    Mate,
    Phase,
    Length,
    Goal,
    Origin,
}

macro_rules! themes {
    ($($theme:ident $name:literal $group:ident,)*) => {
        /// One thing that a puzzle is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "they are lichess's")]
        pub enum Theme {
            $(#[serde(rename = $name)] $theme,)*
        }

        impl Theme {
            /// Every theme.
            pub const ALL: &[Self] = &[$(Self::$theme,)*];

            /// Its name at lichess, in CSV and in JSON, such as `mateIn2`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$theme => $name,)*
                }
            }

            /// The heading that it is listed under.
            pub const fn group(self) -> Group {
                match self {
                    $(Self::$theme => Group::$group,)*
                }
            }

            fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$theme),)*
                    _ => None,
                }
            }
        }
    };
}

// A theme's place here is its bit in the store, so a new one goes at the end.
themes! {
    AdvancedPawn "advancedPawn" Motif,
    AttackingF2F7 "attackingF2F7" Motif,
    Attraction "attraction" Motif,
    CapturingDefender "capturingDefender" Motif,
    Castling "castling" Motif,
    Clearance "clearance" Motif,
    CollinearMove "collinearMove" Motif,
    DefensiveMove "defensiveMove" Motif,
    Deflection "deflection" Motif,
    DiscoveredAttack "discoveredAttack" Motif,
    DiscoveredCheck "discoveredCheck" Motif,
    DoubleCheck "doubleCheck" Motif,
    EnPassant "enPassant" Motif,
    ExposedKing "exposedKing" Motif,
    Fork "fork" Motif,
    HangingPiece "hangingPiece" Motif,
    Interference "interference" Motif,
    Intermezzo "intermezzo" Motif,
    KingsideAttack "kingsideAttack" Motif,
    Pin "pin" Motif,
    Promotion "promotion" Motif,
    QueensideAttack "queensideAttack" Motif,
    QuietMove "quietMove" Motif,
    Sacrifice "sacrifice" Motif,
    Skewer "skewer" Motif,
    TrappedPiece "trappedPiece" Motif,
    UnderPromotion "underPromotion" Motif,
    XRayAttack "xRayAttack" Motif,
    Zugzwang "zugzwang" Motif,
    Mate "mate" Mate,
    MateIn1 "mateIn1" Mate,
    MateIn2 "mateIn2" Mate,
    MateIn3 "mateIn3" Mate,
    MateIn4 "mateIn4" Mate,
    MateIn5 "mateIn5" Mate,
    AnastasiaMate "anastasiaMate" Mate,
    ArabianMate "arabianMate" Mate,
    BackRankMate "backRankMate" Mate,
    BalestraMate "balestraMate" Mate,
    BlindSwineMate "blindSwineMate" Mate,
    BodenMate "bodenMate" Mate,
    CornerMate "cornerMate" Mate,
    DoubleBishopMate "doubleBishopMate" Mate,
    DovetailMate "dovetailMate" Mate,
    EpauletteMate "epauletteMate" Mate,
    HookMate "hookMate" Mate,
    KillBoxMate "killBoxMate" Mate,
    MorphysMate "morphysMate" Mate,
    OperaMate "operaMate" Mate,
    PillsburysMate "pillsburysMate" Mate,
    SmotheredMate "smotheredMate" Mate,
    SwallowstailMate "swallowstailMate" Mate,
    TriangleMate "triangleMate" Mate,
    VukovicMate "vukovicMate" Mate,
    Opening "opening" Phase,
    Middlegame "middlegame" Phase,
    Endgame "endgame" Phase,
    PawnEndgame "pawnEndgame" Phase,
    KnightEndgame "knightEndgame" Phase,
    BishopEndgame "bishopEndgame" Phase,
    RookEndgame "rookEndgame" Phase,
    QueenEndgame "queenEndgame" Phase,
    QueenRookEndgame "queenRookEndgame" Phase,
    OneMove "oneMove" Length,
    Short "short" Length,
    Long "long" Length,
    VeryLong "veryLong" Length,
    Equality "equality" Goal,
    Advantage "advantage" Goal,
    Crushing "crushing" Goal,
    Master "master" Origin,
    MasterVsMaster "masterVsMaster" Origin,
    SuperGM "superGM" Origin,
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Theme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such theme; \"ferz puzzles themes\" lists them")]
pub struct UnknownTheme;

/// Takes `mate in 2` and `mate-in-2` too.
impl FromStr for Theme {
    type Err = UnknownTheme;

    fn from_str(text: &str) -> Result<Self, UnknownTheme> {
        let letters = text.replace([' ', '-', '_'], "");
        Self::ALL
            .iter()
            .copied()
            .find(|theme| theme.name().eq_ignore_ascii_case(&letters))
            .ok_or(UnknownTheme)
    }
}

/// A set of themes. As text it is their names in the order of the alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Themes(pub(crate) u128);

impl Themes {
    /// The themes among these words. Other words are passed over.
    pub fn from_names(names: &str) -> Self {
        names.split_whitespace().filter_map(Theme::named).collect()
    }

    /// Whether it is one of them.
    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u8 & 1 == 1
    }

    /// Each of them, the most telling kinds first.
    pub fn iter(self) -> impl Iterator<Item = Theme> {
        let rest = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        rest.map_while(|bits| Theme::ALL.get(bits.trailing_zeros() as usize).copied())
    }

    /// Their names, in the order of the alphabet.
    pub fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.iter().map(Theme::name).collect();
        names.sort_unstable();
        names
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        Self(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u8))
    }
}

impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().join(" "))
    }
}
