//! UCI for a core. It translates, and shares out the clock; it never searches.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use ferz_chess::{CastlingMode, Game, Move, Position};
use ferz_formats::decode_line;
use ferz_protocol::read_line;
use ferz_protocol::uci::{Command, Go, Info, Reply};
use ferz_protocol::{OptionKind, OptionSpec, ParseError};

use crate::{Core, Error, Job, Report};

const OVERHEAD_OPTION: &str = "Move Overhead";
/// Milliseconds. A position takes up to 11 on the line, and a USB bridge may hold a report back for 16.
const USUAL_OVERHEAD: i64 = 30;
const MOST_OVERHEAD: i64 = 5000;
/// The clock is spread over this many moves at most.
const MOVES_AHEAD: u32 = 22;
/// The two limits, in percent of a move's share of the clock, and the most of the clock that a move takes.
const SOFT_PERCENT: u32 = 70;
const HARD_PERCENT: u32 = 250;
const MOST_PERCENT: u32 = 70;

/// A line of input, or why it could not be read.
type Line = Result<String, String>;

struct Session<'a> {
    lines: Receiver<Line>,
    /// Lines that came during a search.
    deferred: VecDeque<Line>,
    output: &'a mut dyn Write,
    /// Or why the last `position` failed.
    game: Result<Game, String>,
    overhead: i64,
    is_new_game: bool,
}

/// Runs a core as a UCI engine, until `quit` or the end of `input`.
///
/// # Errors
/// If the line to the core fails, or `output` cannot be written.
pub fn converse(
    core: &mut dyn Core,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> Result<(), Error> {
    let (sender, lines) = channel();
    let listen = move || {
        let mut input = BufReader::new(input);
        std::iter::from_fn(|| read_line(&mut input, decode_line)).try_for_each(|line| sender.send(line))
    };
    std::thread::Builder::new().name("input".into()).spawn(listen).map_err(Error::at("input"))?;
    let (deferred, game) = (VecDeque::new(), Ok(Game::default()));
    let mut session =
        Session { lines, deferred, output: &mut output, game, overhead: USUAL_OVERHEAD, is_new_game: true };
    while let Some(line) = session.deferred.pop_front().or_else(|| session.lines.recv().ok()) {
        let first_word = line.as_deref().ok().and_then(|line| line.split_whitespace().next());
        match (line.as_deref().map(str::parse), first_word) {
            (Ok(Ok(Command::Quit)), _) => break,
            (Ok(Ok(command)), _) => session.obey(core, command)?,
            (Ok(Err(ParseError::Empty)), _) => {}
            (Ok(Err(error)), Some("position")) => session.set_game(Err(error.to_string()))?,
            (Ok(Err(error)), Some("go")) => session.refuse(error)?,
            (Ok(Err(error)), _) => session.tell(error)?,
            (Err(cause), _) => session.set_game(Err(cause.clone()))?,
        }
    }
    Ok(())
}

fn read_game(fen: Option<&str>, moves: &[String]) -> Result<Game, String> {
    let start = fen.map_or(Ok(Position::default()), |fen| {
        Position::mend_fen(fen, CastlingMode::Standard).map(|mended| mended.0)
    });
    let mut game = Game::new(start.map_err(|error| error.to_string())?);
    for (text, number) in moves.iter().zip(1..) {
        game.play_uci(text).map_err(|error| format!("move {number}, {text}: {error}"))?;
    }
    Ok(game)
}

fn text(mv: Move) -> String {
    mv.to_uci(CastlingMode::Standard).to_string()
}

impl Session<'_> {
    fn say(&mut self, message: impl std::fmt::Display) -> Result<(), Error> {
        let written: io::Result<()> = self.output.write_all(format!("{message}\n").as_bytes());
        written.and_then(|()| self.output.flush()).map_err(Error::at("output"))
    }

    fn tell(&mut self, message: impl ToString) -> Result<(), Error> {
        self.say(Reply::Info(Info::text(ferz_formats::printable(&message.to_string()))))
    }

    fn refuse(&mut self, cause: impl ToString) -> Result<(), Error> {
        self.tell(cause)?;
        self.say(Reply::BestMove { best: None, ponder: None })
    }

    fn set_game(&mut self, game: Result<Game, String>) -> Result<(), Error> {
        self.game = game.map_err(|cause| format!("there is no position: {cause}"));
        self.game.as_ref().err().cloned().map_or(Ok(()), |cause| self.tell(cause))
    }

    /// The commands that leave the core alone.
    fn configure(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::Uci => {
                self.say(Reply::Name(concat!("Ferz FPGA ", env!("CARGO_PKG_VERSION")).into()))?;
                self.say(Reply::Author("the Ferz developers".into()))?;
                let kind = OptionKind::Spin { default: USUAL_OVERHEAD, min: 0, max: MOST_OVERHEAD };
                self.say(Reply::Option(OptionSpec { name: OVERHEAD_OPTION.into(), kind }))?;
                self.say(Reply::UciOk)?;
            }
            Command::IsReady => self.say(Reply::ReadyOk)?,
            Command::SetOption { name, value } if name.eq_ignore_ascii_case(OVERHEAD_OPTION) => {
                match value.and_then(|value| value.parse().ok()) {
                    Some(overhead @ 0..=MOST_OVERHEAD) => self.overhead = overhead,
                    _ => self.tell(format!("{OVERHEAD_OPTION} takes a number from 0 to {MOST_OVERHEAD}"))?,
                }
            }
            Command::SetOption { name, .. } => self.tell(format!("there is no option {name}"))?,
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, core: &mut dyn Core, command: Command) -> Result<(), Error> {
        match command {
            Command::NewGame => self.is_new_game = true,
            Command::Position { fen, moves } => self.set_game(read_game(fen.as_deref(), &moves))?,
            Command::Go(go) => match self.job(&go) {
                Ok(job) => self.go(core, &job, &go)?,
                Err(cause) => self.refuse(cause)?,
            },
            command => self.configure(command)?,
        }
        Ok(())
    }

    fn job(&self, go: &Go) -> Result<Job, String> {
        let game = self.game.as_ref()?;
        if !go.searchmoves.is_empty() {
            return Err("the core has no searchmoves".into());
        }
        if let Some(depth) = go.perft {
            return Job::perft(game.position(), depth).map_err(|error| error.to_string());
        }
        let mut job = Job::search(game).map_err(|error| error.to_string())?;
        job.depth = go.depth.or(go.mate.map(|moves| moves.saturating_mul(2))).unwrap_or(Job::DEEPEST);
        (job.nodes, job.forget) = (go.nodes, self.is_new_game);
        if go.infinite {
            return Ok(job);
        }
        let usable = |millis: i64| {
            Duration::from_millis(millis.saturating_sub(self.overhead).clamp(1, 1 << 40) as u64)
        };
        let (own, other, increment) =
            game.position().turn().pick((go.wtime, go.btime, go.winc), (go.btime, go.wtime, go.binc));
        if let Some(remaining) = own.or(other).map(usable) {
            let moves =
                go.movestogo.filter(|&moves| moves > 0).map_or(MOVES_AHEAD, |moves| moves.min(MOVES_AHEAD));
            let share = remaining / moves + Duration::from_millis(increment.unwrap_or(0)).min(remaining);
            job.soft_time = Some(share * SOFT_PERCENT / 100);
            job.hard_time = Some((share * HARD_PERCENT).min(remaining * MOST_PERCENT) / 100);
        }
        let move_time = go.movetime.map(|millis| usable(millis.try_into().unwrap_or(i64::MAX)));
        job.hard_time = job.hard_time.into_iter().chain(move_time).min();
        Ok(job)
    }

    /// Takes in what was typed during a search, and says whether the search should end. Another command
    /// waits its turn, unless the search `is_endless`.
    fn hear(&mut self, line: Line, is_endless: bool, is_held: &mut bool) -> Result<bool, Error> {
        match line.as_deref().map(str::parse) {
            Ok(Ok(Command::Stop)) => Ok(true),
            Ok(Ok(Command::IsReady)) if self.deferred.is_empty() => self.say(Reply::ReadyOk).map(|()| false),
            Ok(Ok(Command::PonderHit)) => {
                *is_held = false;
                Ok(false)
            }
            Ok(Ok(Command::Debug(_)) | Err(ParseError::Empty | ParseError::Unknown(_))) => Ok(false),
            Ok(Ok(command @ (Command::SetOption { .. } | Command::Uci))) if self.deferred.is_empty() => {
                self.configure(command).map(|()| false)
            }
            Ok(Err(error))
                if self.deferred.is_empty()
                    && line.as_deref().is_ok_and(|line| line.trim_start().starts_with("setoption")) =>
            {
                self.tell(error).map(|()| false)
            }
            command => {
                let ends = is_endless || *is_held || matches!(command, Ok(Ok(Command::Quit)));
                self.deferred.push_back(line);
                Ok(ends)
            }
        }
    }

    fn go(&mut self, core: &mut dyn Core, job: &Job, go: &Go) -> Result<(), Error> {
        let began = Instant::now();
        let is_endless = job.depth >= Job::DEEPEST && job.nodes.is_none() && job.hard_time.is_none();
        let (mut is_held, mut is_stopped, mut shown, mut failure) =
            (go.infinite || go.ponder, false, 0, None);
        let mut earlier = std::mem::take(&mut self.deferred);
        let mut look = |session: &mut Self, report: &Report| loop {
            if report.depth > shown && !job.is_perft {
                shown = report.depth;
                session.show(report, began)?;
            }
            match earlier.pop_front().map_or_else(|| session.lines.try_recv(), Ok) {
                Ok(line) => is_stopped |= session.hear(line, is_endless, &mut is_held)?,
                Err(TryRecvError::Empty) => return Ok(is_stopped),
                Err(TryRecvError::Disconnected) => return Ok(is_stopped || is_endless || is_held),
            }
            if is_stopped {
                return Ok(true);
            }
        };
        let report = core.run(job, &mut |report| match look(self, report) {
            Ok(false) => Continue(()),
            outcome => {
                failure = outcome.err();
                Break(())
            }
        })?;
        self.deferred.extend(earlier);
        failure.map_or(Ok(()), Err)?;
        if job.is_perft {
            if report.depth < job.depth {
                return self.tell("the count was stopped");
            }
            return self.say(format_args!("\nNodes searched: {}\n", report.nodes));
        }
        self.is_new_game = false;
        self.show(&report, began)?;
        while is_held && !is_stopped && self.deferred.is_empty() {
            let Ok(line) = self.lines.recv() else { break };
            is_stopped = self.hear(line, true, &mut is_held)?;
        }
        if let Some(cycles) = report.cycles {
            self.tell(format!("{cycles} cycles"))?;
        }
        self.say(Reply::BestMove { best: report.best.map(text), ponder: None })
    }

    fn show(&mut self, report: &Report, began: Instant) -> Result<(), Error> {
        let (mut info, time) = (Info::default(), began.elapsed());
        (info.depth, info.score, info.nodes) = (Some(report.depth), Some(report.score()), Some(report.nodes));
        info.nps = Some((report.nodes as f64 / time.as_secs_f64().max(0.001)) as u64);
        (info.time, info.pv) = (Some(time.as_millis() as u64), report.best.map(text).into_iter().collect());
        self.say(Reply::Info(info))
    }
}
