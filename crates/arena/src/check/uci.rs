//! What a UCI engine must do. Lines that are sent together go in one write, which is what makes a race.

use std::time::Duration;

use ferz_chess::Position;
use ferz_protocol::OptionKind;
use ferz_protocol::uci::{Info, Reply};

use super::{
    MATE_IN_ONE, Miss, RACES, Trial, in_time, legal, no_move, offered, position, quits, require, wait_for,
};
use crate::driver::Uci;
use crate::error::excerpt;
use crate::process::Process;
use crate::{Conditions, EngineSpec};

type Test = fn(&mut Session) -> Trial;

const SECOND: Duration = Duration::from_secs(1);

pub(super) const TESTS: &[(&str, Test)] = &[
    ("answers `uci` with its name, and `isready`", |s| require(s.0.name.is_some(), || "no `id name`".into())),
    ("declares well-formed options", options),
    ("ignores an unknown command", |s| {
        s.send(&["no such command"]);
        s.settle()
    }),
    ("ignores `stop` when idle", |s| {
        s.send(&["stop"]);
        s.settle()?;
        s.search(None, "", "go depth 2").map(drop)
    }),
    ("reads CR LF and extra spaces", |s| {
        s.send(&["position  startpos  moves  e2e4\r", "go  depth  2\r"]);
        s.best_move(&position(None, "e2e4")).map(drop)
    }),
    ("reports a score and legal lines, and plays the last", reports),
    ("follows castling, en passant and promotion", |s| {
        // Only after all three is there a mate in one.
        let (fen, moves) = ("7k/P2p2pp/8/4P3/8/8/1r6/4K2R b K - 0 1", "d7d5 e5d6 b2b3 e1g1 b3b2 a7a8n b2a2");
        let best = s.search(Some(fen), moves, "go depth 4")?;
        require(best == "f1f8", || format!("it played {best}, not the mate f1f8"))
    }),
    ("moves where a draw could be claimed", |s| {
        s.search(None, &"b1c3 b8c6 c3b1 c6b8 ".repeat(2), "go depth 3").map(drop)
    }),
    ("survives a search of a finished game", |s| {
        ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"].iter().try_for_each(|fen| {
            s.send(&[&format!("position fen {fen}"), "go depth 3"]);
            s.answer(|_| Ok(()))?
                .map_or(Ok(()), |text| Err(Miss::Failed(format!("it played `{}`", excerpt(&text)))))
        })
    }),
    ("obeys `go nodes`", |s| {
        const ASKED: u64 = 20_000;
        let mut most = 0;
        s.send(&["position startpos", &format!("go nodes {ASKED}")]);
        s.answer(|line| {
            most = most.max(info(line).and_then(|info| info.nodes).unwrap_or(0));
            Ok(())
        })?;
        // Engines count now and then, and need not report their last count.
        require(most == 0 || (ASKED / 20..ASKED * 5).contains(&most), || {
            format!("it searched {most} nodes of {ASKED}")
        })
    }),
    ("obeys `go movetime`", |s| in_time(SECOND, || s.search(None, "", "go movetime 100").map(drop))),
    ("obeys `go searchmoves`", |s| {
        let best = s.search(None, "", "go depth 4 searchmoves a2a3 h2h3")?;
        require(best == "a2a3" || best == "h2h3", || format!("it played {best}"))
    }),
    ("uses its own clock", |s| {
        in_time(SECOND, || s.search(None, "", "go wtime 1000 btime 900000"))?;
        in_time(SECOND, || s.search(None, "e2e4", "go wtime 900000 btime 1000").map(drop))
    }),
    ("moves when given only its own clock", |s| {
        s.search(None, "", "go wtime 100")?;
        s.search(None, "e2e4", "go btime 100").map(drop)
    }),
    ("does not spend an increment that it has not yet earned", |s| {
        in_time(SECOND, || s.search(None, "", "go wtime 100 btime 9000 winc 20000 binc 20000").map(drop))
    }),
    ("moves on the last move before a control", |s| {
        in_time(SECOND, || s.search(None, "", "go wtime 200 btime 200 movestogo 1").map(drop))
    }),
    ("accepts a negative clock for the opponent", |s| s.search(None, "", "go wtime 900 btime -40").map(drop)),
    ("answers `isready` during a search, and searches on", |s| {
        s.send(&["position startpos", "go infinite", "isready"]);
        s.ready()?;
        s.hold("after `isready`")?;
        s.finish("stop", &Position::START)
    }),
    ("holds its move in `go infinite`, even a mate", |s| {
        s.send(&[&format!("position fen {MATE_IN_ONE}"), "go infinite"]);
        s.hold("before `stop`")?;
        s.finish("stop", &position(Some(MATE_IN_ONE), ""))
    }),
    ("race: `stop` straight after `go infinite`", |s| s.race(&["go infinite", "stop"])),
    ("race: `stop` as a search ends by itself", |s| s.race(&["go depth 1", "stop"])),
    ("race: `go` straight after `bestmove`", |s| {
        (0..RACES).try_for_each(|race| s.search(None, ["", "e2e4"][race % 2], "go depth 1").map(drop))?;
        s.settle()
    }),
    ("race: a new search straight after `stop`", |s| s.abandon("go infinite")),
    ("holds its move while pondering, even a mate", |s| {
        s.ponder()?;
        s.send(&[&format!("position fen {MATE_IN_ONE}"), "go ponder wtime 100 btime 100"]);
        s.hold("before `ponderhit`")?;
        s.finish("ponderhit", &position(Some(MATE_IN_ONE), ""))
    }),
    ("moves in time after `ponderhit`", |s| {
        s.ponder()?;
        s.send(&["position startpos", "go ponder wtime 1000 btime 1000"]);
        s.hold("before `ponderhit`")?;
        in_time(SECOND, || s.finish("ponderhit", &Position::START))
    }),
    ("race: `ponderhit` straight after `go ponder`", |s| {
        s.ponder()?;
        s.race(&["go ponder wtime 200 btime 200", "ponderhit"])
    }),
    ("race: a new search straight after a ponder miss", |s| {
        s.ponder()?;
        s.abandon("go ponder wtime 900 btime 900")
    }),
    ("follows Chess960 castling", |s| {
        offered(s.0.offers("UCI_Chess960"), "no UCI_Chess960 option")?;
        s.send(&["setoption name UCI_Chess960 value true"]);
        let best = s.search(Some("7k/p5pp/8/8/8/8/8/5KR1 w G - 0 1"), "f1g1 a7a6", "go depth 4")?;
        require(best == "f1f8", || format!("it played {best}, not the mate f1f8"))
    }),
    ("quits during a search", |s| {
        s.send(&["position startpos", "go infinite"]);
        quits(&mut s.0.process)
    }),
];

pub(super) fn run<'a>(
    test: usize,
    process: Process<'a>,
    spec: &EngineSpec,
    conditions: &'a Conditions,
) -> Trial {
    let mut session = Session(Uci::start(process, spec, conditions)?);
    session.send(&["ucinewgame"]);
    session.settle()?;
    TESTS[test].1(&mut session)
}

fn options(session: &mut Session) -> Trial {
    session.send(&["uci"]);
    wait_for(&mut session.0.process, "uciok", |line| {
        let flaw = |cause: &dyn std::fmt::Display| format!("{cause}, in `{}`", excerpt(line));
        match line.parse() {
            Ok(Reply::UciOk) => return Ok(Some(())),
            Ok(Reply::Option(option)) => {
                let sound = match option.kind {
                    OptionKind::Spin { default, min, max } => (min..=max).contains(&default),
                    OptionKind::Combo { default, choices } => {
                        choices.iter().any(|c| c.eq_ignore_ascii_case(&default))
                    }
                    _ => true,
                };
                require(sound, || flaw(&"the default is not allowed"))?;
            }
            Err(error) => require(!line.starts_with("option"), || flaw(&error))?,
            Ok(_) => {}
        }
        Ok(None)
    })
}

fn info(line: &str) -> Option<Info> {
    if let Ok(Reply::Info(info)) = line.parse() { Some(info) } else { None }
}

fn reports(session: &mut Session) -> Trial {
    const DEPTH: u32 = 5;
    let (mut scored, mut first_move) = (false, None);
    session.send(&["position startpos", &format!("go depth {DEPTH}")]);
    let best = session.answer(|line| {
        let flaw = |cause: &str| format!("{cause}, in `{}`", excerpt(line));
        let Some(info) = info(line) else {
            return require(!line.starts_with("info"), || flaw("a malformed field"));
        };
        let mut words = line.split_whitespace().take_while(|&word| word != "string");
        require(!words.any(|word| word.contains('.')), || flaw("a number that is not whole"))?;
        require(info.depth <= Some(DEPTH), || flaw("a depth beyond the limit"))?;
        let play = |position: Position, text: &String| {
            legal(position.parse_uci(text).ok(), text, &position).map(|mv| position.after(mv))
        };
        info.pv.iter().try_fold(Position::START, play)?;
        scored |= info.score.is_some();
        if info.multipv.unwrap_or(1) == 1 && !info.pv.is_empty() {
            first_move = info.pv.into_iter().next();
        }
        Ok(())
    })?;
    require(scored, || "no `info` with a score".into())?;
    require(first_move.is_none() || first_move == best, || {
        "`bestmove` is not the first move of the last line".into()
    })
}

pub(super) struct Session<'a>(Uci<'a>);

fn is_move(line: &str) -> bool {
    matches!(line.parse(), Ok(Reply::BestMove { .. }))
}

impl Session<'_> {
    fn send(&mut self, lines: &[&str]) {
        self.0.process.send(lines);
    }

    /// Waits for `readyok`, before which there must be no move.
    fn ready(&mut self) -> Trial {
        wait_for(&mut self.0.process, "readyok", |line| {
            require(!is_move(line), || format!("it sent `{}` unasked", excerpt(line)))?;
            Ok((line.parse() == Ok(Reply::ReadyOk)).then_some(()))
        })
    }

    fn settle(&mut self) -> Trial {
        self.send(&["isready"]);
        self.ready()
    }

    fn hold(&mut self, when: &str) -> Trial {
        no_move(&mut self.0.process, when, is_move)
    }

    fn ponder(&mut self) -> Trial {
        offered(self.0.offers("Ponder"), "no Ponder option")?;
        self.send(&["setoption name Ponder value true"]);
        self.settle()
    }

    /// Waits for `bestmove`, showing `inspect` the lines before it.
    fn answer(&mut self, mut inspect: impl FnMut(&str) -> Trial) -> Trial<Option<String>> {
        wait_for(&mut self.0.process, "bestmove", |line| match line.parse() {
            Ok(Reply::BestMove { best, .. }) => Ok(Some(best)),
            _ => inspect(line).map(|()| None),
        })
    }

    fn best_move(&mut self, position: &Position) -> Trial<String> {
        let best = self.answer(|_| Ok(()))?.unwrap_or_else(|| "0000".into());
        legal(position.parse_uci(&best).ok(), &best, position).map(|_| best)
    }

    fn search(&mut self, fen: Option<&str>, moves: &str, go: &str) -> Trial<String> {
        let start = fen.map_or("startpos".into(), |fen| format!("fen {fen}"));
        let played = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.trim()) };
        self.send(&[&format!("position {start}{played}"), go]);
        self.best_move(&position(fen, moves))
    }

    /// Ends a search with a command, which must bring exactly one legal move.
    fn finish(&mut self, command: &str, position: &Position) -> Trial {
        self.send(&[command]);
        self.best_move(position)?;
        self.settle()
    }

    fn race(&mut self, commands: &[&str]) -> Trial {
        (0..RACES).try_for_each(|_| {
            self.send(&[&["position startpos"], commands].concat());
            self.best_move(&Position::START)?;
            self.settle()
        })
    }

    /// Starts a search, stops it and starts one for the other side, all in one write.
    fn abandon(&mut self, go: &str) -> Trial {
        (0..RACES).try_for_each(|_| {
            self.send(&["position startpos", go, "stop", "position startpos moves d2d4", "go depth 2"]);
            self.answer(|_| Ok(()))?;
            self.best_move(&position(None, "d2d4"))?;
            self.settle()
        })
    }
}
