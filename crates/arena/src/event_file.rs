//! What the TOML files of tournaments and tunings share, with the checks that name the line of a mistake.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::{NonZeroU16, NonZeroU32, NonZeroU64};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ferz_formats::codes::EngineFlags;
use ferz_formats::{Input, Place};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use crate::error::{Cause, excerpt};
use crate::{
    Adjudication, Conditions, DrawRule, EngineSpec, Error, Limits, Openings, Protocol, ResignRule,
    TimeControl,
};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<u32>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rules {
    tc: Option<Parsed<TimeControl>>,
    movetime: Option<Spanned<NonZeroU32>>,
    depth: Option<NonZeroU32>,
    nodes: Option<NonZeroU64>,
    margin: Option<u32>,
    timeout: Option<NonZeroU16>,
    move_timeout: Option<NonZeroU16>,
    ponder: bool,
    books: bool,
    hash: Option<NonZeroU32>,
    threads: Option<NonZeroU32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OpeningTable {
    file: Option<Spanned<PathBuf>>,
    plies: Option<u16>,
    shuffle: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AdjudicationTable {
    resign: Option<ResignRule>,
    draw: Option<DrawRule>,
    max_moves: Option<NonZeroU32>,
    syzygy: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Engine {
    pub command: Spanned<String>,
    pub name: Option<Spanned<String>>,
    #[serde(default)]
    pub proto: Protocol,
    dir: Option<PathBuf>,
    #[serde(default)]
    pub options: BTreeMap<String, Spanned<Parsed<String>>>,
    tc: Option<Parsed<TimeControl>>,
    movetime: Option<Spanned<NonZeroU32>>,
    depth: Option<NonZeroU32>,
    nodes: Option<NonZeroU64>,
    pub rating: Option<u16>,
    #[serde(default)]
    pub declare: Vec<Parsed<EngineFlags>>,
}

/// A value read from its text, with or without quotes, so that `tc = 60` and `Hash = 16` work.
pub(crate) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match Value::deserialize(deserializer)? {
            Value::String(text) => text,
            Value::Integer(number) => number.to_string(),
            Value::Float(number) => number.to_string(),
            Value::Boolean(truth) => truth.to_string(),
            other => {
                return Err(serde::de::Error::custom(format!(
                    "expected one value, not this {}",
                    other.type_str()
                )));
            }
        };
        text.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

pub(crate) struct Source<'a> {
    pub path: &'a Path,
    text: String,
}

impl<'a> Source<'a> {
    pub fn read<T: DeserializeOwned>(path: &'a Path) -> Result<(Self, T), Error> {
        let source = Self { path, text: Input::open(path)?.read_to_string()? };
        // A later version's keys would be mistakes in this one, so the version is looked at first.
        if let Some(version) =
            source.parse::<Versioned>()?.version.filter(|version| *version.get_ref() != VERSION)
        {
            return Err(source.mistake(version.span(), format!("this Ferz reads only version {VERSION}")));
        }
        let file = source.parse()?;
        Ok((source, file))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(&self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line = self.text.lines().nth(self.line(&span) - 1).map(excerpt).unwrap_or_default();
            self.mistake(span, format!("{}\n    {line}", in_plain_words(error.message().trim_end())))
        })
    }

    fn line(&self, span: &Range<usize>) -> usize {
        self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        Place::of(self.path).at_line(self.line(&span) as u64)
    }

    pub fn mistake(&self, span: Range<usize>, cause: impl Into<Cause>) -> Error {
        Error::at(&self.place(span), cause)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// A path in the file, made absolute so that the event resumes from any folder.
    fn resolve(&self, path: &Path) -> PathBuf {
        let path = self.folder().join(path);
        std::path::absolute(&path).unwrap_or(path)
    }

    fn limits(
        &self,
        tc: &Option<Parsed<TimeControl>>,
        movetime: &Option<Spanned<NonZeroU32>>,
        depth: Option<NonZeroU32>,
        nodes: Option<NonZeroU64>,
    ) -> Result<Limits, Error> {
        let limits = Limits {
            tc: tc.as_ref().map(|tc| tc.0),
            movetime: movetime.as_ref().map(|time| Duration::from_millis(time.get_ref().get().into())),
            depth: depth.map(Into::into),
            nodes: nodes.map(Into::into),
        };
        let span = movetime.as_ref().map(Spanned::span).unwrap_or_default();
        limits.validate().map(|()| limits).map_err(|cause| self.mistake(span, cause))
    }

    /// A file or folder that must be there.
    fn existing(&self, path: &Path, span: Range<usize>) -> Result<PathBuf, Error> {
        let found = self.resolve(path);
        found.metadata().map_err(|error| self.mistake(span, format!("{}: {error}", found.display())))?;
        Ok(found)
    }

    /// A list of folders, separated as in `PATH`.
    fn folders(&self, list: &Spanned<String>) -> Result<String, Error> {
        let folders = std::env::split_paths(list.get_ref()).map(|folder| self.existing(&folder, list.span()));
        let joined = std::env::join_paths(folders.collect::<Result<Vec<_>, _>>()?);
        Ok(joined.map_err(|error| self.mistake(list.span(), error))?.to_string_lossy().into())
    }

    pub fn conditions(
        &self,
        rules: &Rules,
        openings: &OpeningTable,
        adjudication: &AdjudicationTable,
    ) -> Result<Conditions, Error> {
        let usual = Conditions::default();
        let seconds = |count: NonZeroU16| Duration::from_secs(count.get().into());
        Ok(Conditions {
            limits: self.limits(&rules.tc, &rules.movetime, rules.depth, rules.nodes)?,
            margin: rules.margin.map(|ms| Duration::from_millis(ms.into())),
            ponder: rules.ponder,
            books: rules.books,
            hash: rules.hash.map(Into::into),
            threads: rules.threads.map(Into::into),
            openings: Openings {
                file: openings
                    .file
                    .as_ref()
                    .map(|path| self.existing(path.get_ref(), path.span()))
                    .transpose()?,
                plies: openings.plies,
                shuffle: openings.shuffle,
            },
            adjudication: Adjudication {
                resign: adjudication.resign,
                draw: adjudication.draw,
                max_moves: adjudication.max_moves,
                bare_king: false,
                syzygy: adjudication.syzygy.as_ref().map(|folders| self.folders(folders)).transpose()?,
            },
            timeout: rules.timeout.map_or(usual.timeout, seconds),
            move_timeout: rules.move_timeout.map_or(usual.move_timeout, seconds),
            ..usual
        })
    }

    pub fn engine(&self, engine: &Engine, rules: &Rules) -> Result<EngineSpec, Error> {
        let mut options: Vec<_> = engine.options.iter().collect();
        options.sort_by_key(|(_, value)| value.span().start);
        for (name, value) in &options {
            let asked = &value.get_ref().0;
            let is_on = matches!(asked.to_ascii_lowercase().as_str(), "true" | "1");
            let rule = match name.to_ascii_lowercase().as_str() {
                "hash" if rules.hash.is_some_and(|size| size.to_string() != *asked) => "hash",
                "threads" if rules.threads.is_some_and(|count| count.to_string() != *asked) => "threads",
                "ownbook" if is_on && !rules.books => "books",
                "ponder" if is_on && !rules.ponder => "ponder",
                _ => continue,
            };
            return Err(
                self.mistake(value.span(), format!("option `{name}` goes against `{rule}` in `[rules]`"))
            );
        }
        let command = EngineSpec::from_command(engine.command.get_ref(), self.folder());
        let places = options.iter().map(|(_, value)| value.span()).chain([engine.command.span()]);
        Ok(EngineSpec {
            folder: engine.dir.as_deref().map(|folder| self.resolve(folder)),
            name: engine.name.as_ref().map(|name| name.get_ref().clone()),
            protocol: engine.proto,
            options: options
                .iter()
                .map(|(name, value)| ((*name).clone(), value.get_ref().0.clone()))
                .collect(),
            limits: self.limits(&engine.tc, &engine.movetime, engine.depth, engine.nodes)?,
            places: places.map(|span| self.place(span)).collect(),
            ..command.map_err(|cause| self.mistake(engine.command.span(), cause))?
        })
    }
}

/// Serde's messages speak of Rust's types.
fn in_plain_words(message: &str) -> String {
    let phrases = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown value"),
        ("expected a nonzero u16", "expected a whole number from 1 to 65535"),
        ("expected a nonzero u32", "expected a whole number above zero"),
        ("expected a nonzero u64", "expected a whole number above zero"),
        ("expected f64", "expected a number"),
        ("expected u8", "expected a whole number up to 255"),
        ("expected u16", "expected a whole number up to 65535"),
        ("expected u32", "expected a whole number"),
        ("expected u64", "expected a whole number"),
    ];
    phrases.into_iter().fold(message.into(), |message, (rust, plain)| message.replace(rust, plain))
}
