//! The tuning file.

use std::collections::BTreeMap;
use std::num::{NonZeroU16, NonZeroU32};
use std::path::Path;

use ferz_formats::Place;
use ferz_protocol::{OptionKind, OptionSpec};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::Tuning;
use super::spsa::Parameter;
use crate::event_file::{AdjudicationTable, Engine, OpeningTable, Parsed, Rules, Source};
use crate::{Conditions, Error, Protocol, Variant};

const USUAL_PAIRS: u64 = 15_000;
const USUAL_STEPS_IN_RANGE: f64 = 10.0;
const USUAL_RATE: f64 = 0.002;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    pairs: Option<NonZeroU32>,
    variant: Option<Parsed<Variant>>,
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
    engine: Engine,
    tune: Spanned<BTreeMap<String, Spanned<Wishes>>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wishes {
    start: Option<f64>,
    min: Option<f64>,
    max: Option<f64>,
    step: Option<f64>,
    rate: Option<f64>,
}

/// An option to tune, as the file has it. The engine's declaration fills the gaps.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Entry {
    name: String,
    #[serde(flatten)]
    wishes: Wishes,
    #[serde(skip)]
    place: Place,
}

pub(super) fn read(path: &Path) -> Result<Tuning, Error> {
    let (source, file) = Source::read::<File>(path)?;
    if file.engine.proto != Protocol::Uci {
        return Err(source.mistake(file.engine.command.span(), "only a UCI engine can be tuned"));
    } else if file.tune.get_ref().is_empty() {
        return Err(source.mistake(file.tune.span(), "`[tune]` names no option"));
    }
    let mut tuned: Vec<_> = file.tune.get_ref().iter().collect();
    tuned.sort_by_key(|(_, wishes)| wishes.span().start);
    let mut entries = Vec::<Entry>::new();
    for (name, wishes) in tuned {
        let mut given = file.engine.options.keys().chain(entries.iter().map(|entry| &entry.name));
        if given.any(|other| other.eq_ignore_ascii_case(name)) {
            return Err(source.mistake(wishes.span(), format!("option `{name}` is given twice")));
        }
        entries.push(Entry {
            name: name.clone(),
            wishes: *wishes.get_ref(),
            place: source.place(wishes.span()),
        });
    }
    let engine = source.engine(&file.engine, &file.rules)?;
    let conditions = source.conditions(&file.rules, &file.openings, &file.adjudication)?;
    Ok(Tuning {
        conditions: Conditions {
            variant: file.variant.map_or(conditions.variant, |variant| variant.0),
            seed: file.seed,
            concurrency: file.concurrency.map_or(conditions.concurrency, Into::into),
            pin: file.pin,
            ..conditions
        },
        sides: [engine.clone(), engine],
        entries,
        pairs: file.pairs.map_or(USUAL_PAIRS, |pairs| pairs.get().into()),
    })
}

impl Entry {
    pub(super) fn complete(&self, declared: &[OptionSpec]) -> Result<Parameter, Error> {
        let mistake = |cause: &str| Error::at(&self.place, format!("option `{}` {cause}", self.name));
        let option = declared.iter().find(|option| option.name.eq_ignore_ascii_case(&self.name));
        let option = option.ok_or_else(|| mistake("is not one of the engine's"))?;
        let (default, limits) = match &option.kind {
            &OptionKind::Spin { default, min, max } => (Some(default as f64), Some((min as f64, max as f64))),
            // UCI has no fractions, so engines declare them as text.
            OptionKind::String { default } => (default.trim().parse().ok(), None),
            _ => return Err(mistake("is not a number")),
        };
        let Wishes { start, min, max, step, rate } = self.wishes;
        let (least, most) = limits.unzip();
        let (Some(start), Some(min), Some(max)) = (start.or(default), min.or(least), max.or(most)) else {
            return Err(mistake("is text to the engine, so it needs `start`, `min` and `max`"));
        };
        if let Some((least, most)) = limits
            && [min, max].iter().any(|bound| bound.fract() != 0.0 || !(least..=most).contains(bound))
        {
            return Err(mistake(&format!("takes a whole number from {least} to {most}")));
        }
        let step = step.unwrap_or((max - min) / USUAL_STEPS_IN_RANGE);
        let rate = rate.unwrap_or(USUAL_RATE);
        let is_positive = |number: &f64| number.is_finite() && *number > 0.0;
        if !is_positive(&(max - min)) || !(min..=max).contains(&start) {
            return Err(mistake(&format!("needs `min` below `max`, and its start of {start} between them")));
        } else if ![step, rate].iter().all(is_positive) {
            return Err(mistake("needs a `step` and a `rate` above zero"));
        }
        Ok(Parameter {
            name: option.name.clone(),
            start,
            range: min..=max,
            step,
            rate,
            is_whole: limits.is_some(),
        })
    }
}
