//! What an engine says of itself in answer to `protover`.

use std::fmt::{self, Write};

use crate::text::{Words, number};
use crate::{OptionKind, OptionSpec, ParseError};

/// One `NAME=VALUE` of a `feature` line. The protocol has no escape, so a `"` in a value prints as `'`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// A feature that is on or off.
    Flag(Flag, bool),
    /// `myname`.
    Name(String),
    /// `variants`: those that the engine plays.
    Variants(Vec<String>),
    /// `egt`: the endgame table formats that it reads.
    Egt(Vec<String>),
    /// `option`: a setting that it offers.
    Option(OptionSpec),
    /// A name and value that are unknown or malformed, which the GUI should reject.
    Unknown(String, String),
}

macro_rules! flags {
    ($($flag:ident $name:literal $doc:literal,)*) => {
        /// The features that are on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Flag {
            $(#[doc = concat!("`", $name, "`: ", $doc)] $flag,)*
        }

        impl Flag {
            fn name(self) -> &'static str {
                match self { $(Self::$flag => $name,)* }
            }

            fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$flag),)* _ => None }
            }
        }
    };
}

flags! {
    Ping "ping" "the engine answers `ping`.",
    SetBoard "setboard" "it takes `setboard` in place of `edit`.",
    PlayOther "playother" "it takes `playother`.",
    San "san" "it wants moves in SAN.",
    UserMove "usermove" "it wants `usermove` before each move.",
    Time "time" "it wants `time` and `otim`.",
    Draw "draw" "it wants to hear of draw offers.",
    SigInt "sigint" "it may be sent SIGINT.",
    SigTerm "sigterm" "it may be sent SIGTERM.",
    Reuse "reuse" "one process can play several games.",
    Analyze "analyze" "it takes `analyze`.",
    Colors "colors" "it wants `white` and `black`.",
    Ics "ics" "it wants `ics`.",
    Name "name" "it wants the opponent's name.",
    Pause "pause" "it takes `pause` and `resume`.",
    Nps "nps" "it takes `nps`.",
    Debug "debug" "it may print lines that start with `#`.",
    Memory "memory" "it wants `memory`.",
    Smp "smp" "it wants `cores`.",
    Exclude "exclude" "it takes `exclude` and `include`.",
    SetScore "setscore" "it takes `setscore`.",
    Highlight "highlight" "it wants `lift`, `put` and `hover`.",
    Done "done" "the list of features is complete; if off, the GUI must wait for that.",
}

impl Flag {
    /// Whether a GUI takes this feature to be on until the engine says otherwise.
    pub fn is_on_by_default(self) -> bool {
        use Flag::{Analyze, Colors, Draw, Nps, Reuse, SigInt, SigTerm, Time};
        matches!(self, Time | Draw | SigInt | SigTerm | Reuse | Analyze | Colors | Nps)
    }
}

impl Feature {
    /// The name by which the GUI accepts or rejects it.
    pub fn name(&self) -> &str {
        match self {
            Self::Flag(flag, _) => flag.name(),
            Self::Name(_) => "myname",
            Self::Variants(_) => "variants",
            Self::Egt(_) => "egt",
            Self::Option(_) => "option",
            Self::Unknown(name, _) => name,
        }
    }

    pub(super) fn read_all(mut text: &str) -> Result<Vec<Self>, ParseError> {
        let mut features = Vec::new();
        while !text.is_empty() {
            let (name, rest) =
                text.split_once('=').ok_or_else(|| ParseError::invalid("feature", "NAME=VALUE", text))?;
            let (value, rest) = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                None => rest.split_once([' ', '\t']).unwrap_or((rest, "")),
            };
            let name = name.trim_ascii();
            features
                .push(Self::known(name, value).unwrap_or_else(|| Self::Unknown(name.into(), value.into())));
            text = rest.trim_ascii_start();
        }
        Ok(features)
    }

    fn known(name: &str, value: &str) -> Option<Self> {
        let list = || {
            value.split(',').map(str::trim_ascii).filter(|item| !item.is_empty()).map(String::from).collect()
        };
        Some(match name {
            "myname" => Self::Name(value.into()),
            "variants" => Self::Variants(list()),
            "egt" => Self::Egt(list()),
            "option" => Self::Option(read_option(value)?),
            _ => Self::Flag(Flag::named(name)?, number::<i64>(value)? != 0),
        })
    }

    pub(super) fn write(&self, out: &mut impl Write) -> fmt::Result {
        let text = match self {
            Self::Flag(_, on) => return write!(out, " {}={}", self.name(), u8::from(*on)),
            Self::Unknown(name, value) if value.parse::<i64>().is_ok() => {
                return write!(out, " {name}={value}");
            }
            Self::Name(text) | Self::Unknown(_, text) => text.clone(),
            Self::Variants(items) | Self::Egt(items) => items.join(","),
            Self::Option(option) => format!("{} {}", option.name, option_kind(&option.kind)),
        };
        write!(out, " {}=\"{}\"", self.name(), text.replace('"', "'"))
    }
}

fn read_option(text: &str) -> Option<OptionSpec> {
    const TYPES: &[&str] =
        &["-button", "-save", "-reset", "-check", "-string", "-spin", "-combo", "-slider", "-file", "-path"];
    let mut words = Words::new(text);
    let name = words.until(TYPES).into();
    let kind = words.next()?;
    let mut whole = || words.next().and_then(number::<i64>);
    let kind = match kind {
        "-button" => OptionKind::Button,
        "-save" => OptionKind::Save,
        "-reset" => OptionKind::Reset,
        "-check" => OptionKind::Check { default: whole()? != 0 },
        "-spin" => OptionKind::Spin { default: whole()?, min: whole()?, max: whole()? },
        "-slider" => OptionKind::Slider { default: whole()?, min: whole()?, max: whole()? },
        "-string" => OptionKind::String { default: words.rest().into() },
        "-file" => OptionKind::File { default: words.rest().into() },
        "-path" => OptionKind::Path { default: words.rest().into() },
        _ => {
            let marked: Vec<&str> = words.rest().split("///").map(str::trim_ascii).collect();
            let default =
                marked.iter().find_map(|choice| choice.strip_prefix('*')).or(marked.first().copied())?;
            let choices = marked.iter().map(|choice| choice.trim_start_matches('*').into()).collect();
            OptionKind::Combo { default: default.into(), choices }
        }
    };
    Some(OptionSpec { name, kind })
}

fn option_kind(kind: &OptionKind) -> String {
    match kind {
        OptionKind::Button => "-button".into(),
        OptionKind::Save => "-save".into(),
        OptionKind::Reset => "-reset".into(),
        OptionKind::Check { default } => format!("-check {}", u8::from(*default)),
        OptionKind::Spin { default, min, max } => format!("-spin {default} {min} {max}"),
        OptionKind::Slider { default, min, max } => format!("-slider {default} {min} {max}"),
        OptionKind::String { default } => format!("-string {default}"),
        OptionKind::File { default } => format!("-file {default}"),
        OptionKind::Path { default } => format!("-path {default}"),
        OptionKind::Combo { default, choices } => {
            let marked = |choice: &String| format!("{}{choice}", if choice == default { "*" } else { "" });
            format!("-combo {}", choices.iter().map(marked).collect::<Vec<_>>().join(" /// "))
        }
    }
}
