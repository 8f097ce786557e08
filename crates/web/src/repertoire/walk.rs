//! A walk through the opening, as the repertoire and a preparation both have it.

use ferz_chess::Game;
use ferz_formats::openings;
use ferz_locale::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::{Answer, Failure};
use crate::views::{BoardView, Path, PlayedMove, fen};

/// Far more than any opening has.
const MOST_PLIES: usize = 1000;

/// Where the user is, or wants to go.
#[derive(Deserialize, TS)]
#[ts(rename = "OpeningWay")]
pub(crate) struct Way {
    path: Path,
    /// A further move, as it was typed or dragged.
    #[ts(optional)]
    tried: Option<String>,
}

impl Way {
    pub(crate) fn game(&self) -> Answer<Game> {
        if self.path.moves.len() > MOST_PLIES {
            return Err(Failure::too_large(message!("error-too-much")));
        }
        let mut game = self.path.game()?;
        if let Some(text) = &self.tried {
            game.play(ferz_play::read_move(game.position(), text)?)?;
        }
        Ok(game)
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "OpeningWalk")]
pub(crate) struct Walk {
    start: String,
    line: Vec<PlayedMove>,
    board: BoardView,
    opening: Option<String>,
}

impl From<&Game> for Walk {
    fn from(game: &Game) -> Self {
        Self {
            start: fen(&(*game.start()).into()),
            line: PlayedMove::line(*game.start(), game.moves().iter().copied()),
            board: BoardView::new(game.position()),
            opening: openings::classify(game.positions().iter().copied()).map(|opening| opening.to_string()),
        }
    }
}
