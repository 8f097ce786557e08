//! Playing through UCI.

use std::time::{Duration, Instant};

use ferz_chess::Color;
use ferz_protocol::uci::{Command, Go, Reply, Status};
use ferz_protocol::{OptionKind, OptionSpec};
use ferz_variants::{Game, Move};

use super::{Driver, Heard, MOST_OPTIONS, Unready, checked_option, fen, is_usual_start, name_among};
use crate::limits::Clock;
use crate::process::{Process, Silence};
use crate::record::{Note, Verdict};
use crate::{Conditions, EngineSpec, Variant};

/// What engines call their number of threads.
const THREAD_OPTIONS: [&str; 5] = ["Threads", "Number of Threads", "Cores", "Max CPUs", "CPUs"];

/// Engines with many threads count their nodes only now and then, but never this rarely.
const NODE_SLACK: u64 = 5_000_000;

pub(crate) struct Uci<'a> {
    pub process: Process<'a>,
    pub name: Option<String>,
    pub options: Vec<OptionSpec>,
    conditions: &'a Conditions,
    wants_ponder: bool,
    /// A search that reports more nodes than this will not stop by itself.
    runaway_nodes: u64,
    /// The game so far, as the text of a `position` command, and the number of moves in it.
    position: (String, usize),
    note: Note,
    /// The reply that came with the last move.
    expected: Option<String>,
    /// The move on which a ponder search is running.
    pondering: Option<Move>,
}

impl<'a> Uci<'a> {
    pub fn start(
        process: Process<'a>,
        spec: &EngineSpec,
        conditions: &'a Conditions,
    ) -> Result<Self, Unready> {
        let mut engine = Self {
            process,
            name: None,
            options: Vec::new(),
            conditions,
            wants_ponder: spec.ponder.unwrap_or(conditions.ponder),
            runaway_nodes: u64::MAX,
            position: (String::new(), 0),
            note: Note::default(),
            expected: None,
            pondering: None,
        };
        engine.ask(Command::Uci, &Reply::UciOk).map_err(|unready| match unready {
            Unready::Failed(cause) if engine.name.is_none() && cause.starts_with("no ") => {
                Unready::Failed(format!("{cause}; if it speaks WinBoard, give it the protocol `xboard`"))
            }
            other => other,
        })?;
        engine.set_options(spec)?;
        engine.ask(Command::IsReady, &Reply::ReadyOk)?;
        Ok(engine)
    }

    pub fn offers(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name.eq_ignore_ascii_case(name))
    }

    fn set_options(&mut self, spec: &EngineSpec) -> Result<(), Unready> {
        let Conditions { variant, books, hash, threads, .. } = *self.conditions;
        if variant == Variant::Chess960 && !self.offers("UCI_Chess960") {
            return Err(Unready::Failed("it does not play Chess960".into()));
        }
        let is_own = |name: &str| spec.options.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
        // Some engines take an unknown variant for chess without a word, so it must be among those declared.
        let variant_name = self.options.iter().find_map(|option| match &option.kind {
            OptionKind::Combo { choices, .. } if option.name == "UCI_Variant" && !variant.is_chess() => {
                name_among(choices, variant).cloned()
            }
            _ => None,
        });
        if !variant.is_chess() && variant_name.is_none() && !is_own("UCI_Variant") {
            return Err(Unready::Failed(format!("it does not play {}", variant.title())));
        }
        // Threads come first, because changing them makes many engines allocate their hash table again.
        let by_event = [
            THREAD_OPTIONS
                .into_iter()
                .find(|name| self.offers(name))
                .zip(threads.map(|count| count.to_string())),
            hash.map(|megabytes| ("Hash", megabytes.to_string())),
            Some(("Ponder", self.wants_ponder.to_string())),
            (!books).then(|| ("OwnBook", false.to_string())),
            (variant == Variant::Chess960).then(|| ("UCI_Chess960", true.to_string())),
            variant_name.map(|name| ("UCI_Variant", name)),
        ];
        let by_event = by_event.iter().flatten().filter(|(name, _)| self.offers(name) && !is_own(name));
        let own = spec.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let settings: Vec<_> = by_event.map(|(name, value)| (*name, value.as_str())).chain(own).collect();
        self.send_options(settings)
    }

    fn send_options<'s>(
        &mut self,
        settings: impl IntoIterator<Item = (&'s str, &'s str)>,
    ) -> Result<(), Unready> {
        let commands = settings.into_iter().map(|setting| {
            let (name, value) = checked_option(&self.options, setting, ["false", "true"])?;
            Ok(Command::SetOption { name, value })
        });
        let commands = commands.collect::<Result<Vec<_>, Unready>>()?;
        self.process.send(&commands);
        Ok(())
    }

    /// Sends a command and reads up to its answer.
    fn ask(&mut self, command: Command, answer: &Reply) -> Result<(), Unready> {
        let timeout = self.conditions.timeout;
        let deadline = Instant::now() + timeout;
        self.process.send(&[command]);
        loop {
            let line = self.process.read(deadline);
            match line
                .map_err(|silence| Unready::waiting_for(&answer.to_string(), timeout, silence))?
                .0
                .parse()
            {
                Ok(reply) if reply == *answer => return Ok(()),
                Ok(Reply::Name(name)) => self.name = Some(name),
                Ok(Reply::Option(option)) if self.options.len() < MOST_OPTIONS => self.options.push(option),
                Ok(Reply::Registration(Status::Error)) => self.process.acknowledge(Command::RegisterLater),
                Ok(Reply::CopyProtection(Status::Error)) => {
                    return Err(Unready::Failed("its copy protection refuses to run".into()));
                }
                _ => {}
            }
        }
    }

    /// Starts a search, after the move `guess` if it is a ponder search.
    fn go(&mut self, game: &Game, guess: Option<Move>, clocks: &[Clock; 2]) -> Instant {
        let mode = self.conditions.variant.castling_mode();
        // The text grows with the game, where printing it anew would cost more with every move.
        let (text, known) = &mut self.position;
        for mv in &game.moves()[*known..] {
            *text += &format!("{} {}", if *known == 0 { " moves" } else { "" }, mv.to_uci(mode));
            *known += 1;
        }
        let position = guess.map_or_else(|| text.clone(), |mv| format!("{text} {}", mv.to_uci(mode)));
        let turn = game.position().turn();
        let mut go = limits(clocks, if guess.is_some() { !turn } else { turn });
        go.ponder = guess.is_some();
        let limit = go.nodes.filter(|_| !go.ponder);
        self.runaway_nodes =
            limit.map_or(u64::MAX, |nodes| nodes.saturating_mul(2).saturating_add(NODE_SLACK));
        self.note = Note::default();
        let lines = [position, Command::Go(go).to_string()];
        let start = Instant::now();
        self.process.send(&lines);
        start
    }

    /// Reads what has already arrived. A move among it means that no search is running.
    fn catch_up(&mut self) -> Result<(), Silence> {
        let now = Instant::now();
        loop {
            match self.listen(now) {
                Ok(Heard::Move(..)) => self.pondering = None,
                Ok(_) => {}
                Err(Silence::Timeout) => return Ok(()),
                Err(silence) => return Err(silence),
            }
        }
    }

    fn stop_pondering(&mut self) -> Result<(), Silence> {
        if self.pondering.take().is_some() {
            self.hurry();
            let deadline = Instant::now() + self.conditions.timeout;
            while !matches!(self.listen(deadline)?, Heard::Move(..)) {}
        }
        Ok(())
    }
}

fn limits(clocks: &[Clock; 2], side: Color) -> Go {
    let own = &clocks[side.index()];
    let milliseconds = |time: Duration| time.as_millis() as u64;
    let mut go = Go::default();
    if own.limits.tc.is_some() {
        // Many engines need both clocks, so an opponent without one is shown with ours.
        let [white, black] =
            clocks.each_ref().map(|clock| if clock.limits.tc.is_some() { clock } else { own });
        // Zero would mean no limit to some.
        let left = |clock: &Clock| clock.allowance().map(|time| milliseconds(time).max(1).cast_signed());
        let increment =
            |clock: &Clock| clock.limits.tc.map(|tc| milliseconds(tc.increment)).filter(|&ms| ms > 0);
        go.wtime = left(white);
        go.btime = left(black);
        go.winc = increment(white);
        go.binc = increment(black);
        go.movestogo = own.moves_to_go();
    }
    go.movetime = own.limits.movetime.map(milliseconds);
    go.depth = own.limits.depth;
    go.nodes = own.limits.nodes;
    go
}

impl Driver for Uci<'_> {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn tunable_options(&self) -> &[OptionSpec] {
        &self.options
    }

    fn change_options(&mut self, options: &[(String, String)]) -> Result<(), Unready> {
        self.send_options(options.iter().map(|(name, value)| (name.as_str(), value.as_str())))
    }

    fn sizes_hash(&self) -> bool {
        self.offers("Hash")
    }

    fn can_ponder(&self) -> bool {
        self.offers("Ponder")
    }

    fn new_game(&mut self, game: &Game) -> Result<(), Unready> {
        let variant = self.conditions.variant;
        let fen =
            (variant != Variant::Chess || !is_usual_start(game.start())).then(|| fen(game.start(), variant));
        self.position = (Command::Position { fen, moves: Vec::new() }.to_string(), 0);
        self.process.send(&[Command::NewGame]);
        self.ask(Command::IsReady, &Reply::ReadyOk)
    }

    fn search(&mut self, game: &Game, clocks: &[Clock; 2]) -> Result<Instant, Silence> {
        self.catch_up()?;
        if self.pondering.take_if(|guess| game.moves().last() == Some(guess)).is_some() {
            let start = Instant::now();
            self.process.send(&[Command::PonderHit]);
            return Ok(start);
        }
        self.stop_pondering()?;
        Ok(self.go(game, None, clocks))
    }

    fn listen(&mut self, deadline: Instant) -> Result<Heard, Silence> {
        let (line, arrived) = self.process.read(deadline)?;
        // Only the score and depth matter here, and the line of play is most of the work of parsing.
        let line = line
            .split_once(" pv ")
            .filter(|parts| !parts.1.contains("score"))
            .map_or(&*line, |parts| parts.0);
        match line.parse() {
            Ok(Reply::BestMove { best, ponder }) => {
                self.expected = ponder;
                return Ok(Heard::Move(best.unwrap_or_else(|| "0000".into()), arrived));
            }
            Ok(Reply::Info(info)) if info.nodes > Some(self.runaway_nodes) => {
                return Ok(Heard::Refusal("ignores the node limit".into()));
            }
            Ok(Reply::Info(info))
                if let Some(score) = info.score.filter(|_| info.multipv.unwrap_or(1) <= 1) =>
            {
                self.note.hear(score, info.bound, info.depth);
            }
            Err(_) if line.trim() == "bestmove" => return Ok(Heard::Move(String::new(), arrived)),
            _ => {}
        }
        Ok(Heard::Chatter)
    }

    fn note(&self) -> Note {
        self.note
    }

    fn probe(&mut self) -> bool {
        self.process.send(&[Command::IsReady]);
        true
    }

    fn hurry(&mut self) {
        self.process.send(&[Command::Stop]);
    }

    fn moved(&mut self, game: &Game, clocks: &[Clock; 2]) {
        if self.wants_ponder && self.can_ponder() {
            let position = game.position();
            let guess = self.expected.take().and_then(|text| position.parse_uci(&text).ok());
            self.pondering = guess.filter(|&mv| position.after(mv).count_moves() > 0);
            if self.pondering.is_some() {
                self.go(game, self.pondering, clocks);
            }
        }
    }

    fn end_game(&mut self, _: &Verdict) -> bool {
        self.catch_up().and_then(|()| self.stop_pondering()).is_ok()
    }

    fn quit(&mut self) {
        self.process.quit();
    }
}
