//! Names the tactics in a line of play. It looks only at the board: no search is needed.

mod motifs;
pub(crate) mod safety;

use std::fmt;

use ferz_chess::{Game, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::motifs::{Finding, Motif};
use crate::line::Continuation;

/// What a fault allows or misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tactic {
    HangingPiece,
    HangingPawn,
    BadTrade,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    RemovedDefender,
    BackRankMate,
    Mate,
    Promotion,
    Stalemate,
    /// Material changes hands, by none of the other means.
    Material,
}

/// The name in plain words, such as `back-rank mate`.
impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HangingPiece => "hanging piece",
            Self::HangingPawn => "hanging pawn",
            Self::BadTrade => "bad trade",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered attack",
            Self::DoubleCheck => "double check",
            Self::TrappedPiece => "trapped piece",
            Self::RemovedDefender => "removed defender",
            Self::BackRankMate => "back-rank mate",
            Self::Mate => "mate",
            Self::Promotion => "promotion",
            Self::Stalemate => "stalemate",
            Self::Material => "other win of material",
        })
    }
}

impl Tactic {
    /// Its name in JSON and in the catalogue.
    pub(crate) fn key(self) -> String {
        crate::json(&self).replace('"', "")
    }
}

impl Motif {
    pub fn tactic(self) -> Tactic {
        match self {
            Self::Hanging => Tactic::HangingPiece,
            Self::Fork { .. } => Tactic::Fork,
            Self::Pin { .. } => Tactic::Pin,
            Self::Skewer { .. } => Tactic::Skewer,
            Self::Discovered { .. } => Tactic::DiscoveredAttack,
            Self::DoubleCheck => Tactic::DoubleCheck,
            Self::Trapped { .. } => Tactic::TrappedPiece,
            Self::RemovedDefender { .. } => Tactic::RemovedDefender,
            Self::BackRankMate => Tactic::BackRankMate,
            Self::Mate => Tactic::Mate,
            Self::Promotion => Tactic::Promotion,
        }
    }
}

/// What the side that moves at ply `first` does in the line, move by move.
pub(crate) fn findings(line: &Continuation, first: usize) -> Vec<Finding> {
    let at_ply = |at| {
        let hanging = if at == first { motifs::hanging(line, at) } else { None };
        hanging.into_iter().chain(motifs::AT_ANY_MOVE.iter().filter_map(move |find| find(line, at)))
    };
    (first..line.end()).step_by(2).flat_map(at_ply).collect()
}

/// The tactics that the side to move in `game` carries out in `line`, each once. The line counts as far as it is
/// legal, and is taken to be best play.
///
/// ```
/// use ferz_chess::Game;
/// use ferz_review::{Tactic, tactics};
///
/// let game = Game::new("r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1".parse()?);
/// let mut played = game.clone();
/// let line = ["Nc7+", "Kd7", "Nxa8"].map(|san| played.play_san(san).unwrap());
/// assert_eq!(tactics(&game, &line), [Tactic::Fork]);
/// # Ok::<(), ferz_chess::FenError>(())
/// ```
pub fn tactics(game: &Game, line: &[Move]) -> Vec<Tactic> {
    let found = findings(&Continuation::new(game, line), game.ply());
    let mut tactics: Vec<_> = found.iter().map(|finding| finding.motif.tactic()).collect();
    tactics.sort();
    tactics.dedup();
    tactics
}
