//! Playing from a book; the built-in one, and the analysis that makes it.

use std::collections::HashSet;
use std::sync::LazyLock;

use ferz_chess::{Game, GameOf, Position};
use ferz_formats::polyglot::{Book, Entry};
use ferz_search::{Limits, Score, Searcher};
use ferz_variants::Playable;

const CANDIDATES: usize = 5;
/// A move this many centipawns below the best is left out, and nearer ones are played more often.
const MARGIN: i32 = 19;
/// Each ply makes a line this much less worth extending, so that forced lines do not swallow the book.
const PLY_DISCOUNT: f64 = 0.85;

/// The book that comes with Ferz, made by [`grow_book`].
pub fn built_in_book() -> &'static Book {
    static BOOK: LazyLock<Book> = LazyLock::new(|| {
        Book::read(&include_bytes!("../openings.bin")[..]).expect("the built-in book is sound")
    });
    &BOOK
}

/// A book's move for the game's position, picked by its weight with a uniformly `random` number.
///
/// A book knows positions and not the game that led to them. So there is no move where it would repeat a
/// position, or where the laws could soon make a draw: a search must decide those.
pub fn book_move<P: Playable>(book: &Book, game: &GameOf<P>, random: u64) -> Option<P::Move> {
    /// Half of the fifty-move rule, and more than any opening has.
    const MOST_REVERSIBLE_PLIES: u32 = 50;
    let mut game = game.to_chess()?;
    let mv = book.choose(game.position(), random)?;
    game.play(mv).ok()?;
    let is_drawn = |game: &Game| game.outcome_with_claims().is_some_and(|outcome| outcome.winner.is_none());
    if game.repetitions() > 1 || game.position().halfmove_clock() > MOST_REVERSIBLE_PLIES || is_drawn(&game) {
        return None;
    }
    for reply in game.position().legal_moves() {
        game.play(reply).ok()?;
        if is_drawn(&game) {
            return None;
        }
        game.undo();
    }
    Some(mv.into())
}

/// Makes a book by Ferz's own analysis: `positions` of them at `nodes` each, the likeliest to arise first.
///
/// `progress` is called after each position.
pub fn grow_book(positions: usize, nodes: u64, mut progress: impl FnMut()) -> Book {
    let (mut searcher, mut limits) = (Searcher::new(), Limits::nodes(nodes));
    limits.lines = CANDIDATES;
    let (mut open, mut seen, mut entries) = (vec![(1.0, Position::START)], HashSet::new(), Vec::new());
    while seen.len() < positions {
        open.sort_by(|a: &(f64, _), b| a.0.total_cmp(&b.0));
        let Some((likelihood, position)) = open.pop() else { break };
        if !seen.insert(position.zobrist()) {
            continue;
        }
        let lines = searcher.search(&Game::new(position), &limits).lines;
        let scored = lines.iter().filter_map(|line| match line.score {
            Score::Centipawns(centipawns) => Some((*line.moves.first()?, centipawns)),
            Score::Mate(_) => None,
        });
        let best = scored.clone().map(|(_, centipawns)| centipawns).max().unwrap_or(0);
        let weighted = scored
            .map(|(mv, centipawns)| (mv, MARGIN - (best - centipawns)))
            .filter(|&(_, weight)| weight > 0);
        let total: i32 = weighted.clone().map(|(_, weight)| weight).sum();
        for (mv, weight) in weighted {
            entries.push(Entry::new(&position, mv, weight as u16));
            open.push((likelihood * PLY_DISCOUNT * f64::from(weight) / f64::from(total), position.after(mv)));
        }
        progress();
    }
    Book::from_entries(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a book that has only `offered` plays it after `moves`.
    fn plays(fen: &str, moves: &str, offered: &str) -> bool {
        let mut game = Game::new(fen.parse().unwrap());
        moves.split_whitespace().for_each(|san| _ = game.play_san(san).unwrap());
        let entry = Entry::new(game.position(), game.position().parse_san(offered).unwrap(), 1);
        book_move(&Book::from_entries([entry]), &game, 0).is_some()
    }

    #[test]
    fn a_book_leaves_every_draw_to_the_search() {
        let queen_up = |clock: u32| format!("6k1/5pp1/7p/8/8/7P/5PP1/1Q4K1 b - - {clock} 70");
        assert!(plays(&queen_up(0), "Kh8", "Qc1"));
        assert!(!plays(&queen_up(0), "Kh8 Qc1 Kg8", "Qb1"));
        assert!(!plays(&queen_up(90), "Kh8", "Qc1") && plays(&queen_up(90), "Kh8", "g3"));
        // The position is new, but Kg8 would then bring about another for the third time.
        assert!(!plays(&queen_up(0), "Kh8 Qc1 Kg8 Qd1 Kh8 Qc1 Kg8 Qd1 Kf8", "Qc1"));
        let (stalemate, mate) = ("Qg6", "Qg7#");
        let ending = "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1";
        assert!(!plays(ending, "", stalemate) && plays(ending, "", mate));
    }
}
