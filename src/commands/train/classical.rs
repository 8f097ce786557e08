//! `ferz train classical`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_formats::{Output, pgn};
use ferz_train::ClassicalFit;

/// Far more than a few hundred weights can use.
const MOST_POSITIONS: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// PGN files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The text file to write, which the option EvalFile loads
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Plies to leave out at the start of each game
    #[arg(long, value_name = "N", default_value_t = 12)]
    skip_plies: usize,
    /// Decides the order in which positions are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (mut fit, mut unfinished, mut status) = (ClassicalFit::default(), 0, ExitCode::SUCCESS);
    'files: for path in &args.files {
        let mut games = pgn::Reader::open(path)?;
        while let Some(game) = games.next() {
            games.warnings().iter().for_each(|warning| eprintln!("ferz: warning: {warning}"));
            if fit.positions() >= MOST_POSITIONS {
                eprintln!("{}: {MOST_POSITIONS} positions are enough; the rest is not read", path.display());
                break 'files;
            }
            match game {
                Ok(game) => unfinished += usize::from(!fit.add(&game, args.skip_plies)),
                Err(error) => {
                    eprintln!("ferz: {error}");
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    let fitted = super::with_progress(|progress| fit.fit(args.seed, progress))?;
    Output::write_file(&args.out, fitted.evaluation.to_bytes())?;
    eprintln!(
        "{}: fitted to {} positions; {unfinished} games had no result",
        args.out.display(),
        fit.positions()
    );
    super::compare_with_piece_values(fitted.losses);
    Ok(status)
}
