//! The first moves of some games, and which of their positions only one game has.

use ferz_chess::{Move, Position};
use rustc_hash::FxHashMap;

use crate::Tally;

#[derive(Debug, Default)]
pub(crate) struct Openings {
    /// Each game's moves from the usual start, and its result.
    pub all: Vec<(Vec<Move>, Tally)>,
    /// By position: the game and its next move, or none if several games have been there.
    visitors: FxHashMap<u64, Option<(u32, Option<Move>)>>,
}

/// The key of the position after each move.
fn keys(moves: &[Move]) -> impl Iterator<Item = u64> {
    moves.iter().scan(Position::START, |position, &mv| {
        *position = position.after(mv);
        Some(position.zobrist())
    })
}

impl Openings {
    pub fn add(&mut self, moves: &[Move], result: Tally) {
        let game = self.all.len() as u32;
        for (index, key) in keys(moves).enumerate() {
            let visitor = self.visitors.entry(key).or_insert(Some((game, moves.get(index + 1).copied())));
            visitor.take_if(|(first, _)| *first != game);
        }
        self.all.push((moves.to_vec(), result));
    }

    /// A game's moves to the last position that another game has too, and one more.
    pub fn common_part<'a>(&self, moves: &'a [Move]) -> &'a [Move] {
        let shared = keys(moves).zip(1..).filter(|(key, _)| self.visitors[key].is_none()).last();
        &moves[..moves.len().min(shared.map_or(0, |(_, plies)| plies) + 1)]
    }

    /// If just one game has this position, and it is not the start: how that went on, and its result.
    pub fn only_game_at(&self, position: &Position) -> Option<(Option<Move>, Tally)> {
        let (game, next) = (*self.visitors.get(&position.zobrist())?)?;
        (!position.repeats(&Position::START)).then(|| (next, self.all[game as usize].1))
    }
}
