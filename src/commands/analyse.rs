//! `ferz analyse`.

use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use ferz_analysis::{Findings, Origin, Request, Scope, analyse, positions_of};
use ferz_formats::{Destination, Format, Input, Kind, Safeguards, epd, open_unpacked, pgn};
use ferz_human::Rating;
use ferz_search::{Limits, Line, Searcher, Signals};
use ferz_variants::{Game, Move, Position, Variant};

use super::interrupt::{INTERRUPTED, stop_flag};
use super::position::PositionArgs;
use super::reporter::Reporter;
use super::searching::SearchArgs;
use crate::terminal;

const HASH_TABLE: Kind = Kind::binary("a saved hash table", |start| start.starts_with(b"FERZHASH"));
/// The text shows so many of people's moves, if they are this likely; the JSON has them all.
const MOST_HUMAN_MOVES: usize = 8;
const LEAST_HUMAN_SHARE: f32 = 0.005;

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
    /// Keep the analysis in the store, and use what is known there
    #[cfg(feature = "review")]
    #[arg(long, conflicts_with = "algorithm")]
    remember: bool,
    /// Also find the opponent's best move if the side to move passed
    #[arg(long)]
    threat: bool,
    /// Also show what people of this lichess rating play, from 600 to 2600
    #[arg(long, value_name = "ELO")]
    human: Option<Rating>,
    /// Score every legal move
    #[arg(long, conflicts_with = "multipv")]
    all_moves: bool,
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
    /// Fails if a flag was given that the variant cannot have.
    fn admit(&self, variant: Variant) -> Result<()> {
        let flag = self.search.only_for_chess().or(self.human.map(|_| "--human"));
        #[cfg(feature = "review")]
        let flag = flag.or(self.remember.then_some("--remember"));
        match flag.or(self.keeps_hash().then_some("a saved hash table")) {
            Some(flag) if !variant.is_chess() => {
                anyhow::bail!("{flag} is for chess and chess960, not {variant}")
            }
            _ => Ok(()),
        }
    }

    fn keeps_hash(&self) -> bool {
        self.load_hash.is_some() || self.save_hash.is_some()
    }

    fn request(&self) -> Result<Request<Move>> {
        let mut request = Request::new(self.search.limits(self.multipv.into()));
        request.scope = if self.all_moves { Scope::EveryMove } else { Scope::BestLines };
        request.with_threat = self.threat;
        request.human = self.human;
        #[cfg(feature = "review")]
        if self.remember {
            // Opened now, so that a bad store does not cost a long search.
            request.store = Some(ferz_store::Store::open_default()?.path().into());
        }
        Ok(request)
    }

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

pub fn run(args: Args) -> Result<ExitCode> {
    args.admit(args.variant)?;
    let request = args.request()?;
    let at_once = if args.file.is_none() || args.keeps_hash() { 1 } else { usize::MAX };
    let (mut batch, reporter) = args.search.batch(at_once)?;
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
    let work = |searcher: &mut Searcher, _: &Limits, (origin, game): (Origin, Game)| {
        if !args.keeps_hash() {
            searcher.clear();
        }
        (!is_stopped()).then(|| -> Result<Findings<Position>> {
            args.admit(game.position().variant())?;
            let mut findings = until(stop, |signals| analyse(searcher, &game, &request, signals, |_| {}));
            #[cfg(feature = "review")]
            if let Some(error) = findings.store_error.take() {
                return Err(error.into());
            }
            let is_chess960 =
                origin.is_chess960 || findings.origin.is_chess960 || args.variant == Variant::Chess960;
            findings.origin = origin;
            findings.origin.is_chess960 = is_chess960;
            Ok(findings)
        })
    };
    let positions = positions.skip(args.shard.0 - 1).step_by(args.shard.1).take_while(|_| !is_stopped());
    batch.map(positions, work, |findings| -> Result<()> {
        let Some(findings) = findings.transpose()? else { return Ok(()) };
        reporter.count();
        if args.json {
            Ok(writeln!(out, "{}", serde_json::to_string(&findings)?)?)
        } else {
            Ok(print_text(&mut out, &findings, args.human)?)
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

/// Runs a search, which `stop` can end.
fn until<T>(stop: Option<&AtomicBool>, search: impl FnOnce(&Signals) -> T) -> T {
    const POLL: Duration = Duration::from_millis(50);
    let signals = &Signals::new();
    let Some(stop) = stop else { return search(signals) };
    std::thread::scope(|scope| {
        let (_searching, finished) = channel::<()>();
        scope.spawn(move || {
            while !stop.load(Relaxed) && finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {}
            signals.stop();
        });
        search(signals)
    })
}

fn read_file<'a>(
    mut input: Input,
    variant: Variant,
    reporter: &'a Reporter,
) -> Result<Box<dyn Iterator<Item = (Origin, Game)> + 'a>> {
    if input.format()? == Format::Epd {
        let reader = epd::Reader::with_variant(input, variant);
        return Ok(Box::new(reporter.records(reader).map(|(_, record)| {
            let mut origin = Origin::default();
            origin.id = record.id().map(str::to_owned);
            (origin, Game::new(*record.position()))
        })));
    }
    Ok(Box::new(
        reporter
            .games(pgn::Reader::with_variants(input))
            .flat_map(|(number, game)| positions_of(number, &game)),
    ))
}

fn print_text(
    out: &mut impl Write,
    findings: &Findings<Position>,
    rating: Option<Rating>,
) -> std::io::Result<()> {
    let Findings { position: start, analysis, origin, .. } = findings;
    match origin {
        Origin { id: Some(id), .. } => writeln!(out, "{start}  {id}")?,
        Origin { game: Some(game), ply: Some(ply), .. } => writeln!(out, "{start}  game {game}, ply {ply}")?,
        _ => writeln!(out, "{start}")?,
    }
    analysis.lines.iter().try_for_each(|line| print_line(out, start, line))?;
    for seen in &analysis.statistics {
        let (san, prior) = (start.san(seen.mv.into()), 100.0 * seen.prior());
        writeln!(out, "{san:>8} {:>9} visits  prior {prior:>4.1}%  value {:+.3}", seen.visits, seen.value())?;
    }
    if let Some((rating, choices)) = rating.zip(findings.human.as_ref().filter(|choices| !choices.is_empty()))
    {
        let shown =
            choices.iter().take(MOST_HUMAN_MOVES).filter(|choice| choice.probability >= LEAST_HUMAN_SHARE);
        let moves: Vec<_> = shown
            .map(|choice| format!("{} {:.0}%", start.san(choice.mv.into()), 100.0 * choice.probability))
            .collect();
        writeln!(out, "  People rated {rating} play: {}", moves.join(", "))?;
    }
    let Some(threat) = &findings.threat else { return Ok(()) };
    let Some(line) = threat.analysis.lines.first() else {
        return writeln!(out, "  No threat to show: {} cannot pass.", start.turn());
    };
    writeln!(out, "  Threat, scored for {}:", threat.position.turn())?;
    print_line(out, &threat.position, line)
}

pub fn print_line(out: &mut impl Write, start: &Position, line: &Line<Move>) -> std::io::Result<()> {
    write!(out, "{:>8}  depth {:<3}", line.score, line.depth)?;
    let mut position = *start;
    for (index, &mv) in line.moves.iter().enumerate() {
        if index == 0 || position.turn().pick(true, false) {
            write!(out, " {}{}", position.fullmove_number(), position.turn().pick(".", "..."))?;
        }
        write!(out, " {}", position.san(mv))?;
        position = position.after(mv);
    }
    match start.outcome().filter(|_| line.moves.is_empty()) {
        Some(outcome) => writeln!(out, " {outcome}"),
        None => writeln!(out),
    }
}
