//! What an observer is told.

use crate::{Check, Error, GameSummary, MatchResult};

/// Something that happens during a match or a tournament.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// All is in order, and play begins.
    #[non_exhaustive]
    Started {
        /// Who plays, and how.
        title: &'a str,
        /// The number of games, if it is known.
        games: Option<u64>,
        /// How many of them an earlier run played.
        played: u64,
    },
    /// Something that the user should know, and that does not stop the event.
    Warning(&'a str),
    /// A game has ended.
    Game(&'a GameSummary),
    /// A match's score has changed.
    Score(&'a MatchResult),
    /// A test of an engine's protocol has ended.
    Check(&'a Check),
    /// A tournament has got this far.
    #[non_exhaustive]
    Round {
        /// The round of the latest game.
        number: u64,
        /// The last round that has been paired.
        scheduled: u64,
    },
}

pub(crate) type Observer<'a> = &'a mut dyn FnMut(Event) -> Result<(), Error>;
