//! `ferz train human`.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, bail};
use ferz_formats::{Destination, Kind, pgn};
use ferz_human::{MODEL, Progress, RatedGame, Training, TrainingError};

use super::{parse_count, progress_bar};
use crate::commands::interrupt::{INTERRUPTED, stop_flag};
use crate::commands::reporter::Reporter;

const KIND: Kind =
    Kind::binary("a model of people's play", |start| start.starts_with(MODEL.magic)).unpacked();
/// No band of so many points of mean rating gets more than this share of `--games`, which leaves room for the rare ones.
const BAND: u32 = 200;
const BAND_SHARE: u64 = 6;

#[derive(clap::Args)]
pub struct Args {
    /// PGN files whose games have WhiteElo and BlackElo; they may be .gz or .zst, and - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The model to write, which FERZ_HUMAN_FILE and the option HumanFile load; FILE.work is used meanwhile
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The most games to learn from; each takes 25 kB of disk while it works
    #[arg(long, value_name = "N", default_value = "500k", value_parser = parse_count)]
    games: u64,
    /// How many times to go through the games
    #[arg(long, value_name = "N", default_value_t = 2.3, value_parser = parse_epochs)]
    epochs: f64,
    /// The same seed and number of threads give the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_epochs(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|epochs| (0.01..=1000.0).contains(epochs))
        .ok_or("expected a number from 0.01 to 1000")
}

pub fn run(args: Args) -> Result<ExitCode> {
    // Made first, so that a bad path does not cost a long run.
    let mut out = Destination::new(&args.out, KIND).create()?;
    let readers = args.files.iter().map(pgn::Reader::open).collect::<Result<Vec<_>, _>>()?;
    let (stop, mut training) = (stop_flag()?, Training::open(&args.out.with_added_extension("work"))?);
    let (taken, passed_over, status) = read_games(readers, args.games, &mut training, stop)?;
    let bar = progress_bar(0, 1)?;
    let report = |progress| match progress {
        Progress::Learning { done, total, loss } if bar.is_hidden() => {
            eprintln!("{done} of {total} positions: loss {loss:.4}")
        }
        Progress::Learning { done, total, .. } => bar.update(|bar| (bar.set_len(total), bar.set_pos(done)).0),
        Progress::HeldOut { moves, shares: [_, share], losses: [_, loss] } => bar.suspend(|| {
            eprintln!(
                "{taken} games. Of {moves} moves held out, it predicts {:.1}%, with a log loss of {loss:.3}.",
                100.0 * share
            );
        }),
        _ => {}
    };
    let learnt = if stop.load(Relaxed) {
        Err(TrainingError::Stopped)
    } else {
        training.learn(args.epochs, args.seed, stop, report)
    };
    bar.finish_and_clear();
    match learnt {
        Err(TrainingError::Stopped) => {
            eprintln!("ferz: stopped; the same command resumes");
            return Ok(ExitCode::from(INTERRUPTED));
        }
        Err(error @ TrainingError::TooFewGames(_)) => {
            training.clean_up();
            if passed_over > 0 {
                bail!("{error}. A game needs both players' ratings, in its WhiteElo and BlackElo tags");
            }
            return Err(error.into());
        }
        learnt => out.write_all(&learnt?.to_bytes())?,
    }
    out.finish()?;
    training.clean_up();
    Ok(status)
}

/// Gives the games taken, those passed over, and whether all could be read.
fn read_games(
    readers: Vec<pgn::Reader>,
    most: u64,
    training: &mut Training,
    stop: &AtomicBool,
) -> Result<(u64, u64, ExitCode)> {
    let (reporter, mut bands) = (Reporter::counting("games", false)?, HashMap::new());
    let (mut taken, mut passed_over, mut crowded_out) = (0, 0, 0);
    for (_, game) in readers.into_iter().flat_map(|reader| reporter.games(reader)) {
        let Some(rated) = RatedGame::of(&game) else {
            passed_over += 1;
            continue;
        };
        let in_band = bands.entry(rated.ratings.iter().sum::<u32>() / 2 / BAND).or_insert(0);
        if *in_band < most.div_ceil(BAND_SHARE) {
            (*in_band, taken) = (*in_band + 1, taken + 1);
            training.add(rated)?;
            reporter.count();
        } else {
            crowded_out += 1;
        }
        if taken == most || stop.load(Relaxed) {
            break;
        }
    }
    if passed_over > 0 {
        reporter
            .warn(format_args!("games passed over, as unrated, bullet, a program's or empty: {passed_over}"));
    }
    if crowded_out > 0 && taken < most {
        reporter.warn(format_args!(
            "games passed over, as a band of {BAND} rating points gets at most a sixth of --games: {crowded_out}"
        ));
    }
    Ok((taken, passed_over, reporter.finish()))
}
