//! A level in chess: it draws its move from those that people of its rating play. docs/design/levels.md measures it.

use fastrand::Rng;
use ferz_chess::{Game, Move};
use ferz_human::{Predictor, Rating};
use ferz_search::{Analysis, Limits, Line, Searcher, Signals};

use crate::level::interpolate;
use crate::misjudging::centipawns;

/// Each rating that is measured, then: how much more evenly than people it spreads its choices; how much less it
/// likes a move for each pawn that a search finds it to lose, as a logit; the moves that it searches; and the nodes.
/// From 1400 to 2400 the second number is fitted to people's blunders and mistakes in the training games.
const RUNGS: [(u32, [f64; 4]); 13] = [
    (200, [1.9, 0.0, 2.0, 40.0]),
    (400, [1.5, 0.0, 2.0, 40.0]),
    (600, [1.2, 0.0, 2.0, 40.0]),
    (800, [1.0, 0.0, 2.0, 40.0]),
    (1200, [1.0, 0.0, 2.0, 40.0]),
    (1400, [1.0, 0.06, 3.0, 150.0]),
    (1600, [1.0, 0.11, 3.0, 170.0]),
    (1800, [1.0, 0.18, 3.0, 220.0]),
    (2000, [1.0, 0.28, 3.0, 300.0]),
    (2200, [1.0, 0.42, 3.0, 450.0]),
    (2400, [1.0, 0.65, 3.0, 800.0]),
    (2600, [1.0, 1.4, 4.0, 3500.0]),
    (2800, [1.0, 3.5, 6.0, 20_000.0]),
];
/// An iteration that has begun may run on to this many times the nodes, and some more.
const OVERRUN: u64 = 6;
const LEAST_NODE_LIMIT: u64 = 3000;
/// So many centipawns of contempt take 1 from the logit of a move that repeats a position or stalemates.
const CONTEMPT_FOR_A_LOGIT: f64 = 25.0;
/// Beyond this lead in centipawns, one move is as good as another.
const DECIDED: f64 = 2000.0;

/// The move to play and a second choice, each with a line from a short search.
pub(super) fn choose(
    elo: u32,
    searcher: &mut Searcher,
    game: &Game,
    mut limits: Limits,
    signals: &Signals,
    rng: &mut Rng,
) -> Analysis {
    let [spread, care, candidates, nodes] = interpolate(&RUNGS, elo);
    let mut choices = Predictor::shared(|predictor| predictor.predict(game, Rating::nearest(elo)));
    if choices.iter().any(|choice| limits.root_moves.contains(&choice.mv)) {
        choices.retain(|choice| limits.root_moves.contains(&choice.mv));
    }
    // With Gumbel's noise added to each logit, every move comes first exactly as often as it is likely.
    let appeal = |mv: Move, probability: f32, noise: f64| {
        let shunned =
            if heads_for_draw(game, mv) { f64::from(limits.contempt) / CONTEMPT_FOR_A_LOGIT } else { 0.0 };
        f64::from(probability).ln() / spread - shunned - (-noise.max(f64::MIN_POSITIVE).ln()).ln()
    };
    let mut drawn: Vec<_> =
        choices.iter().map(|choice| (choice.mv, appeal(choice.mv, choice.probability, rng.f64()))).collect();
    drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
    drawn.truncate((candidates.round() as usize).max(limits.lines));

    let lower = |limit: Option<u64>, own: u64| Some(limit.unwrap_or(u64::MAX).min(own));
    limits.soft_nodes = lower(limits.soft_nodes, nodes as u64);
    limits.nodes = lower(limits.nodes, (nodes as u64 * OVERRUN).max(LEAST_NODE_LIMIT));
    limits.root_moves = drawn.iter().map(|&(mv, _)| mv).collect();
    limits.lines = drawn.len();
    // The search only gives scores here, and a new contempt would empty its table.
    (limits.contempt, limits.trade_aversion) = (0, 0);
    let mut analysis = searcher.search_with(game, &limits, signals, |_| {});
    // A search that was cut short has no score for its last lines.
    let care = if analysis.lines.iter().all(|line| line.depth > 0) { care } else { 0.0 };
    let worth = |line: &Line| {
        let appeal =
            drawn.iter().find(|(mv, _)| line.moves.first() == Some(mv)).map_or(f64::MIN, |drawn| drawn.1);
        appeal + care * centipawns(line.score).clamp(-DECIDED, DECIDED) / 100.0
    };
    analysis.lines.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    analysis
}

fn heads_for_draw(game: &Game, mv: Move) -> bool {
    let after = game.position().after(mv);
    let mut reversible = game.positions().iter().rev().take(after.halfmove_clock() as usize);
    reversible.any(|earlier| earlier.repeats(&after)) || after.count_moves() == 0 && !after.is_check()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_number_makes_a_higher_level_weaker() {
        for elo in (200..2800).step_by(50) {
            let [spread, rest @ ..] = interpolate(&RUNGS, elo);
            let [next_spread, next_rest @ ..] = interpolate(&RUNGS, elo + 50);
            assert!(next_spread <= spread, "{elo}");
            assert!(rest.iter().zip(next_rest).all(|(&lower, higher)| lower <= higher), "{elo}");
        }
    }
}
