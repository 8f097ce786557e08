//! What a lesson asks, and how far the pupil has come.

use ferz_chess::Role;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::views::{BoardView, Step};

#[derive(Serialize, TS)]
pub(crate) struct Lesson {
    pub(super) name: &'static str,
    pub(super) section: &'static str,
    pub(super) title: &'static str,
    pub(super) summary: &'static str,
    /// The piece on its card.
    #[ts(as = "String")]
    pub(super) role: Role,
    #[ts(as = "Vec<String>")]
    pub(super) tasks: &'static [Task],
}

/// The pupil plays White.
pub(super) struct Task {
    pub(super) fen: &'static str,
    pub(super) goal: Goal,
    /// One way to do it, for hints. Where there is none, the engine finds one.
    pub(super) solution: &'static str,
    pub(super) text: &'static str,
}

impl Serialize for Task {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Visit these squares and capture every black piece, on a board where only White moves.
    Collect(&'static str),
    Capture,
    Check,
    Escape,
    Mate,
    Castle,
    Promote,
    EnPassant,
    Stalemate,
    Draw,
    /// Check until the position has come three times.
    Repeat,
    /// Mate against the engine's defence.
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(super) enum Standing {
    Going,
    Solved,
    Failed,
}

#[derive(Serialize, TS)]
pub(super) struct Scene {
    pub(super) view: BoardView,
    pub(super) last: Step,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    pub(super) view: BoardView,
    /// To be sent back with the next move.
    pub(super) moves: Vec<String>,
    pub(super) last: Option<Step>,
    /// The board before the opponent answered, if it did.
    pub(super) before_reply: Option<Scene>,
    #[ts(as = "Vec<String>")]
    pub(super) stars: Vec<ferz_chess::Square>,
    pub(super) hint: Option<Step>,
    pub(super) state: Standing,
    pub(super) message: Option<&'static str>,
}

impl Task {
    /// The next move of the solution, if `moves` have kept to it.
    pub(super) fn hint(&self, moves: &[String]) -> Option<Step> {
        let mut solution = self.solution.split(' ');
        let is_followed = moves.iter().all(|mv| solution.next() == Some(mv));
        let next: ferz_chess::UciMove = solution.next().filter(|_| is_followed)?.parse().ok()?;
        Some(Step::new(next.from, next.to))
    }
}
