//! The training loop.

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use ferz_nn::internals::{MAX_WIDTH, Parts};
use ferz_nn::{Level, Network};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::backprop::{Learner, Pass};
use crate::chain::LONGEST_CHAIN;
use crate::checkpoint::{self, Counters};
use crate::model::{Model, Quantised, ZONES};
use crate::optimiser::{SliceSums, Update};
use crate::pool::{Pool, draw_chains};
use crate::{Generator, Sample, Shard, TrainError};

const LARGEST_BATCH: usize = 1 << 22;
const WARM_UP_STEPS: u64 = 150;
const FIRST_SCALE: f32 = 2_000.0;
/// The fixed-point scale creeps up until more numbers than this come near overflow in one step.
const TOLERATED_CROWDING: usize = 100;
const SCALE_RANGE: (f32, f32) = (16.0, 1e6);
const STEPS_PER_ROUND: u64 = 128;
/// Of stored data, the last samples are kept out of training: one in this many, up to a limit.
const HOLD_OUT_ONE_IN: usize = 20;
const MOST_HELD_OUT: usize = 1 << 19;

/// How to train.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// Samples to train on in all, those before a checkpoint included.
    pub samples: u64,
    /// Samples in one step.
    pub batch: usize,
    /// Samples are drawn in runs of this many neighbours, which share most of their work.
    pub chain: usize,
    /// The learning rate at the start. It falls in a straight line to nothing.
    pub rate: f32,
    /// The game result's share of the target, where a sample has both a score and a result.
    pub result_weight: f32,
    /// Seeds the first weights and the batches.
    pub seed: u64,
    /// Whether to add threats and pawn pairs to the inputs of a network that lacks them.
    pub threats: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            samples: 1_000_000_000,
            batch: 65_536,
            chain: 4,
            rate: 0.003,
            result_weight: 0.2,
            seed: 1,
            threats: false,
        }
    }
}

/// What to train on.
pub struct Data(Source);

enum Source {
    Stored(Vec<Shard>),
    Streamed { generator: Box<Generator>, pool: Pool, reuse: f64 },
}

impl Data {
    /// Stored samples. The end of the last shard is held out.
    ///
    /// # Errors
    /// If that shard is too small to split.
    pub fn stored(shards: Vec<Shard>) -> Result<Self, TrainError> {
        if shards.last().is_none_or(|last| last.samples().len() < HOLD_OUT_ONE_IN) {
            return Err(TrainError::Unworkable(format!(
                "the last shard needs at least {HOLD_OUT_ONE_IN} samples"
            )));
        }
        Ok(Self(Source::Stored(shards)))
    }

    /// Fresh samples from games that the network being trained plays. Up to `pool` of them wait to be drawn,
    /// and each is trained on at least once and `reuse` times on average.
    ///
    /// # Errors
    /// If there is no memory for the pool.
    pub fn streamed(generator: Generator, pool: usize, reuse: f64) -> Result<Self, TrainError> {
        Ok(Self(Source::Streamed {
            generator: Box::new(generator),
            pool: Pool::new(pool.max(LARGEST_BATCH))?,
            reuse: reuse.max(1.0),
        }))
    }
}

/// The state of a run after a round.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// Samples trained on so far.
    pub samples: u64,
    /// The mean loss over the round's batches.
    pub training_loss: f64,
    /// The mean loss, before the round, on samples that had not been trained on.
    pub held_out_loss: f64,
}

/// Fits a network, on the threads of the present `rayon` pool.
pub struct Trainer {
    recipe: Recipe,
    model: Model,
    weights: Quantised,
    learners: Vec<Learner>,
    slice_sums: SliceSums,
    counters: Counters,
}

impl Trainer {
    /// Starts from random weights, with `width` numbers in each accumulator.
    ///
    /// # Errors
    /// If the width or the recipe is out of range, or memory runs out.
    pub fn new(recipe: Recipe, width: usize) -> Result<Self, TrainError> {
        if !Parts::allows(width, ZONES) {
            return Err(TrainError::Unworkable(format!(
                "the width must be a multiple of 128, up to {MAX_WIDTH}"
            )));
        }
        let model = Model::random(width, recipe.seed)?;
        Self::with_model(recipe, model, None)
    }

    /// Starts from a finished network.
    ///
    /// # Errors
    /// If the recipe is out of range, or memory runs out.
    pub fn from_network(recipe: Recipe, network: &Network) -> Result<Self, TrainError> {
        let classical = || TrainError::Unworkable("that is a classical evaluation, not a network".into());
        Self::with_model(recipe, Model::from_parts(network.parts().ok_or_else(classical)?)?, None)
    }

    /// Goes on from what [`save`](Self::save) wrote.
    ///
    /// # Errors
    /// If the file is no whole checkpoint, the recipe is out of range, or memory runs out.
    pub fn resume(recipe: Recipe, checkpoint: &Path) -> Result<Self, TrainError> {
        let (model, counters) = checkpoint::load(checkpoint)?;
        Self::with_model(recipe, model, Some(counters))
    }

    fn with_model(recipe: Recipe, mut model: Model, counters: Option<Counters>) -> Result<Self, TrainError> {
        /// For each side; they take 2 GB.
        const MOST_RECORDED_SLOPES: usize = 1 << 29;
        let checks = [
            (
                (1..=LONGEST_CHAIN).contains(&recipe.chain),
                format!("a chain has 1 to {LONGEST_CHAIN} samples"),
            ),
            (
                (recipe.chain..=LARGEST_BATCH).contains(&recipe.batch),
                format!("a batch has one chain to {LARGEST_BATCH} samples"),
            ),
            (
                !(recipe.threats || model.has_threats())
                    || recipe.batch * model.width <= MOST_RECORDED_SLOPES,
                format!(
                    "with threats, a batch of this width has at most {} samples",
                    MOST_RECORDED_SLOPES / model.width
                ),
            ),
            ((0.0..=1.0).contains(&recipe.rate), "the rate lies between 0 and 1".to_owned()),
            (
                (0.0..=1.0).contains(&recipe.result_weight),
                "the result's weight lies between 0 and 1".to_owned(),
            ),
        ];
        if let Some((_, rule)) = checks.into_iter().find(|(holds, _)| !holds) {
            return Err(TrainError::Unworkable(rule));
        }
        if recipe.threats {
            model.add_threats()?;
        }
        let weights = model.quantise();
        let learners = (0..rayon::current_num_threads()).map(|_| Learner::new(&weights)).collect();
        let counters = counters.unwrap_or(Counters { steps: 0, samples: 0, scale: FIRST_SCALE });
        Ok(Self { recipe, model, weights, learners, slice_sums: Vec::new(), counters })
    }

    /// Writes a checkpoint, whole or not at all.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save(&self, checkpoint: &Path) -> Result<(), TrainError> {
        checkpoint::save(checkpoint, &self.model, self.counters)
    }

    /// The network as it stands.
    pub fn network(&self) -> Network {
        self.weights.parts.clone().into()
    }

    /// Samples trained on so far.
    pub fn samples(&self) -> u64 {
        self.counters.samples
    }

    /// Whether the recipe's samples have all been trained on.
    pub fn is_finished(&self) -> bool {
        self.counters.samples >= self.recipe.samples
    }

    /// The network's mean loss on some samples.
    pub fn loss(&mut self, samples: &[Sample]) -> f64 {
        self.pass(&samples.chunks(LONGEST_CHAIN).collect::<Vec<_>>(), None) / samples.len().max(1) as f64
    }

    /// Trains for some seconds.
    pub fn run_round(&mut self, data: &mut Data) -> Status {
        let batch = self.recipe.batch as u64;
        let left = self.recipe.samples.saturating_sub(self.counters.samples).div_ceil(batch);
        // The first rounds are short, since a young network's games improve quickly.
        let steps = STEPS_PER_ROUND.min(left).min(self.counters.steps + 16);
        let (training_loss, held_out_loss) = match &mut data.0 {
            Source::Stored(shards) => self.train_on_shards(shards, steps),
            Source::Streamed { generator, pool, reuse } => {
                self.train_on_stream(generator, pool, *reuse, steps)
            }
        };
        Status { samples: self.counters.samples, training_loss, held_out_loss }
    }

    /// Returns the training loss and the held-out one.
    fn train_on_shards(&mut self, shards: &[Shard], steps: u64) -> (f64, f64) {
        let mut parts: Vec<_> = shards.iter().map(Shard::samples).collect();
        let last = parts.pop().unwrap_or_default();
        let (kept, held_out) = last.split_at(last.len() - (last.len() / HOLD_OUT_ONE_IN).min(MOST_HELD_OUT));
        parts.push(kept);
        let held_out_loss = self.loss(held_out);
        let total: f64 = (0..steps).map(|_| self.step_at(self.recipe.rate, &parts)).sum();
        (total / steps.max(1) as f64, held_out_loss)
    }

    /// As that. The pool fills at half the pace of training, and is left to run dry by the end of the run.
    fn train_on_stream(
        &mut self,
        generator: &mut Generator,
        pool: &mut Pool,
        reuse: f64,
        steps: u64,
    ) -> (f64, f64) {
        let Recipe { samples, batch, chain, rate, .. } = self.recipe;
        let steps = steps.min((pool.capacity() / batch) as u64);
        let used_up_by = |trained: u64| (trained as f64 / reuse) as usize;
        let round = used_up_by(steps * batch as u64);
        let level = (pool.len() + round + round / 2).max(2 * round);
        let level =
            level.min(pool.capacity()).min(used_up_by(samples.saturating_sub(self.counters.samples)) + batch);
        generator.set_network(&Arc::new(self.network()));
        let fresh = generator.generate(level.saturating_sub(pool.len()).max(batch));
        let held_out_loss = self.loss(&fresh[..fresh.len().min(MOST_HELD_OUT / 2)]);
        pool.add(&fresh);
        let step = |_| {
            let drawn = pool.draw(batch / chain, chain, reuse, &mut self.next_random());
            self.step_on(rate, &drawn.chunks(chain).collect::<Vec<_>>())
        };
        ((0..steps).map(step).sum::<f64>() / steps.max(1) as f64, held_out_loss)
    }

    /// The next step's own generator, so that a resumed run draws what an unbroken one would.
    fn next_random(&self) -> Rng {
        Rng::with_seed(self.recipe.seed ^ (self.counters.steps + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// One batch from anywhere in `parts`, with `rate` in place of the recipe's.
    pub(crate) fn step_at(&mut self, rate: f32, parts: &[&[Sample]]) -> f64 {
        let Recipe { batch, chain, .. } = self.recipe;
        self.step_on(rate, &draw_chains(parts, batch / chain, chain, &mut self.next_random()))
    }

    fn step_on(&mut self, rate: f32, chains: &[&[Sample]]) -> f64 {
        let Recipe { samples, batch, .. } = self.recipe;
        self.counters.steps += 1;
        let Counters { steps, samples: seen, scale } = self.counters;
        let loss =
            self.pass(chains, Some(scale)) / chains.iter().map(|chain| chain.len()).sum::<usize>() as f64;

        let rate = rate
            * (steps as f32 / WARM_UP_STEPS as f32).min(1.0)
            * (1.0 - seen as f64 / samples as f64) as f32;
        let mut gradients: Vec<_> = self.learners.iter_mut().map(|learner| &mut learner.gradients).collect();
        let crowded = Update::new(rate, steps, scale).run(
            &mut self.model,
            &mut self.weights,
            &mut gradients,
            &mut self.slice_sums,
        );
        let growth = if crowded > TOLERATED_CROWDING { 0.8 } else { 1.02 };
        self.counters.scale = (scale * growth).clamp(SCALE_RANGE.0, SCALE_RANGE.1);
        self.counters.samples += batch as u64;
        loss
    }

    /// The summed loss. Each thread has a fixed share, so that a seed gives the same network every time.
    fn pass(&mut self, chains: &[&[Sample]], scale: Option<f32>) -> f64 {
        let (weights, result_weight) = (&self.weights, self.recipe.result_weight);
        let shares = chains.par_chunks(chains.len().div_ceil(self.learners.len()).max(1));
        let run = |(learner, chains)| {
            Level::for_training().run(Pass { learner, weights, chains, result_weight, scale })
        };
        self.learners.par_iter_mut().zip(shares).map(run).collect::<Vec<_>>().into_iter().sum()
    }
}
