//! `ferz train policy`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use ferz_formats::{Destination, Kind};
use ferz_nn::internals::policy::POLICY;
use ferz_train::PolicyFit;

use super::{load_network, parse_count, progress_bar};
use crate::commands::interrupt::stop_flag;

const KIND: Kind = Kind::binary("a policy", |start| start.starts_with(POLICY.magic)).unpacked();

#[derive(clap::Args)]
pub struct Args {
    /// The policy to write, which the option PolicyFile loads
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Positions to make and learn from, such as 5M
    #[arg(long, value_name = "N", value_parser = parse_count)]
    positions: u64,
    /// The network whose opinion of each move is learnt
    #[arg(long, value_name = "FILE", default_value = "embedded")]
    network: PathBuf,
    /// The same seed and number of threads give the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let mut fit = PolicyFit::new(&load_network(&args.network)?, args.positions, args.seed)?;
    // Made first, so that a bad path does not cost a long run.
    let mut out = Destination::new(&args.out, KIND).create()?;
    let (interrupted, bar) = (stop_flag()?, progress_bar(0, args.positions)?);
    while !fit.is_finished() && !interrupted.load(Relaxed) {
        let status = fit.run_round();
        let message = format!("loss {:.4}, held out {:.4}", status.training_loss, status.held_out_loss);
        if bar.is_hidden() {
            eprintln!("{} positions: {message}", status.samples);
        }
        bar.set_position(status.samples);
        bar.set_message(message);
    }
    bar.finish_and_clear();
    out.write_all(&fit.policy().to_bytes())?;
    Ok(if fit.is_finished() { out.finish() } else { out.finish_early() }?)
}
