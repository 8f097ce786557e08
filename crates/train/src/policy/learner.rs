//! Fits the policy network to lessons, by cross-entropy and Adam.

use bytemuck::{cast_slice, cast_slice_mut};
use fastrand::Rng;
use ferz_chess::{Move, MoveList, Position};
use ferz_nn::internals::policy::{CEILING, INPUTS, ONE, PolicyInputs, ROWS, ROWS_PER_MOVE, WIDTH, softmax};
use ferz_nn::internals::{Simd, SimdTask};
use ferz_nn::{Level, Policy};
use rayon::prelude::*;

use crate::model::round16;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Gradients are sums over a batch, so rows that are seldom met move less than the others.
const EPSILON: f32 = 0.01;
/// Keeps the running means of unused rows from becoming denormal, which is slow.
const TINY: f32 = 1e-18;
/// 32 inputs, or the rows of a move, must fit a 16-bit sum.
const LARGEST_INPUT_WEIGHT: f32 = 1.98;
const LARGEST_MOVE_WEIGHT: f32 = 12.0;
const TOP: f32 = CEILING as f32 / ONE as f32;

type Row = [f32; WIDTH];

/// A position, with a weight for each legal move that says how often it should be chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) position: Position,
    pub(crate) moves: Box<[(Move, u16)]>,
}

#[derive(Clone)]
pub(crate) struct PolicyLearner {
    weights: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: u64,
    /// One for each thread.
    gradients: Vec<Vec<Row>>,
}

impl PolicyLearner {
    /// It starts out with no preference among moves.
    pub(crate) fn new(seed: u64) -> Self {
        const MEAN: f32 = 0.01;
        const SPREAD: f32 = 0.06;
        let (mut random, zeros) = (Rng::with_seed(seed), vec![[0.0; WIDTH]; ROWS]);
        let mut weights = zeros.clone();
        weights[..INPUTS].as_flattened_mut().fill_with(|| MEAN + SPREAD * (2.0 * random.f32() - 1.0));
        let gradients = vec![zeros.clone(); rayon::current_num_threads()];
        Self { weights, means: zeros.clone(), squares: zeros, steps: 0, gradients }
    }

    pub(crate) fn policy(&self) -> Policy {
        Policy::from_weights(
            self.weights.as_flattened().iter().map(|weight| round16(weight * f32::from(ONE))),
        )
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let arrays = [&self.weights, &self.means, &self.squares].map(|array| cast_slice::<_, u8>(array));
        [&self.steps.to_le_bytes()[..], &arrays.concat()].concat()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (steps, mut rest) = bytes.split_first_chunk()?;
        let mut learner = Self { steps: u64::from_le_bytes(*steps), ..Self::new(0) };
        for array in [&mut learner.weights, &mut learner.means, &mut learner.squares] {
            let target: &mut [u8] = cast_slice_mut(array);
            target.copy_from_slice(rest.split_off(..target.len())?);
        }
        rest.is_empty().then_some(learner)
    }

    /// The mean cross-entropy.
    pub(crate) fn loss(&mut self, lessons: &[&Lesson]) -> f64 {
        self.pass(lessons, false)
    }

    /// Learns from one batch, and returns its loss.
    pub(crate) fn step(&mut self, lessons: &[&Lesson], rate: f32) -> f64 {
        const WARM_UP_STEPS: f32 = 20.0;
        let loss = self.pass(lessons, true);
        self.steps += 1;
        let unbias = |decay: f32| 1.0 - decay.powf(self.steps as f32);
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let rate = rate * unbias(SQUARE_DECAY).sqrt() / unbias(MEAN_DECAY);
        Level::for_training().run(Update { learner: self, rate });
        loss
    }

    /// Each thread has a fixed share, so that a seed gives the same policy every time.
    fn pass(&mut self, lessons: &[&Lesson], learns: bool) -> f64 {
        let weights = &self.weights;
        let shares = lessons.par_chunks(lessons.len().div_ceil(self.gradients.len()).max(1));
        let run = |(gradients, lessons): (&mut Vec<Row>, _)| {
            Level::for_training().run(Pass {
                weights,
                gradients: learns.then_some(&mut gradients[..]),
                lessons,
            })
        };
        let losses: Vec<f64> = self.gradients.par_iter_mut().zip(shares).map(run).collect();
        losses.iter().sum::<f64>() / lessons.len().max(1) as f64
    }
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for index in 0..WIDTH {
        sum[index] += row[index] * scale;
    }
}

/// In halves, which vectorises where a running sum would not.
#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; WIDTH / 4];
    for index in 0..WIDTH {
        lanes[index % (WIDTH / 4)] += a[index] * b[index];
    }
    for half in [8, 4, 2, 1] {
        for index in 0..half {
            lanes[index] += lanes[index + half];
        }
    }
    lanes[0]
}

struct Pass<'a> {
    weights: &'a [Row],
    gradients: Option<&'a mut [Row]>,
    lessons: &'a [&'a Lesson],
}

impl SimdTask for Pass<'_> {
    type Output = f64;

    #[inline(always)]
    fn run<S: Simd>(mut self, _: S) -> f64 {
        let mut described = vec![([0; ROWS_PER_MOVE], [0.0; WIDTH]); MoveList::CAPACITY];
        let (mut chances, mut inputs, mut loss) = ([0.0; MoveList::CAPACITY], Vec::new(), 0.0);
        for Lesson { position, moves } in self.lessons {
            let seen = PolicyInputs::new(position);
            inputs.clear();
            seen.for_each_input(|row| inputs.push(row));
            let mut hidden = [0.0; WIDTH];
            for &row in &inputs {
                add_scaled(&mut hidden, &self.weights[row], 1.0);
            }
            for neuron in &mut hidden {
                *neuron = neuron.clamp(0.0, TOP);
            }
            hidden[0] = 1.0;

            let chances = &mut chances[..moves.len()];
            for ((&(mv, _), described), logit) in moves.iter().zip(&mut described).zip(&mut *chances) {
                let (rows, mut sum) = (seen.move_rows(mv), [0.0; WIDTH]);
                for row in rows {
                    add_scaled(&mut sum, &self.weights[row], 1.0);
                }
                (*logit, *described) = (dot(&sum, &hidden), (rows, sum));
            }
            softmax(chances, 1.0);

            let total = moves.iter().map(|&(_, weight)| f32::from(weight)).sum::<f32>().max(1.0);
            let mut slopes = [0.0; WIDTH];
            for ((&(_, weight), (rows, sum)), &chance) in moves.iter().zip(&described).zip(&*chances) {
                let target = f32::from(weight) / total;
                if weight > 0 {
                    loss -= f64::from(target * chance.ln());
                }
                if let Some(gradients) = &mut self.gradients {
                    add_scaled(&mut slopes, sum, chance - target);
                    for &row in rows {
                        add_scaled(&mut gradients[row], &hidden, chance - target);
                    }
                }
            }
            if let Some(gradients) = &mut self.gradients {
                for (slope, &neuron) in slopes.iter_mut().zip(&hidden) {
                    *slope = if neuron > 0.0 && neuron < TOP { *slope } else { 0.0 };
                }
                slopes[0] = 0.0;
                for &row in &inputs {
                    add_scaled(&mut gradients[row], &slopes, 1.0);
                }
            }
        }
        loss
    }
}

struct Update<'a> {
    learner: &'a mut PolicyLearner,
    rate: f32,
}

impl SimdTask for Update<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let PolicyLearner { weights, means, squares, gradients, .. } = self.learner;
        for (row, ((weights, means), squares)) in weights.iter_mut().zip(means).zip(squares).enumerate() {
            let largest = if row < INPUTS { LARGEST_INPUT_WEIGHT } else { LARGEST_MOVE_WEIGHT };
            // Many inputs add up in each neuron, so each must move less than a move's few rows do.
            let rate = if row < INPUTS { self.rate / 2.0 } else { self.rate };
            let mut sum = [TINY; WIDTH];
            for thread in gradients.iter_mut() {
                add_scaled(&mut sum, &std::mem::replace(&mut thread[row], [0.0; WIDTH]), 1.0);
            }
            for index in 0..WIDTH {
                means[index] = MEAN_DECAY * means[index] + (1.0 - MEAN_DECAY) * sum[index];
                squares[index] =
                    SQUARE_DECAY * squares[index] + (1.0 - SQUARE_DECAY) * sum[index] * sum[index] + TINY;
                let step = rate * means[index] / (squares[index].sqrt() + EPSILON);
                weights[index] = (weights[index] - step).clamp(-largest, largest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lesson() -> Lesson {
        let fen = "r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq - 0 1";
        let position: Position = fen.parse().unwrap();
        Lesson { position, moves: position.legal_moves().iter().copied().zip((0..7).cycle()).collect() }
    }

    fn trained() -> PolicyLearner {
        let mut learner = PolicyLearner::new(1);
        for _ in 0..25 {
            learner.step(&[&lesson()], 0.01);
        }
        learner
    }

    #[test]
    fn gradients_match_finite_differences() {
        const NUDGE: f32 = 0.004;
        let (mut learner, lesson) = (trained(), lesson());
        learner.pass(&[&lesson], true);
        let gradients = learner.gradients[0].clone();
        for rows in [0..INPUTS, INPUTS..ROWS] {
            let cells = rows.flat_map(|row| (0..WIDTH).map(move |index| (row, index)));
            let size = |&(row, index): &(usize, usize)| gradients[row][index].abs();
            let (row, index) = cells.max_by(|a, b| size(a).total_cmp(&size(b))).unwrap();
            let [higher, lower] = [NUDGE, -NUDGE].map(|nudge| {
                let mut nudged = learner.clone();
                nudged.weights[row][index] += nudge;
                nudged.loss(&[&lesson]) as f32
            });
            let (measured, derived) = ((higher - lower) / (2.0 * NUDGE), gradients[row][index]);
            assert!((measured / derived - 1.0).abs() < 0.25, "row {row}: {measured} against {derived}");
        }
    }

    #[test]
    fn the_rounded_policy_has_the_same_loss() {
        let (mut learner, lesson) = (trained(), lesson());
        let priors = learner.policy().priors(&lesson.position);
        let prior = |mv: Move| f64::from(priors.iter().find(|known| known.0 == mv).unwrap().1);
        let total: f64 = lesson.moves.iter().map(|&(_, weight)| f64::from(weight)).sum();
        let loss: f64 =
            lesson.moves.iter().map(|&(mv, weight)| -f64::from(weight) / total * prior(mv).ln()).sum();
        assert!((loss - learner.loss(&[&lesson])).abs() < 0.01);
        assert!(loss < PolicyLearner::new(1).loss(&[&lesson]) - 0.05);
    }
}
