//! From the engine to the GUI.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Info, first_known, or_empty, unless_empty};
use crate::text::{OneLine, Words, field};
use crate::{OptionKind, OptionSpec, ParseError};

/// A line from the engine to the GUI.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "most replies are the large one, so a box would only cost time")]
pub enum Reply {
    /// `id name`.
    Name(String),
    /// `id author`.
    Author(String),
    /// `option`: a setting that the engine offers.
    Option(OptionSpec),
    /// `uciok`: the engine has said who it is and what it offers.
    UciOk,
    /// `readyok`.
    ReadyOk,
    /// `bestmove`: the end of a search.
    BestMove {
        /// The move. `None`, for a finished game, reads from `(none)` or `0000`, and prints as `0000`.
        best: Option<String>,
        /// The reply that the engine expects.
        ponder: Option<String>,
    },
    /// `copyprotection`.
    CopyProtection(Status),
    /// `registration`.
    Registration(Status),
    /// `info`.
    Info(Info),
}

/// How a check of copy protection or registration stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has begun.
    Checking,
    /// It passed.
    Ok,
    /// It failed.
    Error,
}

impl Status {
    fn word(self) -> &'static str {
        match self {
            Self::Checking => "checking",
            Self::Ok => "ok",
            Self::Error => "error",
        }
    }

    fn read(keyword: &str, words: &mut Words) -> Result<Self, ParseError> {
        let named =
            |word: &str| [Self::Checking, Self::Ok, Self::Error].into_iter().find(|s| s.word() == word);
        words.value(keyword, "`checking`, `ok` or `error`", named)
    }
}

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        first_known(line, |keyword, words| {
            Ok(Some(match keyword {
                "info" => Self::Info(Info::read(words)?),
                "id" if words.eat("name") => Self::Name(words.rest().into()),
                "id" if words.eat("author") => Self::Author(words.rest().into()),
                "option" => Self::Option(read_option(words)?),
                "uciok" => Self::UciOk,
                "readyok" => Self::ReadyOk,
                "bestmove" => {
                    let best = real_move(words.word(keyword, "a move")?);
                    let ponder = words.skip_while(|&word| word != "ponder").nth(1).and_then(real_move);
                    Self::BestMove { best, ponder }
                }
                "copyprotection" => Self::CopyProtection(Status::read(keyword, words)?),
                "registration" => Self::Registration(Status::read(keyword, words)?),
                _ => return Ok(None),
            }))
        })
    }
}

fn real_move(word: &str) -> Option<String> {
    (!matches!(word, "(none)" | "none" | "0000" | "NULL")).then(|| word.into())
}

fn read_option(words: &mut Words) -> Result<OptionSpec, ParseError> {
    const TYPES: &str = "`check`, `spin`, `combo`, `button` or `string`";
    words.value("option", "`name`", |word| (word == "name").then_some(()))?;
    let name = words.list_until(&["type"]).join(" ");
    if name.is_empty() || !words.eat("type") {
        return Err(ParseError::missing("option name", "a name and a `type`"));
    }
    let after = |keyword| {
        let mut rest = words.clone();
        rest.find(|&word| word == keyword);
        rest
    };
    let kind = match words.clone().word("type", TYPES)? {
        "button" => OptionKind::Button,
        "check" => {
            let read = |word: &str| word.to_ascii_lowercase().parse().ok();
            OptionKind::Check { default: after("default").value("default", "`true` or `false`", read)? }
        }
        "spin" => OptionKind::Spin {
            default: after("default").number("default")?,
            min: after("min").number("min")?,
            max: after("max").number("max")?,
        },
        "combo" => {
            let (mut rest, mut choices) = (after("var"), Vec::new());
            while rest.peek().is_some() {
                choices.push(rest.until(&["var", "default"]).into());
                rest.find(|&word| word == "var");
            }
            OptionKind::Combo { default: after("default").until(&["var"]).into(), choices }
        }
        "string" => OptionKind::String { default: unless_empty(after("default").rest()) },
        other => return Err(ParseError::invalid("type", TYPES, other)),
    };
    Ok(OptionSpec { name, kind })
}

fn write_option(out: &mut impl Write, option: &OptionSpec) -> fmt::Result {
    write!(out, "option name {} type ", option.name)?;
    match &option.kind {
        OptionKind::Button | OptionKind::Save | OptionKind::Reset => write!(out, "button"),
        OptionKind::Check { default } => write!(out, "check default {default}"),
        OptionKind::Spin { default, min, max } | OptionKind::Slider { default, min, max } => {
            write!(out, "spin default {default} min {min} max {max}")
        }
        OptionKind::Combo { default, choices } => {
            write!(out, "combo default {default}")?;
            choices.iter().try_for_each(|choice| write!(out, " var {choice}"))
        }
        OptionKind::String { default } | OptionKind::File { default } | OptionKind::Path { default } => {
            write!(out, "string default {}", or_empty(default))
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out = &mut OneLine(f);
        match self {
            Self::Name(name) => write!(out, "id name {name}"),
            Self::Author(author) => write!(out, "id author {author}"),
            Self::Option(option) => write_option(out, option),
            Self::UciOk => write!(out, "uciok"),
            Self::ReadyOk => write!(out, "readyok"),
            Self::BestMove { best, ponder } => {
                write!(out, "bestmove {}", best.as_deref().unwrap_or("0000"))?;
                field(out, "ponder", ponder.as_ref())
            }
            Self::CopyProtection(status) => write!(out, "copyprotection {}", status.word()),
            Self::Registration(status) => write!(out, "registration {}", status.word()),
            Self::Info(info) => info.write(out),
        }
    }
}
