//! Finding the few games that may be copies of one, without reading any.

use std::collections::BTreeSet;

use ferz_chess::Color;
use ferz_formats::pgn::{Game, Playable};

use super::{FEWEST_PLIES, FEWEST_PLIES_UNNAMED, name, names, round};
use crate::{Date, tags};

/// A sketch has 16 bits for each stretch of [`FEWEST_PLIES`] at the start of a game.
const STRETCHES: usize = 4;
const STRETCH_BITS: usize = 16;
/// Bounds the work on a file that has one game very many times, under tags that only reading it tells apart.
const MOST_CANDIDATES: usize = 16;
const UNKNOWN_NAME: u16 = u16::MAX;

/// A few bytes about a game. If two sketches disagree, the games are different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sketch {
    /// A hash after each stretch, the first on top, and zeros past the end. So a cut-off copy sorts with its game.
    line: u64,
    fingerprint: u32,
    initials: [u16; 2],
    /// Hashes of the round, and of the digits in the names. 0 is unknown.
    marks: [u16; 2],
    date: Date,
}

fn nonzero(hash: u64) -> u16 {
    (hash as u16).max(1)
}

impl Sketch {
    /// That of a game, which prints as `text`.
    pub fn of<P: Playable>(game: &Game<P>, text: &str) -> Self {
        let keys: Vec<_> =
            game.chess_positions().take(STRETCHES * FEWEST_PLIES + 1).map(|it| it.zobrist()).collect();
        let mut stretches: Vec<_> = keys.iter().step_by(FEWEST_PLIES).skip(1).collect();
        if stretches.is_empty() {
            stretches.extend(keys.last());
        }
        let stretch = |at| stretches.get(at).map_or(0, |&&key: &&u64| u64::from(nonzero(key)));
        let players = Color::ALL.map(|side| name(game, side));
        let digits: String =
            players.iter().flatten().flat_map(|name| name.matches(char::is_numeric)).collect();
        let digits = Some(digits).filter(|digits| !digits.is_empty() && !players.contains(&None));
        let mark =
            |text: Option<String>| text.map_or(0, |text| nonzero(crc32fast::hash(text.as_bytes()).into()));
        Self {
            line: (0..STRETCHES).fold(0, |line, at| line << STRETCH_BITS | stretch(at)),
            fingerprint: crc32fast::hash(text.as_bytes()),
            initials: players.map(|name| name.map_or(UNKNOWN_NAME, |name| names::initials(&name))),
            marks: [mark(round(game).map(|mut parts| parts.swap_remove(0))), mark(digits)],
            date: Date::from_tag(tags::date(game)),
        }
    }

    /// All of it but the date, to be stored.
    pub fn to_words(self) -> [u32; 5] {
        let joined = |[high, low]: [u16; 2]| u32::from(high) << 16 | u32::from(low);
        [
            (self.line >> 32) as u32,
            self.line as u32,
            self.fingerprint,
            joined(self.initials),
            joined(self.marks),
        ]
    }

    /// The sketch that [`to_words`](Self::to_words) gave.
    pub fn from_words([high, low, fingerprint, initials, marks]: [u32; 5], date: Date) -> Self {
        let split = |word: u32| [(word >> 16) as u16, word as u16];
        let line = u64::from(high) << 32 | u64::from(low);
        Self { line, fingerprint, initials: split(initials), marks: split(marks), date }
    }

    fn is_named(&self) -> bool {
        !self.initials.contains(&UNKNOWN_NAME)
    }

    fn agrees(&self, other: &Self) -> bool {
        self.initials.iter().zip(other.initials).all(|(one, other)| one & other != 0)
            && self.marks.iter().zip(other.marks).all(|(&one, other)| one == other || one.min(other) == 0)
            && self.date.agrees(other.date)
    }
}

/// The sketches of many games, each under its number.
#[derive(Clone, Debug, Default)]
pub struct Register<Id>(BTreeSet<(Sketch, Id)>);

impl<Id: Copy + Default + Ord> Register<Id> {
    /// Adds a game. One that changes may be added again.
    pub fn add(&mut self, sketch: Sketch, id: Id) {
        self.0.insert((sketch, id));
    }

    /// The games that may be copies of this one, those that probably have the very same text first.
    pub fn likely_twins(&self, sketch: &Sketch) -> Vec<Id> {
        let from = |first: Sketch| self.0.range((first, Id::default())..);
        let mut found: Vec<Id> =
            from(*sketch).take_while(|(other, _)| other == sketch).map(|&(_, id)| id).collect();
        let stretches = STRETCHES - sketch.line.trailing_zeros() as usize / STRETCH_BITS;
        for shared in (1..=stretches).rev() {
            let needs_names = shared * FEWEST_PLIES < FEWEST_PLIES_UNNAMED;
            if needs_names && !sketch.is_named() {
                break;
            }
            let rest = (1 << (STRETCH_BITS * (STRETCHES - shared))) - 1;
            let first = sketch.line & !rest;
            // Only where this game ends may the other go on.
            let last = if shared == stretches { first | rest } else { first };
            let near =
                from(Sketch { line: first, ..Sketch::default() }).take_while(|(other, _)| other.line <= last);
            let agreeing = near.filter(|(other, _)| {
                sketch.agrees(other) && (other.is_named() || !needs_names) && other != sketch
            });
            found.extend(agreeing.map(|&(_, id)| id).take(MOST_CANDIDATES));
        }
        found
    }
}

impl<Id: Ord> FromIterator<(Sketch, Id)> for Register<Id> {
    fn from_iter<I: IntoIterator<Item = (Sketch, Id)>>(games: I) -> Self {
        Self(games.into_iter().collect())
    }
}
