//! `ferz train classical`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_formats::{Destination, Kind};
use ferz_nn::internals::Classical;
use ferz_train::ClassicalFit;

/// Far more than a few hundred weights can use.
const MOST_POSITIONS: usize = 10_000_000;
const WEIGHTS: Kind = Kind::text("a classical evaluation", Classical::is_announced_by).unpacked();

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: super::games::Games,
    /// The text file to write, which the option EvalFile loads
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Decides the order in which positions are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut out = Destination::new(&args.out, WEIGHTS).create()?;
    let (mut fit, mut unfinished) = (ClassicalFit::default(), 0);
    let status = args.games.read(|game| {
        if fit.positions() >= MOST_POSITIONS {
            eprintln!("{MOST_POSITIONS} positions are enough; the rest is not read");
            return Ok(ControlFlow::Break(()));
        }
        unfinished += usize::from(!fit.add(game, args.games.skip_plies));
        Ok(ControlFlow::Continue(()))
    })?;
    let fitted = super::with_progress(|progress| fit.fit(args.seed, progress))?;
    out.write_all(&fitted.evaluation.to_bytes())?;
    if status == ExitCode::SUCCESS { out.finish() } else { out.finish_early() }?;
    eprintln!(
        "{}: fitted to {} positions; {unfinished} games had no result",
        args.out.display(),
        fit.positions()
    );
    super::compare_with_piece_values(fitted.losses);
    Ok(status)
}
