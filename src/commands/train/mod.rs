//! `ferz train`.

mod classical;
mod data;
mod fit;
mod games;
mod human;
mod import;
mod piece_square;
mod policy;
mod starts;
mod variant;
mod zero;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use ferz_chess::Position;
use ferz_formats::epd;
use ferz_nn::Network;
use ferz_train::{FitRun, Recipe, Shard, TrainError, Trainer, Zero, charts};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", global = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Learn chess from random weights by self-play, as AlphaZero did
    Zero(zero::Args),
    /// Play games, and write labelled positions to a shard
    Data(data::Args),
    /// Write the positions of historical games to a shard, labelled with their results
    Import(import::Args),
    /// Train a network on shards, or on a stream of fresh positions that a teacher labels
    Fit(fit::Args),
    /// Fit a classical evaluation to historical games, and write it as text
    Classical(classical::Args),
    /// Fit the piece-square tables of the engine in digital logic
    PieceSquare(piece_square::Args),
    /// Train a policy for the tree search on a network's opinion of each move
    Policy(policy::Args),
    /// Learn how people of each rating play, from rated games
    Human(human::Args),
    /// Tune a variant's evaluation on its own games
    Variant(variant::Args),
    /// Draw a run's loss curve, or the ratings of a self-play run
    Curve {
        /// The run's folder
        #[arg(value_name = "DIR")]
        run: PathBuf,
    },
    /// Print each network's mean loss on a shard
    Loss {
        /// Positions from `train data` or `train import`
        shard: PathBuf,
        /// Network files, or `embedded`
        #[arg(default_value = "embedded")]
        networks: Vec<PathBuf>,
    },
}

pub fn run(args: Args) -> Result<ExitCode> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.unwrap_or(0).into())
        .stack_size(ferz_search::THREAD_STACK_BYTES)
        .build()?;
    pool.install(|| {
        match args.command {
            Command::Data(args) => return data::run(args),
            Command::Import(args) => return import::run(args),
            Command::Classical(args) => return classical::run(args),
            Command::Human(args) => return human::run(args),
            Command::Fit(args) => return fit::run(args),
            Command::PieceSquare(args) => piece_square::run(args)?,
            Command::Policy(args) => policy::run(args)?,
            Command::Variant(args) => variant::run(args)?,
            Command::Zero(args) => zero::run(args)?,
            Command::Curve { run } => writeln!(crate::terminal::stdout(), "{}", draw_curve(&run)?)?,
            Command::Loss { shard, networks } => print_losses(&shard, &networks)?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn draw_curve(run: &Path) -> Result<String> {
    let (curve, missing) = match Zero::log_in(run)? {
        Some(generations) => (charts::ratings_as_text(&generations), "rating"),
        None => (charts::losses_as_text(&FitRun::log_in(run)?), "round"),
    };
    curve.with_context(|| format!("{} has no {missing} yet", run.display()))
}

fn print_losses(shard: &Path, networks: &[PathBuf]) -> Result<()> {
    let shard = Shard::open(shard)?;
    for path in networks {
        let loss = Trainer::from_network(Recipe::default(), &*load_network(path)?)?.loss(shard.samples());
        writeln!(crate::terminal::stdout(), "{loss:.6} {}", path.display())?;
    }
    Ok(())
}

fn load_network(path: &Path) -> Result<Arc<Network>> {
    if path == Path::new("embedded") {
        return Ok(Network::embedded());
    }
    Ok(Arc::new(Network::load(path).with_context(|| path.display().to_string())?))
}

fn read_book(path: Option<&Path>) -> Result<Vec<Position>> {
    let Some(path) = path else { return Ok(Vec::new()) };
    epd::Reader::open(path)?.map(|record| Ok(*record?.position())).collect()
}

/// A number such as `2500`, `40k`, `1.5M` or `4B`.
fn parse_count(text: &str) -> Result<u64, String> {
    let (digits, unit) = match text.char_indices().last() {
        Some((at, 'k' | 'K')) => (&text[..at], 1e3),
        Some((at, 'M')) => (&text[..at], 1e6),
        Some((at, 'B' | 'G')) => (&text[..at], 1e9),
        _ => (text, 1.0),
    };
    let count = digits.parse::<f64>().map(|number| (number * unit).round());
    let count = count.ok().filter(|count| (1.0..1e18).contains(count));
    count.map(|count| count as u64).ok_or_else(|| "expected a count such as 2500, 40k, 1.5M or 4B".to_owned())
}

fn progress_bar(done: u64, total: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}%  {eta} left  {msg}")?;
    let bar = ProgressBar::new(total).with_style(style).with_position(done);
    bar.reset_eta();
    Ok(bar)
}

/// Shows a bar for work that reports its steps done and its steps in all.
fn with_progress<T>(work: impl FnOnce(&dyn Fn(usize, usize)) -> Result<T, TrainError>) -> Result<T> {
    let bar = progress_bar(0, 1)?;
    let outcome = work(&|done, steps| {
        bar.set_length(steps as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    Ok(outcome?)
}

fn compare_with_piece_values(losses: Option<[f32; 2]>) {
    if let Some([before, after]) = losses {
        eprintln!("held-out loss {after:.4}, against {before:.4} for the usual piece values alone");
    }
}
