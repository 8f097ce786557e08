//! Making a [`Model`] from rated games, in bounded memory: the samples wait on the disk.

mod calibration;
mod corpus;
mod gradient;
mod learner;
mod rated;
mod sample;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, io};

use fastrand::Rng;
use ferz_formats::{Envelope, Located, Output, Place};

use self::corpus::{BLOCK_GAMES, Corpus};
use self::learner::{BATCH, Learner};
pub use self::rated::RatedGame;
use self::sample::Sample;
use crate::Model;
use crate::openings::Tally;

const SAMPLES_FILE: &str = "ferz-samples.bin";
const CHECKPOINT_FILE: &str = "ferz-checkpoint.bin";
const CHECKPOINT: Envelope = Envelope { name: "checkpoint", magic: b"FERZHUCP", latest: 1 };
/// So many blocks are in memory at once, and are shuffled together: about 100 MB.
const BLOCKS_AT_ONCE: usize = 128;
/// One block to hold out, and one to learn from.
const FEWEST_GAMES: u64 = 2 * BLOCK_GAMES as u64;

/// Why there is no model.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainingError {
    /// The working folder cannot be used.
    #[error(transparent)]
    File(#[from] Located<io::Error>),
    /// There is too little to learn from.
    #[error("training needs at least {FEWEST_GAMES} rated games of some length, and found {0}")]
    TooFewGames(u64),
    /// It was told to stop. The working folder has all that is needed to go on.
    #[error("training was stopped")]
    Stopped,
}

/// How far training has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// The network has seen `done` of `total` samples, and has this loss on the latest.
    #[expect(missing_docs, reason = "the variant says it")]
    Learning { done: u64, total: u64, loss: f64 },
    /// The end: on so many moves of games that the network has not seen, the share that it predicts, and its log
    /// loss; first by intuition alone, then with calculation.
    #[expect(missing_docs, reason = "the variant says it")]
    HeldOut { moves: usize, shares: [f64; 2], losses: [f64; 2] },
}

/// A run of training. One that is given the same games in the same folder goes on where the last one stopped.
pub struct Training {
    folder: PathBuf,
    corpus: Corpus,
    tally: Tally,
    waiting: Vec<RatedGame>,
    games: u64,
}

impl Training {
    /// Works in `folder`, which takes about 25 kB for each game.
    ///
    /// # Errors
    /// If the folder cannot be made or read.
    pub fn open(folder: &Path) -> Result<Self, TrainingError> {
        let opened = fs::create_dir_all(folder).and_then(|()| Corpus::open(&folder.join(SAMPLES_FILE)));
        let corpus = opened.map_err(|error| Place::of(folder).with(error))?;
        Ok(Self { folder: folder.into(), corpus, tally: Tally::default(), waiting: Vec::new(), games: 0 })
    }

    /// Adds a game to those to learn from.
    ///
    /// # Errors
    /// If the disk is full.
    pub fn add(&mut self, game: RatedGame) -> Result<(), TrainingError> {
        if !Corpus::is_held_out(self.games as usize / BLOCK_GAMES) {
            self.tally.add(&game);
        }
        self.games += 1;
        self.waiting.push(game);
        if self.waiting.len() >= BLOCK_GAMES * rayon::current_num_threads() {
            self.corpus.add(&std::mem::take(&mut self.waiting)).map_err(|error| self.located(error))?;
        }
        Ok(())
    }

    /// Learns from the games, `epochs` times over. The same `seed` and number of threads give the same model.
    ///
    /// # Errors
    /// If there are too few games, the folder fails, or `stop` becomes true.
    pub fn learn(
        &mut self,
        epochs: f64,
        seed: u64,
        stop: &AtomicBool,
        mut report: impl FnMut(Progress),
    ) -> Result<Model, TrainingError> {
        let waiting = std::mem::take(&mut self.waiting);
        self.corpus.add(&waiting).and_then(|()| self.corpus.finish()).map_err(|error| self.located(error))?;
        let samples = self.corpus.samples_in(&self.corpus.blocks(false));
        if self.games < FEWEST_GAMES || samples == 0 {
            return Err(TrainingError::TooFewGames(self.games));
        }
        let learner = self.fit_network(((samples as f64 * epochs) as u64).max(1), seed, stop, &mut report)?;
        let mut held_out = Vec::new();
        self.corpus.read(&self.corpus.blocks(true), &mut held_out).map_err(|error| self.located(error))?;
        let model = Model {
            weights: learner.weights,
            calculation: Default::default(),
            worth_in_games: 1.0,
            openings: self.tally.openings(),
        };
        let (model, figures) =
            calibration::calibrate(model, &held_out, stop).ok_or(TrainingError::Stopped)?;
        report(figures);
        Ok(model)
    }

    /// Removes the working files, and their folder if that leaves it empty.
    pub fn clean_up(self) {
        drop(self.corpus);
        for name in [SAMPLES_FILE, CHECKPOINT_FILE] {
            let _ = fs::remove_file(self.folder.join(name));
        }
        let _ = fs::remove_dir(&self.folder);
    }

    fn fit_network(
        &self,
        total: u64,
        seed: u64,
        stop: &AtomicBool,
        report: &mut impl FnMut(Progress),
    ) -> Result<Learner, TrainingError> {
        let (mut learner, path) = (Learner::new(seed), self.folder.join(CHECKPOINT_FILE));
        // A checkpoint of other games or settings is of no use.
        let run = [self.corpus.fingerprint(), total, seed].map(u64::to_le_bytes).concat();
        let saved = fs::read(&path).unwrap_or_default();
        if let Some(state) = CHECKPOINT.open(&saved).ok().and_then(|(_, body)| body.strip_prefix(&run[..])) {
            learner.restore(state);
        }
        let (mut blocks, mut bytes, mut rng) = (self.corpus.blocks(false), Vec::new(), Rng::with_seed(seed));
        let (steps, mut step) = (total.div_ceil(BATCH as u64), 0);
        while learner.steps < steps {
            rng.shuffle(&mut blocks);
            for blocks in blocks.chunks(BLOCKS_AT_ONCE) {
                let (first, mut rng) = (step, rng.fork());
                step += self.corpus.samples_in(blocks).div_ceil(BATCH as u64);
                if learner.steps >= step.min(steps) {
                    continue;
                }
                self.corpus.read(blocks, &mut bytes).map_err(|error| self.located(error))?;
                let mut samples: Vec<_> = Sample::split(&bytes).collect();
                rng.shuffle(&mut samples);
                let (mut loss, mut count) = (0.0, 0);
                for index in learner.steps..step.min(steps) {
                    if stop.load(Relaxed) {
                        break;
                    }
                    let batch = samples.chunks(BATCH).nth((index - first) as usize).unwrap_or_default();
                    loss += learner.step(
                        batch,
                        index as f32 / steps as f32,
                        Rng::with_seed(seed ^ index).u64(..),
                    );
                    count += batch.len();
                }
                Output::write_file(
                    &path,
                    CHECKPOINT.seal(CHECKPOINT.latest, &[&run[..], &learner.to_bytes()].concat()),
                )?;
                if stop.load(Relaxed) {
                    return Err(TrainingError::Stopped);
                }
                report(Progress::Learning {
                    done: (learner.steps * BATCH as u64).min(total),
                    total,
                    loss: loss / count.max(1) as f64,
                });
            }
        }
        Ok(learner)
    }

    fn located(&self, error: io::Error) -> Located<io::Error> {
        Place::of(self.folder.join(SAMPLES_FILE)).with(error)
    }
}
