//! `ferz train variant`.

use std::path::PathBuf;

use anyhow::Result;
use ferz_formats::{Destination, Kind};
use ferz_train::VariantFit;
use ferz_variants::Variant;

const WEIGHTS: Kind = Kind::text("a variant's weights", |start| start.starts_with("ferz-variant-weights"));

#[derive(clap::Args)]
pub struct Args {
    /// antichess, chaturanga or raumschach
    variant: Variant,
    /// The text file to write after each round
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rounds of play and fitting
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Games in each round
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Start from the weights that Ferz plays with, not from material alone
    #[arg(long)]
    from_embedded: bool,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let mut fit = VariantFit::new(args.variant, args.from_embedded, args.seed)?;
    for round in 1..=args.rounds {
        // Made first, so that a bad path does not cost a round.
        let mut out = Destination::new(&args.out, WEIGHTS).create()?;
        let [before, after] = fit.round(args.games.into(), args.nodes.into())?;
        std::io::Write::write_all(&mut out, fit.text().as_bytes())?;
        out.finish()?;
        eprintln!(
            "round {round}: {} positions; loss on the new games {before:.4}, then {after:.4}",
            fit.positions()
        );
    }
    Ok(())
}
