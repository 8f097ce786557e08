//! `ferz grow`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use ferz_analysis::Findings;
use ferz_chess::{Game, Position};
use ferz_formats::{Destination, Kind};
use ferz_grow::{Branch, Budget, DEFAULT_NODES, Progress, Tree, grow};
use ferz_search::{Analysis, Searcher};
use ferz_store::Store;
use ferz_store::tree::Mark;
use ferz_variants::Variant;
use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt::{INTERRUPTED, stop_flag};
use super::position::{PositionArgs, play};
use crate::terminal;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("work").required(true).multiple(true)))]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Add this many positions to the tree; 0 only shows it
    #[arg(long, value_name = "N", group = "work")]
    positions: Option<u64>,
    /// Grow for this many minutes
    #[arg(long, value_name = "M", group = "work", value_parser = parse_minutes)]
    minutes: Option<Duration>,
    /// Nodes for each search; a position takes two
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Add a line from the position, such as "Nf3 d5 g3"; it is searched first
    #[arg(long, value_name = "LINE", group = "work")]
    add: Vec<String>,
    /// Add a line, and work on its last move whatever its score
    #[arg(long, value_name = "LINE", group = "work")]
    prefer: Vec<String>,
    /// Neither work on a line's last move nor count its score
    #[arg(long, value_name = "LINE", group = "work")]
    ignore: Vec<String>,
    /// Take the mark off a line's last move
    #[arg(long, value_name = "LINE", group = "work")]
    unmark: Vec<String>,
    /// Write the whole tree to this file as PGN
    #[arg(long, value_name = "FILE", group = "work")]
    out: Option<PathBuf>,
    /// Positions to search at once; with more than one, results do not repeat [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Hash table for each job
    #[arg(long, value_name = "MB", default_value_t = 64)]
    hash: usize,
    /// Folders of Syzygy tables, separated as in PATH
    #[arg(long, value_name = "DIRS")]
    syzygy: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn parse_minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes =
        text.parse::<f64>().ok().and_then(|minutes| Duration::try_from_secs_f64(60.0 * minutes).ok());
    minutes.ok_or("expected a number of minutes, such as 30 or 0.5")
}

impl Args {
    /// All are read before any is stored.
    fn lines(&self, root: Position) -> Result<Vec<(Game, Option<Mark>)>> {
        let mut lines = Vec::new();
        for (flag, texts, mark) in [
            ("--add", &self.add, None),
            ("--unmark", &self.unmark, Some(Mark::Plain)),
            ("--prefer", &self.prefer, Some(Mark::Preferred)),
            ("--ignore", &self.ignore, Some(Mark::Ignored)),
        ] {
            for text in texts {
                let mut line = ferz_variants::Game::new(root.into());
                play(&mut line, text).context(flag)?;
                ensure!(line.ply() > 0, "{flag}: there is no move in \"{text}\"");
                lines.extend(line.to_chess().map(|line| (line, mark)));
            }
        }
        Ok(lines)
    }

    /// What was done, and whether Ctrl-C ended it.
    fn grow(&self, store: &mut Store, root: &Position) -> Result<(Progress, bool)> {
        let positions = self.positions.or(self.minutes.map(|_| u64::MAX)).unwrap_or(0);
        if positions == 0 {
            return Ok(Default::default());
        }
        let tablebases = self.syzygy.as_deref().map(ferz_search::Tablebases::open);
        let problems = tablebases.iter().flat_map(|tablebases| tablebases.take_problems());
        problems.for_each(|problem| eprintln!("ferz: warning: {problem}"));
        let mut searchers = Vec::new();
        for _ in 0..self.jobs.map_or(std::thread::available_parallelism().map_or(1, usize::from), usize::from)
        {
            let mut searcher = Searcher::new();
            searcher.set_hash_megabytes(self.hash)?;
            searcher.set_tablebases(tablebases.clone());
            searchers.push(searcher);
        }
        let style = ProgressStyle::with_template("{human_pos} positions added in {elapsed}")?;
        let (bar, stop, start) = (ProgressBar::no_length().with_style(style), stop_flag()?, Instant::now());
        let progress =
            grow(store, root, &mut searchers, Budget { positions, nodes: self.nodes }, |progress| {
                bar.set_position(progress.added);
                !stop.load(Relaxed) && self.minutes.is_none_or(|time| start.elapsed() < time)
            });
        bar.finish_and_clear();
        Ok((progress?, stop.load(Relaxed)))
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let root = *args.position.position(Variant::Chess)?.as_chess().context("a tree is of chess")?;
    let lines = args.lines(root)?;
    // Made first, so that a bad path does not cost a night.
    let file = args.out.as_ref().map(|path| Destination::new(path, Kind::PGN).create()).transpose()?;
    let mut store = Store::open_default()?;
    lines.iter().try_for_each(|(line, mark)| store.add_tree_line(line, *mark))?;
    let (progress, is_stopped) = args.grow(&mut store, &root)?;
    let tree = Tree::load(&store, &root)?;
    if let Some(mut file) = file {
        file.write_all(tree.to_pgn().to_string().as_bytes())?;
        file.finish()?;
    }
    if args.out.as_ref().is_none_or(|path| path.as_os_str() != "-") {
        if args.json { print_json(&tree, progress) } else { print_text(&tree, progress) }?;
    }
    Ok(if is_stopped { ExitCode::from(INTERRUPTED) } else { ExitCode::SUCCESS })
}

fn print_json(tree: &Tree, progress: Progress) -> Result<()> {
    let counted = tree.branches().into_iter().filter(|branch| branch.mark != Mark::Ignored);
    let analysis = match tree.root().count_moves() {
        0 => Analysis::of_ended(tree.root().is_check().then_some(false)),
        _ => {
            Analysis::new(counted.filter_map(|branch| branch.line).collect(), progress.nodes, Duration::ZERO)
        }
    };
    let mut json = serde_json::to_value(Findings::new(&Game::new(*tree.root()), analysis))?;
    json["positions"] = tree.positions().into();
    json["added"] = progress.added.into();
    Ok(writeln!(terminal::stdout(), "{json}")?)
}

fn print_text(tree: &Tree, progress: Progress) -> Result<()> {
    let (mut out, root) = (terminal::stdout(), tree.root());
    writeln!(out, "{root}")?;
    for Branch { mv, mark, line, positions, .. } in tree.branches() {
        let mark = match mark {
            Mark::Plain => "",
            Mark::Preferred => "preferred",
            Mark::Ignored => "ignored",
        };
        write!(out, "{positions:>7} {mark:<9}")?;
        match line {
            Some(line) => {
                let line = Analysis::new(vec![line], 0, Duration::ZERO).convert().lines.remove(0);
                super::analyse::print_line(&mut out, &(*root).into(), &line)?;
            }
            None => writeln!(out, "{:>8}  not yet searched: {}", "", root.san(mv))?,
        }
    }
    root.outcome().into_iter().try_for_each(|outcome| writeln!(out, "The game is over: {outcome}."))?;
    Ok(writeln!(out, "{} positions in the tree, {} of them new", tree.positions(), progress.added)?)
}
