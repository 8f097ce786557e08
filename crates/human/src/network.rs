//! The network that scores each move. docs/design/human.md describes it.

use bytemuck::{cast_slice, cast_slice_mut};

use ferz_nn::internals::HugeSlice;

use crate::features::{Features, Input, ROWS};
use crate::matrix::{ROWS_AT_ONCE, Row, TILE, Tile, add_layer, numbers, numbers_mut, sum_rows};

/// The first layer: half of it gates the other half.
pub(crate) type Wide = Row<4>;
pub(crate) type Narrow = Row<2>;
pub(crate) const WIDE: usize = 4 * TILE;
pub(crate) const NARROW: usize = 2 * TILE;
/// The residual layers after the first.
pub(crate) const LAYERS: usize = 2;
/// Each has a row of weights for each input, and then its biases.
pub(crate) const LAYER_ROWS: usize = NARROW + 1;

/// The rows that have a weight in the linear part, rounded up to whole tiles.
const LINEAR_TILES: usize = ROWS.div_ceil(TILE);
const TABLE_TILES: usize = ROWS * 4;
const BOARD_TILES: usize = WIDE * 4;
const LAYER_TILES: usize = LAYERS * LAYER_ROWS * 2;
pub(crate) const TILES: usize = TABLE_TILES + BOARD_TILES + LAYER_TILES + 2 + LINEAR_TILES;
/// Where the dense layers start, and where the linear part does.
pub(crate) const PARTS: [usize; 2] = [TABLE_TILES, TILES - LINEAR_TILES];

/// All the weights, or something for each of them.
pub(crate) struct Weights(pub HugeSlice<Tile>);

/// The parts of [`Weights`], through references of either kind.
pub(crate) struct Parts<T, W, N, L> {
    /// A row for each input: all their first tiles, then all their second, so that the common ones fit the cache.
    pub table: T,
    /// From the board's hidden layer to the moves' first.
    pub board: W,
    pub layers: N,
    pub output: N,
    /// A number for each input: a first guess at the score, which the rest corrects.
    pub linear: L,
}

impl Weights {
    pub fn zeroed() -> Self {
        Self(HugeSlice::zeroed(TILES))
    }

    #[inline(always)]
    pub fn parts(&self) -> Parts<&[Tile], &[Wide], &[Narrow], &[f32]> {
        let (wide, rest) = self.0.split_at(TABLE_TILES + BOARD_TILES);
        let (narrow, linear) = rest.split_at(LAYER_TILES + 2);
        let (table, board) = wide.split_at(TABLE_TILES);
        let (layers, output) = cast_slice(narrow).split_at(LAYERS * LAYER_ROWS);
        Parts { table, board: cast_slice(board), layers, output, linear: cast_slice(linear) }
    }

    #[inline(always)]
    pub fn parts_mut(&mut self) -> Parts<&mut [Tile], &mut [Wide], &mut [Narrow], &mut [f32]> {
        let (wide, rest) = self.0.split_at_mut(TABLE_TILES + BOARD_TILES);
        let (narrow, linear) = rest.split_at_mut(LAYER_TILES + 2);
        let (table, board) = wide.split_at_mut(TABLE_TILES);
        let (layers, output) = cast_slice_mut(narrow).split_at_mut(LAYERS * LAYER_ROWS);
        Parts { table, board: cast_slice_mut(board), layers, output, linear: cast_slice_mut(linear) }
    }

    /// The linear part's score for each move.
    #[inline(always)]
    pub fn first_guesses(&self, features: &Features, scores: &mut Vec<f32>) {
        let linear = self.parts().linear;
        let sum = |inputs: &[Input]| {
            inputs.iter().map(|input| linear[input.row as usize] * input.value).sum::<f32>()
        };
        let mut pieces = [0.0; 64];
        for (piece, inputs) in pieces.iter_mut().zip(&features.pieces) {
            *piece = sum(features.of(inputs));
        }
        scores.clear();
        scores.extend(features.moves.iter().map(|(piece, inputs)| pieces[*piece] + sum(features.of(inputs))));
    }
}

/// A run of the network over some moves of some positions, with all that training needs of it afterwards.
#[derive(Default)]
pub(crate) struct Pass {
    /// For each position.
    pub boards: Vec<Wide>,
    contexts: Vec<Wide>,
    /// For each move, the first layer before its gate.
    pub sums: Vec<Wide>,
    /// For each move, the input of each residual layer and then of the output.
    pub states: [Vec<Narrow>; LAYERS + 1],
    /// For each move, what each residual layer adds, before it is cut off at nothing.
    pub updates: [Vec<Narrow>; LAYERS],
    /// For each move, the correction to the first guess.
    pub corrections: Vec<f32>,
}

impl Pass {
    /// Scores the moves with these indices in each position.
    #[inline(always)]
    pub fn run<const FUSED: bool>(&mut self, weights: &Weights, positions: &[(Features, Vec<usize>)]) {
        const NOTHING: Wide = [Tile::ZERO; 4];
        let parts = weights.parts();
        for rows in [&mut self.boards, &mut self.contexts] {
            rows.clear();
            rows.resize(positions.len().next_multiple_of(ROWS_AT_ONCE), NOTHING);
        }
        for (tile, table) in parts.table.chunks(ROWS).enumerate() {
            for (index, (features, _)) in positions.iter().enumerate() {
                self.boards[index][tile] =
                    sum_rows::<FUSED>(&Tile::ZERO, table, features.of(&features.board));
                self.contexts[index][tile] =
                    sum_rows::<FUSED>(&Tile::ZERO, table, features.of(&features.situation));
            }
        }
        cast_slice_mut::<_, f32>(&mut self.boards).iter_mut().for_each(|neuron| *neuron = rectified(*neuron));
        add_layer::<FUSED, 4>(&mut self.contexts, &self.boards, parts.board);

        self.sums.resize(positions.iter().map(|(_, chosen)| chosen.len()).sum(), NOTHING);
        for (tile, table) in parts.table.chunks(ROWS).enumerate() {
            let mut sums = self.sums.iter_mut();
            for ((features, chosen), context) in positions.iter().zip(&self.contexts) {
                for (inputs, moves) in features.by_piece(chosen) {
                    let piece = sum_rows::<FUSED>(&context[tile], table, inputs);
                    for (&index, sum) in moves.iter().zip(&mut sums) {
                        sum[tile] = sum_rows::<FUSED>(&piece, table, features.of(&features.moves[index].1));
                    }
                }
            }
        }
        let padded = self.sums.len().next_multiple_of(ROWS_AT_ONCE);
        self.states[0].clear();
        self.states[0].resize(padded, [Tile::ZERO; 2]);
        for (state, sum) in self.states[0].iter_mut().zip(&self.sums) {
            let (state, sum) = (numbers_mut(state), numbers(sum));
            for index in 0..NARROW {
                state[index] = rectified(sum[index]) * (1.0 + sum[NARROW + index]);
            }
        }
        for (layer, weights) in parts.layers.chunks(LAYER_ROWS).enumerate() {
            let ([.., inputs], [outputs, ..]) = self.states.split_at_mut(layer + 1) else { continue };
            let updates = &mut self.updates[layer];
            updates.clear();
            updates.resize(padded, weights[NARROW]);
            add_layer::<FUSED, 2>(updates, inputs, weights);
            outputs.clone_from(inputs);
            for (output, update) in
                cast_slice_mut::<_, f32>(outputs).iter_mut().zip(cast_slice::<_, f32>(updates))
            {
                *output += rectified(*update);
            }
        }
        let [first, second] = &parts.output[0];
        self.corrections.clear();
        for state in &self.states[LAYERS][..self.sums.len()] {
            self.corrections.push(state[0].dot(first) + state[1].dot(second));
        }
    }
}

#[inline(always)]
fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
