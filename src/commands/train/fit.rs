//! `ferz train fit`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use anyhow::Result;
use ferz_train::{Data, FitRun, Labels, Recipe, Shard, Teacher, Trainer, charts};

use super::{load_network, parse_count, progress_bar};
use crate::commands::interrupt::stop_flag;

#[derive(clap::Args)]
pub struct Args {
    /// Shards to train on
    #[arg(required_unless_present = "teacher", conflicts_with_all = ["teacher", "openings", "games"])]
    shards: Vec<PathBuf>,
    /// Train on fresh positions, labelled by this network of Stockfish 19's or 15.1's
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
    /// The run's folder, for network.nn, checkpoint and loss.csv. A run that is there goes on
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Samples to train on in all, such as 500M
    #[arg(long, value_name = "N", value_parser = parse_count)]
    samples: u64,
    /// Start from this network, or from `embedded` [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Neurons in each accumulator of a new network
    #[arg(long, value_name = "N", default_value_t = 512, conflicts_with = "from")]
    width: usize,
    /// Let the network read threats and pawn pairs, if it does not yet
    #[arg(long)]
    threats: bool,
    /// Samples in one step
    #[arg(long, value_name = "N", default_value_t = Recipe::default().batch)]
    batch: usize,
    /// Neighbouring samples drawn together
    #[arg(long, value_name = "N", default_value_t = Recipe::default().chain)]
    chain: usize,
    /// The first learning rate, which falls to nothing
    #[arg(long, default_value_t = Recipe::default().rate)]
    rate: f32,
    /// The game result's share of the target
    #[arg(long, value_name = "SHARE", default_value_t = Recipe::default().result_weight)]
    result_weight: f32,
    /// With a teacher: positions kept in memory, at 28 bytes each
    #[arg(long, value_name = "N", value_parser = parse_count, default_value = "50M")]
    pool: u64,
    /// With a teacher: how often each position is trained on
    #[arg(long, value_name = "TIMES", default_value_t = 2.5)]
    reuse: f64,
    #[command(flatten)]
    starts: super::starts::Starts,
    /// The same seed and number of threads give the same result
    #[arg(long, default_value_t = Recipe::default().seed)]
    seed: u64,
}

impl Args {
    fn open(&self) -> Result<FitRun> {
        let mut recipe = Recipe::default();
        recipe.samples = self.samples;
        recipe.batch = self.batch;
        recipe.chain = self.chain;
        recipe.rate = self.rate;
        recipe.result_weight = self.result_weight;
        recipe.seed = self.seed;
        recipe.threats = self.threats;
        FitRun::open(&self.out, recipe, |recipe| match &self.from {
            Some(path) => Ok(Trainer::from_network(recipe, &*load_network(path)?)?),
            None => Ok(Trainer::new(recipe, self.width)?),
        })
    }

    fn data(&self, trainer: &Trainer) -> Result<(Data, ExitCode)> {
        let Some(teacher) = &self.teacher else {
            let shards = self.shards.iter().map(|path| Shard::open(path)).collect::<Result<_, _>>()?;
            return Ok((Data::stored(shards)?, ExitCode::SUCCESS));
        };
        let labels = Labels::Teacher(Teacher::load(teacher)?);
        // A resumed run must not play the same games again.
        let seed = self.seed.wrapping_add(trainer.samples());
        let (generator, status) = self.starts.generator(labels, Arc::new(trainer.network()), seed)?;
        Ok((Data::streamed(generator, self.pool.min(self.samples).try_into()?, self.reuse)?, status))
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut run = args.open()?;
    let (mut data, exit_status) = args.data(run.trainer())?;
    let (interrupted, first) = (stop_flag()?, run.trainer().samples());
    let (bar, started) = (progress_bar(first, args.samples)?, Instant::now());
    while !run.trainer().is_finished() && !interrupted.load(Relaxed) {
        let status = run.run_round(&mut data)?;
        let speed = (status.samples - first) as f64 / started.elapsed().as_secs_f64() / 1e6;
        let (training, held_out) = (status.training_loss, status.held_out_loss);
        let message = format!("loss {training:.6}, held out {held_out:.6}, {speed:.2}M samples a second");
        if bar.is_hidden() {
            eprintln!("{} samples: {message}", status.samples);
        }
        bar.set_position(status.samples);
        bar.set_message(message);
    }
    let network = run.save()?;
    bar.finish_and_clear();
    if let Some(curve) = charts::losses_as_text(run.rounds()).filter(|_| !bar.is_hidden()) {
        eprintln!("{curve}");
    }
    if !run.trainer().is_finished() {
        eprintln!("Stopped at {} samples. The same command goes on from there.", run.trainer().samples());
    }
    writeln!(crate::terminal::stdout(), "{}", network.display())?;
    Ok(exit_status)
}
