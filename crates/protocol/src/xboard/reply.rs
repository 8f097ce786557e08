//! From the engine to the GUI.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::time::Duration;

use super::{Feature, GameResult, Thinking, centiseconds, from_centiseconds};
use crate::ParseError;
use crate::text::{OneLine, Words};

/// A line from the engine to the GUI.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `feature NAME=VALUE...`.
    Features(Vec<Feature>),
    /// `move MOVE`, in coordinates or SAN. The old `N. ... MOVE` is read too.
    Move(String),
    /// `pong N`.
    Pong(i64),
    /// `Illegal move (REASON): MOVE`.
    IllegalMove {
        /// The move that was refused.
        text: String,
        /// Why, if the engine says.
        reason: Option<String>,
    },
    /// `Error (KIND): COMMAND`.
    Error {
        /// What is wrong, such as `unknown command`.
        kind: String,
        /// The command that was refused.
        command: String,
    },
    /// `RESULT {COMMENT}`: the game is over by rule, or, if the comment says so, by resignation.
    Result(GameResult, String),
    /// `resign`.
    Resign,
    /// `offer draw`: offer, accept or claim one.
    OfferDraw,
    /// `Hint: MOVE`.
    Hint(String),
    /// Thinking output.
    Thinking(Thinking),
    /// `stat01:`, the answer to `.`.
    Status {
        /// Time searched.
        time: Duration,
        /// Nodes searched.
        nodes: u64,
        /// Depth in plies.
        depth: u32,
        /// Root moves still to search at this depth.
        moves_left: u32,
        /// Root moves in all.
        moves: u32,
        /// The root move being searched.
        current: Option<String>,
    },
    /// An indented line: part of the answer to `bk`, which an empty line ends, or more of a line of play.
    Indented(String),
    /// `telluser MESSAGE` and its kin.
    Tell(Audience, String),
    /// `askuser TAG QUESTION`. The answer comes as `TAG ANSWER`.
    AskUser {
        /// The word that starts the answer.
        tag: String,
        /// The question.
        question: String,
    },
    /// `# COMMENT`, for the GUI's log.
    Comment(String),
    /// `setup`: a variant's pieces, board and first position, as written.
    Setup(String),
    /// `piece ID MOVES`: how a variant's piece moves.
    Piece {
        /// Its letter.
        id: String,
        /// Its moves, in Betza's notation.
        moves: String,
    },
    /// `highlight COLOURFEN`: mark squares.
    Highlight(String),
    /// `choice PIECES`: what a pawn may become.
    Choice(String),
    /// `click SQUARE`: act as if the user had.
    Click(String),
}

/// Whom a message is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Audience {
    /// `tellopponent`.
    Opponent,
    /// `tellothers`: those watching.
    Others,
    /// `tellall`: the opponent and those watching.
    All,
    /// `telluser`.
    User,
    /// `tellusererror`: the user, as an error.
    UserError,
    /// `tellics`: the chess server.
    Ics,
    /// `tellicsnoalias`: the chess server, with its aliases off.
    IcsNoAlias,
}

impl Audience {
    const ALL: [Self; 7] =
        [Self::Opponent, Self::Others, Self::All, Self::User, Self::UserError, Self::Ics, Self::IcsNoAlias];

    fn keyword(self) -> &'static str {
        match self {
            Self::Opponent => "tellopponent",
            Self::Others => "tellothers",
            Self::All => "tellall",
            Self::User => "telluser",
            Self::UserError => "tellusererror",
            Self::Ics => "tellics",
            Self::IcsNoAlias => "tellicsnoalias",
        }
    }
}

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let text = Words::new(line).rest();
        let mut words = Words::new(text);
        let keyword = words.next().ok_or(ParseError::Empty)?;
        Ok(match keyword {
            "feature" => Self::Features(Feature::read_all(words.rest())?),
            "move" => Self::Move(words.word(keyword, "a move")?.into()),
            "pong" => Self::Pong(words.number(keyword)?),
            "resign" => Self::Resign,
            "computer" if words.eat("resigns") => Self::Resign,
            "offer" if words.eat("draw") => Self::OfferDraw,
            "Hint:" => Self::Hint(words.text(keyword, "a move")?),
            "stat01:" => Self::Status {
                time: words.value(keyword, "a number", from_centiseconds)?,
                nodes: words.number(keyword)?,
                depth: words.number(keyword)?,
                moves_left: words.number(keyword)?,
                moves: words.number(keyword)?,
                current: words.next().map(String::from),
            },
            "askuser" => {
                Self::AskUser { tag: words.word(keyword, "a tag")?.into(), question: words.rest().into() }
            }
            "setup" => Self::Setup(words.text(keyword, "a FEN")?),
            "piece" => Self::Piece {
                id: words.word(keyword, "a letter")?.into(),
                moves: words.text(keyword, "the piece's moves")?,
            },
            "highlight" => Self::Highlight(words.text(keyword, "a board of colours")?),
            "choice" => Self::Choice(words.text(keyword, "piece letters")?),
            "click" => Self::Click(words.text(keyword, "a square")?),
            _ => match Audience::ALL.into_iter().find(|audience| audience.keyword() == keyword) {
                Some(audience) => Self::Tell(audience, words.rest().into()),
                None => without_keyword(text)
                    .or_else(|| line.starts_with([' ', '\t']).then(|| Self::Indented(text.into())))
                    .ok_or_else(|| ParseError::Unknown(keyword.into()))?,
            },
        })
    }
}

/// How engines gave a result before protocol 2.
const OLD_RESULTS: [(&str, GameResult); 6] = [
    ("White resigns", GameResult::BlackWins),
    ("Black resigns", GameResult::WhiteWins),
    ("White mates", GameResult::WhiteWins),
    ("Black mates", GameResult::BlackWins),
    ("Draw", GameResult::Draw),
    ("game is a draw", GameResult::Draw),
];

fn without_keyword(text: &str) -> Option<Reply> {
    if let Some(comment) = text.strip_prefix('#') {
        return Some(Reply::Comment(comment.trim_ascii_start().into()));
    }
    if let Some(rest) = text.strip_prefix("Illegal move").or_else(|| text.strip_prefix("illegal move")) {
        let (reason, text) = complaint(rest);
        return Some(Reply::IllegalMove { text, reason });
    }
    if let Some((Some(kind), command)) = text.strip_prefix("Error").map(complaint) {
        return Some(Reply::Error { kind, command });
    }
    if let Some((result, comment)) = GameResult::read(text).filter(|read| read.0 != GameResult::Unfinished) {
        return Some(Reply::Result(result, comment));
    }
    if let Some((_, result)) = OLD_RESULTS.iter().find(|(start, _)| text.starts_with(start)) {
        return Some(Reply::Result(*result, text.into()));
    }
    let mut words = Words::new(text);
    if words.next()?.trim_end_matches('.').parse::<u32>().is_ok() && words.eat("...") {
        return Some(Reply::Move(words.next()?.into()));
    }
    Thinking::read(text).map(Reply::Thinking)
}

/// Splits ` (REASON): SUBJECT`, in which the reason is optional.
fn complaint(text: &str) -> (Option<String>, String) {
    let text = text.trim_ascii_start();
    let bracketed =
        text.strip_prefix('(').and_then(|rest| rest.split_once("):").or_else(|| rest.split_once(')')));
    let (reason, subject) =
        bracketed.map_or((None, text), |(reason, subject)| (Some(reason.into()), subject));
    (reason, subject.trim_start_matches(':').trim_ascii_start().into())
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut OneLine(f);
        match self {
            Self::Features(features) => {
                write!(out, "feature")?;
                features.iter().try_for_each(|feature| feature.write(out))
            }
            Self::Move(text) => write!(out, "move {text}"),
            Self::Pong(number) => write!(out, "pong {number}"),
            Self::IllegalMove { text, reason: Some(reason) } => {
                write!(out, "Illegal move ({reason}): {text}")
            }
            Self::IllegalMove { text, reason: None } => write!(out, "Illegal move: {text}"),
            Self::Error { kind, command } => write!(out, "Error ({kind}): {command}"),
            Self::Result(result, comment) => write!(out, "{result} {{{comment}}}"),
            Self::Resign => write!(out, "resign"),
            Self::OfferDraw => write!(out, "offer draw"),
            Self::Hint(text) => write!(out, "Hint: {text}"),
            Self::Thinking(thinking) => thinking.write(out),
            Self::Status { time, nodes, depth, moves_left, moves, current } => {
                write!(out, "stat01: {} {nodes} {depth} {moves_left} {moves}", centiseconds(*time))?;
                current.iter().try_for_each(|text| write!(out, " {text}"))
            }
            Self::Indented(text) => write!(out, " {text}"),
            Self::Tell(audience, message) => write!(out, "{} {message}", audience.keyword()),
            Self::AskUser { tag, question } => write!(out, "askuser {tag} {question}"),
            Self::Comment(text) => write!(out, "# {text}"),
            Self::Setup(text) => write!(out, "setup {text}"),
            Self::Piece { id, moves } => write!(out, "piece {id} {moves}"),
            Self::Highlight(text) => write!(out, "highlight {text}"),
            Self::Choice(text) => write!(out, "choice {text}"),
            Self::Click(text) => write!(out, "click {text}"),
        }
    }
}
