//! The engine as the back end of a UCI session.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use ferz_chess::CastlingMode;
use ferz_protocol::uci::{Backend, Go, Info, Reply, Search, Session};
use ferz_protocol::{Input, OptionSpec};
use ferz_search::{Analysis, Limits, Signals};
use ferz_variants::{Game, Move, Position};

use crate::bench::bench_with;
use crate::console::{Event, News};
use crate::engine::{Engine, Purpose, nodes_per_second, protocol_bound, protocol_score, read_fen};
use crate::{NAME, genfens};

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

pub(crate) struct Uci<'a> {
    pub(crate) engine: Engine<'a>,
    /// The search whose answer is owed.
    search: Option<Started>,
}

struct Started {
    number: u64,
    purpose: Purpose,
    game: Game,
    limits: Limits<Move>,
}

pub(crate) fn session(engine: Engine) -> Session<Uci> {
    Session::new(Uci { engine, search: None })
}

pub(crate) fn pass_on(session: &mut Session<Uci>, news: News) -> io::Result<()> {
    session.backend.hear(news)?.map_or(Ok(()), |answer| session.finish(answer))
}

pub(crate) fn run(engine: Engine, first: Input) -> io::Result<()> {
    let mut session = session(engine);
    session.receive(first)?;
    while !session.is_over() {
        match session.backend.engine.next_event() {
            Event::Input(input) => session.receive(input)?,
            Event::Search(_, news) => pass_on(&mut session, news)?,
        }
    }
    Ok(())
}

impl Backend for Uci<'_> {
    type Game = Game;
    type Error = io::Error;
    const NAME: &'static str = NAME;
    const AUTHOR: &'static str = "the Ferz developers";
    const COMMANDS_THAT_WAIT: &'static [&'static str] = &["eval", "bench", "genfens"];

    fn say(&mut self, line: impl Display) -> io::Result<()> {
        self.engine.say(line)
    }

    fn options(&self) -> Vec<OptionSpec> {
        self.engine.offered_options()
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<bool> {
        let variant = self.engine.settings.variant;
        let notes = self.engine.set_option(name, value).unwrap_or_else(|error| vec![error]);
        notes.into_iter().try_for_each(|note| self.tell(note))?;
        Ok(variant != self.engine.settings.variant)
    }

    fn wait_until_ready(&mut self) {
        self.engine.wait_until_ready();
    }

    fn new_game(&mut self) {
        self.engine.recorder.new_game();
        self.engine.searcher().clear();
    }

    fn read_game(&self, fen: Option<&str>, moves: &[String]) -> Result<(Game, Option<String>), String> {
        let variant = self.engine.settings.rules().ok_or("UCI_Variant names no variant that Ferz plays")?;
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

    fn go(&mut self, game: &Game, go: &Go) -> io::Result<Search> {
        self.engine.recorder.cancel_turn();
        let position = *game.position();
        if let Some(depth) = go.perft {
            return self.perft(&position, depth).map(|()| Search::Done);
        }
        let mut limits = self.limits(go, &position)?;
        let is_analysis = go.infinite || go.mate.is_some() || !go.searchmoves.is_empty() || limits.lines > 1;
        if !go.infinite && go.mate.is_none() && go.searchmoves.is_empty() {
            let their_millis = position.turn().pick(go.btime, go.wtime);
            self.engine.recorder.expect_turn(&self.engine.settings, game, &limits, their_millis);
            if !go.ponder {
                self.engine.recorder.start_turn();
            }
        }
        if !is_analysis && self.engine.follow_book(game, &mut limits) {
            self.tell("book move")?;
        }
        let is_timed = limits.clock.is_some() || limits.move_time.is_some();
        let is_bounded = is_timed || limits.depth.is_some() || limits.nodes.is_some() || go.mate.is_some();
        let purpose = if go.infinite || go.mate.is_some() { Purpose::Analysis } else { Purpose::Play };
        self.start(purpose, game.clone(), limits, go.ponder);
        Ok(if is_bounded { Search::Bounded } else { Search::Unbounded })
    }

    fn stop(&mut self) {
        self.engine.signals.stop();
    }

    fn ponder_hit(&mut self) {
        self.engine.signals.ponder_hit();
        self.engine.recorder.start_turn();
    }

    fn restart_if_disturbed(&mut self) -> bool {
        let lines = self.engine.settings.lines;
        let is_disturbed =
            |search: &mut Started| search.number != self.engine.search_number || search.limits.lines != lines;
        let Some(mut search) = self.search.take_if(is_disturbed) else { return false };
        search.limits.lines = lines;
        self.start(search.purpose, search.game, search.limits, self.engine.signals.is_pondering());
        true
    }

    fn answered(&mut self) {
        self.search = None;
        self.engine.recorder.end_turn();
    }

    fn obey_custom(&mut self, words: &[&str], game: &Result<Game, String>) -> io::Result<bool> {
        match (words, game) {
            (["help"], _) => self.say(HELP),
            (["d" | "eval"], Err(cause)) => self.tell(cause),
            (["d"], Ok(game)) => self.say(describe(game.position())),
            (["eval"], Ok(game)) => self.evaluate(game.position()),
            (["bench"], _) => {
                let network = self.engine.searcher().network().clone();
                self.say(bench_with(network, None))
            }
            (["genfens", arguments @ ..], _) => genfens::run(&mut self.engine.console, arguments),
            _ => return Ok(false),
        }?;
        Ok(true)
    }
}

impl Uci<'_> {
    fn start(&mut self, purpose: Purpose, game: Game, limits: Limits<Move>, ponders: bool) {
        let signals = if ponders { Signals::pondering() } else { Signals::new() };
        self.engine.start(purpose, game.clone(), limits.clone(), signals);
        self.search = Some(Started { number: self.engine.search_number, purpose, game, limits });
    }

    fn evaluate(&mut self, position: &Position) -> io::Result<()> {
        let (raw, score) = {
            let searcher = self.engine.searcher();
            (position.as_chess().map(|chess| searcher.network().evaluate(chess)), searcher.evaluate(position))
        };
        raw.map_or(Ok(()), |raw| self.say(format_args!("Network: {raw}")))?;
        self.say(format_args!("Evaluation: {score} for {}", position.turn()))
    }

    fn limits(&mut self, go: &Go, position: &Position) -> io::Result<Limits<Move>> {
        let mut limits = Limits::default();
        limits.depth = go.depth;
        limits.nodes = go.nodes;
        limits.mate = go.mate;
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
            self.say(format_args!("{}: {count}", self.text(mv)))?;
        }
        let total: u64 = if depth == 0 { 1 } else { counts.iter().map(|(_, count)| count).sum() };
        self.say(format_args!("\nNodes searched: {total}\n"))
    }

    /// Returns the answer, once there is one.
    fn hear(&mut self, news: News) -> io::Result<Option<Reply>> {
        match news {
            News::Lines(analysis) => self.report(&analysis)?,
            News::CurrentMove { depth, mv, number } => {
                let mut info = Info::default();
                info.depth = Some(depth);
                info.currmove = Some(self.text(mv));
                info.currmovenumber = Some(number);
                self.say(Reply::Info(info))?;
            }
            News::Finished(analysis) => {
                for seen in &analysis.statistics {
                    let mv = self.text(seen.mv.into());
                    let visits = seen.visits;
                    let prior = seen.prior();
                    let value = seen.value();
                    self.tell(format!("{mv} visits {visits} prior {prior:.4} value {value:.4}"))?;
                }
                let [best, ponder] =
                    [analysis.best_move(), analysis.ponder_move()].map(|mv| mv.map(|mv| self.text(mv)));
                self.engine.recorder.choose(&analysis);
                self.engine.take_problems().into_iter().try_for_each(|problem| self.tell(problem))?;
                return Ok(Some(Reply::BestMove { best, ponder }));
            }
            News::Crashed(crash) => self.tell(crash)?,
        }
        Ok(None)
    }

    fn report(&mut self, analysis: &Analysis<Move>) -> io::Result<()> {
        for (index, line) in analysis.lines.iter().enumerate() {
            let mut info = Info::default();
            info.depth = Some(line.depth);
            info.score = Some(protocol_score(line.score));
            if let Some(Started { game, .. }) = self.search.as_ref().filter(|_| self.engine.settings.show_wdl)
            {
                let chances = line.score.win_draw_loss(game.position());
                info.wdl = Some([chances.win, chances.draw, chances.loss]);
            }
            if !line.moves.is_empty() {
                info.seldepth = Some(line.selective_depth);
                info.multipv = Some(index as u32 + 1);
                info.nodes = Some(analysis.nodes);
                info.nps = Some(nodes_per_second(analysis.nodes, analysis.time));
                info.hashfull = Some(analysis.hash_permille);
                info.tbhits = Some(analysis.tablebase_hits);
                info.time = Some(analysis.time.as_millis() as u64);
                info.bound = protocol_bound(line.bound);
                info.pv = line.moves.iter().map(|&mv| self.text(mv)).collect();
            }
            self.say(Reply::Info(info))?;
        }
        Ok(())
    }

    fn text(&self, mv: Move) -> String {
        mv.to_uci(if self.engine.settings.chess960 { CastlingMode::Chess960 } else { CastlingMode::Standard })
            .to_string()
    }
}

/// For the command `d`.
fn describe(position: &Position) -> String {
    let facts = format!("Fen: {position}\nKey: {:016X}", position.zobrist());
    let Some(chess) = position.as_chess() else {
        return format!("{}\n{facts}", position.diagram(ferz_chess::Color::White));
    };
    let checkers: Vec<String> = chess.checkers().into_iter().map(|square| square.to_string()).collect();
    format!("{}\n{facts}\nCheckers: {}", chess.board(), checkers.join(" "))
}
