//! Puzzles from anybody's games.

use ferz_chess::{Game, Move};
use ferz_formats::pgn;
use ferz_review::Cancelled;
use ferz_search::Score;
use ferz_store::Store;
use ferz_store::puzzles::PuzzleSource;

use crate::finder::{SKETCH_NODES, is_promising, may_be_puzzle};
use crate::{Finder, Puzzle};

/// The usual nodes for seeking a second solution.
pub const DEFAULT_EFFORT: u64 = 60_000;
/// Each position of a game is searched with this fraction of the effort. Less than a sketch would miss mates in two.
const SIEVE: u64 = 20;

/// Why a game was not searched to its end.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it all")]
pub enum MakeError {
    #[error("the search for puzzles was stopped")]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Store(#[from] ferz_store::Error),
}

/// What a game gave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// Its puzzles.
    pub puzzles: Vec<Puzzle>,
    /// How many of them the store did not have.
    pub added: usize,
}

/// Finds the puzzles in a game's main line, and stores them. A game is searched only once with the same effort.
pub fn make(store: &mut Store, finder: &mut Finder<'_>, game: &pgn::Game) -> Result<Made, MakeError> {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fingerprint =
        game.positions().fold(finder.effort(), |hash, position| hash.wrapping_mul(ODD) ^ position.zobrist());
    if let Some(rows) = store.puzzles_of_game(fingerprint)? {
        return Ok(Made { puzzles: rows.into_iter().filter_map(Puzzle::from_row).collect(), added: 0 });
    }
    let puzzles = finder.puzzles(game)?;
    let mut rows: Vec<_> = puzzles.iter().map(Puzzle::row).collect();
    let added = store.add_puzzles_of_game(fingerprint, &mut rows)?;
    Ok(Made { puzzles: rows.into_iter().filter_map(Puzzle::from_row).collect(), added })
}

impl Finder<'_> {
    /// The puzzles in a game's main line.
    pub fn puzzles(&mut self, game: &pgn::Game) -> Result<Vec<Puzzle>, Cancelled> {
        self.forget();
        let (mut puzzles, nodes) = (Vec::<Puzzle>::new(), self.effort().div_ceil(SIEVE).max(SKETCH_NODES));
        for (before, mv) in game.positions().zip(game.moves()) {
            let mut lead = Game::new(before);
            if mv.is_none_or(|mv| lead.play(mv).is_err()) || !may_be_puzzle(lead.position()) {
                continue;
            }
            let after = *lead.position();
            let score = self.search(&Game::new(after), Vec::new(), nodes)?.score;
            // The position before is searched only if it could matter.
            if !is_promising(Score::Mate(1), score)
                || !is_promising(self.search(&Game::new(before), Vec::new(), nodes)?.score, score)
            {
                continue;
            }
            // A chance that both players overlook stays for several moves.
            let is_new = |key: Move| puzzles.last().is_none_or(|last| last.solution[0] != key);
            if let Some(found) = self.examine(&lead, |found| is_new(found.line[0]))? {
                let id = format!("m{:010x}", after.zobrist() >> 24);
                puzzles.push(Puzzle::new(id, PuzzleSource::Made, found));
            }
        }
        Ok(puzzles)
    }
}
