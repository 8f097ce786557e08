//! `ferz train import`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ferz_train::{ShardWriter, samples_of_game};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: super::games::Games,
    /// The shard to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut shard = ShardWriter::create(&args.out)?;
    let (mut positions, mut unfinished) = (0, 0);
    let status = args.games.read(|game| {
        match samples_of_game(game, args.games.skip_plies) {
            Some(samples) => {
                shard.write(&samples)?;
                positions += samples.len();
            }
            None => unfinished += 1,
        }
        Ok(ControlFlow::Continue(()))
    })?;
    anyhow::ensure!(positions > 0, "no game has a result and enough moves");
    if status == ExitCode::SUCCESS { shard.finish() } else { shard.finish_early() }?;
    eprintln!("{}: {positions} positions; {unfinished} games had no result", args.out.display());
    Ok(status)
}
