//! The positions of a recorded game.

use ferz_chess::CastlingMode;
use ferz_formats::pgn;
use ferz_variants::Game;

/// Where a position came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Origin {
    /// The `id` of its EPD record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The number of its game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<u64>,
    /// The plies played before it in that game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// Whether castling is written as in Chess960.
    #[serde(skip)]
    pub is_chess960: bool,
}

/// No variant lets this many plies pass with no capture or pawn move, so no search looks further back.
const LONGEST_HISTORY: usize = 150;

fn last_plies(game: &Game, plies: usize) -> Game {
    let first = game.ply() - plies;
    let mut recent = Game::new(game.positions()[first]);
    game.moves()[first..].iter().for_each(|&mv| recent.play(mv).expect("it was legal the first time"));
    recent
}

/// Each position of the main line of the game with this `number`, with the history that a repetition, or the
/// model of people, could need.
pub fn positions_of(number: u64, record: &pgn::AnyGame) -> impl Iterator<Item = (Origin, Game)> + use<> {
    let is_chess960 = record.castling_mode() == CastlingMode::Chess960;
    let (mut game, moves): (_, Vec<_>) = (Game::new(*record.start()), record.moves().collect());
    let arrivals = std::iter::once(None).chain(moves.into_iter().map(Some));
    arrivals.enumerate().map(move |(ply, arrival)| {
        match arrival {
            Some(Some(mv)) => game.play(mv).expect("a record's moves are legal"),
            Some(None) => game = Game::new(game.position().after_null().unwrap_or(*game.position())),
            None => {}
        }
        if game.position().halfmove_clock() == 0 {
            game = last_plies(&game, game.ply().min(ferz_human::HISTORY));
        }
        if game.ply() == 2 * LONGEST_HISTORY {
            game = last_plies(&game, LONGEST_HISTORY);
        }
        (Origin { id: None, game: Some(number), ply: Some(ply), is_chess960 }, game.clone())
    })
}
