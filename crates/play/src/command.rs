//! What a person can ask for, and why it may be refused.

use std::fmt;

use ferz_chess::Color;
use ferz_locale::{Message, message};
use ferz_variants::UciMove;

use crate::Illegal;

/// Something that a person does. With two people, it is the one to move who moves or asks for a hint; to offer a
/// draw or to resign, they must say who does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Moves a piece between two squares, as [`check_move`](crate::check_move) reads them.
    Move(UciMove),
    /// Plays a typed move, as [`read_move`](crate::read_move) reads it.
    Type(String),
    /// Takes back the last move of a person, and Ferz's reply. This is also how to heed the coach. A game that has
    /// ended is reopened, but stays in the store as it ended: playing on makes a new one.
    Undo,
    /// Plays again what was last taken back.
    Redo,
    /// Asks for the best move, which arrives as [`Snapshot::hint`](crate::Snapshot::hint).
    Hint,
    /// Makes Ferz move at once.
    MoveNow,
    /// Gives the game up. That is a draw if the opponent could never have won.
    Resign,
    /// As [`Resign`](Self::Resign), for this side.
    ResignAs(Color),
    /// Offers a draw. If one may be claimed or has been offered, this takes it. Ferz answers a moment later, by
    /// ending the game or with a [notice](crate::Snapshot::notice).
    OfferDraw,
    /// As [`OfferDraw`](Self::OfferDraw), for this side.
    OfferDrawAs(Color),
    /// Takes the draw that is on offer.
    AcceptDraw,
    /// Turns it down, as making a move also does.
    DeclineDraw,
    /// Claims a draw by threefold repetition or the fifty-move rule. If that takes a
    /// [move](crate::Snapshot::claiming_move), it is made.
    ClaimDraw,
    /// Claims a draw by declaring this typed move, which is made only if the claim is right.
    ClaimDrawWith(String),
    /// Turns the board round.
    Flip,
    /// Lets the move stand that the coach has warned of.
    KeepMove,
    /// Switches the coach on or off.
    Coach(bool),
    /// Shows or hides the evaluation.
    ShowEvaluation(bool),
    /// Stops the clocks and all searching, and saves the game.
    Suspend,
    /// Goes on after [`Suspend`](Self::Suspend), as every command about the game itself also does.
    Resume,
}

/// Why a [`Command`] did nothing. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it all")]
pub enum Refusal {
    Illegal(Illegal),
    GameOver,
    NotYourTurn,
    CoachIsWaiting,
    NoWarning,
    NothingToUndo,
    NothingToRedo,
    NotThinking,
    NoOffer,
    NoClaim,
    /// Two people share the screen, and either might have meant it.
    WhichSide,
    NotYourSide,
    /// The game has moved on since the screen that the command was given on.
    Overtaken,
}

impl Refusal {
    /// The sentence, for any language.
    pub fn message(&self) -> Message {
        match self {
            Self::Illegal(why) => why.message().clone(),
            Self::GameOver => message!("refusal-game-over"),
            Self::NotYourTurn => message!("refusal-not-your-turn"),
            Self::CoachIsWaiting => message!("refusal-coach-is-waiting"),
            Self::NoWarning => message!("refusal-no-warning"),
            Self::NothingToUndo => message!("refusal-nothing-to-undo"),
            Self::NothingToRedo => message!("refusal-nothing-to-redo"),
            Self::NotThinking => message!("refusal-not-thinking"),
            Self::NoOffer => message!("refusal-no-offer"),
            Self::NoClaim => message!("refusal-no-claim"),
            Self::WhichSide => message!("refusal-which-side"),
            Self::NotYourSide => message!("refusal-not-your-side"),
            Self::Overtaken => message!("refusal-overtaken"),
        }
    }
}

impl From<Illegal> for Refusal {
    fn from(why: Illegal) -> Self {
        Self::Illegal(why)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Refusal {}
