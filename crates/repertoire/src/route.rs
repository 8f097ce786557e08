//! The way to a position, as people and programs read it.

use ferz_chess::{CastlingMode, Color, Game};
use ferz_formats::openings;
use serde::Serialize;
use ts_rs::TS;

/// A line of moves in each of its forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "OpeningRoute")]
#[non_exhaustive]
pub struct Route {
    /// Where it starts.
    pub start: String,
    /// The moves in UCI.
    pub moves: Vec<String>,
    /// The moves in SAN, with their numbers.
    pub line: String,
    /// Where it ends.
    pub fen: String,
    /// The last of its positions that has a name.
    pub opening: Option<String>,
}

impl From<&Game> for Route {
    fn from(game: &Game) -> Self {
        let mode =
            if game.start().needs_chess960() { CastlingMode::Chess960 } else { CastlingMode::Standard };
        Self {
            start: game.start().to_string(),
            moves: game.moves().iter().map(|mv| mv.to_uci(mode).to_string()).collect(),
            line: written(game),
            fen: game.position().to_string(),
            opening: openings::classify(game.positions().iter().copied()).map(|opening| opening.name.into()),
        }
    }
}

/// Such as `12... Nf6 13. e5`.
pub fn written(game: &Game) -> String {
    let mut words = Vec::new();
    for (position, &mv) in game.positions().iter().zip(game.moves()) {
        if words.is_empty() || position.turn() == Color::White {
            words.push(format!("{}{}", position.fullmove_number(), position.turn().pick(".", "...")));
        }
        words.push(position.san(mv).to_string());
    }
    words.join(" ")
}
