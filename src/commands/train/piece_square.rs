//! `ferz train piece-square`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use ferz_formats::{Destination, Kind};
use ferz_train::{PieceSquareFit, Shard};

const TABLES: Kind = Kind::text("piece-square tables", |start| start.starts_with("// ferz-piece-square"));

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
    let mut out = Destination::new(&args.out, TABLES).create()?;
    let shard = Shard::open(&args.shard)?;
    let fit = super::with_progress(|progress| PieceSquareFit::new(shard.samples(), args.seed, progress))?;
    out.write_all(fit.hex.as_bytes())?;
    out.finish()?;
    eprintln!("{}: fitted to {} positions", args.out.display(), shard.samples().len());
    super::compare_with_piece_values(fit.losses);
    Ok(())
}
