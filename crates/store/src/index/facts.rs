//! All that a search asks of a game but its moves, as a few numbers of 32 bits.

use ferz_formats::pgn::{AnyGame, GameResult};
use ferz_query::Date;
use rusqlite::Connection;

use super::names::intern;
use super::{Heading, Trace};
use crate::error::Fallible;
use crate::{CollectionId, ErrorKind, Source};

/// One of those numbers. Changing these changes the schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// A [`shelf`], or [`NO_GAME`].
    Shelf,
    /// This and the next three are rows of `names`.
    White,
    Black,
    Event,
    /// Its code, a line break, and its name.
    Opening,
    Date,
    /// See [`ratings`].
    Ratings,
    /// A [`State`].
    State,
    Fewest,
    /// The first of a sketch's words.
    Sketch,
}

pub(crate) const SKETCH_WORDS: usize = 5;
pub(crate) const COLUMNS: usize = Column::Sketch as usize + SKETCH_WORDS;
pub(crate) const NO_GAME: u32 = 0;

/// The number that stands for a collection, or for the user's own games.
pub(crate) fn shelf(collection: Option<CollectionId>) -> u32 {
    1 + collection.map_or(0, |id| id.0 as u32)
}

/// White's and Black's.
#[inline]
pub(crate) fn ratings(both: u32) -> [Option<u16>; 2] {
    [(both >> 16) as u16, both as u16].map(|rating| (rating > 0).then_some(rating))
}

/// From the lowest bits up: the result in two, the source in two, whether it can be resumed in one, and the plies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State(pub u32);

impl State {
    const RESULTS: [GameResult; 4] =
        [GameResult::Unknown, GameResult::BlackWins, GameResult::Draw, GameResult::WhiteWins];
    const SOURCES: [Source; 4] = [Source::Other, Source::Play, Source::Gui, Source::Import];

    fn of(heading: &Heading) -> Self {
        let result = Self::RESULTS.into_iter().find(|result| result.as_str() == heading.result);
        // An arbiter's score, such as a win by forfeit.
        let result = result.unwrap_or_else(|| {
            let mut game = AnyGame::new(Default::default());
            game.set_tag("Result", &heading.result);
            game.result()
        });
        let result = Self::RESULTS.iter().position(|&it| it == result).unwrap_or(0) as u32;
        let source = Self::SOURCES.iter().position(|&it| it == heading.source).unwrap_or(0) as u32;
        let is_unfinished = heading.source == Source::Play && heading.ending.is_none();
        Self(result | source << 2 | u32::from(is_unfinished) << 4 | heading.plies << 5)
    }

    /// From 0 for an unknown result, through Black's win and the draw, to 3 for White's.
    #[inline]
    pub fn result_rank(self) -> u32 {
        self.0 & 3
    }

    #[inline]
    pub fn result(self) -> GameResult {
        Self::RESULTS[self.result_rank() as usize]
    }

    pub fn source(self) -> Source {
        Self::SOURCES[self.0 as usize >> 2 & 3]
    }

    pub fn is_unfinished(self) -> bool {
        self.0 >> 4 & 1 != 0
    }

    pub fn plies(self) -> u32 {
        self.0 >> 5
    }
}

/// One game's numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts(pub [u32; COLUMNS]);

impl Facts {
    pub(super) fn new(connection: &Connection, heading: &Heading, trace: &Trace) -> Fallible<Self> {
        let opening =
            [&heading.eco, &heading.opening].map(|text| text.as_deref().unwrap_or_default()).join("\n");
        let [white, black] = heading.ratings.map(|rating| u32::from(rating.unwrap_or(0)));
        let mut facts = [0; COLUMNS];
        let (plain, sketch) = facts.split_at_mut(Column::Sketch as usize);
        plain.copy_from_slice(&[
            shelf(heading.collection),
            intern(connection, &heading.players[0])?,
            intern(connection, &heading.players[1])?,
            intern(connection, &heading.event)?,
            intern(connection, &opening)?,
            Date::from_tag(heading.date.as_deref().unwrap_or_default()).0,
            white << 16 | black,
            State::of(heading).0,
            trace.fewest.0,
        ]);
        sketch.copy_from_slice(&trace.sketch.to_words());
        Ok(Self(facts))
    }

    pub fn to_bytes(self) -> Vec<u8> {
        to_bytes(&self.0)
    }

    pub fn from_bytes(bytes: &[u8]) -> Fallible<Self> {
        Ok(Self(from_bytes(bytes).try_into().map_err(|_| bad_index())?))
    }
}

pub(super) fn to_bytes(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub(super) fn from_bytes(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
}

pub(crate) fn bad_index() -> ErrorKind {
    ErrorKind::Damaged("the index of the games is not whole".into())
}
