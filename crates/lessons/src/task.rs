//! What a lesson asks.

use ferz_chess::Role;
use ferz_locale::Message;

use crate::COURSE;

/// A few tasks on one theme. Its texts are in the catalogue's `lessons.ftl`, under its name.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Names it in addresses and in the store, so it never changes.
    pub name: &'static str,
    pub(crate) section: &'static str,
    /// The piece on its card.
    pub role: Role,
    /// They are numbered from 1, also in the store, so a new one goes last.
    pub tasks: &'static [Task],
}

impl Lesson {
    /// Finds a lesson of the course.
    pub fn named(name: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.name == name)
    }

    /// The task with this number.
    pub fn task(&self, number: usize) -> Option<&'static Task> {
        self.tasks.get(number.checked_sub(1)?)
    }

    /// The heading under which it stands.
    pub fn section(&self) -> Message {
        Message::new(format!("lesson-section-{}", self.section))
    }

    /// Its title.
    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}", self.name))
    }

    /// A few words for its card.
    pub fn summary(&self) -> Message {
        Message::new(format!("lesson-{}-summary", self.name))
    }

    /// What the task with this number teaches and asks.
    pub fn instruction(&self, number: usize) -> Message {
        Message::new(format!("lesson-{}-{number}", self.name))
    }
}

/// One exercise. The pupil plays White.
#[derive(Debug)]
#[non_exhaustive]
pub struct Task {
    /// Where it starts.
    pub fen: &'static str,
    /// A move that Black makes first, for the pupil to see, in UCI notation.
    pub prelude: Option<&'static str>,
    /// What solves it.
    pub goal: Goal,
}

/// What solves a task. All but the first and the last two take one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Visit these squares and capture every black piece, on a board where only White's pieces of this kind move.
    Collect(Role, &'static str),
    /// Take any piece.
    Capture,
    /// Give check.
    Check,
    /// Get out of check.
    Escape,
    /// Mate in one.
    Mate,
    /// Castle on either side.
    Castle,
    /// Promote to any piece.
    Promote,
    /// Capture en passant.
    EnPassant,
    /// Leave Black no move.
    Stalemate,
    /// Leave too little material to mate, or complete the fifty moves.
    Draw,
    /// Check until the position has come three times.
    Perpetual,
    /// Mate a bare king, which defends as long as is possible, without losing a piece.
    MateLoneKing,
}
