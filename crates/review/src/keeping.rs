//! What `ferz-insights` needs to keep a review, and to sum many up.

use ferz_chess::Move;
use ferz_formats::pgn;

use crate::habits::{CLOCK_ROWS, clock_row};
use crate::resume::VERSION;
use crate::{MoveReview, Review, Tactic};

/// Into how many ranges the time left is divided.
pub const CLOCK_RANGES: usize = CLOCK_ROWS.len();

/// All of a review but its game.
pub fn to_json(review: &Review) -> String {
    crate::json(&(VERSION, review.effort, review.nodes, &review.moves))
}

/// The review again, unless it is of other moves than the game's, or this release would judge them in another way.
pub fn from_json(game: &pgn::Game, json: &[u8]) -> Option<Review> {
    let (version, effort, nodes, moves): (u32, u64, u64, Vec<MoveReview>) =
        serde_json::from_slice(json).ok()?;
    let played = game
        .positions()
        .zip(game.moves())
        .map(|(position, mv)| (position, mv.map(|mv| mv.to_uci(game.castling_mode()).to_string())));
    let fits = played.eq(moves.iter().map(|mv| (mv.position, mv.uci.map(|uci| uci.to_string()))));
    (version == VERSION && fits).then(|| Review::assemble(game, effort, nodes, moves))
}

/// For each move the range of the time left after it, the least first, where the clocks can be believed.
pub fn clock_ranges(review: &Review) -> impl Iterator<Item = Option<usize>> {
    review.clocks().map(|left| left.and_then(clock_row))
}

/// The move's own accuracy, from 0 to 100.
pub fn accuracy(mv: &MoveReview) -> f64 {
    crate::chances::move_accuracy(mv.loss)
}

/// Best play from the position before the move.
pub fn best_line(mv: &MoveReview) -> Vec<Move> {
    crate::line::resolve(&mv.position, &mv.best_line)
}

/// The tactic's name in JSON and in the catalogue.
pub fn key(tactic: Tactic) -> String {
    tactic.key()
}
