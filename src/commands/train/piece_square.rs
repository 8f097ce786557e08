//! `ferz train piece-square`.

use std::path::PathBuf;

use anyhow::Result;
use ferz_formats::Output;
use ferz_train::{PieceSquareFit, Shard};

#[derive(clap::Args)]
pub struct Args {
    /// Positions from `train data` or `train import`
    shard: PathBuf,
    /// The file to write, for the core's rtl/weights.hex
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Decides the order in which positions are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let shard = Shard::open(&args.shard)?;
    let fit = super::with_progress(|progress| PieceSquareFit::new(shard.samples(), args.seed, progress))?;
    Output::write_file(&args.out, fit.hex)?;
    eprintln!("{}: fitted to {} positions", args.out.display(), shard.samples().len());
    super::compare_with_piece_values(fit.losses);
    Ok(())
}
