//! What a game or a board is called in a list.

use ferz_chess::{Color, Position};
use ferz_formats::pgn::Game;

const PREVIEW_PLIES: usize = 8;

/// The few facts by which a person tells one game or board from another. What is unknown is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Title {
    /// The `Event` tag.
    pub name: String,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// The first moves or, without any, a start position that is not the usual one.
    pub preview: String,
}

impl Title {
    /// The title of this game.
    pub fn of(game: &Game) -> Self {
        let [name, white, black] = ["Event", "White", "Black"].map(|tag| game.tag(tag).unwrap_or_default());
        Self { preview: preview(game), ..Self::named(name, white, black) }
    }

    pub(crate) fn named(name: &str, white: &str, black: &str) -> Self {
        let known = |text: &str| if text == "?" { String::new() } else { text.into() };
        Self { name: known(name), white: known(white), black: known(black), preview: String::new() }
    }
}

fn preview(game: &Game) -> String {
    let mut words = Vec::new();
    for (position, mv) in game.positions().zip(game.moves()).take(PREVIEW_PLIES) {
        if words.is_empty() || position.turn() == Color::White {
            words.push(format!("{}{}", position.fullmove_number(), position.turn().pick(".", "...")));
        }
        words.push(mv.map_or_else(|| "--".into(), |mv| position.san(mv).to_string()));
    }
    if words.is_empty() && *game.start() != Position::START {
        game.start().to_string()
    } else {
        words.join(" ")
    }
}
