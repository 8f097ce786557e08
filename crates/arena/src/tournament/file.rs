//! The tournament file: its form, and the checks that name the line of a mistake.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::{NonZeroU16, NonZeroU32, NonZeroU64};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ferz_formats::codes::{EngineFlags, EventFlags};
use ferz_formats::{Input, Place};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{ALL_ROUNDS, Entrant, Format, TieBreak, Tournament};
use crate::error::{Cause, excerpt};
use crate::{
    Adjudication, Conditions, DrawRule, EngineSpec, Error, Limits, Openings, Protocol, ResignRule,
    TimeControl, Variant,
};

const VERSION: u32 = 1;
const USUAL_PLAYOFFS: u8 = 3;
/// The whole schedule is kept in memory.
const MOST_GAMES: u64 = 5_000_000;

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Option<String>,
    #[serde(default)]
    format: Format,
    variant: Option<Parsed<Variant>>,
    games: Option<Spanned<NonZeroU16>>,
    rounds: Option<Spanned<NonZeroU16>>,
    challengers: Option<Spanned<NonZeroU16>>,
    #[serde(default)]
    pairing: Pairing,
    random_rounds: Option<Spanned<NonZeroU16>>,
    #[serde(rename = "final")]
    final_games: Option<NonZeroU16>,
    playoffs: Option<u8>,
    tiebreaks: Option<Vec<TieBreak>>,
    anchor: Option<Spanned<String>>,
    #[serde(default)]
    declare: Vec<Parsed<EventFlags>>,
    seed: Option<u64>,
    concurrency: Option<NonZeroU16>,
    #[serde(default)]
    pin: bool,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    openings: OpeningTable,
    #[serde(default)]
    adjudication: AdjudicationTable,
    #[serde(default)]
    engine: Vec<Engine>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Pairing {
    #[default]
    Seeded,
    RandomFirst,
    Random,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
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
struct OpeningTable {
    file: Option<Spanned<PathBuf>>,
    plies: Option<u16>,
    shuffle: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct AdjudicationTable {
    resign: Option<ResignRule>,
    draw: Option<DrawRule>,
    max_moves: Option<NonZeroU32>,
    syzygy: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Engine {
    command: Spanned<String>,
    name: Option<Spanned<String>>,
    #[serde(default)]
    proto: Protocol,
    dir: Option<PathBuf>,
    #[serde(default)]
    options: BTreeMap<String, Spanned<Parsed<String>>>,
    tc: Option<Parsed<TimeControl>>,
    movetime: Option<Spanned<NonZeroU32>>,
    depth: Option<NonZeroU32>,
    nodes: Option<NonZeroU64>,
    rating: Option<u16>,
    #[serde(default)]
    declare: Vec<Parsed<EngineFlags>>,
}

/// A value read from its text, with or without quotes, so that `tc = 60` and `Hash = 16` work.
struct Parsed<T>(T);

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

struct Source<'a> {
    path: &'a Path,
    text: String,
}

pub(super) fn read(path: &Path) -> Result<Tournament, Error> {
    let source = Source { path, text: Input::open(path)?.read_to_string()? };
    // A later version's keys would be mistakes in this one, so the version is looked at first.
    if let Some(version) =
        source.parse::<Versioned>()?.version.filter(|version| *version.get_ref() != VERSION)
    {
        return Err(source.mistake(version.span(), format!("this Ferz reads only version {VERSION}")));
    }
    source.tournament(source.parse()?)
}

impl Source<'_> {
    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(&self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line = self.text.lines().nth(self.line(&span) - 1).map(excerpt).unwrap_or_default();
            self.mistake(span, format!("{}\n    {line}", in_plain_words(error.message().trim_end())))
        })
    }

    fn line(&self, span: &Range<usize>) -> usize {
        self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    fn place(&self, span: Range<usize>) -> Place {
        Place::of(self.path).at_line(self.line(&span) as u64)
    }

    fn mistake(&self, span: Range<usize>, cause: impl Into<Cause>) -> Error {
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

    /// A count that is a mistake unless it `applies`.
    fn count(
        &self,
        value: &Option<Spanned<NonZeroU16>>,
        applies: bool,
        otherwise: &str,
    ) -> Result<Option<usize>, Error> {
        match value {
            Some(value) if !applies => Err(self.mistake(value.span(), otherwise)),
            _ => Ok(value.as_ref().map(|value| value.get_ref().get().into())),
        }
    }

    fn tournament(&self, file: File) -> Result<Tournament, Error> {
        let (format, players) = (file.format, file.engine.len());
        if players < 2 {
            let span = file.engine.first().map(|engine| engine.command.span()).unwrap_or_default();
            return Err(self.mistake(span, "a tournament needs at least two `[[engine]]` tables"));
        }
        let rounds =
            self.count(&file.rounds, format.lives() == 0, "an elimination has as many rounds as it needs")?;
        let leaves_a_field =
            file.challengers.as_ref().is_none_or(|count| usize::from(count.get_ref().get()) < players);
        let misfit = "`challengers` is for a gauntlet, and must be fewer than the engines";
        let challengers =
            self.count(&file.challengers, format == Format::Gauntlet && leaves_a_field, misfit)?;
        let misfit = "`random_rounds` needs `pairing = \"random-first\"`";
        let random_rounds = self.count(&file.random_rounds, file.pairing == Pairing::RandomFirst, misfit)?;
        let (usual_rounds, first_tiebreak) = match format {
            Format::Swiss => (players.next_power_of_two().ilog2() as usize, TieBreak::Buchholz),
            _ => (1, TieBreak::HeadToHead),
        };
        let stem = || excerpt(&self.path.file_stem().unwrap_or_default().to_string_lossy());
        let entrant = |engine: &Engine| Entrant {
            rating: engine.rating,
            declared: engine.declare.iter().fold(EngineFlags::default(), |all, flag| all | flag.0),
        };
        let tournament = Tournament {
            conditions: self.conditions(&file)?,
            engines: (0..players).map(|player| self.engine(&file, player)).collect::<Result<_, _>>()?,
            entrants: file.engine.iter().map(entrant).collect(),
            anchor: self.anchor(&file)?,
            format,
            games: file.games.as_ref().map_or(2, |games| games.get_ref().get().into()),
            rounds: rounds.unwrap_or(usual_rounds),
            random_rounds: match file.pairing {
                Pairing::Seeded => 0,
                Pairing::RandomFirst => random_rounds.unwrap_or(1),
                Pairing::Random => ALL_ROUNDS,
            },
            challengers: challengers.unwrap_or(1),
            playoffs: file.playoffs.unwrap_or(USUAL_PLAYOFFS).into(),
            final_games: file.final_games.map(|games| games.get().into()),
            declared: file.declare.iter().fold(EventFlags::default(), |all, flag| all | flag.0),
            tiebreaks: file
                .tiebreaks
                .unwrap_or_else(|| vec![first_tiebreak, TieBreak::SonnebornBerger, TieBreak::Wins]),
            name: file.name.as_deref().map(excerpt).filter(|name| !name.is_empty()).unwrap_or_else(stem),
        };
        if tournament.most_encounters().saturating_mul(tournament.games.into()) > MOST_GAMES {
            let span = file.games.or(file.rounds).map(|count| count.span()).unwrap_or_default();
            return Err(self.mistake(span, format!("the event would have more than {MOST_GAMES} games")));
        }
        Ok(tournament)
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

    fn conditions(&self, file: &File) -> Result<Conditions, Error> {
        let File { rules, openings, adjudication, .. } = file;
        let usual = Conditions::default();
        let seconds = |count: NonZeroU16| Duration::from_secs(count.get().into());
        Ok(Conditions {
            odds: None,
            variant: file.variant.as_ref().map_or(usual.variant, |variant| variant.0),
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
            seed: file.seed,
            timeout: rules.timeout.map_or(usual.timeout, seconds),
            move_timeout: rules.move_timeout.map_or(usual.move_timeout, seconds),
            concurrency: file.concurrency.map_or(usual.concurrency, Into::into),
            pin: file.pin,
            log: None,
        })
    }

    fn engine(&self, file: &File, player: usize) -> Result<EngineSpec, Error> {
        let engine = &file.engine[player];
        if let Some(name) = &engine.name
            && file.engine[..player].iter().any(|earlier| earlier.name.as_ref() == Some(name))
        {
            return Err(self.mistake(name.span(), format!("another engine is already named `{name}`")));
        }
        let mut options: Vec<_> = engine.options.iter().collect();
        options.sort_by_key(|(_, value)| value.span().start);
        for (name, value) in &options {
            let asked = &value.get_ref().0;
            let is_on = matches!(asked.to_ascii_lowercase().as_str(), "true" | "1");
            let rule = match name.to_ascii_lowercase().as_str() {
                "hash" if file.rules.hash.is_some_and(|size| size.to_string() != *asked) => "hash",
                "threads" if file.rules.threads.is_some_and(|count| count.to_string() != *asked) => "threads",
                "ownbook" if is_on && !file.rules.books => "books",
                "ponder" if is_on && !file.rules.ponder => "ponder",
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

    /// The named engine, or else the first that has a rating.
    fn anchor(&self, file: &File) -> Result<Option<usize>, Error> {
        let mut engines = file.engine.iter();
        let Some(name) = &file.anchor else { return Ok(engines.position(|engine| engine.rating.is_some())) };
        let found = engines.position(|engine| engine.name.as_ref() == Some(name) && engine.rating.is_some());
        found.map(Some).ok_or_else(|| {
            self.mistake(name.span(), format!("no engine has the name `{name}` and a `rating`"))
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
        ("expected u8", "expected a whole number up to 255"),
        ("expected u16", "expected a whole number up to 65535"),
        ("expected u32", "expected a whole number"),
        ("expected u64", "expected a whole number"),
    ];
    phrases.into_iter().fold(message.into(), |message, (rust, plain)| message.replace(rust, plain))
}
