//! `ferz review`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::value_parser;
use ferz_formats::{Input, pgn};
use ferz_human::Rating;
use ferz_review::{DEFAULT_NODES, Error, Reviewed, Run};
use ferz_search::Searcher;
use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt::{INTERRUPTED, stop_flag};
use super::reporter::Reporter;

/// The laws allow no game of more than about 17,700.
const MOST_PLIES: usize = 20_000;

#[derive(clap::Args)]
pub struct Args {
    /// A PGN file, which may be .gz or .zst; - is standard input
    file: PathBuf,
    /// The folder for the reports [default: NAME-review for NAME.pgn, or none with --json]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Nodes for each position; a fault is confirmed with three times as many
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Also report on this player across the games, and make puzzles of their mistakes
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Compare faults with the play of people of this rating [default: the game's own ratings, or 1500]
    #[arg(long, value_name = "ELO")]
    rating: Option<Rating>,
    /// Games to review at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut run = Run::new(args.nodes);
    run.player = args.player;
    run.rating = args.rating;
    run.folder = args.out.or_else(|| (!args.json || run.player.is_some()).then(|| usual_folder(&args.file)));
    let input = Input::open(&args.file)?;
    let name = input.name().to_owned();
    run.input = input.watch();
    let progress = progress_bar(&args.file)?;
    let reporter = Reporter::new(progress.clone());

    // No more searchers than games, and no folder for a file that has none.
    let jobs =
        args.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let is_reviewable = |(number, game): &(u64, pgn::Game)| {
        let is_too_long = game.moves().nth(MOST_PLIES).is_some();
        if is_too_long {
            reporter.error(format_args!(
                "{name}: game {number}: it is longer than the limit of {MOST_PLIES} plies"
            ));
        }
        !is_too_long
    };
    let mut games = reporter.games(pgn::Reader::new(input)).filter(is_reviewable).fuse();
    let first: Vec<_> = games.by_ref().take(jobs).collect();
    if first.is_empty() {
        reporter.finish();
        bail!("{name}: there is no game to review");
    }
    if is_read_twice(&args.file) {
        let names =
            run.find_player(pgn::Reader::open(&args.file)?.flatten()).with_context(|| name.clone())?;
        if names.len() > 1 {
            reporter.warn(format_args!("--player takes these for one person: {}", names.join("; ")));
        }
    }
    let searchers = first.iter().map(|_| Searcher::new()).collect();

    let (mut out, mut plies) = (crate::terminal::stdout(), 0);
    let print = |reviewed: &Reviewed| {
        // Games that an earlier run finished are not searched, and so are counted here.
        plies += reviewed.review.moves.len() as u64;
        progress.set_position(progress.position().max(plies));
        progress.set_message(format!("game {} done", reviewed.game));
        let text = match args.json {
            true => serde_json::to_string(reviewed)?,
            false => format!("Game {}: {}", reviewed.game, reviewed.review.summary()),
        };
        progress.suspend(|| writeln!(out, "{text}"))
    };
    let finished =
        run.review(searchers, first.into_iter().chain(games), stop_flag()?, || progress.inc(1), print);
    let status = reporter.finish();
    let finished = match finished {
        Err(Error::Cancelled(_)) => {
            eprintln!(
                "ferz: stopped{}",
                if run.folder.is_some() { "; the same command resumes" } else { "" }
            );
            return Ok(ExitCode::from(INTERRUPTED));
        }
        other => other?,
    };
    if let Some(summary) = finished.player_summary.as_ref().filter(|_| !args.json) {
        writeln!(out, "{summary}")?;
    }
    if let Some((page, folder)) = finished.page.zip(run.folder) {
        eprintln!("Open {}. The annotated PGN and the JSON are in {}.", page.display(), folder.display());
    }
    Ok(status)
}

/// `games-review`, in the working folder, for `games.pgn` or `games.pgn.zst`.
fn usual_folder(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let stem =
        [".gz", ".zst", ".pgn"].iter().fold(&*name, |name, end| name.strip_suffix(end).unwrap_or(name));
    format!("{}-review", if stem == "-" { "games" } else { stem }).into()
}

/// Reading is so much quicker than reviewing that a file is read beforehand, for its players and its length.
fn is_read_twice(file: &Path) -> bool {
    const LARGEST_BYTES: u64 = 100 << 20;
    file != Path::new("-") && file.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_BYTES)
}

fn progress_bar(file: &Path) -> Result<ProgressBar> {
    let progress = ProgressBar::no_length();
    let template = if is_read_twice(file) && !progress.is_hidden() {
        progress.set_length(pgn::Reader::open(file)?.flatten().map(|game| game.moves().count() as u64).sum());
        "{wide_bar} {human_pos}/{human_len} moves, {eta} left {msg}"
    } else {
        "{human_pos} moves in {elapsed} {msg}"
    };
    Ok(progress.with_style(ProgressStyle::with_template(template)?))
}
