//! The shipped puzzles and the stored ones, as one collection.

use std::collections::HashMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::LazyLock;

use fastrand::Rng;
use ferz_formats::Input;
use ferz_store::cards::{Card, CardKind};
use ferz_store::puzzles::{BAND, PuzzleSource, Wanted};
use ferz_store::{Error, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::{CsvReader, Group, Puzzle, Theme, Themes};

/// A pick is at most this far from the rating asked for, while there are any so near.
const SCATTER: i32 = 100;
/// Results by theme are those of this many of the latest attempts.
const RECENT_ATTEMPTS: u32 = 5000;

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let text = Input::from_text(include_str!("../data/shipped.csv"));
    let mut reader = CsvReader::new(text, PuzzleSource::Shipped);
    // A test reads every line.
    std::iter::from_fn(|| reader.next_puzzle().ok().flatten()).flatten().collect()
});

/// The puzzles that come with Ferz, which it made from games of its own.
pub fn shipped() -> &'static [Puzzle] {
    &SHIPPED
}

pub(crate) fn shipped_named(id: &str) -> Option<&'static Puzzle> {
    static BY_NAME: LazyLock<HashMap<&str, &Puzzle>> =
        LazyLock::new(|| shipped().iter().map(|puzzle| (puzzle.id.as_str(), puzzle)).collect());
    BY_NAME.get(id).copied()
}

/// The puzzle of this name.
pub fn find(store: &Store, id: &str) -> Result<Option<Puzzle>, Error> {
    Ok(store.puzzle(id)?.and_then(Puzzle::from_row).or_else(|| shipped_named(id).cloned()))
}

/// The puzzle that a card was made from, if it is one and is still there.
pub fn find_by_card(store: &Store, card: &Card) -> Result<Option<Puzzle>, Error> {
    let puzzle = if card.kind == CardKind::Puzzle { find(store, &card.title)? } else { None };
    Ok(puzzle.filter(|puzzle| puzzle.position().zobrist() == card.position().zobrist()))
}

/// Which puzzles to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Those with all of these.
    pub themes: Themes,
    /// Those so rated.
    pub ratings: RangeInclusive<u16>,
    /// Only those from here.
    pub source: Option<PuzzleSource>,
}

/// Shows `visit` each puzzle that fits, the shipped ones first, until it breaks off.
pub fn each<Stop>(
    store: &Store,
    filter: &Filter,
    mut visit: impl FnMut(&Puzzle) -> ControlFlow<Stop>,
) -> Result<Option<Stop>, Error> {
    let fits = |source, rating, themes: u128| {
        filter.source.is_none_or(|only| only == source)
            && filter.ratings.contains(&rating)
            && themes & filter.themes.0 == filter.themes.0
    };
    let mut flow =
        shipped().iter().filter(|own| fits(own.source, own.rating, own.themes.0)).try_for_each(&mut visit);
    let mut cursor = 0;
    while flow.is_continue() && filter.source != Some(PuzzleSource::Shipped) {
        let rows = store.next_puzzles(&mut cursor, filter.themes.0)?;
        if rows.is_empty() {
            break;
        }
        let rows = rows.into_iter().filter(|row| fits(row.source, row.rating, row.themes));
        flow = rows.filter_map(Puzzle::from_row).try_for_each(|puzzle| visit(&puzzle));
    }
    Ok(flow.break_value())
}

/// What a solver asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// Only this theme.
    pub theme: Option<Theme>,
    /// Only this source.
    pub source: Option<PuzzleSource>,
    /// The points above the solver's own rating.
    pub harder_by: i32,
    /// Not the puzzle of this name, which was the last.
    pub except: Option<String>,
    /// Makes the pick repeat.
    pub seed: Option<u64>,
}

/// The puzzle nearest a rating that was never attempted; or once all have been, any. Nothing, if none fits the choice.
pub fn pick(store: &Store, choice: &Choice, rating: i32) -> Result<Option<Puzzle>, Error> {
    let mut rng = choice.seed.map_or_else(Rng::new, Rng::with_seed);
    let themes: Themes = choice.theme.into_iter().collect();
    let last = choice.except.as_deref().map(|id| find(store, id)).transpose()?.flatten();
    let except = last.as_ref().map_or(0, |last| last.position().zobrist());
    let mut own = HashMap::<u16, Vec<&Puzzle>>::new();
    for puzzle in shipped().iter().filter(|puzzle| puzzle.themes.0 & themes.0 == themes.0) {
        own.entry(puzzle.rating / BAND).or_default().push(puzzle);
    }

    let mut bands = Vec::new();
    for source in sources(choice.source) {
        let mut counts = match source {
            PuzzleSource::Shipped => own.iter().map(|(&band, all)| (band, all.len() as u32)).collect(),
            _ => store.puzzle_bands(source, choice.theme.map(|theme| theme as u8))?,
        };
        counts.sort_unstable();
        // Of the near bands, each comes first as often as its share of their puzzles.
        bands.extend(counts.into_iter().map(|(band, count)| {
            let distance =
                (i32::from(band * BAND + BAND / 2) - rating.saturating_add(choice.harder_by)).abs();
            let order = (distance.max(SCATTER), -(1.0 - rng.f64()).ln() / f64::from(count));
            (order, Wanted { source, band, themes: themes.0 })
        }));
    }
    bands.sort_by(|(one, _), (other, _)| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));

    for fresh in [true, false] {
        for &(_, wanted) in &bands {
            let found = match own.get_mut(&wanted.band).filter(|_| wanted.source == PuzzleSource::Shipped) {
                Some(puzzles) => {
                    rng.shuffle(puzzles);
                    first_open(store, puzzles, except, fresh)?
                }
                None => store.pick_puzzle(wanted, rng.u32(..), except, fresh)?.and_then(Puzzle::from_row),
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    // It may be the only one.
    Ok(last.filter(|_| !bands.is_empty()))
}

fn first_open(store: &Store, puzzles: &[&Puzzle], except: u64, fresh: bool) -> Result<Option<Puzzle>, Error> {
    for &puzzle in puzzles {
        let position = puzzle.position().zobrist();
        if position != except && !(fresh && store.is_attempted(position)?) {
            return Ok(Some(puzzle.clone()));
        }
    }
    Ok(None)
}

fn sources(only: Option<PuzzleSource>) -> impl Iterator<Item = PuzzleSource> {
    PuzzleSource::ALL.into_iter().filter(move |&source| only.is_none_or(|only| only == source))
}

/// A theme's puzzles, and how the solver has lately fared in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PuzzleThemeCount")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it all")]
pub struct ThemeCount {
    #[ts(as = "String")]
    pub theme: Theme,
    pub group: Group,
    pub puzzles: u32,
    pub attempted: u32,
    pub solved: u32,
}

/// What there is to choose from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PuzzleCatalogue")]
#[non_exhaustive]
pub struct Catalogue {
    /// Each source that has puzzles, and how many.
    pub sources: Vec<(PuzzleSource, u32)>,
    /// Each theme that has puzzles.
    pub themes: Vec<ThemeCount>,
}

impl Catalogue {
    /// Counts the themes of one source, or of all.
    pub fn of(store: &Store, only: Option<PuzzleSource>) -> Result<Self, Error> {
        let none =
            |&theme: &Theme| ThemeCount { theme, group: theme.group(), puzzles: 0, attempted: 0, solved: 0 };
        let mut themes: Vec<_> = Theme::ALL.iter().map(none).collect();
        let is_counted = |source| only.is_none_or(|only| only == source);
        let mut sources = vec![(PuzzleSource::Shipped, shipped().len() as u32)];
        for puzzle in shipped().iter().filter(|puzzle| is_counted(puzzle.source)) {
            puzzle.themes.iter().for_each(|theme| themes[theme as usize].puzzles += 1);
        }
        for source in [PuzzleSource::Made, PuzzleSource::Imported] {
            for (theme, count) in store.puzzle_counts(source)? {
                match theme.map(|bit| themes.get_mut(usize::from(bit))) {
                    None => sources.push((source, count)),
                    Some(Some(theme)) if is_counted(source) => theme.puzzles += count,
                    Some(_) => {}
                }
            }
        }
        for attempt in store.attempts(RECENT_ATTEMPTS)? {
            for theme in Themes(attempt.themes).iter() {
                themes[theme as usize].attempted += 1;
                themes[theme as usize].solved += u32::from(attempt.is_solved);
            }
        }
        themes.retain(|theme| theme.puzzles > 0);
        Ok(Self { sources, themes })
    }
}
