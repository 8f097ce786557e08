//! What a person can ask for, and why it may be refused.

use ferz_variants::UciMove;

use crate::Illegal;

/// Something that a person does. With two people, it is the one to move who asks for a hint, offers a draw or
/// resigns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Moves a piece between two squares, as [`check_move`](crate::check_move) reads them.
    Move(UciMove),
    /// Plays a typed move, as [`read_move`](crate::read_move) reads it.
    Type(String),
    /// Takes back the last move of a person, and Ferz's reply. It reopens a game that has ended. This is also how
    /// to heed the coach.
    Undo,
    /// Plays again what was last taken back.
    Redo,
    /// Asks for the best move, which arrives as [`Snapshot::hint`](crate::Snapshot::hint).
    Hint,
    /// Makes Ferz move at once.
    MoveNow,
    /// Gives the game up. That is a draw if the opponent could never have won.
    Resign,
    /// Offers a draw. If one may be claimed or has been offered, this takes it. Ferz answers a moment later, by
    /// ending the game or with a [notice](crate::Snapshot::notice).
    OfferDraw,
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it all")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your move yet.")]
    NotYourTurn,
    #[error("First answer the coach: take the move back, or keep it.")]
    CoachIsWaiting,
    #[error("The coach has not warned of anything.")]
    NoWarning,
    #[error("There is no move to take back.")]
    NothingToUndo,
    #[error("There is no move to play again.")]
    NothingToRedo,
    #[error("Ferz is not thinking: it is your move.")]
    NotThinking,
    #[error("No draw has been offered.")]
    NoOffer,
    #[error(
        "To claim a draw you need the same position three times, or fifty moves with no capture or pawn move."
    )]
    NoClaim,
}
