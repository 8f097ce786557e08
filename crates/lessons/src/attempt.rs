//! A pupil's way through one task.

use ferz_chess::{Bitboard, Board, Position, Role, Square, UciMove};
use ferz_locale::{Message, message};

use crate::exercise::Exercise;
use crate::stars::Stars;
use crate::{Goal, Task};

/// Stars can be circled for ever. Other tasks hardly last so long.
const MOST_MOVES: usize = 300;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the pupil's move, and the task can still be solved.
    Going,
    /// The goal is met.
    Solved,
    /// The pupil has to start again.
    Failed,
}

/// A standing, and what is said of it.
pub(crate) type Verdict = (Standing, Option<Message>);

/// What the board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The pieces.
    pub board: Board,
    /// The position, unless there are no kings and turns.
    pub position: Option<Position>,
    /// Without a position: the moves that can be made.
    pub steps: Vec<(Square, Square)>,
    /// The squares that are still to be visited.
    pub stars: Bitboard,
    /// The move that led here.
    pub last: Option<(Square, Square)>,
}

/// A move that keeps the task within reach, by the shortest way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: UciMove,
    /// The same in words, which also say what a pawn is to become.
    pub message: Message,
}

/// Why a move was not made. The attempt stands as it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The reason.
    pub message: Message,
    /// The piece that is in the way, or would attack the king.
    pub culprit: Option<Square>,
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { message, culprit: None }
    }
}

impl From<ferz_play::Illegal> for Refusal {
    fn from(why: ferz_play::Illegal) -> Self {
        Self { message: why.message().clone(), culprit: why.culprit().and_then(|square| square.to_chess()) }
    }
}

#[derive(Clone, Debug)]
enum Kind {
    Stars(Stars),
    Exercise(Exercise),
}

/// One try at a task. Black answers by itself, and always in the same way, so the pupil's moves are all its state.
#[derive(Clone, Debug)]
pub struct Attempt {
    kind: Kind,
    moves: Vec<UciMove>,
    verdict: Verdict,
}

impl Attempt {
    /// The task at its start.
    pub fn new(task: &Task) -> Self {
        let (kind, message) = match task.goal {
            Goal::Collect(role, squares) => (Kind::Stars(Stars::new(task.fen, role, squares)), None),
            _ => {
                let exercise = Exercise::new(task);
                let prelude = exercise.blacks_move();
                (Kind::Exercise(exercise), prelude)
            }
        };
        Self { kind, moves: Vec::new(), verdict: (Standing::Going, message) }
    }

    /// The task after the moves that [`moves_to_keep`](Self::moves_to_keep) gave, or at its start if they no longer fit.
    pub fn resume(task: &Task, moves: &[String]) -> Self {
        let mut attempt = Self::new(task);
        let fits =
            moves.iter().all(|text| attempt.play(text).is_ok()) && attempt.standing() == Standing::Going;
        if fits { attempt } else { Self::new(task) }
    }

    /// Makes a move, written in any way that [`ferz_play::read_move`] takes, and Black's answer.
    ///
    /// # Errors
    /// If the move is not allowed, or the attempt is over.
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        if self.standing() != Standing::Going {
            return Err(message!("learn-over").into());
        }
        let mv;
        (mv, self.verdict) = match &mut self.kind {
            Kind::Stars(stars) => stars.play(text)?,
            Kind::Exercise(exercise) => exercise.play(text)?,
        };
        self.moves.push(mv);
        if self.standing() == Standing::Going && self.moves.len() >= MOST_MOVES {
            self.verdict = (Standing::Failed, Some(message!("learn-enough")));
        }
        Ok(())
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        self.verdict.0
    }

    /// What is said of the last move.
    pub fn message(&self) -> Option<&Message> {
        self.verdict.1.as_ref()
    }

    /// The pupil's moves.
    pub fn moves(&self) -> &[UciMove] {
        &self.moves
    }

    /// The moves to go on from another time. One slip does not cost a long attempt, so a move that failed is left out.
    pub fn moves_to_keep(&self) -> Vec<String> {
        let kept = self.moves.len() - usize::from(self.standing() == Standing::Failed);
        self.moves[..kept].iter().map(ToString::to_string).collect()
    }

    /// The board now.
    pub fn scene(&self) -> Scene {
        match &self.kind {
            Kind::Stars(stars) => stars.scene(self.moves.last().map(|mv| (mv.from, mv.to))),
            Kind::Exercise(exercise) => exercise.scene(),
        }
    }

    /// The board before Black's move, if the last move was Black's.
    pub fn scene_before_reply(&self) -> Option<Scene> {
        match &self.kind {
            Kind::Stars(_) => None,
            Kind::Exercise(exercise) => exercise.scene_before_reply(),
        }
    }

    /// What to play, unless the attempt is over.
    pub fn hint(&self) -> Option<Hint> {
        let mv = match &self.kind {
            _ if self.standing() != Standing::Going => None,
            Kind::Stars(stars) => stars.hint(),
            Kind::Exercise(exercise) => exercise.hint(),
        }?;
        let piece = self.scene().board.role_at(mv.from).unwrap_or(Role::Pawn).to_string();
        let (from, to) = (mv.from.to_string(), mv.to.to_string());
        let message = match mv.promotion {
            Some(role) => message!("learn-hint-promotion", from = from, to = to, piece = role.to_string()),
            None => message!("learn-hint-move", piece = piece, from = from, to = to),
        };
        Some(Hint { mv, message })
    }
}
