//! The tournament file.

use std::num::NonZeroU16;
use std::path::Path;

use ferz_formats::codes::{EngineFlags, EventFlags};
use serde::Deserialize;
use toml::Spanned;

use super::{ALL_ROUNDS, Entrant, Format, TieBreak, Tournament};
use crate::error::excerpt;
use crate::event_file::{AdjudicationTable, Engine, OpeningTable, Parsed, Rules, Source};
use crate::{Conditions, EngineSpec, Error, Variant};

const USUAL_PLAYOFFS: u8 = 3;
/// The whole schedule is kept in memory.
const MOST_GAMES: u64 = 5_000_000;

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

pub(super) fn read(path: &Path) -> Result<Tournament, Error> {
    let (source, file) = Source::read(path)?;
    source.tournament(file)
}

impl Source<'_> {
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
        let conditions = self.conditions(&file.rules, &file.openings, &file.adjudication)?;
        let tournament = Tournament {
            conditions: Conditions {
                variant: file.variant.as_ref().map_or(conditions.variant, |variant| variant.0),
                seed: file.seed,
                concurrency: file.concurrency.map_or(conditions.concurrency, Into::into),
                pin: file.pin,
                ..conditions
            },
            engines: (0..players).map(|player| self.entrant(&file, player)).collect::<Result<_, _>>()?,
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

    fn entrant(&self, file: &File, player: usize) -> Result<EngineSpec, Error> {
        let engine = &file.engine[player];
        if let Some(name) = &engine.name
            && file.engine[..player].iter().any(|earlier| earlier.name.as_ref() == Some(name))
        {
            return Err(self.mistake(name.span(), format!("another engine is already named `{name}`")));
        }
        self.engine(engine, &file.rules)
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
