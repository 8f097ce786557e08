//! Calculation: a short search of the moves that come to mind, which counts for more at a higher rating.

use ferz_chess::{Game, Move};
use ferz_nn::internals::policy::softmax;
use ferz_search::{Analysis, Limits, Progress, Score, Searcher, Signals};

use crate::Rating;
use crate::features::squash;

/// The moves searched are those that come to the mind of this rating, so that one search serves every rating.
pub(crate) const CHOOSING_RATING: u32 = 1800;
const MOST_CANDIDATES: usize = 5;
const LEAST_CHANCE: f32 = 0.02;
/// No deeper iteration is begun after so many nodes, or at that depth.
const NODES: u64 = 500;
const DEPTH: u32 = 8;
const MOST_NODES: u64 = 4000;
const SHALLOW_DEPTH: u32 = 2;
const MATE_CENTIPAWNS: i32 = 3000;

/// What is known of a candidate.
pub(crate) const SIGNS: usize = 11;
/// Each sign has a weight at each of these ratings.
pub(crate) const KNOTS: [u32; 3] = [800, 1600, 2400];
pub(crate) type SignWeights = [[f32; SIGNS]; KNOTS.len()];

/// A move that has been searched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    /// Its place among the legal moves.
    pub index: usize,
    pub shallow: Score,
    pub deep: Score,
}

/// Searches the likeliest of `moves`, unless there is just one.
pub(crate) fn calculate(
    searcher: &mut Searcher,
    game: &Game,
    moves: &[Move],
    chances: &[f32],
) -> Vec<Candidate> {
    let mut indices: Vec<usize> = (0..moves.len()).filter(|&index| chances[index] >= LEAST_CHANCE).collect();
    indices.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    indices.truncate(MOST_CANDIDATES);
    if indices.len() < 2 {
        return Vec::new();
    }
    let mut limits = Limits::nodes(MOST_NODES);
    (limits.soft_nodes, limits.depth, limits.lines) = (Some(NODES), Some(DEPTH), indices.len());
    limits.root_moves = indices.iter().map(|&index| moves[index]).collect();
    let mut shallow = None;
    searcher.clear();
    let deep = searcher.search_with(game, &limits, &Signals::new(), |progress| {
        if let Progress::Lines(analysis) = progress
            && analysis.lines.iter().all(|line| line.depth <= SHALLOW_DEPTH)
        {
            shallow = Some(analysis.clone());
        }
    });
    let score = |analysis: &Analysis, index: usize| {
        let line = analysis.lines.iter().find(|line| line.moves.first() == Some(&moves[index]));
        line.filter(|line| line.depth > 0).map(|line| line.score)
    };
    let candidate = |index| {
        Some(Candidate {
            index,
            shallow: score(shallow.as_ref().unwrap_or(&deep), index)?,
            deep: score(&deep, index)?,
        })
    };
    indices.into_iter().filter_map(candidate).collect()
}

/// The signs of each candidate. All but the first are measured from their mean, which stands for the other moves.
pub(crate) fn signs(candidates: &[Candidate], logits: &[f32]) -> Vec<[f32; SIGNS]> {
    let centipawns = |score| match score {
        Score::Centipawns(centipawns) => centipawns.clamp(-MATE_CENTIPAWNS, MATE_CENTIPAWNS),
        Score::Mate(moves) => moves.signum() * (2 * MATE_CENTIPAWNS - 100 * moves.abs().min(20)),
    };
    let scores = |candidate: &Candidate| [candidate.shallow, candidate.deep].map(centipawns);
    let best = candidates.iter().map(scores).fold([i32::MIN; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
    let describe = |candidate: &Candidate| {
        let [shallow, deep] = scores(candidate);
        let (shallow_loss, deep_loss) = (best[0] - shallow, best[1] - deep);
        [
            1.0,
            logits[candidate.index],
            squash(shallow, 300),
            squash(deep, 300),
            squash(shallow_loss, 40),
            squash(deep_loss, 40),
            squash(shallow_loss, 250),
            squash(deep_loss, 250),
            f32::from(deep_loss == 0),
            f32::from(matches!(candidate.deep, Score::Mate(1..))),
            f32::from(matches!(candidate.deep, Score::Mate(..0))),
        ]
    };
    let mut signs: Vec<_> = candidates.iter().map(describe).collect();
    let mut shares: Vec<_> = candidates.iter().map(|candidate| logits[candidate.index]).collect();
    softmax(&mut shares, 1.0);
    for sign in 1..SIGNS {
        let mean: f32 = signs.iter().zip(&shares).map(|(signs, share)| signs[sign] * share).sum();
        signs.iter_mut().for_each(|signs| signs[sign] -= mean);
    }
    signs
}

/// What calculation adds to a candidate's logit.
pub(crate) fn correction(weights: &SignWeights, signs: &[f32; SIGNS], rating: Rating) -> f32 {
    let at_knot =
        |weights: &[f32; SIGNS]| weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum::<f32>();
    weights.iter().zip(rating.shares(KNOTS)).map(|(weights, share)| share * at_knot(weights)).sum()
}
