//! The lessons. A request has all the pupil's moves of an attempt, so one that arrives twice does no harm.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use ferz_chess::{Bitboard, Color, Setup};
use ferz_lessons::{Attempt, COURSE, Lesson, Refusal, SECOND_COURSE, Scene, Standing, Task};
use ferz_locale::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::failure::{Answer, Failure};
use crate::threads::blocking;
use crate::views::{BoardView, LegalMove, Step};

/// Every type that these routes take or give.
#[cfg(test)]
pub(crate) type Types = (Course, AttemptView, LessonHint);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/lessons", get(list).post(adopt))
        .route("/lessons/{name}/{number}", get(resume).post(advance))
        .route("/lessons/{name}/{number}/hint", post(hint))
}

/// A lesson's name and a task's number.
type Address = Path<(String, String)>;

#[derive(Serialize, TS)]
pub(crate) struct Course {
    lessons: Vec<LessonView>,
    /// Why the stars cannot be read. The lessons work without them.
    trouble: Option<Message>,
}

#[derive(Serialize, TS)]
struct LessonView {
    name: &'static str,
    /// 1 or 2.
    course: u8,
    section: Message,
    title: Message,
    summary: Message,
    /// The piece on its card.
    role: String,
    tasks: Vec<TaskView>,
}

#[derive(Serialize, TS)]
struct TaskView {
    instruction: Message,
    solved: bool,
}

#[derive(Serialize, TS)]
struct LessonScene {
    view: BoardView,
    last: Option<Step>,
    stars: Vec<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AttemptView {
    /// The pupil's moves, to be sent back with the next.
    moves: Vec<String>,
    scene: LessonScene,
    /// The board before Black's move, if that was the last.
    before_reply: Option<LessonScene>,
    #[ts(type = "'going' | 'solved' | 'failed'")]
    standing: &'static str,
    message: Option<Message>,
    /// Why the last move that was sent has not been made.
    refusal: Option<Message>,
    culprit: Option<String>,
    /// Why this could not be kept.
    trouble: Option<Message>,
}

#[derive(Serialize, TS)]
pub(crate) struct LessonHint {
    step: Step,
    message: Message,
}

impl From<Scene> for LessonScene {
    fn from(scene: Scene) -> Self {
        let kingless = || BoardView {
            fen: Setup { board: scene.board, castling_rooks: Bitboard::EMPTY, ..Setup::default() }
                .to_string(),
            turn: Color::White,
            check: false,
            legal: scene
                .steps
                .iter()
                .map(|&(from, to)| LegalMove { step: Step::new(from, to), promotes: false })
                .collect(),
        };
        Self {
            view: scene.position.as_ref().map_or_else(kingless, BoardView::new),
            last: scene.last.map(|(from, to)| Step::new(from, to)),
            stars: scene.stars.into_iter().map(|star| star.to_string()).collect(),
        }
    }
}

fn find(name: &str, number: &str) -> Answer<(u32, &'static Task)> {
    let found = || {
        let number: u32 = number.parse().ok()?;
        Some((number, Lesson::named(name)?.task(number as usize)?))
    };
    found().ok_or_else(|| Failure::missing(message!("learn-no-lesson")))
}

/// Plays the moves up to the first that is refused.
fn replay(task: &Task, moves: &[String]) -> (Attempt, AttemptView) {
    let mut attempt = Attempt::new(task);
    let refusal = moves.iter().try_for_each(|text| attempt.play(text)).err();
    let view = AttemptView::new(&attempt, refusal);
    (attempt, view)
}

impl AttemptView {
    fn new(attempt: &Attempt, refusal: Option<Refusal>) -> Self {
        Self {
            moves: attempt.moves().iter().map(ToString::to_string).collect(),
            scene: attempt.scene().into(),
            before_reply: attempt.scene_before_reply().map(Into::into),
            standing: match attempt.standing() {
                Standing::Going => "going",
                Standing::Solved => "solved",
                Standing::Failed => "failed",
            },
            message: attempt.message().cloned(),
            culprit: refusal.as_ref().and_then(|refusal| Some(refusal.culprit?.to_string())),
            refusal: refusal.map(|refusal| refusal.message),
            trouble: None,
        }
    }
}

fn trouble(error: ferz_store::Error) -> Message {
    message!("learn-unsaved", why = Failure::from(error).message)
}

pub(crate) async fn list(State(app): Shared) -> Answer<Json<Course>> {
    let solved = blocking(move || Ok(app.store().and_then(|store| store.solved_tasks()))).await?;
    let is_solved = |name, number| {
        solved.iter().flatten().any(|(lesson, task)| lesson == name && *task as usize == number)
    };
    let view = |course, lesson: &Lesson| LessonView {
        name: lesson.name,
        course,
        section: lesson.section(),
        title: lesson.title(),
        summary: lesson.summary(),
        role: lesson.role.to_string(),
        tasks: (1..=lesson.tasks.len())
            .map(|number| TaskView {
                instruction: lesson.instruction(number),
                solved: is_solved(lesson.name, number),
            })
            .collect(),
    };
    let lessons = (1..)
        .zip([COURSE, SECOND_COURSE])
        .flat_map(|(course, lessons)| lessons.iter().map(move |lesson| view(course, lesson)));
    Ok(Json(Course { lessons: lessons.collect(), trouble: solved.err().map(trouble) }))
}

/// Takes the stars that release 0.1 kept in the browser, as in `rook/1`.
pub(crate) async fn adopt(State(app): Shared, Json(solved): Json<Vec<String>>) -> Answer<Json<()>> {
    blocking(move || {
        let mut store = app.store()?;
        let distinct: std::collections::BTreeSet<_> =
            solved.iter().filter_map(|task| task.split_once('/')).collect();
        for (name, number) in distinct {
            if let Ok((number, _)) = find(name, number) {
                store.solve_task(name, number)?;
            }
        }
        Ok(Json(()))
    })
    .await
}

/// The task as the pupil left it.
pub(crate) async fn resume(State(app): Shared, Path((name, number)): Address) -> Answer<Json<AttemptView>> {
    let (number, task) = find(&name, &number)?;
    blocking(move || {
        let moves = app.store().and_then(|store| store.attempt(&name, number)).unwrap_or_default();
        Ok(Json(AttemptView::new(&Attempt::resume(task, &moves), None)))
    })
    .await
}

pub(crate) async fn advance(
    State(app): Shared,
    Path((name, number)): Address,
    Json(moves): Json<Vec<String>>,
) -> Answer<Json<AttemptView>> {
    let (number, task) = find(&name, &number)?;
    blocking(move || {
        let (attempt, view) = replay(task, &moves);
        let kept = app.store().and_then(|mut store| match attempt.standing() {
            Standing::Solved => store.solve_task(&name, number),
            _ => store.keep_attempt(&name, number, &attempt.moves_to_keep()),
        });
        Ok(Json(AttemptView { trouble: kept.err().map(trouble), ..view }))
    })
    .await
}

pub(crate) async fn hint(
    Path((name, number)): Address,
    Json(moves): Json<Vec<String>>,
) -> Answer<Json<LessonHint>> {
    let (_, task) = find(&name, &number)?;
    let hint = blocking(move || Ok(replay(task, &moves).0.hint())).await?;
    let hint = hint.ok_or_else(|| Failure::new(message!("learn-no-hint")))?;
    Ok(Json(LessonHint { step: Step::new(hint.mv.from, hint.mv.to), message: hint.message }))
}
