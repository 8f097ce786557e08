//! An engine that moves at once, mates in one if it can, and misbehaves on request.
//!
//! Its arguments are `KEY=VALUE`: `fault` and the move `at` which it comes, `score` and its `bound`, `watch` (a PGN file),
//! `only_first` (a file whose absence lets it start), `helper` (to start a process that never ends), and
//! `tunable` (to offer `at` as an option).

use std::collections::HashMap;
use std::fs::{File, read_to_string};
use std::io::{Write, stdin, stdout};
use std::process::{Command, Stdio, exit};
use std::thread::sleep;
use std::time::Duration;

use ferz_chess::{CastlingMode, Move, Position};
use ferz_protocol::{uci, xboard};

/// Every mock holds a lock on this file while it lives.
pub const LIFE_SIGN: &str = "alive";
/// If this file exists, a mock stops moving when the PGN file that it watches has that many games.
pub const GAME_LIMIT: &str = "limit";

struct Mock {
    settings: HashMap<String, String>,
    position: Position,
    castling: CastlingMode,
    searches: u64,
}

pub fn run(arguments: &[String]) {
    let settings = arguments.iter().filter_map(|argument| argument.split_once('='));
    let settings = settings.map(|(key, value)| (key.into(), value.into())).collect();
    let mut mock =
        Mock { settings, position: Position::START, castling: CastlingMode::Standard, searches: 0 };
    let _life_sign = File::open(LIFE_SIGN).inspect(|file| file.lock_shared().unwrap());
    if mock.settings.get("only_first").is_some_and(|path| File::create_new(path).is_err()) {
        exit(1);
    }
    match mock.settings.get("helper").map(String::as_str) {
        Some("self") => hang(),
        Some(_) => {
            let mut helper = Command::new(std::env::current_exe().unwrap());
            drop(helper.args(["mock", "helper=self"]).stdin(Stdio::null()).spawn());
        }
        None => {}
    }
    let mut lines = stdin().lines().map_while(Result::ok);
    match lines.next().as_deref() {
        Some("uci") => mock.speak_uci(["uci".into()].into_iter().chain(lines)),
        _ => mock.speak_xboard(lines),
    }
}

fn hang() -> ! {
    sleep(Duration::from_secs(600));
    exit(0)
}

fn choose(position: &Position) -> Option<Move> {
    let moves = position.legal_moves();
    let mate = moves.iter().find(|&&mv| position.gives_check(mv) && position.after(mv).is_checkmate());
    let castle = moves.iter().find(|mv| mv.is_castle());
    let lot = (position.zobrist() >> 32) as usize + position.fullmove_number() as usize;
    mate.or(castle).or(moves.get(lot % moves.len().max(1))).copied()
}

impl Mock {
    fn number(&self, key: &str) -> Option<i64> {
        self.settings.get(key).map(|value| value.parse().unwrap())
    }

    /// Begins a search. Returns the fault that is due, if it is for the protocol to act out.
    fn think(&mut self) -> String {
        self.searches += 1;
        if let (Some(pgn), Ok(limit)) = (self.settings.get("watch"), read_to_string(GAME_LIMIT))
            && read_to_string(pgn).unwrap_or_default().matches("[Event ").count() >= limit.parse().unwrap()
        {
            hang()
        }
        let is_due = self.searches as i64 >= self.number("at").unwrap_or(1);
        match self.settings.get("fault").filter(|_| is_due).map_or("", String::as_str) {
            "exit" => {
                eprintln!("out of cheese");
                exit(3)
            }
            "silent" => hang(),
            "runaway" => {
                println!("info nodes 999999999");
                hang()
            }
            "features" => loop {
                println!("feature ping=1");
            },
            "flood" => {
                let megabyte = vec![b'x'; 1 << 20];
                (0..200).for_each(|_| stdout().write_all(&megabyte).unwrap());
                (0..200_000).for_each(|_| println!("info string spam"));
                String::new()
            }
            "babble" => loop {
                println!("info string spam");
            },
            fault => fault.into(),
        }
    }

    fn speak_uci(&mut self, lines: impl Iterator<Item = String>) {
        let (mut held, mut last_position) = (None, String::new());
        for line in lines {
            // Replaying only the new moves keeps the mock's share small when the runner's overhead is measured.
            let news = line.strip_prefix(&last_position).filter(|_| last_position.contains(" moves "));
            if let Some(news) = news.filter(|news| news.starts_with(' ')) {
                news.split_whitespace().for_each(|text| self.play(text));
                last_position = line;
                continue;
            }
            match line.parse() {
                Ok(uci::Command::Uci) => {
                    if self.settings.contains_key("tunable") {
                        println!(
                            "option name at type spin default 5 min 1 max 21\noption name x type string default 0.5"
                        );
                    }
                    println!(
                        "id name Mock\noption name Hash type spin default 1 min 1 max 64\n\
                         option name Ponder type check default false\noption name OwnBook type check default true\n\
                         option name UCI_Chess960 type check default false\nuciok"
                    )
                }
                Ok(uci::Command::SetOption { name, value: Some(value) }) if name == "at" => {
                    self.settings.insert(name, value);
                }
                Ok(uci::Command::IsReady) => println!("readyok"),
                Ok(uci::Command::NewGame) => self.searches = 0,
                Ok(uci::Command::SetOption { name, .. }) if name == "UCI_Chess960" => {
                    self.castling = CastlingMode::Chess960
                }
                Ok(uci::Command::Position { fen, moves }) => {
                    self.position = fen.map_or(Position::START, |fen| fen.parse().unwrap());
                    moves.iter().for_each(|text| self.play(text));
                    last_position = line;
                }
                Ok(uci::Command::Go(go)) => held = self.go(&go),
                Ok(uci::Command::Stop | uci::Command::PonderHit) => {
                    held.take().iter().for_each(|text| println!("{text}"))
                }
                Ok(uci::Command::Quit) => return,
                _ => {}
            }
        }
    }

    fn play(&mut self, text: &str) {
        let mv = self.position.parse_uci(text).or_else(|_| self.position.parse_san(text));
        self.position = self.position.after(mv.unwrap());
    }

    /// Answers, or returns the answer that must wait.
    fn go(&mut self, go: &uci::Go) -> Option<String> {
        let fault = self.think();
        let asked = go.searchmoves.first().and_then(|text| self.position.parse_uci(text).ok());
        let best = asked.or_else(|| choose(&self.position));
        let ponder = best.and_then(|mv| choose(&self.position.after(mv)));
        let [mut best, mut ponder] =
            [best, ponder].map(|mv| mv.map(|mv| mv.to_uci(self.castling).to_string()));
        match &*fault {
            "illegal" => best = Some("a1a1".into()),
            "overstep" if self.searches == 1 => {
                sleep(Duration::from_millis(go.wtime.max(go.btime).unwrap() as u64 + 30))
            }
            "misguess" if self.searches.is_multiple_of(2) => {
                let after = self.position.after(self.position.parse_uci(best.as_ref()?).unwrap());
                ponder = after.legal_moves().last().map(|mv| mv.to_uci(self.castling).to_string());
            }
            _ => {}
        }
        let (score, line) = (self.number("score").unwrap_or(0), best.clone().unwrap_or_default());
        let bound = self.settings.get("bound").map_or("", String::as_str);
        let answer = format!(
            "info depth 3 score cp {score} {bound} pv {line}\n{}",
            uci::Reply::BestMove { best, ponder }
        );
        if fault == "late" || ((go.infinite || go.ponder) && fault != "impatient") {
            return Some(answer);
        }
        println!("{answer}");
        None
    }

    fn speak_xboard(&mut self, lines: impl Iterator<Item = String>) {
        let mut playing = false;
        for line in lines {
            match line.parse() {
                Ok(xboard::Command::Protover(_)) => println!(
                    "feature myname=\"Mock WB\" ping=1 setboard=1 usermove=1 san={} nps=1 memory=1 \
                     variants=\"normal,fischerandom\" option=\"Bold -check 0\" done=1",
                    self.number("san").unwrap_or(0)
                ),
                Ok(xboard::Command::Ping(number)) => println!("pong {number}"),
                Ok(xboard::Command::New) => (self.position, self.searches) = (Position::START, 0),
                Ok(xboard::Command::SetBoard(fen)) => self.position = fen.parse().unwrap(),
                Ok(xboard::Command::Force) => playing = false,
                Ok(xboard::Command::Go) => {
                    playing = true;
                    self.reply();
                }
                Ok(xboard::Command::UserMove(text)) => {
                    self.play(&text);
                    if playing {
                        self.reply();
                    }
                }
                Ok(xboard::Command::Quit) => return,
                _ => {}
            }
        }
    }

    fn reply(&mut self) {
        match (&*self.think(), choose(&self.position)) {
            ("resign", _) => println!("resign"),
            ("claim", _) => println!("1/2-1/2 {{Draw by boredom}}"),
            (_, Some(mv)) => {
                println!("2 -15 0 100 {0}\nmove {0}", self.position.san(mv));
                self.position = self.position.after(mv);
            }
            (_, None) => {}
        }
    }
}
