//! `ferz match`, `ferz tournament` and `ferz tune`.

use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::error::ErrorKind;
use ferz_arena::stats::{Model, Sprt};
use ferz_arena::tournament::Tournament;
use ferz_arena::tuning::Tuning;
use ferz_arena::{
    Conditions, Console, DrawRule, EngineSpec, Error, Match, Odds, ResignRule, TimeControl, Variant,
};

use super::interrupt::{INTERRUPTED, stop_flag};

#[derive(clap::Args)]
pub struct MatchArgs {
    /// An engine, given twice: COMMAND[,name=N][,proto=xboard][,option.NAME=VALUE][,dir=D][,ponder=true],
    /// with any limits of its own: [,tc=TC][,movetime=MS][,depth=D][,nodes=N]
    #[arg(long, required_unless_present = "check")]
    engine: Vec<EngineSpec>,
    /// Test this engine's protocol instead of playing
    #[arg(long, value_name = "ENGINE", conflicts_with_all = ["engine", "games", "sprt", "pgn", "state"])]
    check: Option<EngineSpec>,
    /// The most games to play [default: 100, or as many as the SPRT needs]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU64>,
    /// Stop when the games show whether the first engine leads by E0 or by E1
    #[arg(long, value_name = "E0,E1", allow_hyphen_values = true, value_parser = bounds)]
    sprt: Option<(f64, f64)>,
    /// The scale of the SPRT's bounds: normalized or logistic
    #[arg(long, value_name = "MODEL", default_value = "normalized", requires = "sprt")]
    sprt_model: Model,
    /// The chance that the SPRT passes a lead of E0
    #[arg(long, default_value_t = 0.05, requires = "sprt")]
    alpha: f64,
    /// The chance that the SPRT fails a lead of E1
    #[arg(long, default_value_t = 0.05, requires = "sprt")]
    beta: f64,
    /// Add the games to this PGN file
    #[arg(long, value_name = "OUT")]
    pgn: Option<PathBuf>,
    /// Print a JSON line for each game, and one for the result
    #[arg(long)]
    json: bool,
    /// Keep the state here, even after the end [default: in the data folder, until the end]
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// Start again instead of resuming
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    conditions: ConditionArgs,
}

#[derive(clap::Args)]
pub struct EventArgs {
    /// The TOML file that describes it
    file: PathBuf,
    /// The folder for the results and the state [default: the file's name with "-results"]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Games to play at once [default: as the file says]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
    /// Make the openings and pairings repeat [default: as the file says]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start again, replacing the earlier run's files, instead of resuming
    #[arg(long)]
    fresh: bool,
    /// Print a JSON line for each game, and one for the result
    #[arg(long)]
    json: bool,
    /// Add every line to and from the engines to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

#[derive(clap::Args)]
struct ConditionArgs {
    /// The clock: 10+0.1 (seconds), 5m+3, 1:30+1 or 40/90m [default: 10+0.1]
    #[arg(long, help_heading = "Limits")]
    tc: Option<TimeControl>,
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", conflicts_with = "tc", help_heading = "Limits")]
    movetime: Option<NonZeroU32>,
    /// Plies for each move
    #[arg(long, value_name = "D", help_heading = "Limits")]
    depth: Option<NonZeroU32>,
    /// Nodes for each move
    #[arg(long, value_name = "N", help_heading = "Limits")]
    nodes: Option<NonZeroU64>,
    /// How late a move may be [default: 0 on a clock, 250 with --movetime]
    #[arg(long, value_name = "MS", help_heading = "Limits")]
    margin: Option<u32>,
    /// How long an engine may take to start, or to answer anything but a search [default: 15]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    timeout: Option<Duration>,
    /// How long a move may take if only depth or nodes limit it [default: 300]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    move_timeout: Option<Duration>,

    /// chess, chess960, antichess, chaturanga or raumschach
    #[arg(long, value_name = "V", default_value = "chess", help_heading = "Openings")]
    variant: Variant,
    /// The first engine gives odds in every game: pawn, pawn-and-move, knight, rook or queen
    #[arg(long, value_name = "O", conflicts_with = "openings", help_heading = "Openings")]
    odds: Option<Odds>,
    /// EPD, PGN or a Polyglot book (.bin) [default: random, level openings]
    #[arg(long, value_name = "FILE", help_heading = "Openings")]
    openings: Option<PathBuf>,
    /// The most plies in an opening [default: all of a game, 16 from a book, 8 at random]
    #[arg(long, value_name = "N", help_heading = "Openings")]
    plies: Option<u16>,
    /// Take the file's openings in random order
    #[arg(long, requires = "openings", help_heading = "Openings")]
    shuffle: bool,
    /// Make the openings repeat
    #[arg(long, value_name = "N", help_heading = "Openings")]
    seed: Option<u64>,

    /// End a game when both engines see a lead of CP centipawns for MOVES moves, as in 600,3
    #[arg(long, value_name = "CP,MOVES", help_heading = "Adjudication")]
    resign: Option<ResignRule>,
    /// Draw when both see at most CP for MOVES moves, from move number FROM, as in 10,8,40
    #[arg(long, value_name = "CP,MOVES,FROM", help_heading = "Adjudication")]
    draw: Option<DrawRule>,
    /// Draw after this move number
    #[arg(long, value_name = "N", help_heading = "Adjudication")]
    max_moves: Option<NonZeroU32>,
    /// End a game when the Syzygy tables in these folders give its result
    #[arg(long, value_name = "DIRS", help_heading = "Adjudication")]
    syzygy: Option<String>,
    /// In chaturanga, end a game when a king is bare, as shatranj does
    #[arg(long, help_heading = "Adjudication")]
    bare_king: bool,

    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1", help_heading = "Engines")]
    concurrency: NonZeroUsize,
    /// Give each of those games processors of its own
    #[arg(long, help_heading = "Engines")]
    pin: bool,
    /// Let the engines think on the opponent's time
    #[arg(long, help_heading = "Engines")]
    ponder: bool,
    /// Let the engines use their own opening books
    #[arg(long, help_heading = "Engines")]
    books: bool,
    /// Hash table size for both engines
    #[arg(long, value_name = "MB", help_heading = "Engines")]
    hash: Option<NonZeroU32>,
    /// Search threads for both engines
    #[arg(long, value_name = "N", help_heading = "Engines")]
    threads: Option<NonZeroU32>,
    /// Add every line to and from the engines to this file
    #[arg(long, value_name = "FILE", help_heading = "Engines")]
    log: Option<PathBuf>,
}

fn bounds(text: &str) -> Result<(f64, f64), &'static str> {
    let read = |(low, high): (&str, &str)| low.trim().parse().ok().zip(high.trim().parse().ok());
    text.split_once(',').and_then(read).ok_or("expected two numbers, as in `0,5`")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds, above zero")
}

impl From<ConditionArgs> for Conditions {
    fn from(args: ConditionArgs) -> Self {
        let milliseconds = |count: u32| Duration::from_millis(count.into());
        let mut conditions = Self::default();
        conditions.limits.tc = args.tc;
        conditions.limits.movetime = args.movetime.map(|count| milliseconds(count.get()));
        conditions.limits.depth = args.depth.map(Into::into);
        conditions.limits.nodes = args.nodes.map(Into::into);
        conditions.margin = args.margin.map(milliseconds);
        conditions.timeout = args.timeout.unwrap_or(conditions.timeout);
        conditions.move_timeout = args.move_timeout.unwrap_or(conditions.move_timeout);
        conditions.variant = args.variant;
        conditions.odds = args.odds;
        conditions.adjudication.bare_king = args.bare_king;
        conditions.openings.file = args.openings;
        conditions.openings.plies = args.plies;
        conditions.openings.shuffle = args.shuffle;
        conditions.seed = args.seed;
        conditions.adjudication.resign = args.resign;
        conditions.adjudication.draw = args.draw;
        conditions.adjudication.max_moves = args.max_moves;
        conditions.adjudication.syzygy = args.syzygy;
        conditions.concurrency = args.concurrency;
        conditions.pin = args.pin;
        conditions.ponder = args.ponder;
        conditions.books = args.books;
        conditions.hash = args.hash.map(Into::into);
        conditions.threads = args.threads.map(Into::into);
        conditions.log = args.log;
        conditions
    }
}

pub fn run_match(args: MatchArgs) -> anyhow::Result<ExitCode> {
    let mut console = Console::new(args.json);
    if let Some(engine) = &args.check {
        anyhow::ensure!(args.conditions.variant.is_chess(), "--check tests the protocol with games of chess");
        let totals =
            ferz_arena::check(engine, &args.conditions.into(), stop_flag()?, |event| console.show(event));
        return conclude(console, totals, |totals| ExitCode::from(u8::from(totals.failed > 0)));
    }
    let Ok([first, second]) = <[EngineSpec; 2]>::try_from(args.engine) else { usage("give --engine twice") };
    let mut duel = Match::new(first, second);
    let sprt = args.sprt.map(|(elo0, elo1)| Sprt::new(elo0, elo1, args.alpha, args.beta, args.sprt_model));
    duel.sprt = sprt.transpose().unwrap_or_else(|error| usage(error));
    duel.conditions = args.conditions.into();
    duel.games = args.games.map(Into::into);
    duel.pgn = args.pgn;
    duel.state = args.state;
    duel.fresh = args.fresh;
    let result = duel.run(stop_flag()?, |event| console.show(event));
    conclude(console, result, |result| status(result.finished))
}

impl EventArgs {
    /// Puts the flags before the file's settings, and returns the folder.
    fn apply(&self, conditions: &mut Conditions) -> PathBuf {
        conditions.concurrency = self.concurrency.unwrap_or(conditions.concurrency);
        conditions.seed = self.seed.or(conditions.seed);
        conditions.log.clone_from(&self.log);
        let stem = self.file.file_stem().unwrap_or_default();
        self.out.clone().unwrap_or_else(|| format!("{}-results", stem.display()).into())
    }
}

pub fn run_tournament(args: EventArgs) -> anyhow::Result<ExitCode> {
    let mut tournament = Tournament::load(&args.file)?;
    let folder = args.apply(&mut tournament.conditions);
    let mut console = Console::new(args.json);
    let report = tournament.run(&folder, args.fresh, stop_flag()?, |event| console.show(event));
    conclude(console, report, |report| {
        eprintln!("The games and report.html are in {}", folder.display());
        status(report.finished)
    })
}

pub fn run_tuning(args: EventArgs) -> anyhow::Result<ExitCode> {
    let mut tuning = Tuning::load(&args.file)?;
    let folder = args.apply(&mut tuning.conditions);
    let mut console = Console::new(args.json);
    let tuned = tuning.run(&folder, args.fresh, stop_flag()?, |event| console.show(event));
    conclude(console, tuned, |tuned| {
        eprintln!("plot.svg is in {}", folder.display());
        status(tuned.finished)
    })
}

fn conclude<T: std::fmt::Display + serde::Serialize>(
    console: Console,
    result: Result<T, Error>,
    status: impl FnOnce(T) -> ExitCode,
) -> anyhow::Result<ExitCode> {
    if matches!(result, Err(Error::Interrupted)) {
        return Ok(ExitCode::from(INTERRUPTED));
    }
    let result = result?;
    console.finish(&result)?;
    Ok(status(result))
}

fn status(finished: bool) -> ExitCode {
    if finished {
        return ExitCode::SUCCESS;
    }
    eprintln!("Stopped. The same command resumes from here.");
    ExitCode::from(INTERRUPTED)
}

fn usage(message: impl std::fmt::Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).exit()
}
