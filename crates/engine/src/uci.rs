//! The UCI loop.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use ferz_chess::CastlingMode;
use ferz_protocol::ParseError;
use ferz_protocol::uci::{Command, Go, Info, Reply};
use ferz_search::{Analysis, Limits, Signals};
use ferz_variants::{Game, Move, Position, Variant};

use crate::console::{Console, Event, News};
use crate::engine::{Engine, Purpose, nodes_per_second, protocol_bound, protocol_score, read_fen};
use crate::{NAME, bench, genfens, options};

const HELP: &str = "\
Ferz is a chess engine: add it to a GUI that speaks UCI or WinBoard, or type UCI commands here.
  position startpos moves e2e4 e7e5     set up a game; or: position fen FEN
  go depth 15                           search; or: go movetime 1000, go infinite, then stop
  d                                     show the board
  eval                                  show the evaluation without a search
  go perft 5                            count move paths
  uci                                   list the options; set one with: setoption name Hash value 64
  quit
For the other tools, run: ferz --help";

/// A `go` whose `bestmove` is still owed.
struct Pending {
    /// The move waits for `stop`.
    is_infinite: bool,
    /// Nothing but `stop` would end the search in reasonable time.
    is_unbounded: bool,
    /// What is searched, unless there was no position.
    search: Option<(Purpose, Game, Limits<Move>)>,
    /// The answer, once it is known.
    answer: Option<Reply>,
}

struct Session<'a> {
    console: Console<'a>,
    engine: Engine,
    /// Or why the last `position` failed.
    game: Result<Game, String>,
    pending: Option<Pending>,
    /// Commands that wait for the present search to end. The end of input waits as `None`.
    deferred: VecDeque<Option<String>>,
}

pub(crate) fn run(console: Console, engine: Engine, first: Event) -> io::Result<()> {
    let mut session =
        Session { console, engine, game: Ok(Game::default()), pending: None, deferred: VecDeque::new() };
    let mut event = first;
    loop {
        match event {
            Event::Line(line) => session.receive(Some(line)),
            Event::EndOfInput => session.receive(None),
            Event::Unreadable(cause) => session.lose_position(cause)?,
            Event::Search(number, news) if session.engine.is_current(number) => session.hear(news)?,
            Event::Search(..) => {}
        }
        if session.catch_up()?.is_break() {
            return Ok(());
        }
        event = session.console.next_event();
    }
}

impl Session<'_> {
    fn receive(&mut self, line: Option<String>) {
        // These reach the search even past commands that are waiting for it.
        if matches!(line.as_deref().map(str::parse), Some(Ok(Command::Stop | Command::Quit))) {
            self.engine.signals().stop();
        }
        self.deferred.push_back(line);
    }

    /// Carries out commands in order, as far as the present search allows.
    fn catch_up(&mut self) -> io::Result<ControlFlow<()>> {
        loop {
            self.answer_if_due()?;
            let Some(line) = self.deferred.front() else { return Ok(Continue(())) };
            let command = line.as_deref().map_or(Ok(Command::Quit), str::parse);
            if let Some(pending) = &self.pending {
                let is_open_ended = pending.is_unbounded || self.engine.signals().is_pondering();
                let is_quit = line.is_some() && command == Ok(Command::Quit);
                if is_quit || is_open_ended && line.as_deref().is_none_or(leaves_the_position) {
                    self.engine.signals().stop();
                }
                let is_ending = !is_open_ended || self.engine.signals().is_stopped();
                if is_ending && !suits_a_search(line.as_deref(), &command) {
                    if self.answer_if_due()? {
                        continue;
                    }
                    return Ok(Continue(()));
                }
            }
            let line = self.deferred.pop_front().flatten().unwrap_or_default();
            let before = (self.engine.search_number(), self.engine.settings.lines);
            let was_searching = self.pending.is_some();
            match command {
                Ok(Command::Quit) => return Ok(Break(())),
                Ok(command) => self.obey(command)?,
                Err(error) => self.obey_custom(&line, &error)?,
            }
            if was_searching && before != (self.engine.search_number(), self.engine.settings.lines) {
                self.restart();
            }
        }
    }

    /// Takes up an open-ended search again under new settings. The GUI has not sent `stop`, so it gets no move.
    fn restart(&mut self) {
        let Some(pending) = &mut self.pending else { return };
        let signals =
            if self.engine.signals().is_pondering() { Signals::pondering() } else { Signals::new() };
        let Some((purpose, game, mut limits)) = pending.search.clone() else {
            return self.engine.adopt(signals);
        };
        (limits.lines, pending.answer) = (self.engine.settings.lines, None);
        self.engine.start(purpose, game, limits, signals);
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => {
                self.console.say(Reply::Name(NAME.into()))?;
                self.console.say(Reply::Author("the Ferz developers".into()))?;
                options::specs().into_iter().try_for_each(|spec| self.console.say(Reply::Option(spec)))?;
                self.console.say(Reply::UciOk)?;
            }
            Command::IsReady => {
                self.engine.wait_until_ready();
                self.console.say(Reply::ReadyOk)?;
            }
            Command::SetOption { name, value } => {
                let variant = self.engine.settings.variant;
                let notes = self.engine.set_option(&mut self.console, &name, value.as_deref().unwrap_or(""));
                notes.unwrap_or_else(|error| vec![error]).into_iter().try_for_each(|note| self.tell(note))?;
                if variant != self.engine.settings.variant {
                    self.game = read_game(self.engine.settings.variant, None, &[]).map(|(game, _)| game);
                }
            }
            Command::NewGame => {
                self.engine.recorder.new_game();
                self.engine.searcher().clear();
            }
            Command::Position { fen, moves } => {
                match read_game(self.engine.settings.rules(), fen.as_deref(), &moves) {
                    Ok((game, note)) => {
                        self.game = Ok(game);
                        note.map_or(Ok(()), |note| self.tell(note))?;
                    }
                    Err(cause) => self.lose_position(cause)?,
                }
            }
            Command::Go(go) => self.go(&go)?,
            Command::Stop => self.engine.signals().stop(),
            Command::PonderHit => {
                self.engine.signals().ponder_hit();
                self.engine.recorder.start_turn();
            }
            _ => {}
        }
        Ok(())
    }

    /// The customary commands outside the protocol, or an error.
    fn obey_custom(&mut self, line: &str, error: &ParseError) -> io::Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match (words.as_slice(), self.game.as_ref().map(|game| *game.position())) {
            ([], _) => Ok(()),
            (["help"], _) => self.console.say(HELP),
            (["d" | "eval"], Err(cause)) => self.tell(format!("there is no position: {cause}")),
            (["d"], Ok(any)) => {
                let Some(position) = any.as_chess() else {
                    let (board, key) = (any.diagram(ferz_chess::Color::White), any.zobrist());
                    return self.console.say(format_args!("{board}\nFen: {any}\nKey: {key:016X}"));
                };
                let checkers: Vec<String> =
                    position.checkers().into_iter().map(|square| square.to_string()).collect();
                let (board, key) = (position.board(), position.zobrist());
                self.console.say(format_args!(
                    "{board}\nFen: {position}\nKey: {key:016X}\nCheckers: {}",
                    checkers.join(" ")
                ))
            }
            (["eval"], Ok(position)) => {
                let searcher = self.engine.searcher();
                let raw = position
                    .as_chess()
                    .map(|chess| format!("Network: {}\n", searcher.network().evaluate(chess)));
                let (raw, score) = (raw.unwrap_or_default(), searcher.evaluate(&position));
                self.console.say(format_args!("{raw}Evaluation: {score} for {}", position.turn()))
            }
            (["bench"], _) => self.console.say(bench(None)),
            (["genfens", arguments @ ..], _) => genfens::run(&mut self.console, arguments),
            (["position", ..], _) => self.lose_position(error.to_string()),
            (["go", ..], _) => {
                self.tell(error.to_string())?;
                self.console.say(Reply::BestMove { best: None, ponder: None })
            }
            _ => self.tell(error.to_string()),
        }
    }

    fn lose_position(&mut self, cause: String) -> io::Result<()> {
        self.tell(format!("there is no position: {cause}"))?;
        self.game = Err(cause);
        Ok(())
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        let signals = if go.ponder { Signals::pondering() } else { Signals::new() };
        self.engine.recorder.cancel_turn();
        if !go.ignored.is_empty() {
            self.tell(format!("ignored in go: {}", go.ignored.join(" ")))?;
        }
        let game = match self.game.clone() {
            Ok(game) => game,
            Err(cause) => {
                self.tell(format!("there is no position: {cause}"))?;
                self.engine.adopt(signals);
                let answer = Some(Reply::BestMove { best: None, ponder: None });
                self.pending = Some(Pending {
                    is_infinite: go.infinite,
                    is_unbounded: go.infinite,
                    search: None,
                    answer,
                });
                return Ok(());
            }
        };
        let position = *game.position();
        if let Some(depth) = go.perft {
            return self.perft(&position, depth);
        }
        let mut limits = self.limits(go, &position)?;
        let is_analysis = go.infinite || go.mate.is_some() || !go.searchmoves.is_empty() || limits.lines > 1;
        if !go.infinite && go.mate.is_none() && go.searchmoves.is_empty() {
            let their_millis = position.turn().pick(go.btime, go.wtime);
            self.engine.recorder.expect_turn(&self.engine.settings, &game, &limits, their_millis);
            if !go.ponder {
                self.engine.recorder.start_turn();
            }
        }
        if !is_analysis && self.engine.follow_book(&game, &mut limits) {
            self.tell("book move")?;
        }
        let is_timed = limits.clock.is_some() || limits.move_time.is_some();
        let is_unbounded =
            go.infinite || !is_timed && limits.depth.is_none() && limits.nodes.is_none() && go.mate.is_none();
        let purpose = if go.infinite || go.mate.is_some() { Purpose::Analysis } else { Purpose::Play };
        let search = Some((purpose, game.clone(), limits.clone()));
        self.pending = Some(Pending { is_infinite: go.infinite, is_unbounded, search, answer: None });
        self.engine.start(purpose, game, limits, signals);
        Ok(())
    }

    fn limits(&mut self, go: &Go, position: &Position) -> io::Result<Limits<Move>> {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.mate) = (go.depth, go.nodes, go.mate);
        limits.lines = self.engine.settings.lines;
        if !go.infinite {
            let (own, other, increment) =
                position.turn().pick((go.wtime, go.btime, go.winc), (go.btime, go.wtime, go.binc));
            let increment = Duration::from_millis(increment.unwrap_or(0));
            // Given only the opponent's clock, a guess is better than thinking for ever.
            limits.clock =
                own.or(other).map(|remaining| self.engine.clock(remaining, increment, go.movestogo));
            limits.move_time = go.movetime.map(|millis| self.engine.move_time(Duration::from_millis(millis)));
        }
        for text in &go.searchmoves {
            match position.parse_uci(text) {
                Ok(mv) => limits.root_moves.push(mv),
                Err(error) => self.tell(format!("ignored in searchmoves: {text}: {error}"))?,
            }
        }
        Ok(limits)
    }

    fn perft(&mut self, position: &Position, depth: u32) -> io::Result<()> {
        let counts = position.divide(depth, 1);
        for &(mv, count) in &counts {
            self.console.say(format_args!("{}: {count}", self.text(mv)))?;
        }
        let total: u64 = if depth == 0 { 1 } else { counts.iter().map(|(_, count)| count).sum() };
        self.console.say(format_args!("\nNodes searched: {total}\n"))
    }

    fn hear(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Lines(analysis) => self.report(&analysis),
            News::CurrentMove { depth, mv, number } => {
                let mut info = Info::default();
                (info.depth, info.currmove, info.currmovenumber) =
                    (Some(depth), Some(self.text(mv)), Some(number));
                self.console.say(Reply::Info(info))
            }
            News::Finished(analysis) => {
                for seen in &analysis.statistics {
                    let (mv, visits, prior, value) =
                        (self.text(seen.mv.into()), seen.visits, seen.prior(), seen.value());
                    self.tell(format!("{mv} visits {visits} prior {prior:.4} value {value:.4}"))?;
                }
                let [best, ponder] =
                    [analysis.best_move(), analysis.ponder_move()].map(|mv| mv.map(|mv| self.text(mv)));
                if let Some(pending) = &mut self.pending {
                    pending.answer = Some(Reply::BestMove { best, ponder });
                    self.engine.recorder.choose(&analysis);
                }
                self.engine.take_problems().into_iter().try_for_each(|problem| self.tell(problem))
            }
            News::Crashed(crash) => self.tell(crash.to_string()),
        }
    }

    fn report(&mut self, analysis: &Analysis<Move>) -> io::Result<()> {
        for (index, line) in analysis.lines.iter().enumerate() {
            let mut info = Info::default();
            (info.depth, info.score) = (Some(line.depth), Some(protocol_score(line.score)));
            let search = self.pending.as_ref().and_then(|pending| pending.search.as_ref());
            if let Some((_, game, _)) = search.filter(|_| self.engine.settings.show_wdl) {
                let chances = line.score.win_draw_loss(game.position());
                info.wdl = Some([chances.win, chances.draw, chances.loss]);
            }
            if !line.moves.is_empty() {
                (info.seldepth, info.multipv) = (Some(line.selective_depth), Some(index as u32 + 1));
                (info.nodes, info.nps) =
                    (Some(analysis.nodes), Some(nodes_per_second(analysis.nodes, analysis.time)));
                (info.hashfull, info.tbhits) = (Some(analysis.hash_permille), Some(analysis.tablebase_hits));
                (info.time, info.bound) =
                    (Some(analysis.time.as_millis() as u64), protocol_bound(line.bound));
                info.pv = line.moves.iter().map(|&mv| self.text(mv)).collect();
            }
            self.console.say(Reply::Info(info))?;
        }
        Ok(())
    }

    /// Sends `bestmove` if it is known and allowed, and says whether it did.
    fn answer_if_due(&mut self) -> io::Result<bool> {
        let signals = self.engine.signals();
        let is_due = |pending: &mut Pending| {
            pending.answer.is_some()
                && (signals.is_stopped() || !pending.is_infinite && !signals.is_pondering())
        };
        let Some(answer) = self.pending.take_if(is_due).and_then(|pending| pending.answer) else {
            return Ok(false);
        };
        self.console.say(answer)?;
        self.engine.recorder.end_turn();
        Ok(true)
    }

    fn text(&self, mv: Move) -> String {
        mv.to_uci(if self.engine.settings.chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard })
            .to_string()
    }

    fn tell(&mut self, message: impl Into<String>) -> io::Result<()> {
        self.console.say(Reply::Info(Info::text(message)))
    }
}

/// Whether a command is carried out during any search.
fn suits_a_search(line: Option<&str>, command: &Result<Command, ParseError>) -> bool {
    let needs_searcher =
        |line: &str| matches!(line.split_whitespace().next(), Some("eval" | "bench" | "genfens"));
    match command {
        Ok(Command::Stop | Command::PonderHit | Command::IsReady | Command::Debug(_))
        | Err(ParseError::Empty) => true,
        Err(ParseError::Unknown(_)) => !line.is_some_and(needs_searcher),
        _ => false,
    }
}

/// Whether a line, even a faulty one, shows that the GUI has moved on from the present search.
fn leaves_the_position(line: &str) -> bool {
    match line.parse() {
        Ok(command) => matches!(command, Command::Position { .. } | Command::Go(_) | Command::NewGame),
        Err(_) => matches!(line.split_whitespace().next(), Some("position" | "go")),
    }
}

fn read_game(
    variant: Option<Variant>,
    fen: Option<&str>,
    moves: &[String],
) -> Result<(Game, Option<String>), String> {
    let variant = variant.ok_or("UCI_Variant names no variant that Ferz plays")?;
    let read = |fen| read_fen(variant, fen).map_err(|cause| format!("bad FEN \"{fen}\": {cause}"));
    let (start, note) = fen.map_or(Ok((variant.start(), None)), read)?;
    let mut game = Game::new(start);
    for (index, text) in moves.iter().enumerate() {
        match game.position().after_null().filter(|_| text == "0000") {
            Some(passed) => game = Game::new(passed),
            None => {
                _ = game.play_uci(text).map_err(|error| format!("move {}, {text}: {error}", index + 1))?
            }
        }
    }
    Ok((game, note))
}
