//! A core as the back end of a UCI session. It translates, and shares out the clock; it never searches.

use std::fmt::Display;
use std::io::{Read, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ferz_chess::{CastlingMode, Game, Move, Position};
use ferz_formats::{decode_line, printable};
use ferz_protocol::uci::{Backend, Go, Info, Reply, Search, Session};
use ferz_protocol::{Input, OptionKind, OptionSpec};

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

struct Bridge<'a> {
    output: &'a mut dyn Write,
    overhead: i64,
    is_new_game: bool,
    /// What the core is to do next.
    job: Option<Job>,
    is_stopped: bool,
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
    let (sender, inputs) = channel();
    let listen = move || Input::read_all(input, decode_line).try_for_each(|input| sender.send(input));
    std::thread::Builder::new().name("input".into()).spawn(listen).map_err(Error::at("input"))?;
    let bridge = Bridge {
        output: &mut output,
        overhead: USUAL_OVERHEAD,
        is_new_game: true,
        job: None,
        is_stopped: false,
    };
    let mut session = Session::new(bridge);
    while !session.is_over() {
        match session.backend.job.take() {
            Some(job) => run_job(core, &job, &mut session, &inputs)?,
            None => session.receive(inputs.recv().unwrap_or(Input::End))?,
        }
    }
    Ok(())
}

/// The core holds this thread, so the session gets its input whenever the core reports.
fn run_job(
    core: &mut dyn Core,
    job: &Job,
    session: &mut Session<Bridge>,
    inputs: &Receiver<Input>,
) -> Result<(), Error> {
    let began = Instant::now();
    let mut shown_depth = 0;
    let mut attend = |report: &Report| -> Result<bool, Error> {
        if report.depth > shown_depth && !job.is_perft {
            shown_depth = report.depth;
            session.backend.show(report, began)?;
        }
        // What follows a `stop` is for the next job.
        while !session.backend.is_stopped
            && let Ok(input) = inputs.try_recv()
        {
            session.receive(input)?;
        }
        Ok(session.backend.is_stopped)
    };
    let mut outcome = Ok(false);
    let report = core.run(job, &mut |report| {
        if matches!(outcome, Ok(false)) {
            outcome = attend(report);
        }
        if matches!(outcome, Ok(false)) { Continue(()) } else { Break(()) }
    })?;
    outcome?;
    if job.is_perft {
        return match report.depth < job.depth {
            true => session.finish(Reply::Info(Info::text("the count was stopped"))),
            false => session.finish(format_args!("\nNodes searched: {}\n", report.nodes)),
        };
    }
    session.backend.is_new_game = false;
    session.backend.show(&report, began)?;
    report.cycles.map_or(Ok(()), |cycles| session.backend.tell(format_args!("{cycles} cycles")))?;
    session.finish(Reply::BestMove { best: report.best.map(text), ponder: None })
}

fn text(mv: Move) -> String {
    mv.to_uci(CastlingMode::Standard).to_string()
}

impl Backend for Bridge<'_> {
    type Game = Game;
    type Error = Error;
    const NAME: &'static str = concat!("Ferz FPGA ", env!("CARGO_PKG_VERSION"));
    const AUTHOR: &'static str = "the Ferz developers";

    fn say(&mut self, line: impl Display) -> Result<(), Error> {
        let written = self.output.write_all(format!("{}\n", printable(&line.to_string())).as_bytes());
        written.and_then(|()| self.output.flush()).map_err(Error::at("output"))
    }

    fn options(&self) -> Vec<OptionSpec> {
        let kind = OptionKind::Spin { default: USUAL_OVERHEAD, min: 0, max: MOST_OVERHEAD };
        vec![OptionSpec { name: OVERHEAD_OPTION.into(), kind }]
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<bool, Error> {
        match value.parse() {
            _ if !name.eq_ignore_ascii_case(OVERHEAD_OPTION) => {
                self.tell(format!("there is no option {name}"))?
            }
            Ok(overhead @ 0..=MOST_OVERHEAD) => self.overhead = overhead,
            _ => self.tell(format!("{OVERHEAD_OPTION} takes a number from 0 to {MOST_OVERHEAD}"))?,
        }
        Ok(false)
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }

    fn read_game(&self, fen: Option<&str>, moves: &[String]) -> Result<(Game, Option<String>), String> {
        let start = fen.map_or(Ok(Position::default()), |fen| {
            Position::mend_fen(fen, CastlingMode::Standard).map(|mended| mended.0)
        });
        let mut game = Game::new(start.map_err(|error| error.to_string())?);
        for (text, number) in moves.iter().zip(1..) {
            game.play_uci(text).map_err(|error| format!("move {number}, {text}: {error}"))?;
        }
        Ok((game, None))
    }

    fn go(&mut self, game: &Game, go: &Go) -> Result<Search, Error> {
        let job = match self.job_for(game, go) {
            Ok(job) => self.job.insert(job),
            Err(cause) => return Ok(Search::Refused(cause.to_string())),
        };
        self.is_stopped = false;
        let is_bounded = job.depth < Job::DEEPEST || job.nodes.is_some() || job.hard_time.is_some();
        Ok(if is_bounded { Search::Bounded } else { Search::Unbounded })
    }

    fn stop(&mut self) {
        self.is_stopped = true;
    }
}

impl Bridge<'_> {
    fn job_for(&self, game: &Game, go: &Go) -> Result<Job, Box<dyn std::error::Error>> {
        if !go.searchmoves.is_empty() {
            return Err("the core has no searchmoves".into());
        }
        if let Some(depth) = go.perft {
            return Ok(Job::perft(game.position(), depth)?);
        }
        let mut job = Job::search(game)?;
        job.depth = go.depth.or(go.mate.map(|moves| moves.saturating_mul(2))).unwrap_or(Job::DEEPEST);
        job.nodes = go.nodes;
        job.forget = self.is_new_game;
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

    fn show(&mut self, report: &Report, began: Instant) -> Result<(), Error> {
        let (mut info, time) = (Info::default(), began.elapsed());
        info.depth = Some(report.depth);
        info.score = Some(report.score());
        info.nodes = Some(report.nodes);
        info.nps = Some((report.nodes as f64 / time.as_secs_f64().max(0.001)) as u64);
        info.time = Some(time.as_millis() as u64);
        info.pv = report.best.map(text).into_iter().collect();
        self.say(Reply::Info(info))
    }
}
