//! `ferz analyse`.

use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use ferz_chess::CastlingMode;
use ferz_formats::{Destination, Format, Input, Kind, Safeguards, epd, open_unpacked, pgn};
use ferz_search::{Limits, MoveStatistics, Score, Searcher};
use ferz_variants::{Game, Position, Variant};
use serde::Serialize;

use super::analyst::{AnalystArgs, Findings, Line};
use super::interrupt::{INTERRUPTED, stop_flag};
use super::position::PositionArgs;
use super::reporter::Reporter;
use super::searching::SearchArgs;
use crate::terminal;

const HASH_TABLE: Kind = Kind::binary("a saved hash table", |start| start.starts_with(b"FERZHASH"));

#[derive(clap::Args)]
pub struct Args {
    /// A file of FENs, EPD records or PGN games; - is standard input
    #[arg(required_unless_present = "position", conflicts_with = "position")]
    file: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    search: SearchArgs,
    /// Lines to find for each position
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    multipv: u16,
    /// chess, chess960, antichess, chaturanga or raumschach; a PGN game names its own
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Do only every Nth position, from the Ith; I runs from 1 to N
    #[arg(long, value_name = "I/N", value_parser = parse_shard, default_value = "1/1")]
    shard: (usize, usize),
    #[command(flatten)]
    analyst: AnalystArgs,
    /// Start from a saved hash table; positions are then searched one by one, and share it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["jobs", "hash", "algorithm"])]
    load_hash: Option<PathBuf>,
    /// Save the hash table at the end or on Ctrl-C; positions are then searched one by one, and share it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["jobs", "algorithm"])]
    save_hash: Option<PathBuf>,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
}

impl Args {
    fn hash_destination(&self, path: &Path) -> Destination {
        let destination = Destination::new(path, HASH_TABLE);
        // Going on with a table loses nothing: all of it is loaded, and saved again.
        let is_resumed = self.load_hash.as_ref().is_some_and(|loaded| Safeguards::are_one_file(loaded, path));
        if is_resumed { destination.force(true) } else { destination }
    }
}

fn parse_shard(text: &str) -> Result<(usize, usize), String> {
    let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers
        .filter(|&(index, count)| (1..=count).contains(&index))
        .ok_or_else(|| "expected I/N, with I from 1 to N".into())
}

/// Where a position came from.
#[derive(Default, Serialize)]
struct Origin {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
    #[serde(skip)]
    is_chess960: bool,
}

#[derive(Serialize)]
struct JsonPosition {
    fen: String,
    engine: &'static str,
    #[serde(flatten)]
    origin: Origin,
    nodes: u64,
    lines: Vec<JsonLine>,
    /// Only from the tree search.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<JsonStatistics>,
    /// Absent unless asked for, and null if there can be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Option<JsonLine>>,
}

#[derive(Serialize)]
struct JsonLine {
    r#move: Option<String>,
    san: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cp: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<i32>,
    wdl: [u32; 3],
    pv: Vec<String>,
    depth: u32,
}

#[derive(Serialize)]
struct JsonStatistics {
    r#move: String,
    san: String,
    visits: u64,
    prior: f32,
    value: f32,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let keeps_hash = args.load_hash.is_some() || args.save_hash.is_some();
    let hash_flag = keeps_hash.then_some("a saved hash table");
    let only_for_chess = args.search.only_for_chess().or(args.analyst.only_for_chess()).or(hash_flag);
    let admit = |variant: Variant| match only_for_chess.filter(|_| !variant.is_chess()) {
        Some(flag) => Err(anyhow::anyhow!("{flag} is for chess and chess960, not {variant}")),
        None => Ok(()),
    };
    admit(args.variant)?;
    let at_once = if args.file.is_none() || keeps_hash { 1 } else { usize::MAX };
    let (mut batch, reporter) = args.search.batch(args.multipv.into(), at_once)?;
    if let Some(path) = &args.load_hash {
        let searcher = &mut batch.searchers_mut()[0];
        let loaded = searcher.load_hash(BufReader::new(open_unpacked(path)?));
        loaded.with_context(|| path.display().to_string())?;
    }
    // Made first, so that a bad path does not cost a long search.
    let saved_hash = args.save_hash.as_ref().map(|path| args.hash_destination(path).create()).transpose()?;
    let stop = saved_hash.as_ref().map(|_| stop_flag()).transpose()?;
    let is_stopped = || stop.is_some_and(|stop| stop.load(Relaxed));
    let positions: Box<dyn Iterator<Item = (Origin, Game)>> = match &args.file {
        Some(path) => {
            let input = Input::open(path)?;
            let name = input.name().to_owned();
            Box::new(reporter.expect_some(&name, read_file(input, args.variant, &reporter)?))
        }
        None => Box::new(args.position.game(args.variant)?.into_iter().map(|game| (Origin::default(), game))),
    };
    let mut out = terminal::stdout();
    let work = |searcher: &mut Searcher, limits: &Limits, (origin, game): (Origin, Game)| {
        if !keeps_hash {
            searcher.clear();
        }
        let findings = (!is_stopped()).then(|| {
            admit(game.position().variant())
                .and_then(|()| args.analyst.examine(searcher, &game, limits, stop))
        });
        (origin, game, findings)
    };
    let positions = positions.skip(args.shard.0 - 1).step_by(args.shard.1).take_while(|_| !is_stopped());
    batch.map(positions, work, |(origin, game, findings)| -> Result<()> {
        let Some(findings) = findings.transpose()? else { return Ok(()) };
        reporter.count();
        let is_chess960 = origin.is_chess960 || game.start().needs_chess960();
        let mode = if is_chess960 { CastlingMode::Chess960 } else { args.variant.castling_mode() };
        if args.json {
            let lines = findings.lines.iter().map(|line| json_line(line, mode)).collect();
            let threat = findings.threat.map(|threat| threat.map(|line| json_line(&line, mode)));
            let moves =
                findings.statistics.iter().map(|seen| json_statistics(game.position(), seen, mode)).collect();
            let (fen, nodes) = (game.position().to_string(), findings.nodes);
            let object = JsonPosition { fen, engine: ferz_search::NAME, origin, nodes, lines, moves, threat };
            Ok(writeln!(out, "{}", serde_json::to_string(&object)?)?)
        } else {
            Ok(print_text(&mut out, &origin, game.position(), &findings)?)
        }
    })?;
    let status = reporter.finish();
    if let Some((mut file, path)) = saved_hash.zip(args.save_hash.as_ref()) {
        if reporter.done.get() > 0 {
            batch.searchers_mut()[0].save_hash(&mut file).with_context(|| path.display().to_string())?;
        }
        let spoils_a_file = status != ExitCode::SUCCESS && file.replaces_a_file();
        if spoils_a_file { file.abandon() } else { file.finish() }?;
    }
    Ok(if is_stopped() { ExitCode::from(INTERRUPTED) } else { status })
}

fn read_file<'a>(
    mut input: Input,
    variant: Variant,
    reporter: &'a Reporter,
) -> Result<Box<dyn Iterator<Item = (Origin, Game)> + 'a>> {
    if input.format()? == Format::Epd {
        let reader = epd::Reader::with_variant(input, variant);
        return Ok(Box::new(reporter.records(reader).map(|(_, record)| {
            (
                Origin { id: record.id().map(str::to_owned), ..Origin::default() },
                Game::new(*record.position()),
            )
        })));
    }
    Ok(Box::new(
        reporter
            .games(pgn::Reader::with_variants(input))
            .flat_map(|(number, game)| positions_of(number, &game)),
    ))
}

/// No variant lets this many plies pass with no capture or pawn move, so no search looks further back.
const LONGEST_HISTORY: usize = 150;

fn last_plies(game: &Game, plies: usize) -> Game {
    let first = game.ply() - plies;
    let mut recent = Game::new(game.positions()[first]);
    game.moves()[first..].iter().for_each(|&mv| recent.play(mv).expect("it was legal the first time"));
    recent
}

/// Each position of the main line, with the history that a repetition could need.
fn positions_of(number: u64, record: &pgn::AnyGame) -> impl Iterator<Item = (Origin, Game)> + use<> {
    let is_chess960 = record.castling_mode() == CastlingMode::Chess960;
    let (mut game, moves): (_, Vec<_>) = (Game::new(*record.start()), record.moves().collect());
    let arrivals = std::iter::once(None).chain(moves.into_iter().map(Some));
    arrivals.enumerate().map(move |(ply, arrival)| {
        match arrival {
            Some(Some(mv)) => game.play(mv).expect("a record's moves are legal"),
            Some(None) => game = Game::new(game.position().after_null().unwrap_or(*game.position())),
            None => {}
        }
        if game.position().halfmove_clock() == 0 {
            game = Game::new(*game.position());
        }
        if game.ply() == 2 * LONGEST_HISTORY {
            game = last_plies(&game, LONGEST_HISTORY);
        }
        (Origin { id: None, game: Some(number), ply: Some(ply), is_chess960 }, game.clone())
    })
}

/// A score as its two JSON fields, `cp` and `mate`.
pub fn split(score: Score) -> (Option<i32>, Option<i32>) {
    match score {
        Score::Centipawns(centipawns) => (Some(centipawns), None),
        Score::Mate(moves) => (None, Some(moves)),
    }
}

fn json_line(line: &Line, mode: CastlingMode) -> JsonLine {
    let position = &line.start;
    let ((cp, mate), chances) = (split(line.score), line.score.win_draw_loss(position));
    let pv: Vec<String> = line.moves.iter().map(|mv| mv.to_uci(mode).to_string()).collect();
    let san = line.moves.first().map(|&mv| position.san(mv));
    let wdl = [chances.win, chances.draw, chances.loss];
    JsonLine { r#move: pv.first().cloned(), san, cp, mate, wdl, pv, depth: line.depth }
}

fn json_statistics(position: &Position, seen: &MoveStatistics, mode: CastlingMode) -> JsonStatistics {
    let (r#move, san) = (seen.mv.to_uci(mode).to_string(), position.san(seen.mv.into()));
    JsonStatistics { r#move, san, visits: seen.visits, prior: seen.prior(), value: seen.value() }
}

fn print_text(
    out: &mut impl Write,
    origin: &Origin,
    start: &Position,
    findings: &Findings,
) -> std::io::Result<()> {
    match origin {
        Origin { id: Some(id), .. } => writeln!(out, "{start}  {id}")?,
        Origin { game: Some(game), ply: Some(ply), .. } => writeln!(out, "{start}  game {game}, ply {ply}")?,
        _ => writeln!(out, "{start}")?,
    }
    findings.lines.iter().try_for_each(|line| print_line(out, line))?;
    for seen in &findings.statistics {
        let (san, prior) = (start.san(seen.mv.into()), 100.0 * seen.prior());
        writeln!(out, "{san:>8} {:>9} visits  prior {prior:>4.1}%  value {:+.3}", seen.visits, seen.value())?;
    }
    match &findings.threat {
        Some(Some(line)) => {
            writeln!(out, "  Threat, scored for {}:", line.start.turn())?;
            print_line(out, line)
        }
        Some(None) => writeln!(out, "  No threat to show: {} cannot pass.", start.turn()),
        None => Ok(()),
    }
}

fn print_line(out: &mut impl Write, line: &Line) -> std::io::Result<()> {
    write!(out, "{:>8}  depth {:<3}", line.score, line.depth)?;
    let mut position = line.start;
    for (index, &mv) in line.moves.iter().enumerate() {
        if index == 0 || position.turn().pick(true, false) {
            write!(out, " {}{}", position.fullmove_number(), position.turn().pick(".", "..."))?;
        }
        write!(out, " {}", position.san(mv))?;
        position = position.after(mv);
    }
    match line.start.outcome().filter(|_| line.moves.is_empty()) {
        Some(outcome) => writeln!(out, " {outcome}"),
        None => writeln!(out),
    }
}
