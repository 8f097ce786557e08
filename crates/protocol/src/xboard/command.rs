//! From the GUI to the engine.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::time::Duration;

use super::{CENTISECOND_MS, GameResult};
use crate::ParseError;
use crate::text::{OneLine, Words};

/// A line from the GUI to the engine. After [`Command::Edit`], lines are [`Edit`]s until [`Edit::Done`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `xboard`: start the protocol.
    Xboard,
    /// `protover N`: answer with features.
    Protover(u32),
    /// `accepted FEATURE`.
    Accepted(String),
    /// `rejected FEATURE`, perhaps with the value that was refused.
    Rejected(String),
    /// `new`: a new game, in which the engine plays Black and has no depth or node-rate limit.
    New,
    /// `variant NAME`, after `new`.
    Variant(String),
    /// `quit`.
    Quit,
    /// `random`: toggle varied play.
    Random,
    /// `force`: play neither side.
    Force,
    /// `go`: play the side to move.
    Go,
    /// `playother`: play the side not to move.
    PlayOther,
    /// `white` (obsolete): White is to move, and the engine plays Black.
    White,
    /// `black` (obsolete): Black is to move, and the engine plays White.
    Black,
    /// `level MOVES BASE INCREMENT`: a clock, which replaces `st`.
    Level {
        /// Moves in each period, or 0 for the whole game.
        moves: u32,
        /// Time for each period.
        base: Duration,
        /// Time added after each move.
        increment: Duration,
    },
    /// `st SECONDS`: time for each move, which replaces `level`.
    MoveTime(Duration),
    /// `sd PLIES`: a depth limit, beside the time limit.
    Depth(u32),
    /// `nps RATE`: count this many nodes as one second; 0 means to use processor time.
    NodeRate(u64),
    /// `time`: the engine's clock, here in milliseconds.
    Time(i64),
    /// `otim`: the opponent's clock, here in milliseconds.
    OpponentTime(i64),
    /// `usermove MOVE`.
    UserMove(String),
    /// A move alone on its line, in coordinates or SAN.
    Move(String),
    /// `?`: move now.
    MoveNow,
    /// `ping N`: answer `pong N` when all earlier commands are done.
    Ping(i64),
    /// `draw`: the opponent offers one.
    Draw,
    /// `result RESULT {COMMENT}`: the game is over.
    Result(GameResult, String),
    /// `setboard FEN`.
    SetBoard(String),
    /// `edit`: set up a position piece by piece.
    Edit,
    /// `hint`: suggest a move.
    Hint,
    /// `bk`: list the book's moves.
    Book,
    /// `undo`: take back one ply.
    Undo,
    /// `remove`: take back two plies.
    Remove,
    /// `hard`: ponder.
    Hard,
    /// `easy`: do not ponder.
    Easy,
    /// `post`: show thinking.
    Post,
    /// `nopost`: do not show thinking.
    NoPost,
    /// `analyze`: think about each position without moving.
    Analyze,
    /// `exit`: stop analysing.
    Exit,
    /// `.`: report how the analysis stands.
    Status,
    /// `name NAME`: the opponent's.
    Name(String),
    /// `rating OWN OPPONENT`, with 0 for an unrated player.
    Rating {
        /// The engine's rating.
        own: u32,
        /// The opponent's rating.
        opponent: u32,
    },
    /// `ics HOST`: the chess server, or `None` for a local game.
    Ics(Option<String>),
    /// `computer`: the opponent is an engine.
    Computer,
    /// `pause`: suspend thinking and the clocks.
    Pause,
    /// `resume`: end a pause.
    Resume,
    /// `memory MEGABYTES`.
    Memory(u64),
    /// `cores N`.
    Cores(u32),
    /// `egtpath FORMAT PATH`.
    EgtPath {
        /// The kind of endgame table, such as `syzygy`.
        format: String,
        /// Where the tables are, with its inner spacing intact.
        path: String,
    },
    /// `option NAME[=VALUE]`. A check box's value is 0 or 1.
    Option {
        /// The name that the engine declared.
        name: String,
        /// The value, or `None` for a button.
        value: Option<String>,
    },
    /// `exclude MOVE`: do not search this root move; `None` is `all`.
    Exclude(Option<String>),
    /// `include MOVE`: search this root move again; `None` is `all`.
    Include(Option<String>),
    /// `setscore SCORE DEPTH`: take the current position to be worth this.
    SetScore {
        /// Centipawns, for the side to move.
        cp: i32,
        /// The deepest search for which it holds.
        depth: u32,
    },
    /// `lift SQUARE`: the user picked up a piece.
    Lift(String),
    /// `put SQUARE`: the user put it down.
    Put(String),
    /// `hover SQUARE`: the user holds it over a capture.
    Hover(String),
    /// `partner [NAME]`, in bughouse.
    Partner(Option<String>),
    /// `ptell TEXT`: a message from the bughouse partner.
    PartnerTell(String),
    /// `holding [WHITE] [BLACK]...`: the pieces in hand in bughouse, as written.
    Holding(String),
}

/// The commands that take no argument.
const BARE: [(&str, Command); 26] = [
    ("xboard", Command::Xboard),
    ("new", Command::New),
    ("quit", Command::Quit),
    ("random", Command::Random),
    ("force", Command::Force),
    ("go", Command::Go),
    ("playother", Command::PlayOther),
    ("white", Command::White),
    ("black", Command::Black),
    ("?", Command::MoveNow),
    ("draw", Command::Draw),
    ("edit", Command::Edit),
    ("hint", Command::Hint),
    ("bk", Command::Book),
    ("undo", Command::Undo),
    ("remove", Command::Remove),
    ("hard", Command::Hard),
    ("easy", Command::Easy),
    ("post", Command::Post),
    ("nopost", Command::NoPost),
    ("analyze", Command::Analyze),
    ("exit", Command::Exit),
    (".", Command::Status),
    ("computer", Command::Computer),
    ("pause", Command::Pause),
    ("resume", Command::Resume),
];

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let mut words = Words::new(line);
        let keyword = words.next().ok_or(ParseError::Empty)?;
        let unless = |text: String, none: &str| (text != none).then_some(text);
        let clock = |time: i64| time.saturating_mul(CENTISECOND_MS as i64);
        Ok(match keyword {
            "protover" => Self::Protover(words.number(keyword)?),
            "accepted" => Self::Accepted(words.rest().into()),
            "rejected" => Self::Rejected(words.rest().into()),
            "variant" => Self::Variant(words.text(keyword, "a name")?),
            "level" => Self::Level {
                moves: words.number(keyword)?,
                base: words.value(keyword, "minutes or minutes:seconds", minutes)?,
                increment: words.value(keyword, "an increment in seconds", seconds)?,
            },
            "st" => Self::MoveTime(words.value(keyword, "a time in seconds", seconds)?),
            "sd" => Self::Depth(words.number(keyword)?),
            "nps" => Self::NodeRate(words.number(keyword)?),
            "time" => Self::Time(clock(words.number(keyword)?)),
            "otim" => Self::OpponentTime(clock(words.number(keyword)?)),
            "usermove" => Self::UserMove(words.text(keyword, "a move")?),
            "ping" => Self::Ping(words.number(keyword)?),
            "result" => {
                const RESULT: &str = "`1-0`, `0-1`, `1/2-1/2` or `*`";
                let text = words.text(keyword, RESULT)?;
                let read =
                    GameResult::read(&text).ok_or_else(|| ParseError::invalid(keyword, RESULT, &text))?;
                Self::Result(read.0, read.1)
            }
            "setboard" => Self::SetBoard(words.text(keyword, "a FEN")?),
            "name" => Self::Name(words.rest().into()),
            "rating" => Self::Rating { own: words.number(keyword)?, opponent: words.number(keyword)? },
            "ics" => Self::Ics(unless(words.text(keyword, "a host or `-`")?, "-")),
            "memory" => Self::Memory(words.number(keyword)?),
            "cores" => Self::Cores(words.number(keyword)?),
            "egtpath" => Self::EgtPath {
                format: words.word(keyword, "a format and a path")?.into(),
                path: words.text(keyword, "a format and a path")?,
            },
            "option" => {
                let text = words.text(keyword, "a name")?;
                let (name, value) = text.split_once('=').map_or((&*text, None), |(n, v)| (n, Some(v.into())));
                Self::Option { name: name.trim_ascii_end().into(), value }
            }
            "exclude" => Self::Exclude(unless(words.text(keyword, "a move or `all`")?, "all")),
            "include" => Self::Include(unless(words.text(keyword, "a move or `all`")?, "all")),
            "setscore" => Self::SetScore { cp: words.number(keyword)?, depth: words.number(keyword)? },
            "lift" => Self::Lift(words.text(keyword, "a square")?),
            "put" => Self::Put(words.text(keyword, "a square")?),
            "hover" => Self::Hover(words.text(keyword, "a square")?),
            "partner" => Self::Partner(unless(words.rest().into(), "")),
            "ptell" => Self::PartnerTell(words.rest().into()),
            "holding" => Self::Holding(words.text(keyword, "the pieces in hand")?),
            _ if words.peek().is_none() && looks_like_move(keyword) => Self::Move(keyword.into()),
            _ => match BARE.into_iter().find(|(word, _)| *word == keyword) {
                Some((_, command)) => command,
                None => return Err(ParseError::Unknown(keyword.into())),
            },
        })
    }
}

/// An illegal move and an unknown command get different answers, so they are told apart by form.
fn looks_like_move(word: &str) -> bool {
    let has_square =
        word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit());
    let move_symbols = word.bytes().all(|byte| b"abcdefghij0123456789PNBRQKnrqkux@=+#-,".contains(&byte));
    (has_square && move_symbols)
        || matches!(word.trim_end_matches(['+', '#']), "O-O" | "O-O-O" | "0-0" | "0-0-0" | "@@@@")
}

fn seconds(word: &str) -> Option<Duration> {
    let seconds: f64 = word.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// Reads `MIN` or `MIN:SEC`. The specification reserves whatever follows for later versions.
fn minutes(word: &str) -> Option<Duration> {
    let known = word.split(|c: char| !c.is_ascii_digit() && c != ':' && c != '.').next()?;
    let (minutes, extra) = known.split_once(':').unwrap_or((known, "0"));
    Some(seconds(minutes)?.saturating_mul(60).saturating_add(seconds(extra)?))
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut OneLine(f);
        match self {
            Self::Protover(version) => write!(out, "protover {version}"),
            Self::Accepted(feature) => write!(out, "accepted {feature}"),
            Self::Rejected(feature) => write!(out, "rejected {feature}"),
            Self::Variant(name) => write!(out, "variant {name}"),
            Self::Level { moves, base, increment } => {
                write!(out, "level {moves} {}", base.as_secs() / 60)?;
                let seconds = (base.as_millis() % 60_000) as f64 / 1000.0;
                if seconds > 0.0 {
                    write!(out, ":{}{seconds}", if seconds < 10.0 { "0" } else { "" })?;
                }
                write!(out, " {}", increment.as_millis() as f64 / 1000.0)
            }
            Self::MoveTime(time) => write!(out, "st {}", time.as_millis() as f64 / 1000.0),
            Self::Depth(plies) => write!(out, "sd {plies}"),
            Self::NodeRate(rate) => write!(out, "nps {rate}"),
            Self::Time(ms) => write!(out, "time {}", ms / CENTISECOND_MS as i64),
            Self::OpponentTime(ms) => write!(out, "otim {}", ms / CENTISECOND_MS as i64),
            Self::UserMove(text) => write!(out, "usermove {text}"),
            Self::Move(text) => write!(out, "{text}"),
            Self::Ping(number) => write!(out, "ping {number}"),
            Self::Result(result, comment) => write!(out, "result {result} {{{comment}}}"),
            Self::SetBoard(fen) => write!(out, "setboard {fen}"),
            Self::Name(name) => write!(out, "name {name}"),
            Self::Rating { own, opponent } => write!(out, "rating {own} {opponent}"),
            Self::Ics(host) => write!(out, "ics {}", host.as_deref().unwrap_or("-")),
            Self::Memory(megabytes) => write!(out, "memory {megabytes}"),
            Self::Cores(cores) => write!(out, "cores {cores}"),
            Self::EgtPath { format, path } => write!(out, "egtpath {format} {path}"),
            Self::Option { name, value: Some(value) } => write!(out, "option {name}={value}"),
            Self::Option { name, value: None } => write!(out, "option {name}"),
            Self::Exclude(text) => write!(out, "exclude {}", text.as_deref().unwrap_or("all")),
            Self::Include(text) => write!(out, "include {}", text.as_deref().unwrap_or("all")),
            Self::SetScore { cp, depth } => write!(out, "setscore {cp} {depth}"),
            Self::Lift(square) => write!(out, "lift {square}"),
            Self::Put(square) => write!(out, "put {square}"),
            Self::Hover(square) => write!(out, "hover {square}"),
            Self::Partner(Some(name)) => write!(out, "partner {name}"),
            Self::Partner(None) => write!(out, "partner"),
            Self::PartnerTell(text) => write!(out, "ptell {text}"),
            Self::Holding(pieces) => write!(out, "holding {pieces}"),
            bare => out.write_str(BARE.iter().find(|(_, command)| command == bare).ok_or(fmt::Error)?.0),
        }
    }
}

/// A line from the GUI in edit mode, which leaves the side to move as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// `#`: empty the board.
    Clear,
    /// `c`: change the colour of the pieces that follow, at first White.
    SwapColour,
    /// `Pa4`: put a piece, named by its capital letter, on a square.
    Put(char, String),
    /// `xa4`: empty a square.
    Remove(String),
    /// `.`: leave edit mode.
    Done,
}

impl FromStr for Edit {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let word = Words::new(line).rest();
        match word.as_bytes() {
            [] => Err(ParseError::Empty),
            b"#" => Ok(Self::Clear),
            b"c" => Ok(Self::SwapColour),
            b"." => Ok(Self::Done),
            [b'x', b'a'..=b'z', b'0'..=b'9', ..] => Ok(Self::Remove(word[1..].into())),
            [piece @ b'A'..=b'Z', b'a'..=b'z', b'0'..=b'9', ..] => {
                Ok(Self::Put(char::from(*piece), word[1..].into()))
            }
            _ => Err(ParseError::invalid("edit", "`#`, `c`, `.` or a piece and its square", word)),
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut OneLine(f);
        match self {
            Self::Clear => write!(out, "#"),
            Self::SwapColour => write!(out, "c"),
            Self::Put(piece, square) => write!(out, "{piece}{square}"),
            Self::Remove(square) => write!(out, "x{square}"),
            Self::Done => write!(out, "."),
        }
    }
}
