//! `ferz book`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use ferz_chess::CastlingMode;
use ferz_formats::polyglot::{Book, Builder, Selection, Weighting};
use ferz_formats::{Destination, Kind, Output, pgn};
use ferz_variants::Variant;

use super::games_io::{Files, Side};
use super::position::PositionArgs;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a book from games
    Build(Build),
    /// Make a book by Ferz's own analysis
    Grow {
        /// The book to write
        #[arg(long, value_name = "BOOK")]
        out: PathBuf,
        /// Positions to analyse
        #[arg(long, value_name = "N", default_value_t = 300)]
        positions: usize,
        /// Nodes for each position
        #[arg(long, value_name = "N", default_value_t = 400_000)]
        nodes: u64,
    },
    /// Join books, adding up the weights of each move
    Merge {
        /// Polyglot books
        #[arg(required = true, value_name = "BOOK")]
        books: Vec<PathBuf>,
        /// The book to write
        #[arg(long, value_name = "BOOK")]
        out: PathBuf,
    },
    /// List a position's moves with their weights, the heaviest first
    Probe(Probe),
}

#[derive(clap::Args)]
struct Build {
    /// The book to write
    #[arg(long, value_name = "BOOK")]
    out: PathBuf,
    /// Plies to take from each game
    #[arg(long, value_name = "PLIES", visible_alias = "max-ply", default_value_t = Selection::default().max_plies)]
    depth: usize,
    /// Leave out moves played less often than this
    #[arg(long, value_name = "N", alias = "min-game", default_value_t = Selection::default().min_games)]
    min_games: u32,
    /// Leave out moves that scored less than this
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    min_score: u8,
    /// Only the moves of each game's winner
    #[arg(long)]
    winners: bool,
    /// Only the moves of this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only the moves of players rated at least this
    #[arg(long, value_name = "ELO")]
    min_elo: Option<u32>,
    /// Only the moves of this side
    #[arg(long, value_enum)]
    side: Option<Side>,
    /// How weights are found
    #[arg(long, value_enum, default_value_t)]
    weight: Weight,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Weight {
    /// 2 for each win and 1 for each draw
    #[default]
    Score,
    /// 1 for each game, even a lost one
    Games,
    /// 1 for each move that did not always lose
    Uniform,
}

#[derive(clap::Args)]
struct Probe {
    /// A Polyglot book
    book: PathBuf,
    #[command(flatten)]
    position: PositionArgs,
    /// Also list moves of weight 0, which are never played
    #[arg(long)]
    all: bool,
    /// Print a JSON object of move, san and weight for each move
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    match args.action {
        Action::Build(args) => return build(args),
        Action::Merge { books, out } => {
            let file = create(&out)?;
            let books = books.iter().map(Book::open).collect::<Result<Vec<_>, _>>()?;
            let book = Book::merge(&books);
            write(&book, file, &out)?.finish()?;
            announce(&book, &out);
        }
        Action::Probe(args) => probe(args)?,
        Action::Grow { out, positions, nodes } => {
            let file = create(&out)?;
            let progress = indicatif::ProgressBar::new(positions as u64);
            let book = ferz_player::grow_book(positions, nodes, || progress.inc(1));
            progress.finish_and_clear();
            write(&book, file, &out)?.finish()?;
            announce(&book, &out);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn build(args: Build) -> Result<ExitCode> {
    let mut selection = Selection::default();
    selection.max_plies = args.depth;
    selection.min_games = args.min_games;
    selection.min_score = args.min_score.into();
    selection.winners_only = args.winners;
    selection.player = args.player;
    selection.min_elo = args.min_elo;
    selection.side = args.side.map(Into::into);
    selection.weighting = match args.weight {
        Weight::Score => Weighting::Score,
        Weight::Games => Weighting::Games,
        Weight::Uniform => Weighting::Uniform,
    };
    let file = create(&args.out)?;
    let mut builder = Builder::new(selection);
    let reporter = args.files.read_each(false, |input, jobs, notify| {
        builder.add_all(pgn::Reader::new(input), jobs, |item| notify((&item).into()));
        Ok(())
    })?;
    if let Some(player) = builder.player().filter(|player| !player.is_found()) {
        bail!("{} was not written: {}", args.out.display(), player.not_found());
    }
    let (book, name) = (builder.finish(), args.out.display());
    ensure!(
        !book.entries().is_empty(),
        "{name} was not written: no move of {} games was selected",
        reporter.done.get()
    );
    let status = reporter.conclude(write(&book, file, &args.out)?)?;
    announce(&book, &args.out);
    Ok(status)
}

/// Comes before the work, so that a refusal costs nothing.
fn create(path: &Path) -> Result<Output> {
    Ok(Destination::new(path, Kind::BOOK).create()?)
}

fn write(book: &Book, mut file: Output, path: &Path) -> Result<Output> {
    book.write(&mut file).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(file)
}

fn announce(book: &Book, path: &Path) {
    eprintln!("{}: {} entries", path.display(), book.entries().len());
}

fn probe(args: Probe) -> Result<()> {
    let position = *args.position.position(Variant::Chess)?.as_chess().context("a book is for chess")?;
    let mode = if position.needs_chess960() { CastlingMode::Chess960 } else { CastlingMode::Standard };
    let mut out = terminal::stdout();
    for found in
        Book::open(&args.book)?.moves(&position).into_iter().filter(|found| args.all || found.weight > 0)
    {
        let (uci, san, weight) = (found.mv.to_uci(mode), position.san(found.mv), found.weight);
        if args.json {
            writeln!(out, r#"{{"move":"{uci}","san":"{san}","weight":{weight}}}"#)?;
        } else {
            writeln!(out, "{uci} {weight}")?;
        }
    }
    Ok(())
}
