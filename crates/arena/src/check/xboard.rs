//! What a WinBoard engine must do. Lines that are sent together go in one write, which is what makes a race.

use std::time::Duration;

use ferz_chess::{Move, Position};
use ferz_protocol::xboard::{Flag, Reply};

use super::{
    MATE_IN_ONE, RACES, Trial, in_time, legal, no_move, offered, position, quits, require, wait_for,
};
use crate::driver::Xboard;
use crate::process::Process;
use crate::referee::read_move;
use crate::{Conditions, EngineSpec};

type Test = fn(&mut Session) -> Trial;

/// A clock with a second left, on which any engine moves quickly.
const FAST: [&str; 3] = ["level 0 0:01 0", "time 100", "otim 100"];
const SLOW: [&str; 3] = ["level 0 60 0", "time 360000", "otim 360000"];
/// Moves that are in no opening book, so that the engine must search.
const OUT_OF_BOOK: &str = "a2a3 h7h6 h2h3 a7a6";

pub(super) const TESTS: &[(&str, Test)] = &[
    ("answers `protover 2` with features", |s| require(!s.0.flags.is_empty(), || "no `feature` line".into())),
    ("survives an unknown command", |s| {
        s.send(&["nosuchcommand"]);
        s.play("", &FAST).map(drop)
    }),
    ("does not move in force mode", |s| {
        s.set_up("e2e4 e7e5 g1f3", &FAST);
        no_move(&mut s.0.process, "in force mode", is_move)
    }),
    ("refuses an illegal move", |s| {
        let command = s.0.move_command("e2e5".into()).to_string();
        s.send(&[&command]);
        s.wait("Illegal move", |reply| matches!(reply, Reply::IllegalMove { .. }).then_some(()))?;
        s.play("", &FAST).map(drop)
    }),
    ("plays on by itself after the opponent's move", |s| s.exchange("easy")),
    ("follows castling, en passant and promotion", |s| {
        s.play("e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7d8q e8d8 g1f3 h7h6 f1e2 h6h5 e1g1", &FAST).map(drop)
    }),
    ("takes a position by `setboard`", |s| {
        offered(s.0.has(Flag::SetBoard), "no setboard feature")?;
        s.send(&[&[&*format!("setboard {MATE_IN_ONE}")], &FAST[..], &["go"]].concat());
        s.mate(&position(Some(MATE_IN_ONE), ""))
    }),
    ("takes back moves by `undo`", |s| {
        s.set_up("f2f3 e7e5 g2g4 a7a6", &FAST);
        s.send(&["undo", "go"]);
        s.mate(&position(None, "f2f3 e7e5 g2g4"))
    }),
    ("uses its own clock", |s| {
        in_time(Duration::from_secs(2), || {
            s.play(OUT_OF_BOOK, &["level 0 60 0", "time 200", "otim 360000"]).map(drop)
        })
    }),
    ("obeys `st`", |s| in_time(Duration::from_secs(2), || s.play(OUT_OF_BOOK, &["st 1"]).map(drop))),
    ("obeys `sd`", |s| s.play(OUT_OF_BOOK, &[&SLOW[..], &["sd 2"]].concat()).map(drop)),
    ("shows its thinking after `post`", |s| {
        s.set_up(OUT_OF_BOOK, &["st 1", "post", "go"]);
        let thinks = s.wait("move", |reply| match reply {
            Reply::Thinking(_) => Some(true),
            Reply::Move(_) => Some(false),
            _ => None,
        })?;
        require(thinks, || "it moved with no thinking output".into())
    }),
    ("race: `pong` does not overtake the move", |s| {
        s.needs_ping()?;
        s.set_up(OUT_OF_BOOK, &[&FAST[..], &["go", "ping 99"]].concat());
        let moved = s.wait("move", |reply| match reply {
            Reply::Move(_) => Some(true),
            Reply::Pong(99) => Some(false),
            _ => None,
        })?;
        require(moved, || "`pong` came first".into())?;
        s.wait("pong", |reply| (reply == Reply::Pong(99)).then_some(()))
    }),
    ("race: `?` straight after `go`", |s| {
        s.needs_ping()?;
        (0..RACES).try_for_each(|_| {
            s.set_up(OUT_OF_BOOK, &[&FAST[..], &["go", "?"]].concat());
            s.next_move(&position(None, OUT_OF_BOOK))?;
            s.restart()
        })?;
        no_move(&mut s.0.process, "unasked", is_move)
    }),
    ("race: a new game straight after `go`", |s| {
        s.needs_ping()?;
        (0..RACES).try_for_each(|_| {
            s.set_up(OUT_OF_BOOK, &[&FAST[..], &["go", "force"]].concat());
            s.restart()
        })?;
        no_move(&mut s.0.process, "after `pong`", is_move)?;
        s.play("d2d4", &FAST).map(drop)
    }),
    ("plays on with pondering", |s| s.exchange("hard")),
    ("analyses without moving, even a mate", |s| {
        offered(s.0.has(Flag::Analyze), "no analyze feature")?;
        s.set_up("f2f3 e7e5 g2g4", &["post", "analyze"]);
        no_move(&mut s.0.process, "while analysing", is_move)?;
        s.send(&["exit"]);
        s.restart()?;
        s.play("", &FAST).map(drop)
    }),
    ("follows Chess960 castling", |s| {
        const FEN: &str = "7k/p5pp/8/8/8/8/8/5KR1 w G - 0 1";
        offered(
            s.0.name_for(crate::Variant::Chess960).is_some() && s.0.has(Flag::SetBoard),
            "no fischerandom variant with setboard",
        )?;
        let [castle, wait] = ["O-O", if s.0.has(Flag::San) { "a6" } else { "a7a6" }]
            .map(|text| s.0.move_command(text.into()).to_string());
        s.send(&["new", "variant fischerandom", "force", &format!("setboard {FEN}"), &castle, &wait]);
        s.send(&[&FAST[..], &["go"]].concat());
        s.mate(&position(Some(FEN), "f1g1 a7a6"))
    }),
    ("quits", |s| quits(&mut s.0.process)),
];

pub(super) fn run<'a>(
    test: usize,
    process: Process<'a>,
    spec: &EngineSpec,
    conditions: &'a Conditions,
) -> Trial {
    let mut session = Session(Xboard::start(process, spec, conditions)?);
    session.restart()?;
    TESTS[test].1(&mut session)
}

pub(super) struct Session<'a>(Xboard<'a>);

fn is_move(line: &str) -> bool {
    matches!(line.parse(), Ok(Reply::Move(_)))
}

impl Session<'_> {
    fn send(&mut self, lines: &[&str]) {
        self.0.process.send(lines);
    }

    fn needs_ping(&self) -> Trial {
        offered(self.0.has(Flag::Ping), "no ping feature")
    }

    /// Starts a new game, in force mode.
    fn restart(&mut self) -> Trial {
        self.send(&["new", "force", "easy"]);
        Ok(self.0.synchronise().map(drop)?)
    }

    fn command_for(&self, position: &Position, mv: Move) -> String {
        self.0.move_command(self.0.move_text(&(*position).into(), mv.into())).to_string()
    }

    /// Sends moves from the start position, and then commands.
    fn set_up(&mut self, moves: &str, commands: &[&str]) {
        let (mut position, mut lines) = (Position::START, Vec::new());
        for text in moves.split_whitespace() {
            let mv = position.parse_uci(text).expect("the tests' moves are legal");
            lines.push(self.command_for(&position, mv));
            position = position.after(mv);
        }
        lines.extend(commands.iter().map(|&command| command.into()));
        self.0.process.send(&lines);
    }

    fn wait<T>(&mut self, wanted: &str, pick: impl Fn(Reply) -> Option<T>) -> Trial<T> {
        wait_for(&mut self.0.process, wanted, |line| Ok(line.parse().ok().and_then(&pick)))
    }

    fn next_move(&mut self, position: &Position) -> Trial<Move> {
        let text =
            self.wait("move", |reply| if let Reply::Move(text) = reply { Some(text) } else { None })?;
        legal(read_move(&(*position).into(), &text).and_then(|mv| mv.to_chess()), &text, position)
    }

    fn play(&mut self, moves: &str, limits: &[&str]) -> Trial<Move> {
        self.set_up(moves, &[limits, &["go"]].concat());
        self.next_move(&position(None, moves))
    }

    fn mate(&mut self, position: &Position) -> Trial {
        let mv = self.next_move(position)?;
        require(position.after(mv).is_checkmate(), || format!("it played {}, not the mate", position.san(mv)))
    }

    /// Plays a few moves against the engine, after a command for or against pondering.
    fn exchange(&mut self, pondering: &str) -> Trial {
        let mut position = position(None, OUT_OF_BOOK);
        let mut mv = self.play(OUT_OF_BOOK, &[&FAST[..], &[pondering]].concat())?;
        for _ in 0..2 {
            position = position.after(mv);
            no_move(&mut self.0.process, "out of turn", is_move)?;
            let Some(&reply) = position.legal_moves().first() else { break };
            let command = self.command_for(&position, reply);
            self.send(&["time 100", "otim 100", &command]);
            position = position.after(reply);
            mv = self.next_move(&position)?;
        }
        Ok(())
    }
}
