//! Games between people whose ratings are known.

use ferz_chess::{Color, Game};
use ferz_formats::pgn;

use crate::rating_of;

/// A longer game is a stunt.
const MOST_PLIES: usize = 600;

/// A game to learn from, or to measure with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RatedGame {
    /// The main line.
    pub game: Game,
    /// White's rating and Black's.
    pub ratings: [u32; 2],
}

impl RatedGame {
    /// Nothing if a rating is missing, a player is a program, or the game is bullet, where the clock chooses the moves.
    pub fn of(game: &pgn::Game) -> Option<Self> {
        let ratings = [rating_of(game, Color::White)?, rating_of(game, Color::Black)?];
        let has_bot = ["WhiteTitle", "BlackTitle"].iter().any(|tag| game.tag(tag) == Some("BOT"));
        let is_bullet = game.tag("Event").is_some_and(|event| event.to_lowercase().contains("bullet"));
        let game = game.replay().filter(|game| (1..=MOST_PLIES).contains(&game.ply()))?;
        (!has_bot && !is_bullet).then_some(Self { game, ratings })
    }
}
