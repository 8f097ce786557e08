//! The engine's opinion of single moves.

use ferz_chess::{Game, Move, Position};
use ferz_review::Verdict;
use ferz_search::{Limits, Score, Searcher};
use ferz_store::Store;
use ferz_store::repertoire::MoveCheck;
use serde::Serialize;
use ts_rs::TS;

use crate::{Repertoire, written};

/// The nodes for each move, unless another number is asked for.
pub const DEFAULT_NODES: u32 = 100_000;
/// A move that looks faulty is searched again with this many times the nodes, before it is accused.
const SECOND_LOOK: u64 = 4;
const REFUTATION_PLIES: usize = 8;

/// What is wrong with a move. Scores are the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MoveFault")]
#[non_exhaustive]
pub struct Fault {
    /// An inaccuracy, a mistake or a blunder, as in a review.
    pub verdict: Verdict,
    /// The move's score.
    #[ts(type = "{ cp: number } | { mate: number }")]
    pub score: Score,
    /// The best move, in SAN.
    pub best: String,
    /// Its score.
    #[ts(type = "{ cp: number } | { mate: number }")]
    pub best_score: Score,
    /// Best play after the move, in SAN with numbers.
    pub refutation: String,
}

impl Fault {
    /// The fault that a check of this move shows, if any.
    pub fn of(position: &Position, mv: Move, check: &MoveCheck) -> Option<Self> {
        let verdict = Verdict::of_fault(check.best_score, check.score)?;
        let mut refutation = Game::new(position.after(mv));
        check.refutation.iter().for_each(|&reply| _ = refutation.play(reply));
        let (best, refutation) = (position.san(check.best).to_string(), written(&refutation));
        Some(Self { verdict, score: check.score, best, best_score: check.best_score, refutation })
    }
}

/// Such as `Mistake: -1.52 after 5. Nxe5 d6, against +0.10 for Nc6.`
impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { verdict, score, best, best_score, refutation } = self;
        let after = if refutation.is_empty() { "" } else { " after " };
        write!(f, "{verdict}: {score}{after}{refutation}, against {best_score} for {best}.")
    }
}

/// Searches a legal move beside the best one. The result does not depend on what the searcher did before.
pub fn check_move(searcher: &mut Searcher, position: &Position, mv: Move, nodes: u32) -> MoveCheck {
    searcher.clear();
    let mut look = |times: u64| {
        let (game, mut limits) = (Game::new(*position), Limits::nodes(times * u64::from(nodes)));
        let best = searcher.search(&game, &limits).lines.swap_remove(0);
        limits.root_moves.push(mv);
        let line = if best.moves[0] == mv {
            best.clone()
        } else {
            searcher.search(&game, &limits).lines.swap_remove(0)
        };
        let is_faulty = Verdict::of_fault(best.score, line.score).is_some();
        let refutation =
            line.moves[1..].iter().copied().take(if is_faulty { REFUTATION_PLIES } else { 0 }).collect();
        (
            MoveCheck { nodes, score: line.score, best: best.moves[0], best_score: best.score, refutation },
            is_faulty,
        )
    };
    match look(1) {
        (check, false) => check,
        (_, true) => look(SECOND_LOOK).0,
    }
}

/// Those of these moves that have no kept check of at least so many nodes.
pub fn unchecked(
    store: &Store,
    moves: &[(Position, Move)],
    nodes: u32,
) -> Result<Vec<(Position, Move)>, ferz_store::Error> {
    let is_due = |check: &Option<MoveCheck>| check.as_ref().is_none_or(|check| check.nodes < nodes);
    Ok(moves
        .iter()
        .zip(store.move_checks(moves)?)
        .filter(|(_, check)| is_due(check))
        .map(|(&it, _)| it)
        .collect())
}

impl Repertoire {
    /// The user's moves that the kept checks fault, each as the last of a line: the worst verdict first, and then the
    /// earliest. Also how many moves have no check.
    pub fn refuted(&self, store: &Store) -> Result<(Vec<(Game, Fault)>, usize), ferz_store::Error> {
        let moves = self.lines.own_moves();
        let checks = store.move_checks(&moves)?;
        let faulted = |((position, mv), check): (&(Position, Move), &Option<MoveCheck>)| {
            let fault = Fault::of(position, *mv, check.as_ref()?)?;
            Some((self.lines.way_through(position, *mv), fault))
        };
        let mut faults = Vec::from_iter(moves.iter().zip(&checks).filter_map(faulted));
        faults
            .sort_by_key(|(_, fault)| (fault.verdict != Verdict::Blunder, fault.verdict != Verdict::Mistake));
        Ok((faults, checks.iter().filter(|check| check.is_none()).count()))
    }
}
