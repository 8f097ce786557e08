//! From the GUI to the engine.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{first_known, or_empty, unless_empty};
use crate::ParseError;
use crate::text::{OneLine, Words, field, list};

/// A line from the GUI to the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `uci`: start the protocol.
    Uci,
    /// `debug on` or `debug off`.
    Debug(bool),
    /// `isready`: answer `readyok`, even while searching.
    IsReady,
    /// `setoption`.
    SetOption {
        /// The name as written, with single spaces between its words. Compare it without regard to case.
        name: String,
        /// The value with its inner spacing intact, or `None` for a button. `<empty>` is the empty string.
        value: Option<String>,
    },
    /// `register later`.
    RegisterLater,
    /// `register name X code Y`.
    Register {
        /// The user's name.
        name: Option<String>,
        /// The licence code.
        code: Option<String>,
    },
    /// `ucinewgame`: the next search is from another game.
    NewGame,
    /// `position`.
    Position {
        /// Where the game began; `None` is `startpos`.
        fen: Option<String>,
        /// The moves since then.
        moves: Vec<String>,
    },
    /// `go`: search.
    Go(Go),
    /// `stop`: end the search and give its move.
    Stop,
    /// `ponderhit`: the expected move was played, and the clock now runs.
    PonderHit,
    /// `quit`.
    Quit,
}

/// The limits of a search. Times are in milliseconds; those on a clock may be negative.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// Search only these moves; all of them if empty.
    pub searchmoves: Vec<String>,
    /// Search on the opponent's time, until `ponderhit` or `stop`.
    pub ponder: bool,
    /// White's clock.
    pub wtime: Option<i64>,
    /// Black's clock.
    pub btime: Option<i64>,
    /// White's increment.
    pub winc: Option<u64>,
    /// Black's increment.
    pub binc: Option<u64>,
    /// Moves until the next time control.
    pub movestogo: Option<u32>,
    /// Search this many plies.
    pub depth: Option<u32>,
    /// Search this many nodes.
    pub nodes: Option<u64>,
    /// Look for a mate in this many moves.
    pub mate: Option<u32>,
    /// Search for this long.
    pub movetime: Option<u64>,
    /// Search until `stop`.
    pub infinite: bool,
    /// Count the move paths of this length instead of searching (customary).
    pub perft: Option<u32>,
    /// Words that were not understood, for the engine to warn of. They are not printed.
    pub ignored: Vec<String>,
}

const GO_KEYWORDS: &[&str] = &[
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
    "perft",
];

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        first_known(line, |keyword, words| {
            Ok(Some(match keyword {
                "uci" => Self::Uci,
                "debug" => Self::Debug(words.value(keyword, "`on` or `off`", on_or_off)?),
                "isready" => Self::IsReady,
                "setoption" => set_option(words)?,
                "register" => register(words)?,
                "ucinewgame" => Self::NewGame,
                "position" => position(words)?,
                "go" => Self::Go(go(words)?),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                _ => return Ok(None),
            }))
        })
    }
}

fn on_or_off(word: &str) -> Option<bool> {
    matches!(word, "on" | "off").then_some(word == "on")
}

fn set_option(words: &mut Words) -> Result<Command, ParseError> {
    words.value("setoption", "`name`", |word| word.eq_ignore_ascii_case("name").then_some(()))?;
    let name = words.list_until(&["value"]).join(" ");
    if name.is_empty() {
        return Err(ParseError::missing("setoption name", "an option's name"));
    }
    let value = words.eat("value").then(|| unless_empty(words.rest()));
    Ok(Command::SetOption { name, value })
}

fn register(words: &mut Words) -> Result<Command, ParseError> {
    if words.eat("later") {
        return Ok(Command::RegisterLater);
    }
    let (mut name, mut code) = (None, None);
    while let Some(word) = words.next() {
        match word {
            "name" => name = Some(words.until(&["code"]).into()),
            "code" => code = Some(words.until(&["name"]).into()),
            _ => {}
        }
    }
    if name.is_none() && code.is_none() {
        return Err(ParseError::missing("register", "`later`, `name` or `code`"));
    }
    Ok(Command::Register { name, code })
}

fn position(words: &mut Words) -> Result<Command, ParseError> {
    const START: &str = "`startpos` or `fen`";
    let fen = match words.word("position", START)? {
        "startpos" => None,
        "fen" => match words.until(&["moves"]) {
            "" => return Err(ParseError::missing("position fen", "a FEN")),
            fen => Some(fen.into()),
        },
        other => return Err(ParseError::invalid("position", START, other)),
    };
    match words.next() {
        // Passing over a forgotten `moves` would search the wrong position in silence.
        Some(other) if other != "moves" => Err(ParseError::invalid("position startpos", "`moves`", other)),
        _ => Ok(Command::Position { fen, moves: words.list_until(&[]) }),
    }
}

fn go(words: &mut Words) -> Result<Go, ParseError> {
    let mut go = Go::default();
    while let Some(keyword) = words.next() {
        match keyword {
            "searchmoves" => go.searchmoves = words.list_until(GO_KEYWORDS),
            "ponder" => go.ponder = true,
            "wtime" => go.wtime = Some(words.number(keyword)?),
            "btime" => go.btime = Some(words.number(keyword)?),
            "winc" => go.winc = Some(words.number(keyword)?),
            "binc" => go.binc = Some(words.number(keyword)?),
            "movestogo" => go.movestogo = Some(words.number(keyword)?),
            "depth" => go.depth = Some(words.number(keyword)?),
            "nodes" => go.nodes = Some(words.number(keyword)?),
            "mate" => go.mate = Some(words.number(keyword)?),
            "movetime" => go.movetime = Some(words.number(keyword)?),
            "infinite" => go.infinite = true,
            "perft" => go.perft = Some(words.number(keyword)?),
            _ => go.ignored.push(keyword.into()),
        }
    }
    Ok(go)
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut OneLine(f);
        match self {
            Self::Uci => write!(out, "uci"),
            Self::Debug(on) => write!(out, "debug {}", if *on { "on" } else { "off" }),
            Self::IsReady => write!(out, "isready"),
            Self::SetOption { name, value } => {
                write!(out, "setoption name {name}")?;
                field(out, "value", value.as_deref().map(or_empty))
            }
            Self::RegisterLater => write!(out, "register later"),
            Self::Register { name, code } => {
                write!(out, "register")?;
                field(out, "name", name.as_ref())?;
                field(out, "code", code.as_ref())
            }
            Self::NewGame => write!(out, "ucinewgame"),
            Self::Position { fen, moves } => {
                match fen {
                    Some(fen) => write!(out, "position fen {fen}")?,
                    None => write!(out, "position startpos")?,
                }
                list(out, "moves", moves)
            }
            Self::Go(go) => go.write(out),
            Self::Stop => write!(out, "stop"),
            Self::PonderHit => write!(out, "ponderhit"),
            Self::Quit => write!(out, "quit"),
        }
    }
}

impl Go {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str(if self.ponder { "go ponder" } else { "go" })?;
        field(out, "wtime", self.wtime)?;
        field(out, "btime", self.btime)?;
        field(out, "winc", self.winc)?;
        field(out, "binc", self.binc)?;
        field(out, "movestogo", self.movestogo)?;
        field(out, "depth", self.depth)?;
        field(out, "nodes", self.nodes)?;
        field(out, "mate", self.mate)?;
        field(out, "movetime", self.movetime)?;
        field(out, "perft", self.perft)?;
        out.write_str(if self.infinite { " infinite" } else { "" })?;
        // Last, because some engines read all the rest of the line as moves.
        list(out, "searchmoves", &self.searchmoves)
    }
}
