//! Lessons for someone who knows nothing yet. The page sends all the moves of an attempt, so nothing is kept here.

#[rustfmt::skip]
mod course;
mod exercise;
mod stars;
#[cfg(test)]
mod tests;

use axum::Json;
use axum::extract::{Path, State};
use ferz_chess::Role;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use self::course::COURSE;
use crate::app::{Shared, blocking};
use crate::failure::{Answer, Failure};
use crate::views::{BoardView, Step};

/// More than any task needs, even with the fifty-move rule's help.
const MOST_MOVES: usize = 300;

#[derive(Serialize, TS)]
pub(crate) struct Lesson {
    name: &'static str,
    section: &'static str,
    title: &'static str,
    summary: &'static str,
    /// The piece on its card.
    #[ts(as = "String")]
    role: Role,
    #[ts(as = "Vec<String>")]
    tasks: &'static [Task],
}

/// The pupil plays White.
struct Task {
    fen: &'static str,
    goal: Goal,
    /// One way to do it, for hints. Where there is none, the engine finds one.
    solution: &'static str,
    text: &'static str,
}

impl Serialize for Task {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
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
enum Standing {
    Going,
    Solved,
    Failed,
}

#[derive(Serialize, TS)]
struct Scene {
    view: BoardView,
    last: Step,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    view: BoardView,
    /// To be sent back with the next move.
    moves: Vec<String>,
    last: Option<Step>,
    /// The board before the opponent answered, if it did.
    before_reply: Option<Scene>,
    #[ts(as = "Vec<String>")]
    stars: Vec<ferz_chess::Square>,
    hint: Option<Step>,
    state: Standing,
    message: Option<&'static str>,
}

impl Task {
    /// Where the pupil stands after `moves`, of which the last is new.
    fn judge(&self, moves: &[String]) -> Answer<Progress> {
        match self.goal {
            _ if moves.len() > MOST_MOVES => {
                Err(Failure::new("that is enough moves: try again from the start"))
            }
            Goal::Collect(squares) => stars::judge(self, squares, moves),
            _ => exercise::judge(self, moves),
        }
    }

    /// The next move of the solution, if `moves` have kept to it.
    fn hint(&self, moves: &[String]) -> Option<Step> {
        let mut solution = self.solution.split(' ');
        let is_followed = moves.iter().all(|mv| solution.next() == Some(mv));
        let next: ferz_chess::UciMove = solution.next().filter(|_| is_followed)?.parse().ok()?;
        Some(Step::new(next.from, next.to))
    }
}

pub(crate) async fn list() -> Json<&'static [Lesson]> {
    Json(COURSE)
}

pub(crate) async fn advance(
    State(app): Shared,
    Path((name, number)): Path<(String, usize)>,
    Json(moves): Json<Vec<String>>,
) -> Answer<Json<Progress>> {
    let task = COURSE
        .iter()
        .find(|lesson| lesson.name == name)
        .and_then(|lesson| lesson.tasks.get(number.checked_sub(1)?));
    let task = task.ok_or_else(|| Failure::missing("there is no such lesson"))?;
    let _permit = app.permit()?;
    blocking(move || task.judge(&moves).map(Json)).await
}
