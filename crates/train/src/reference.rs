//! The network and its gradients in plain floating point: slow, and the standard for the fast code.

use bytemuck::cast_slice;
use fastrand::Rng;
use ferz_chess::{Board, Position, Role};
use ferz_nn::Level;
use ferz_nn::internals::{
    Activations, Delta, FEATURES, Head, L1, OUTPUT_SCALE, Rows, Simd, SimdTask, THREAT_ROWS, ThreatDelta,
    ThreatRows, head_index,
};

use crate::Sample;
use crate::backprop::{FEATURE_GRADIENT_UNIT, L1_GRADIENT_UNIT, Learner, Pass, back_through_head};
use crate::loss::Miss;
use crate::model::{HEAD_FLOATS, Model};
use crate::threat_slopes::{SLICE, Slopes, ThreatSlopes};
use crate::whitening::whiten;

const WIDTH: usize = 128;
const RESULT_WEIGHT: f32 = 0.3;

struct Forward {
    rows: [Rows; 2],
    threats: [ThreatRows; 2],
    sums: [Vec<f32>; 2],
    products: Vec<f32>,
    head_index: usize,
    head: Head,
    activations: Activations,
}

fn threat_index(row: u16, column: usize) -> usize {
    (column / SLICE * THREAT_ROWS + usize::from(row)) * SLICE + column % SLICE
}

fn random_model() -> Model {
    let (mut model, mut random) = (Model::random(WIDTH, 3).unwrap(), Rng::with_seed(4));
    model.add_threats().unwrap();
    model.threats.values.fill_with(|| f32::from(random.i8(-6..=6)) / 255.0);
    model
}

fn forward(model: &Model, sample: &Sample) -> Forward {
    let board = sample.board();
    let rows = [sample.turn(), !sample.turn()].map(|color| {
        let mut delta = Delta::default();
        model.zones.view(&board, color).compare(&Board::EMPTY, &board, &mut delta);
        delta.added
    });
    let weight = |row: usize, at| {
        model.common.values[row % FEATURES * WIDTH + at] + model.zoned.values[row * WIDTH + at]
    };
    let mut delta = ThreatDelta::default();
    delta.afresh(&board, model.zones.views(&board));
    let threats = [sample.turn(), !sample.turn()].map(|color| delta.added[color.index()].clone());
    let sum = |side: usize, at| {
        let of_threats = threats[side].iter().map(|&row| model.threats.values[threat_index(row, at)]);
        rows[side].iter().map(|&row| weight(row.into(), at)).chain(of_threats).sum()
    };
    let sums = [0, 1].map(|side| (0..WIDTH).map(|at| sum(side, at)).collect::<Vec<f32>>());
    let product = |sums: &[f32], at: usize| sums[at].clamp(0.0, 1.0) * sums[at + WIDTH / 2].clamp(0.0, 1.0);
    let products: Vec<f32> =
        (0..WIDTH).map(|at| product(&sums[at / (WIDTH / 2)], at % (WIDTH / 2))).collect();
    let head_index = head_index(&board);
    let head: Head = bytemuck::pod_read_unaligned(cast_slice(
        &model.heads.values[head_index * HEAD_FLOATS..][..HEAD_FLOATS],
    ));
    let l1 = std::array::from_fn(|neuron| {
        products
            .iter()
            .zip(&model.l1.values[(head_index * L1 + neuron) * WIDTH..])
            .map(|(x, weight)| x * weight)
            .sum()
    });
    Forward { rows, threats, sums, products, head_index, head, activations: head.run(l1) }
}

fn loss(model: &Model, samples: &[Sample]) -> f64 {
    let each = |sample| {
        f64::from(Miss::new(forward(model, sample).activations.output, sample, RESULT_WEIGHT).loss())
    };
    samples.iter().map(each).sum()
}

/// The loss's slope in each output of a chain.
fn output_slopes(model: &Model, chain: &[Sample]) -> Vec<f32> {
    let miss = |sample| Miss::new(forward(model, sample).activations.output, sample, RESULT_WEIGHT);
    let mut misses: Vec<Miss> = chain.iter().map(miss).collect();
    if chain.iter().all(|sample| sample.result().is_none()) {
        let boards: Vec<Board> = chain.iter().map(Sample::board).collect();
        whiten(&mut misses, |index| (&boards[index], chain[index].turn()));
    }
    misses.into_iter().map(Miss::slope).collect()
}

/// For the zoned, first-layer, head and threat tensors, with the samples in chains of this length.
fn gradients(model: &Model, samples: &[Sample], chain: usize) -> [Vec<f32>; 4] {
    let [mut zoned, mut l1, mut of_threats] =
        [&model.zoned, &model.l1, &model.threats].map(|tensor| vec![0.0; tensor.values.len()]);
    let mut heads: Vec<Head> = vec![bytemuck::Zeroable::zeroed(); model.heads.values.len() / HEAD_FLOATS];
    let l2_by_neuron = model.quantise().l2_by_neuron;
    let at_outputs = samples.chunks(chain).flat_map(|chain| output_slopes(model, chain));
    for (sample, slope) in samples.iter().zip(at_outputs) {
        let Forward { rows, threats, sums, products, head_index, head, activations } = forward(model, sample);
        let slopes =
            back_through_head(&head, &l2_by_neuron[head_index], &activations, slope, &mut heads[head_index]);
        for (input, product) in products.iter().enumerate() {
            let mut product_slope = 0.0;
            for (neuron, slope) in slopes.iter().enumerate() {
                let at = (head_index * L1 + neuron) * WIDTH + input;
                l1[at] += slope * product;
                product_slope += slope * model.l1.values[at];
            }
            let (side, left) = (input / (WIDTH / 2), input % (WIDTH / 2));
            for (own, other) in [(left, left + WIDTH / 2), (left + WIDTH / 2, left)] {
                if sums[side][own] > 0.0 && sums[side][own] < 1.0 {
                    let slope = product_slope * sums[side][other].clamp(0.0, 1.0);
                    rows[side].iter().for_each(|&row| zoned[usize::from(row) * WIDTH + own] += slope);
                    threats[side].iter().for_each(|&row| of_threats[threat_index(row, own)] += slope);
                }
            }
        }
    }
    [zoned, l1, cast_slice(&heads).to_vec(), of_threats]
}

/// Positions of random games in order, scored by material, half of them with a result.
fn random_samples(count: usize) -> Vec<Sample> {
    /// Long enough for some chains to have no result, and so be whitened.
    const RUN: usize = 20;
    let (mut random, mut position) = (Rng::with_seed(7), Position::START);
    let sample = |index: usize| {
        position = random.choice(position.legal_moves()).map_or(Position::START, |mv| position.after(mv));
        position = if position.fullmove_number() > 90 { Position::START } else { position };
        let worth = |role: Role, side| (position.by_role(role) & side).count() as i32 * role.exchange_value();
        let lead =
            Role::ALL.map(|role| worth(role, position.us()) - worth(role, position.them())).iter().sum();
        let mut sample = Sample::new(&position, Some(lead));
        if (index / RUN).is_multiple_of(2) {
            sample.set_winner(Some(position.turn()));
        }
        sample
    };
    (0..count).map(sample).collect()
}

/// A random model whose weights are already whole steps, so that only the arithmetic differs.
fn rounded_model() -> Model {
    Model::from_parts(&random_model().quantise().parts).unwrap()
}

struct SumThreats<'a>(&'a ThreatSlopes);

impl SimdTask for SumThreats<'_> {
    type Output = Vec<Slopes>;

    fn run<S: Simd>(self, simd: S) -> Vec<Slopes> {
        let mut sums = vec![Slopes::default(); WIDTH / SLICE * THREAT_ROWS];
        sums.chunks_mut(THREAT_ROWS)
            .enumerate()
            .for_each(|(slice, sums)| self.0.sum_slice(simd, slice, sums));
        sums
    }
}

#[test]
fn gradients_match_finite_differences() {
    const STEP: f32 = 1e-3;
    let (mut model, samples) = (random_model(), random_samples(150));
    for (tensor, analytic) in (1..).zip(gradients(&model, &samples, 1)) {
        let mut by_size: Vec<usize> = (0..analytic.len()).filter(|&at| analytic[at].abs() > 0.02).collect();
        by_size.sort_by(|&a, &b| analytic[b].abs().total_cmp(&analytic[a].abs()));
        assert!(by_size.len() >= 20);
        let (mut error, mut size) = (0.0, 0.0);
        for &at in by_size.iter().step_by(by_size.len() / 20) {
            let original = model.tensors()[tensor].values[at];
            let [above, below] = [STEP, -STEP].map(|step| {
                model.tensors_mut()[tensor].values[at] = original + step;
                loss(&model, &samples)
            });
            model.tensors_mut()[tensor].values[at] = original;
            error += ((above - below) as f32 / (2.0 * STEP) - analytic[at]).abs();
            size += analytic[at].abs();
        }
        assert!(error < 0.02 * size, "tensor {tensor}: off by {error} in {size}");
    }
}

#[test]
fn fixed_point_gradients_match_the_reference_on_every_level() {
    const SCALE: f32 = 3000.0;
    let (model, samples) = (rounded_model(), random_samples(600));
    let weights = model.quantise();
    let references = [1, 7].map(|chain| (chain, gradients(&model, &samples, chain)));
    let cases =
        Level::available().into_iter().flat_map(|level| references.iter().map(move |case| (level, case)));
    for (level, &(chain, ref expected)) in cases {
        let (mut learner, chains) = (Learner::new(&weights), samples.chunks(chain).collect::<Vec<_>>());
        let (result_weight, scale) = (RESULT_WEIGHT, Some(SCALE));
        let total = level.run(Pass {
            learner: &mut learner,
            weights: &weights,
            chains: &chains,
            result_weight,
            scale,
        });
        assert!((total / loss(&model, &samples) - 1.0).abs() < 0.02);
        let sums = &mut learner.gradients;
        let true_sums =
            |sums: &[i16]| sums.iter().map(|&sum| f32::from(sum) * FEATURE_GRADIENT_UNIT / SCALE).collect();
        let found: [Vec<f32>; 4] = [
            true_sums(cast_slice(&sums.features)),
            sums.l1.iter().map(|sum| sum * L1_GRADIENT_UNIT / SCALE).collect(),
            sums.head_floats().to_vec(),
            true_sums(cast_slice(&level.run(SumThreats(&sums.threats)))),
        ];
        for (found, expected) in found.iter().zip(expected) {
            let error: f32 = found.iter().zip(expected).map(|(a, b)| (a - b) * (a - b)).sum();
            let size: f32 = expected.iter().map(|b| b * b).sum();
            assert!(error.sqrt() < 0.12 * size.sqrt(), "{level}, chains of {chain}: {error} against {size}");
        }
    }
}

#[test]
fn the_quantised_network_is_close_to_the_float_one() {
    let (model, mut random) = (random_model(), Rng::with_seed(2));
    let network = ferz_nn::Network::from(model.quantise().parts);
    let (mut position, mut error, mut spread) = (Position::START, 0.0, 0.0);
    for _ in 0..1000 {
        position = random.choice(position.legal_moves()).map_or(Position::START, |mv| position.after(mv));
        let exact = forward(&model, &Sample::new(&position, None)).activations.output * OUTPUT_SCALE;
        error += (exact - network.evaluate(&position) as f32).abs() / 1000.0;
        spread += exact.abs() / 1000.0;
    }
    assert!(error < 5.0 && spread > 10.0 * error, "mean error {error}, mean size {spread}");
}
