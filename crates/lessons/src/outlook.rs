//! Who is winning, and by which move: exactly with three men, and otherwise by the engine.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use ferz_chess::Color::{Black, White};
use ferz_chess::{Game, Move, Piece, Position, Role, Setup, Square};
use ferz_search::{Limits, Score, Searcher};

use crate::lone_king::moves_to_win;

/// The score of a win that is certain, less the moves that it takes.
const CERTAIN: i32 = 30_000;
/// From this score on, a side is said to be winning.
pub(crate) const WINNING: i32 = 250;
/// Below this score, a side is said to have no win. Between the two it is only better.
pub(crate) const DRAWISH: i32 = 80;

/// The course's tactics are a few moves deep, and its endings many.
const TACTIC_NODES: u64 = 5_000;
const ENDING_NODES: u64 = 40_000;
/// A position with such a score may be won or drawn, and gets a second look that is so many times as long.
const DOUBTFUL: Range<i32> = 50..400;
const SECOND_LOOK: u64 = 8;
const MOST_MEN_IN_AN_ENDING: u32 = 5;
const MOST_MEN_FOR_CERTAINTY: u32 = 3;
const MOST_REMEMBERED: usize = 20_000;

/// What a position holds, however it came about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    /// For White, in centipawns.
    pub(crate) score: i32,
    pub(crate) best: Option<Move>,
}

pub(crate) fn is_ending(position: &Position) -> bool {
    position.occupied().count() <= MOST_MEN_IN_AN_ENDING
}

pub(crate) fn is_exact(position: &Position) -> bool {
    position.occupied().count() <= MOST_MEN_FOR_CERTAINTY
}

/// The nodes by which a position of this kind is judged.
pub(crate) fn nodes_for(position: &Position) -> u64 {
    if is_ending(position) { ENDING_NODES } else { TACTIC_NODES }
}

pub(crate) fn outlook(position: &Position) -> Outlook {
    // An attempt is played again from its start for each of its moves.
    static KNOWN: LazyLock<Mutex<HashMap<u64, Outlook>>> = LazyLock::new(Mutex::default);
    if is_exact(position) {
        return Outlook { score: exact_score(position), best: exact_order(position).first().copied() };
    }
    if let Some(&known) = lock(&KNOWN).get(&position.zobrist()) {
        return known;
    }
    // The rules see to repetitions and the fifty moves.
    let fresh = Setup { halfmove_clock: 0, fullmove_number: 1, ..(*position).into() }.validate_leniently();
    let game = Game::new(fresh.unwrap_or(*position));
    let mut found = search(&game, Vec::new(), nodes_for(position));
    if DOUBTFUL.contains(&found.score.abs()) {
        found = search(&game, Vec::new(), SECOND_LOOK * nodes_for(position));
    }
    let mut known = lock(&KNOWN);
    if known.len() >= MOST_REMEMBERED {
        known.clear();
    }
    known.insert(position.zobrist(), found);
    found
}

/// The engine's view of these moves, or of all if none is given. It is the same every time.
pub(crate) fn search(game: &Game, moves: Vec<Move>, nodes: u64) -> Outlook {
    static ENGINE: LazyLock<Mutex<Searcher>> = LazyLock::new(|| {
        let mut searcher = Searcher::new();
        // A small table is cleared sooner.
        searcher.set_hash_megabytes(1).expect("it is smaller than the one that it replaces");
        Mutex::new(searcher)
    });
    let mut limits = Limits::nodes(nodes);
    limits.root_moves = moves;
    let mut searcher = lock(&ENGINE);
    searcher.clear();
    let analysis = searcher.search(game, &limits);
    let score = analysis.lines.first().map_or(0, |line| match line.score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) if moves > 0 => CERTAIN - moves,
        Score::Mate(moves) => -CERTAIN - moves,
    });
    Outlook { score: game.position().turn().pick(score, -score), best: analysis.best_move() }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For White, with at most three men.
pub(crate) fn exact_score(position: &Position) -> i32 {
    let score = |position: &Position| moves_to_win(position).map_or(0, |moves| CERTAIN - moves as i32);
    if position.by_color(Black).several() { -score(&mirrored(position)) } else { score(position) }
}

/// The legal moves with at most three men, the best first. Among equals the king makes for the pawn's path.
pub(crate) fn exact_order(position: &Position) -> Vec<Move> {
    let sign = position.turn().pick(-1, 1);
    let pawn = position.board().iter().find(|(_, piece)| piece.role == Role::Pawn);
    // White's king goes in front of the pawn, and Black's to where it would promote.
    let goal = pawn.and_then(|(square, pawn)| match position.turn() {
        White => Some(square.wrapping_offset(pawn.color.pick(8, -8))),
        Black => Square::from_coords(square.file(), pawn.color.pick(7, 0)),
    });
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&mv| {
        let to = mv.to();
        let way = goal.map(|goal| {
            (to.distance(goal), to.file().abs_diff(goal.file()), to.rank().abs_diff(goal.rank()))
        });
        let crown = mv.promotion().map_or(0, |role| -role.exchange_value());
        (sign * exact_score(&position.after(mv)), !position.is_capture(mv), crown, way)
    });
    moves
}

/// The same position with the sides exchanged.
fn mirrored(position: &Position) -> Position {
    let mut setup = Setup { turn: !position.turn(), en_passant: None, ..(*position).into() };
    position.occupied().into_iter().for_each(|square| setup.board.set(square, None));
    for (square, piece) in position.board().iter() {
        setup.board.set(square.relative_to(Black), Some(piece.role.of(!piece.color)));
    }
    setup.validate_leniently().expect("the rules are the same for both sides")
}

/// White's material less Black's, in centipawns.
pub(crate) fn lead(position: &Position) -> i32 {
    let worth = |piece: Piece| piece.role.exchange_value() * if piece.color == White { 1 } else { -1 };
    position.board().iter().map(|(_, piece)| worth(piece)).sum()
}

#[cfg(test)]
mod tests {
    use ferz_chess::Bitboard;
    use ferz_search::{TableResult, Tablebases};

    use super::*;

    #[test]
    #[ignore = "needs the Syzygy tables in FERZ_TEST_DATA"]
    fn every_position_of_king_and_pawn_has_the_result_that_the_tables_give() {
        let data = std::env::var("FERZ_TEST_DATA").expect("FERZ_TEST_DATA names the data");
        let tables = Tablebases::open(&format!("{data}/syzygy/3-4"));
        let squares = || !Bitboard::EMPTY;
        let mut count = 0;
        // With White to move, the result is only the best of these.
        for pawn in squares() {
            for (white, black) in
                squares().into_iter().flat_map(|white| squares().into_iter().map(move |black| (white, black)))
            {
                let mut setup: Setup = "8/8/8/8/8/8/8/8 b - - 0 1".parse().unwrap();
                setup.board.set(pawn, Some(Role::Pawn.of(White)));
                setup.board.set(white, Some(Role::King.of(White)));
                setup.board.set(black, Some(Role::King.of(Black)));
                let Some(position) = setup.validate_leniently().ok().filter(|it| it.occupied().count() == 3)
                else {
                    continue;
                };
                let is_lost = tables.result(&position).unwrap() == TableResult::Loss;
                assert_eq!(exact_score(&position) > 0, is_lost, "{position}");
                count += 1;
            }
        }
        assert_eq!(count, 168_024);
    }
}
