//! Ferz as an opponent: a [`Player`] of any [`Strength`], and its opening book.

mod book;
mod level;
mod misjudging;
mod odds;
mod pacing;
mod person;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use fastrand::Rng;
use ferz_chess::{Game, GameOf};
use ferz_search::{Analysis, Clock, Limits, Progress, Searcher, Signals};
use ferz_variants::{Move, Playable};

pub use self::book::{book_move, built_in_book, grow_book};
use self::level::Level;

/// How well Ferz plays. As text it is `full`, `random` or a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// As well as the limits allow.
    #[default]
    Full,
    /// As people of this rating on lichess do, or at the nearest in [`ELO_RANGE`](Self::ELO_RANGE).
    Elo(u32),
    /// Any legal move, each as likely.
    Random,
}

impl Strength {
    /// The ratings that Ferz can play at.
    pub const ELO_RANGE: RangeInclusive<u32> = level::WEAKEST..=level::STRONGEST;
}

/// The text names no [`Strength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from {} to {}, \"full\" or \"random\"", level::WEAKEST, level::STRONGEST)]
#[non_exhaustive]
pub struct StrengthError;

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, StrengthError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "full" => Ok(Self::Full),
            "random" => Ok(Self::Random),
            digits => digits
                .parse()
                .ok()
                .filter(|elo| Self::ELO_RANGE.contains(elo))
                .map(Self::Elo)
                .ok_or(StrengthError),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => f.pad("full"),
            Self::Elo(elo) => elo.fmt(f),
            Self::Random => f.pad("random"),
        }
    }
}

/// Chooses Ferz's moves in a game.
///
/// ```
/// use ferz_chess::{Game, GameOf};
/// use ferz_player::{Player, Strength};
/// use ferz_search::{Limits, Searcher, Signals};
///
/// let beginner = Player::new(Strength::Elo(600));
/// let choice = beginner.choose(&mut Searcher::new(), &Game::default(), &Limits::default(), &Signals::new(), |_| {});
/// assert!(choice.best_move().is_some());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// How well it plays.
    pub strength: Strength,
    /// The centipawns by which it would rather avoid a draw; negative to seek one.
    pub contempt: i32,
    /// With one thread and no time limit, the same seed and the same calls give the same moves.
    pub seed: u64,
}

impl Player {
    /// A player without contempt, and with a seed of its own.
    pub fn new(strength: Strength) -> Self {
        Self { strength, contempt: 0, seed: fastrand::u64(..) }
    }

    /// As [`Searcher::search_with`]. The first line starts with the move to play. If the game began at
    /// [odds](ferz_variants::Odds) that this player gives, it shuns trades and draws while it is behind.
    ///
    /// Below full strength the level sets limits of its own beside `limits`, only the result is reported,
    /// and that has a second line if there is a second choice. Its scores are from a very shallow search.
    /// In a variant a level is a short search that misjudges each move a little, and has no measured rating.
    pub fn choose<P: Playable>(
        &self,
        searcher: &mut Searcher,
        game: &GameOf<P>,
        limits: &Limits<P::Move>,
        signals: &Signals,
        mut report: impl FnMut(Progress<'_, P::Move>),
    ) -> Analysis<P::Move> {
        let (position, chess) = (game.position(), game.to_chess());
        let mut rng = self.rng(position.zobrist(), game.ply());
        let mut own = limits.clone();
        own.contempt = self.contempt;
        if let Some(game) = &chess {
            let (contempt, trade_aversion) = odds::attitude(game, position.turn());
            own.contempt = own.contempt.saturating_add(contempt);
            own.trade_aversion = trade_aversion;
        }
        let mut choice = match self.strength {
            Strength::Full => return searcher.search_with(game, &own, signals, report),
            Strength::Elo(elo)
                if let Some(chess) =
                    chess.as_ref().filter(|_| !level::has_only_to_mate(&(*position).into())) =>
            {
                person::choose(elo, searcher, chess, own.to_chess(), signals, &mut rng).convert()
            }
            Strength::Elo(elo) => {
                let level = Level::of(elo, &(*position).into());
                level.restrict(&mut own);
                let mut analysis = searcher.search_with(game, &own, signals, |_| {});
                // A search that was cut short has no score for its last lines.
                let searched = analysis.lines.iter().take_while(|line| line.depth > 0).count();
                analysis.lines.truncate(searched.max(1));
                misjudging::blur(&mut analysis.lines, &level, &mut rng);
                analysis
            }
            Strength::Random => {
                if own.root_moves.is_empty() {
                    own.root_moves = position.legal_moves().to_vec();
                }
                own.root_moves = rng.choice(own.root_moves).into_iter().collect();
                own.depth = Some(1);
                searcher.search_with(game, &own, signals, |_| {})
            }
        };
        // The lines that were asked for are reported, and at least a second choice is returned.
        choice.lines.truncate(limits.lines.max(2));
        let mut shown = choice.clone();
        shown.lines.truncate(limits.lines.max(1));
        report(Progress::Lines(&shown));
        choice
    }

    /// The contempt that [`choose`](Self::choose) adds for `side`, if that has given odds.
    pub fn contempt_at_odds(game: &Game, side: ferz_chess::Color) -> i32 {
        odds::attitude(game, side).0
    }

    /// How long a person would take over `choice`, for a screen to wait: longer where people are in more doubt.
    /// Full strength takes what it needs.
    pub fn thinking_time(
        &self,
        game: &ferz_variants::Game,
        choice: &Analysis<Move>,
        clock: Option<Clock>,
    ) -> Duration {
        match self.strength {
            Strength::Full => Duration::ZERO,
            strength => pacing::thinking_time(
                strength,
                game,
                choice,
                clock,
                &mut self.rng(game.position().zobrist(), game.ply()).fork(),
            ),
        }
    }

    fn rng(&self, hash: u64, ply: usize) -> Rng {
        Rng::with_seed((self.seed ^ hash).wrapping_add(ply as u64))
    }
}
