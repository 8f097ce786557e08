//! Lessons for someone who knows nothing yet. The page sends all the moves of an attempt, so nothing is kept here.

#[rustfmt::skip]
mod course;
mod exercise;
mod stars;
mod task;
#[cfg(test)]
mod tests;

use axum::Json;
use axum::extract::{Path, State};

use self::course::COURSE;
use self::task::{Goal, Task};
pub(crate) use self::task::{Lesson, Progress};
use crate::app::Shared;
use crate::failure::{Answer, Failure};
use crate::threads::blocking;

/// More than any task needs, even with the fifty-move rule's help.
const MOST_MOVES: usize = 300;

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
