//! What a game's tags and moves say, read alike for a file and for the store.

use ferz_chess::{Color, Move};
use ferz_formats::openings;
use ferz_formats::pgn::{Game, Playable};

/// A tag's value, unless it only says that it is unknown.
pub fn known<'a, P: Playable>(game: &'a Game<P>, name: &str) -> Option<&'a str> {
    game.tag(name).filter(|value| !matches!(*value, "" | "?"))
}

/// A player's name, or `?`.
pub fn player<P: Playable>(game: &Game<P>, side: Color) -> &str {
    known(game, side.pick("White", "Black")).unwrap_or("?")
}

/// The event's name, or `?`.
pub fn event<P: Playable>(game: &Game<P>) -> &str {
    known(game, "Event").unwrap_or("?")
}

/// The date as it is written.
pub fn date<P: Playable>(game: &Game<P>) -> &str {
    let given = |name| game.tag(name).filter(|date| date.contains(|c| !matches!(c, '?' | '.')));
    given("Date").or_else(|| given("UTCDate")).unwrap_or("????.??.??")
}

/// White's and Black's.
pub fn ratings<P: Playable>(game: &Game<P>) -> [Option<u16>; 2] {
    ["WhiteElo", "BlackElo"].map(|name| game.tag(name)?.trim().parse().ok().filter(|&rating| rating > 0))
}

/// The main line of a game of chess, with `None` for a null move.
pub fn chess_moves<P: Playable>(game: &Game<P>) -> impl Iterator<Item = Option<Move>> {
    game.moves().map(|mv| TryInto::<Move>::try_into(mv?).ok())
}

/// The code and the name, from the moves or else from the tags.
pub fn opening<P: Playable>(game: &Game<P>) -> (Option<&str>, Option<&str>) {
    match openings::classify(game.chess_positions()) {
        Some(opening) => (Some(opening.eco), Some(opening.name)),
        None => (known(game, "ECO"), known(game, "Opening")),
    }
}
