//! A run of the trainer in its folder, from which it can go on. docs/reference/training.md lists the files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ferz_formats::Folder;

use crate::{Data, Recipe, Status, TrainError, Trainer, Zero, log};

const CHECKPOINT: &str = "checkpoint";
const NETWORK: &str = "network.nn";
const LOG: &str = "loss.csv";
const SAVE_EVERY: Duration = Duration::from_secs(120);

/// A [`Trainer`] that saves its checkpoint, its network and its losses as it goes.
pub struct FitRun {
    folder: Folder,
    trainer: Trainer,
    rounds: Vec<Status>,
    saved: Instant,
}

impl FitRun {
    /// Goes on with the run in `folder`, or has `start` begin one.
    ///
    /// # Errors
    /// If `start` fails, a file of the run is damaged, or the folder has another's file under one of its names.
    pub fn open<E: From<TrainError>>(
        folder: &Path,
        recipe: Recipe,
        start: impl FnOnce(Recipe) -> Result<Trainer, E>,
    ) -> Result<Self, E> {
        let checkpoint = folder.join(CHECKPOINT);
        let trainer =
            if checkpoint.exists() { Trainer::resume(recipe, &checkpoint)? } else { start(recipe)? };
        Ok(Self::with_trainer(folder, trainer)?)
    }

    fn with_trainer(path: &Path, trainer: Trainer) -> Result<Self, TrainError> {
        if Zero::log_in(path)?.is_some() {
            return Err(TrainError::file(path, "this holds a run of `train zero`; choose another folder"));
        }
        let goes_on = path.join(CHECKPOINT).exists();
        if goes_on {
            Folder::adopt(path, &[NETWORK, LOG])?;
        }
        let folder = Folder::open(path, &[NETWORK, LOG])?;
        let rounds = if goes_on && path.join(LOG).exists() { Self::log_in(path)? } else { Vec::new() };
        Ok(Self { folder, trainer, rounds, saved: Instant::now() })
    }

    /// The rounds of the run in `folder`.
    ///
    /// # Errors
    /// If its log is missing or damaged.
    pub fn log_in(folder: &Path) -> Result<Vec<Status>, TrainError> {
        log::read(&folder.join(LOG))
    }

    /// The trainer as it stands.
    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    /// The rounds so far, those before the checkpoint included.
    pub fn rounds(&self) -> &[Status] {
        &self.rounds
    }

    /// Trains for some seconds, and saves every two minutes.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn run_round(&mut self, data: &mut Data) -> Result<Status, TrainError> {
        let status = self.trainer.run_round(data);
        self.rounds.push(status);
        if self.saved.elapsed() >= SAVE_EVERY {
            self.save()?;
        }
        Ok(status)
    }

    /// Saves now, and says where the network is.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn save(&mut self) -> Result<PathBuf, TrainError> {
        self.trainer.save(&self.folder.path().join(CHECKPOINT))?;
        self.folder.write(NETWORK, self.trainer.network().to_bytes())?;
        self.folder.write(LOG, log::to_csv(&self.rounds))?;
        self.folder.publish()?;
        self.saved = Instant::now();
        Ok(self.folder.path().join(NETWORK))
    }
}
