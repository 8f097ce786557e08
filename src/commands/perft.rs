//! `ferz perft`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use ferz_chess::Perft;
use ferz_formats::{Input, Place, epd};
use ferz_variants::{Move, Position, Variant};

use super::position::PositionArgs;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Plies to count
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u8>,
    #[command(flatten)]
    position: PositionArgs,
    /// chess, chess960, antichess, chaturanga or raumschach
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Print the count under each first move
    #[arg(long, conflicts_with = "suite")]
    divide: bool,
    /// Threads to count on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// Size of a hash table for subtrees, in chess and chess960
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
    /// Check each `FEN ;D1 n ;D2 n` line of a file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    suite: Option<PathBuf>,
    /// Skip a suite's counts above this
    #[arg(long, value_name = "N", requires = "suite")]
    max_nodes: Option<u64>,
}

struct Counter {
    perft: Perft,
    threads: usize,
}

impl Counter {
    fn divide(&self, position: &Position, depth: u32) -> Vec<(Move, u64)> {
        match position.as_chess() {
            Some(chess) => {
                self.perft.divide(chess, depth).into_iter().map(|(mv, count)| (mv.into(), count)).collect()
            }
            None => position.divide(depth, self.threads),
        }
    }

    fn count(&self, position: &Position, depth: u32) -> u64 {
        match position.as_chess() {
            Some(chess) => self.perft.count(chess, depth),
            None => {
                u64::from(depth == 0)
                    + self.divide(position, depth).iter().map(|(_, count)| count).sum::<u64>()
            }
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let portable = ferz_nn::Level::default().to_string() == "scalar";
    let perft = Perft::new().threads(args.threads.into()).portable(portable).hash_megabytes(args.hash);
    let perft = perft.with_context(|| format!("cannot allocate {} MB of hash", args.hash))?;
    anyhow::ensure!(
        args.hash == 0 || args.variant.is_chess(),
        "--hash is for chess and chess960, not {}",
        args.variant
    );
    let perft = Counter { perft, threads: args.threads.into() };
    if let Some(path) = &args.suite {
        return check_suite(&perft, path, args.variant, args.max_nodes.unwrap_or(u64::MAX));
    }
    let position = args.position.position(args.variant)?;
    let depth = args.depth.unwrap_or(0).into();
    let mut out = terminal::stdout();
    let started = Instant::now();
    let total = if args.divide && depth > 0 {
        let counts = perft.divide(&position, depth);
        for (mv, count) in &counts {
            writeln!(out, "{}: {count}", mv.to_uci(args.variant.castling_mode()))?;
        }
        counts.iter().map(|(_, count)| count).sum()
    } else {
        perft.count(&position, depth)
    };
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.4} s, {:.0} million leaves a second", total as f64 / seconds.max(1e-9) / 1e6);
    writeln!(out, "{total}")?;
    Ok(ExitCode::SUCCESS)
}

/// A line of a suite, with its depths and counts, or what is wrong with it.
type Case = Result<(Place, Position, Vec<(u32, u64)>), String>;

fn read_suite(input: Input, variant: Variant) -> impl Iterator<Item = Case> {
    // The counts are for the rights as they were written.
    let mut reader =
        epd::Reader::with_variant(input, if variant.is_chess() { Variant::Chess960 } else { variant });
    std::iter::from_fn(move || {
        let mut record = reader.next()?.map_err(|error| error.to_string());
        for warning in reader.warnings() {
            match &warning.cause {
                // The counts are for the position as it was written.
                epd::Oddity::Mended(cause) => {
                    record = Err(format!("{}: bad position: {cause}", warning.place))
                }
                _ => eprintln!("ferz: warning: {warning}"),
            }
        }
        Some(record.map(|record| {
            (
                reader.place(),
                *record.position(),
                record.perft_counts().filter(|&(depth, _)| depth <= u8::MAX.into()).collect(),
            )
        }))
    })
}

fn check_suite(perft: &Counter, path: &Path, variant: Variant, max_nodes: u64) -> Result<ExitCode> {
    let (mut passed, mut failed, mut out) = (0, 0, terminal::stdout());
    for case in read_suite(Input::open(path)?, variant) {
        let checked = case.and_then(|(place, position, counts)| {
            check_counts(perft, &position, &counts, max_nodes).map_err(|cause| place.with(cause).to_string())
        });
        match checked {
            Ok(()) => passed += 1,
            Err(error) => {
                writeln!(out, "{error}")?;
                failed += 1;
            }
        }
    }
    anyhow::ensure!(passed + failed > 0, "{}: there is no position in it", path.display());
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_counts(
    perft: &Counter,
    position: &Position,
    counts: &[(u32, u64)],
    max_nodes: u64,
) -> Result<(), String> {
    counts.first().ok_or("there is no count such as `;D1 20`")?;
    for &(depth, expected) in counts.iter().filter(|&&(_, expected)| expected <= max_nodes) {
        let found = perft.count(position, depth);
        if found != expected {
            return Err(format!("depth {depth} has {found} paths, not {expected}"));
        }
    }
    Ok(())
}
