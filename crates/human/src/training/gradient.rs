//! How the weights should change to explain some choices better.

use bytemuck::{cast_slice, cast_slice_mut};
use fastrand::Rng;
use ferz_nn::Level;
use ferz_nn::internals::policy::softmax;
use ferz_nn::internals::{Simd, SimdTask};

use super::sample::Sample;
use crate::Rating;
use crate::features::{Features, Input, ROWS};
use crate::matrix::{ROWS_AT_ONCE, Row, TILE, Tile, add_layer, add_product, add_row, numbers, numbers_mut};
use crate::network::{LAYER_ROWS, LAYERS, NARROW, Narrow, Pass, Weights, Wide};

/// Positions go through the network together, so that its layers are read once for all of them.
const POSITIONS_AT_ONCE: usize = 32;
/// A move that the first guess finds less likely than this is left out, the more often the less likely it is,
/// and counts for more when it is not. That is a sampled softmax, and takes a third of the time.
const ALWAYS_SCORED: f32 = 0.06;

/// The dense layers with rows and columns exchanged, for going back through them.
pub(super) struct Transposed {
    board: Vec<Wide>,
    layers: Vec<Vec<Narrow>>,
}

impl Transposed {
    pub fn of(weights: &Weights) -> Self {
        fn transpose<const N: usize>(rows: &[Row<N>]) -> Vec<Row<N>> {
            let mut columns = vec![[Tile::ZERO; N]; N * TILE];
            for (index, row) in rows[..N * TILE].iter().enumerate() {
                columns
                    .iter_mut()
                    .zip(numbers(row))
                    .for_each(|(column, &weight)| numbers_mut(column)[index] = weight);
            }
            columns
        }
        let parts = weights.parts();
        Self {
            board: transpose(parts.board),
            layers: parts.layers.chunks(LAYER_ROWS).map(transpose).collect(),
        }
    }
}

/// One thread's sum of gradients.
pub(super) struct Gradient {
    pub sum: Weights,
    /// Of the sampled softmax.
    pub loss: f64,
    pass: Pass,
    positions: Vec<(Features, Vec<usize>)>,
    /// For each move scored, its first guess less the logarithm of its chance to be scored; then its slope.
    slopes: Vec<f32>,
    /// For each position, the place of the move played among those scored.
    played: Vec<usize>,
    scores: Vec<f32>,
    of_states: Vec<Narrow>,
    of_contexts: Vec<Wide>,
    of_boards: Vec<Wide>,
}

struct Task<'a>(&'a mut Gradient, (&'a Weights, &'a Transposed), &'a [&'a [u8]], Rng);

impl SimdTask for Task<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(gradient, (weights, transposed), samples, mut rng) = self;
        for samples in samples.chunks(POSITIONS_AT_ONCE) {
            let samples: Vec<_> = samples.iter().filter_map(|bytes| Sample::read(bytes)).collect();
            simd.run(
                #[inline(always)]
                || gradient.choose_moves(weights, &samples, &mut rng),
            );
            simd.run(
                #[inline(always)]
                || gradient.pass.run::<true>(weights, &gradient.positions),
            );
            gradient.find_slopes();
            simd.run(
                #[inline(always)]
                || gradient.back_through_layers(weights, transposed),
            );
            simd.run(
                #[inline(always)]
                || gradient.back_to_table(transposed),
            );
        }
    }
}

impl Gradient {
    pub fn new() -> Self {
        Self {
            sum: Weights::zeroed(),
            loss: 0.0,
            pass: Pass::default(),
            positions: Vec::new(),
            slopes: Vec::new(),
            played: Vec::new(),
            scores: Vec::new(),
            of_states: Vec::new(),
            of_contexts: Vec::new(),
            of_boards: Vec::new(),
        }
    }

    pub fn add(&mut self, weights: &Weights, transposed: &Transposed, samples: &[&[u8]], seed: u64) {
        Level::for_training().run(Task(self, (weights, transposed), samples, Rng::with_seed(seed)));
    }

    /// Also trains the linear part, which learns from all the moves and by itself.
    #[inline(always)]
    fn choose_moves(&mut self, weights: &Weights, samples: &[Sample], rng: &mut Rng) {
        self.positions.resize_with(samples.len(), Default::default);
        self.slopes.clear();
        self.played.clear();
        let linear = self.sum.parts_mut().linear;
        for (sample, (features, chosen)) in samples.iter().zip(&mut self.positions) {
            features.describe(&sample.game, &sample.glances, Rating::nearest(sample.rating));
            weights.first_guesses(features, &mut self.scores);
            let mut chances = self.scores.clone();
            softmax(&mut chances, 1.0);
            chosen.clear();
            for (index, chance) in chances.into_iter().enumerate() {
                let (share, is_played) = ((chance / ALWAYS_SCORED).min(1.0), index == sample.played);
                if is_played {
                    self.played.push(chosen.len());
                }
                let is_drawn = rng.f32() < share;
                if is_played || is_drawn {
                    chosen.push(index);
                    self.slopes.push(self.scores[index] - share.ln());
                    let slope = if is_drawn { chance / share } else { 0.0 } - f32::from(is_played);
                    let (piece, inputs) = &features.moves[index];
                    for inputs in [features.of(&features.pieces[*piece]), features.of(inputs)] {
                        inputs.iter().for_each(|input| linear[input.row as usize] += slope * input.value);
                    }
                }
            }
        }
    }

    fn find_slopes(&mut self) {
        self.slopes
            .iter_mut()
            .zip(&self.pass.corrections)
            .for_each(|(score, correction)| *score += correction);
        let mut rest = &mut self.slopes[..];
        for ((_, chosen), &played) in self.positions.iter().zip(&self.played) {
            let Some(slopes) = rest.split_off_mut(..chosen.len()) else { return };
            softmax(slopes, 1.0);
            self.loss -= f64::from(slopes[played].ln());
            slopes[played] -= 1.0;
        }
    }

    #[inline(always)]
    fn back_through_layers(&mut self, weights: &Weights, transposed: &Transposed) {
        let (sum, pass) = (self.sum.parts_mut(), &mut self.pass);
        self.of_states.clear();
        self.of_states.resize(pass.states[0].len(), [Tile::ZERO; 2]);
        for ((of_state, state), &slope) in
            self.of_states.iter_mut().zip(&pass.states[LAYERS]).zip(&self.slopes)
        {
            add_row::<true, 2>(of_state, &weights.parts().output[0], slope);
            add_row::<true, 2>(&mut sum.output[0], state, slope);
        }
        for (layer, sum) in sum.layers.chunks_mut(LAYER_ROWS).enumerate().rev() {
            let of_updates = &mut pass.updates[layer];
            keep_where_positive(cast_slice_mut(of_updates), cast_slice(&self.of_states));
            for of_update in of_updates.iter() {
                add_row::<true, 2>(&mut sum[NARROW], of_update, 1.0);
            }
            add_weight_slopes(&mut sum[..NARROW], &pass.states[layer], of_updates);
            add_layer::<true, 2>(&mut self.of_states, of_updates, &transposed.layers[layer]);
        }
    }

    #[inline(always)]
    fn back_to_table(&mut self, transposed: &Transposed) {
        const NOTHING: Wide = [Tile::ZERO; 4];
        let sum = self.sum.parts_mut();
        for (first_layer, of_state) in self.pass.sums.iter_mut().zip(&self.of_states) {
            *first_layer = back_through_gate(first_layer, of_state);
        }
        let boards = &mut self.pass.boards;
        self.of_contexts.clear();
        self.of_contexts.resize(boards.len(), NOTHING);
        for (tile, table) in sum.table.chunks_mut(ROWS).enumerate() {
            let mut of_moves = self.pass.sums.iter();
            for ((features, chosen), of_context) in self.positions.iter().zip(&mut self.of_contexts) {
                for (inputs, moves) in features.by_piece(chosen) {
                    let mut of_piece = Tile::ZERO;
                    for (&index, of_move) in moves.iter().zip(&mut of_moves) {
                        spread(table, features.of(&features.moves[index].1), of_move[tile]);
                        of_piece.add_scaled::<true>(&of_move[tile], 1.0);
                    }
                    spread(table, inputs, of_piece);
                    of_context[tile].add_scaled::<true>(&of_piece, 1.0);
                }
                spread(table, features.of(&features.situation), of_context[tile]);
            }
        }
        add_weight_slopes(sum.board, boards, &self.of_contexts);
        self.of_boards.clear();
        self.of_boards.resize(boards.len(), NOTHING);
        add_layer::<true, 4>(&mut self.of_boards, &self.of_contexts, &transposed.board);
        keep_where_positive(cast_slice_mut(boards), cast_slice(&self.of_boards));
        for (tile, table) in sum.table.chunks_mut(ROWS).enumerate() {
            for ((features, _), of_board) in self.positions.iter().zip(boards.iter()) {
                spread(table, features.of(&features.board), of_board[tile]);
            }
        }
    }
}

/// Replaces each neuron with its slope if it was above nothing, and else with nothing.
#[inline(always)]
fn keep_where_positive(neurons: &mut [f32], slopes: &[f32]) {
    for (neuron, &slope) in neurons.iter_mut().zip(slopes) {
        *neuron = if *neuron > 0.0 { slope } else { 0.0 };
    }
}

#[inline(always)]
fn add_weight_slopes<const N: usize>(sums: &mut [Row<N>], inputs: &[Row<N>], of_outputs: &[Row<N>]) {
    /// So many rows of both stay in the nearest cache.
    const ROWS_IN_CACHE: usize = 32;
    for (inputs, of_outputs) in inputs.chunks(ROWS_IN_CACHE).zip(of_outputs.chunks(ROWS_IN_CACHE)) {
        add_product::<true, N>(
            sums,
            #[inline(always)]
            |first, row| numbers(&inputs[row]).as_chunks().0[first / ROWS_AT_ONCE],
            of_outputs,
        );
    }
}

#[inline(always)]
fn back_through_gate(first_layer: &Wide, of_state: &Narrow) -> Wide {
    let mut slopes = [Tile::ZERO; 4];
    let (sums, of_state, of_sums) = (numbers(first_layer), numbers(of_state), numbers_mut(&mut slopes));
    for index in 0..NARROW {
        let slope = if sums[index] > 0.0 { of_state[index] } else { 0.0 };
        of_sums[index] = slope * (1.0 + sums[NARROW + index]);
        of_sums[NARROW + index] = slope * sums[index];
    }
    slopes
}

#[inline(always)]
fn spread(table: &mut [Tile], inputs: &[Input], slopes: Tile) {
    for input in inputs {
        table[input.row as usize].add_scaled::<true>(&slopes, input.value);
    }
}
