//! `ferz train import`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_formats::pgn;
use ferz_train::{ShardWriter, samples_of_game};

#[derive(clap::Args)]
pub struct Args {
    /// PGN files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The shard to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Plies to leave out at the start of each game
    #[arg(long, value_name = "N", default_value_t = 12)]
    skip_plies: usize,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut shard = ShardWriter::create(&args.out)?;
    let (mut positions, mut unfinished, mut status) = (0, 0, ExitCode::SUCCESS);
    for path in &args.files {
        let mut games = pgn::Reader::open(path)?;
        while let Some(game) = games.next() {
            games.warnings().iter().for_each(|warning| eprintln!("ferz: warning: {warning}"));
            match game.map(|game| samples_of_game(&game, args.skip_plies)) {
                Ok(Some(samples)) => {
                    shard.write(&samples)?;
                    positions += samples.len();
                }
                Ok(None) => unfinished += 1,
                Err(error) => {
                    eprintln!("ferz: {error}");
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    anyhow::ensure!(positions > 0, "no game has a result and enough moves");
    shard.finish()?;
    eprintln!("{}: {positions} positions; {unfinished} games had no result", args.out.display());
    Ok(status)
}
