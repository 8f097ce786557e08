//! `ferz train zero`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use clap::value_parser;
use ferz_train::{Generation, Zero, ZeroPlan, charts};

use super::progress_bar;
use crate::commands::interrupt::stop_flag;

#[derive(clap::Args)]
pub struct Args {
    /// The run's folder. A run that is there goes on
    #[arg(long, value_name = "DIR", default_value = "zero")]
    out: PathBuf,
    /// Stop when the run has taken this long in all [default: at Ctrl-C]
    #[arg(long, value_name = "M")]
    minutes: Option<u32>,
    /// Stop after this generation
    #[arg(long, value_name = "N")]
    generations: Option<u32>,
    /// Games of self-play in a generation
    #[arg(long, value_name = "N", default_value_t = ZeroPlan::default().games, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Playouts for each of their moves
    #[arg(long, value_name = "N", default_value_t = ZeroPlan::default().playouts, value_parser = value_parser!(u64).range(2..=60_000))]
    playouts: u64,
    /// Games against the previous generation, and against a level
    #[arg(long, value_name = "N", default_value_t = ZeroPlan::default().match_games, value_parser = value_parser!(u32).range(2..=100_000))]
    match_games: u32,
    /// Generations between ratings; 0 for none
    #[arg(long, value_name = "N", default_value_t = ZeroPlan::default().rate_every)]
    rate_every: u32,
    /// Playouts for each move against a level
    #[arg(long, value_name = "N", default_value_t = ZeroPlan::default().rating_playouts, value_parser = value_parser!(u64).range(1..))]
    rating_playouts: u64,
    /// The same seed and number of threads give the same result
    #[arg(long, default_value_t = ZeroPlan::default().seed)]
    seed: u64,
}

impl Args {
    fn is_reached_by(&self, last: Option<&Generation>) -> bool {
        let (number, seconds) = last.map_or((0, 0.0), |last| (last.number, last.seconds));
        self.generations.is_some_and(|most| number >= most)
            || self.minutes.is_some_and(|most| seconds >= 60.0 * f64::from(most))
    }
}

fn describe(row: &Generation) -> String {
    let rated = row.ladder.map(|ladder| {
        format!(
            "; {:.0}% against level {}, so rated {:.0}",
            100.0 * ladder.score,
            ladder.level,
            ladder.rating()
        )
    });
    format!(
        "generation {}, {:.1} min, {} games: {:.0}% drawn, losses {:.4} and {:.3}, {:.0}% against the last{}",
        row.number,
        row.seconds / 60.0,
        row.games,
        100.0 * row.drawn,
        row.value_loss,
        row.policy_loss,
        100.0 * row.against_previous,
        rated.unwrap_or_default()
    )
}

pub fn run(args: Args) -> Result<()> {
    let mut plan = ZeroPlan::default();
    plan.games = args.games;
    plan.playouts = args.playouts;
    plan.match_games = args.match_games;
    plan.rate_every = args.rate_every;
    plan.rating_playouts = args.rating_playouts;
    plan.seed = args.seed;
    let (mut zero, interrupted) = (Zero::open(&args.out, plan)?, stop_flag()?);
    while !args.is_reached_by(zero.generations().last()) && !interrupted.load(Relaxed) {
        let bar = progress_bar(0, args.games.into())?;
        bar.set_message(format!("generation {}", zero.generations().len() + 1));
        let generation = zero.advance(|| {
            bar.inc(1);
            !interrupted.load(Relaxed)
        })?;
        bar.finish_and_clear();
        if let Some(generation) = generation {
            eprintln!("{}", describe(&generation));
        }
    }
    if interrupted.load(Relaxed) {
        eprintln!(
            "Stopped after generation {}. The same command goes on from there.",
            zero.generations().len()
        );
    }
    if let Some(curve) = charts::ratings_as_text(zero.generations()) {
        writeln!(crate::terminal::stdout(), "{curve}")?;
    }
    Ok(())
}
