//! `ferz perft`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use ferz_chess::{CastlingMode, Perft, Position};
use ferz_formats::epd;

#[derive(clap::Args)]
pub struct Args {
    /// Plies to count
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u8>,
    /// The position [default: the start position]
    #[arg(long, conflicts_with = "suite")]
    fen: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    variant: Variant,
    /// Print the count under each first move
    #[arg(long, conflicts_with = "suite")]
    divide: bool,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// Size of a hash table for subtrees
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
    /// Check each `FEN ;D1 n ;D2 n` line of a file
    #[arg(long, value_name = "FILE")]
    suite: Option<PathBuf>,
    /// Skip a suite's counts above this
    #[arg(long, value_name = "N", requires = "suite")]
    max_nodes: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Variant {
    #[default]
    Chess,
    Chess960,
}

impl Variant {
    pub fn castling_mode(self) -> CastlingMode {
        if self == Self::Chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let portable = ferz_nn::Level::default().to_string() == "scalar";
    let perft = Perft::new().threads(args.threads.into()).portable(portable).hash_megabytes(args.hash);
    let perft = perft.with_context(|| format!("cannot allocate {} MB of hash", args.hash))?;
    if let Some(path) = &args.suite {
        return check_suite(&perft, path, args.max_nodes.unwrap_or(u64::MAX));
    }
    let position = match &args.fen {
        Some(fen) => fen.parse().with_context(|| format!("bad FEN \"{fen}\""))?,
        None => Position::START,
    };
    let depth = args.depth.unwrap_or(0).into();
    let mut out = std::io::stdout().lock();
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

fn check_suite(perft: &Perft, path: &Path, max_nodes: u64) -> Result<ExitCode> {
    let (mut reader, mut out) = (epd::Reader::open(path)?, std::io::stdout().lock());
    let (mut passed, mut failed) = (0, 0);
    while let Some(record) = reader.next() {
        let mut record = record.map_err(|error| error.to_string());
        for warning in reader.warnings() {
            match &warning.cause {
                // The counts are for the position as it was written.
                epd::Oddity::Mended(cause) => {
                    record = Err(format!("{}: bad position: {cause}", warning.place))
                }
                _ => eprintln!("ferz: warning: {warning}"),
            }
        }
        let check = |record| {
            check_counts(perft, &record, max_nodes).map_err(|cause| reader.place().with(cause).to_string())
        };
        match record.and_then(check) {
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

fn check_counts(perft: &Perft, record: &epd::Record, max_nodes: u64) -> Result<(), String> {
    record.perft_counts().next().ok_or("there is no count such as `;D1 20`")?;
    for (depth, expected) in record.perft_counts().filter(|&(_, expected)| expected <= max_nodes) {
        let found = perft.count(record.position(), depth);
        if found != expected {
            return Err(format!("depth {depth} has {found} paths, not {expected}"));
        }
    }
    Ok(())
}
