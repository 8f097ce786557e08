//! The games that a generation plays against itself, to learn from.

use fastrand::Rng;
use ferz_chess::{Color, Game};
use ferz_search::internals::{Noise, TreeSearch, score_of};

use crate::Sample;
use crate::policy::{Lesson, draw};

/// Dirichlet noise at the root, as in AlphaZero.
const NOISE_SHAPE: f32 = 0.3;
const NOISE_WEIGHT: f32 = 0.25;
/// Moves are drawn by their visits for this many plies, and now and then after that.
const OPEN_PLIES: usize = 16;
const LATE_DRAW_ONE_IN: u32 = 8;
pub(super) const LONGEST_GAME: usize = 300;
/// Most games end when both sides agree on this value, for this many plies.
const HOPELESS: f32 = 0.6;
const HOPELESS_PLIES: u32 = 6;
/// The others are played out, so that the networks learn to mate.
const PLAYED_OUT_ONE_IN: u32 = 4;

/// Positions with their visits, and with their values and results, in the same order.
#[derive(Default)]
pub(super) struct Experience {
    pub(super) lessons: Vec<Lesson>,
    pub(super) samples: Vec<Sample>,
}

/// A gamma variate of a shape below 1, by Jöhnk's method.
fn gamma(shape: f32, random: &mut Rng) -> f32 {
    loop {
        let (x, y) = (random.f32().powf(1.0 / shape), random.f32().powf(1.0 / (1.0 - shape)));
        if x + y <= 1.0 && x > 0.0 {
            return -(1.0 - random.f32()).ln() * x / (x + y);
        }
    }
}

fn dirichlet(count: usize, random: &mut Rng) -> Vec<f32> {
    let draws: Vec<f32> = (0..count).map(|_| gamma(NOISE_SHAPE, random) + f32::MIN_POSITIVE).collect();
    let total: f32 = draws.iter().sum();
    draws.into_iter().map(|draw| draw / total).collect()
}

/// Plays one game, and returns what it teaches and who won.
pub(super) fn play(search: &mut TreeSearch, playouts: u64, random: &mut Rng) -> (Experience, Option<Color>) {
    let (mut game, mut experience) = (Game::default(), Experience::default());
    let (may_resign, mut lead) = (random.u32(..PLAYED_OUT_ONE_IN) != 0, (None, 0));
    search.clear();
    let winner = loop {
        match game.outcome_with_claims() {
            Some(outcome) => break outcome.winner,
            None if may_resign && lead.0.is_some() && lead.1 >= HOPELESS_PLIES => break lead.0,
            None if game.ply() >= LONGEST_GAME => break None,
            None => {}
        }
        let position = *game.position();
        let noise = Noise { shares: &dirichlet(position.count_moves(), random), weight: NOISE_WEIGHT };
        let moves = search.search_purely(&game, playouts, noise).statistics;
        let value = moves[0].value();
        // A proof ends the visits to a move, so they no longer say how good it is.
        let weight = |index: usize| match moves[index].value() {
            _ if value >= 1.0 || value <= -1.0 => f32::from(index == 0),
            ..=-1.0 => 0.0,
            _ => moves[index].visits.min(u16::MAX.into()) as f32,
        };
        let weights: Vec<f32> = (0..moves.len()).map(weight).collect();
        let targets = moves.iter().zip(&weights).map(|(seen, &weight)| (seen.mv, weight as u16));
        experience.lessons.push(Lesson { position, moves: targets.collect() });
        experience.samples.push(Sample::new(&position, Some(score_of(value.clamp(-0.8, 0.8)))));

        let leader =
            (value.abs() >= HOPELESS).then(|| if value > 0.0 { position.turn() } else { !position.turn() });
        lead = (leader, if leader == lead.0 { lead.1 + 1 } else { 1 });
        let is_drawn_by_lot = game.ply() < OPEN_PLIES || random.u32(..LATE_DRAW_ONE_IN) == 0;
        let chosen = if is_drawn_by_lot { draw(&weights, random) } else { 0 };
        game.play(moves[chosen].mv).expect("the search offers legal moves");
    };
    experience.samples.iter_mut().for_each(|sample| sample.set_winner(winner));
    (experience, winner)
}
