//! What a lesson asks.

use ferz_chess::Role;
use ferz_locale::Message;

use crate::{COURSE, SECOND_COURSE};

/// A few tasks on one theme. Its texts are in the catalogue's `lessons.ftl` or `course.ftl`, under its name.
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
    /// The lessons of both courses, in their order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        COURSE.iter().chain(SECOND_COURSE)
    }

    /// Finds a lesson of either course.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name == name)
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
    /// The textbook's moves for both sides, in SAN. Hints follow them where the engine knows another way.
    pub model: &'static str,
}

/// What solves a task.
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
    /// Mate within so many moves.
    MateIn(u32),
    /// Play on against the best defence until material is won, a pawn has promoted or Black has only a king.
    Win,
    /// Hold a drawn ending until it is over, Black's pawn is gone or a dozen moves have passed.
    Hold,
    /// Put one more pawn in the centre.
    Centre,
    /// Bring out a knight or a bishop, and no knight to the edge.
    Develop,
    /// Meet Black's threat.
    Parry,
    /// Bring out both knights and both bishops, and castle, against the engine.
    Mobilise,
}
