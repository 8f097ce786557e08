//! All that a screen shows.

use std::fmt;
use std::time::Duration;

use ferz_chess::{Color, Termination};
use ferz_formats::openings::Opening;
use ferz_locale::Message;
use ferz_search::{Line, Score};
use ferz_store::{Ending, GameId};
use ferz_variants::{Game, Move, Position, Square};

use crate::{Setup, numbered_line};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A person's move.
    Person,
    /// Ferz's move.
    Thinking,
    /// The coach, who is looking at the last move. The clocks stand still.
    Checking,
    /// The answer to a [`Warning`]: [`Undo`](crate::Command::Undo) or [`KeepMove`](crate::Command::KeepMove).
    Warning,
    /// [`Resume`](crate::Command::Resume).
    Suspended,
    /// Nothing: it has ended.
    Over,
}

/// A move, and how it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The move.
    pub mv: Move,
    /// Its SAN.
    pub san: String,
    /// Whose it is.
    pub side: Color,
    /// Its number on a score sheet.
    pub number: u32,
}

impl Played {
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        Self { mv, san: position.san(mv), side: position.turn(), number: position.fullmove_number() }
    }

    pub(crate) fn line(mut position: Position, moves: impl IntoIterator<Item = Move>) -> Vec<Self> {
        let next = |mv| {
            let played = Self::new(&position, mv);
            position = position.after(mv);
            played
        };
        moves.into_iter().map(next).collect()
    }
}

/// The clocks when the snapshot was taken. A running clock wakes nobody until its flag falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clocks {
    /// The time left to White and to Black.
    pub left: [Duration; 2],
    /// Whose is running.
    pub running: Option<Color>,
}

/// What Ferz at full strength makes of the position. It prints in pawns, as `+0.35`, or as `#3` for a mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// From White's side.
    pub score: Score,
    /// In plies.
    pub depth: u32,
    /// The best line.
    pub moves: Vec<Move>,
    /// The same in numbered SAN.
    pub line: String,
    /// Whether the search has ended, so that this will not change.
    pub is_final: bool,
}

impl Evaluation {
    pub(crate) fn new(position: &Position, line: &Line<Move>, is_final: bool) -> Self {
        let score = line.score.for_white(position.turn());
        let text = numbered_line(position, &line.moves);
        Self { score, depth: line.depth, moves: line.moves.clone(), line: text, is_final }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.fmt(f)
    }
}

/// The coach's objection to the last move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is wrong, in a sentence or two. It does not give the better move away.
    pub text: String,
    /// The same, for any language.
    pub sentences: Vec<Message>,
    /// The reply that punishes the move, if that is the trouble.
    pub reply: Option<Move>,
}

impl Warning {
    pub(crate) fn new(sentences: Vec<Message>, reply: Option<Move>) -> Self {
        let text = sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        Self { text, sentences, reply }
    }
}

/// The state of a game at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// Grows with every change, so that a screen can drop a snapshot that has been overtaken.
    pub revision: u64,
    /// Changes with every move, take-back and ending. It is for [`send_at`](crate::Session::send_at).
    pub stage: u64,
    /// Its number in the store. A game from the usual start has none until its first move.
    pub id: Option<GameId>,
    /// The terms, with the lots drawn and without the start.
    pub setup: Setup,
    /// White's name and Black's.
    pub names: [String; 2],
    /// The side that Ferz plays, unless two people do.
    pub engine: Option<Color>,
    /// The side that is shown at the bottom.
    pub orientation: Color,
    /// What the game is waiting for.
    pub phase: Phase,
    /// Every position and move so far.
    pub game: Game,
    /// The present position.
    pub position: Position,
    /// What a person may play now: nothing unless it is their move.
    pub legal_moves: Vec<Move>,
    /// The moves so far.
    pub moves: Vec<Played>,
    /// The moves that were taken back and can be played again, the next first.
    pub undone: Vec<Played>,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// The last move.
    pub last_move: Option<Move>,
    /// The square of a king that is in check.
    pub check: Option<Square>,
    /// The name of the opening.
    pub opening: Option<Opening>,
    /// The clocks, if there are any.
    pub clocks: Option<Clocks>,
    /// The evaluation of the present position, if it is shown and has arrived.
    pub evaluation: Option<Evaluation>,
    /// The hint for the present position, if it was asked for and has arrived.
    pub hint: Option<Played>,
    /// Whether a hint, or Ferz's answer to a draw offer, is on its way.
    pub is_answer_due: bool,
    /// Whether the evaluation, or a deeper one, is on its way.
    pub is_evaluation_due: bool,
    /// The coach's warning, in [`Phase::Warning`].
    pub warning: Option<Warning>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Color>,
    /// The rule by which a draw may now be claimed.
    pub claimable_draw: Option<Termination>,
    /// The move that this claim must declare, if the present position is not enough.
    pub claiming_move: Option<Played>,
    /// How the game ended. It prints in plain words.
    pub ending: Option<Ending>,
    /// How it had ended, if it has been taken back since. The store keeps that ending, and the clocks stand still.
    pub reopened: Option<Ending>,
    /// News for the player, such as that Ferz declines a draw. It lasts until their next move.
    pub notice: Option<Message>,
    /// Why the last change could not be saved. Play goes on, and each later change tries again to save it all.
    pub save_error: Option<ferz_store::Error>,
}
