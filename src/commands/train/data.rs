//! `ferz train data`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use anyhow::Result;
use ferz_train::{Labels, ShardWriter, Teacher};

use super::{load_network, parse_count, progress_bar};
use crate::commands::interrupt::stop_flag;

#[derive(clap::Args)]
pub struct Args {
    /// The shard to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Positions to label, such as 10M
    #[arg(long, value_name = "N", value_parser = parse_count)]
    positions: u64,
    /// Label the positions of quick games with this network of Stockfish 19's or 15.1's
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
    /// Without a teacher: the nodes a move of the games, whose scores and results are the labels
    #[arg(long, value_name = "N", value_parser = parse_count, default_value = "5000", conflicts_with_all = ["teacher", "games"])]
    nodes: u64,
    /// The network that plays
    #[arg(long, value_name = "FILE", default_value = "embedded")]
    network: PathBuf,
    #[command(flatten)]
    starts: super::starts::Starts,
    /// Give each shard its own
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    /// About a second's work for one thread.
    const NODES_AT_A_TIME: u64 = 2_000_000;
    const NODES_PER_TEACHER_LABEL: u64 = 6;

    let mut shard = ShardWriter::create(&args.out)?;
    let (labels, nodes_per_label) = match &args.teacher {
        Some(path) => (Labels::Teacher(Teacher::load(path)?), NODES_PER_TEACHER_LABEL),
        None => (Labels::Search { nodes: args.nodes }, args.nodes),
    };
    let (mut generator, status) = args.starts.generator(labels, load_network(&args.network)?, args.seed)?;
    let at_a_time = (NODES_AT_A_TIME / nodes_per_label + 1) * rayon::current_num_threads() as u64;
    let (interrupted, bar, started) = (stop_flag()?, progress_bar(0, args.positions)?, Instant::now());
    let mut written = 0;
    while written < args.positions && !interrupted.load(Relaxed) {
        let left = args.positions - written;
        let mut samples = generator.generate(left.min(at_a_time) as usize);
        samples.truncate(left.try_into().unwrap_or(usize::MAX));
        shard.write(&samples)?;
        written += samples.len() as u64;
        bar.set_position(written);
    }
    bar.finish_and_clear();
    if written < args.positions { shard.finish_early() } else { shard.finish() }?;
    let rate = written as f64 / started.elapsed().as_secs_f64();
    eprintln!("{}: {written} positions, {rate:.0} a second", args.out.display());
    Ok(status)
}
