//! Which games come first.

use std::cmp::Reverse;

use rusqlite::Connection;

use super::Search;
use crate::GameId;
use crate::error::Fallible;
use crate::index::facts::{self, Column, State};
use crate::index::names::Letters;

/// Which games come first in a list. What is unknown comes last, and of equals the last added comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// The last added.
    #[default]
    Added,
    /// The last played, by their dates.
    Date,
    /// By White's name, from A.
    White,
    /// By Black's.
    Black,
    /// By the event's.
    Event,
    /// By the opening's code, and then its name.
    Opening,
    /// The highest rating of White.
    WhiteElo,
    /// That of Black.
    BlackElo,
    /// The highest sum of the two.
    Elo,
    /// White's wins, then draws, then Black's wins.
    Result,
    /// The longest.
    Moves,
}

impl Order {
    fn column(self) -> Column {
        match self {
            Self::Added => Column::Shelf,
            Self::Date => Column::Date,
            Self::White => Column::White,
            Self::Black => Column::Black,
            Self::Event => Column::Event,
            Self::Opening => Column::Opening,
            Self::WhiteElo | Self::BlackElo | Self::Elo => Column::Ratings,
            Self::Result | Self::Moves => Column::State,
        }
    }

    fn is_by_name(self) -> bool {
        matches!(self, Self::White | Self::Black | Self::Event | Self::Opening)
    }

    /// What a value of its column is worth: the more, the earlier. A name stays its number.
    #[inline]
    fn worth(self, value: u32) -> u32 {
        let [white, black] = facts::ratings(value).map(|rating| u32::from(rating.unwrap_or(0)));
        match self {
            Self::Added => 0,
            Self::WhiteElo => white,
            Self::BlackElo => black,
            Self::Elo => white + black,
            Self::Result => State(value).result_rank(),
            Self::Moves => State(value).plies(),
            _ => value,
        }
    }
}

/// A game's worth and its number.
type Entry = (u32, GameId);

/// The games within the query's offset and limit, in its order, and how many match in all.
pub(super) fn ranked(connection: &Connection, search: &mut Search) -> Fallible<(Vec<GameId>, u64)> {
    let query = search.query;
    let end = query.limit.map_or(u64::MAX, |limit| limit.saturating_add(query.offset));
    let [offset, end] = [query.offset, end].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
    let compare = |one: &Entry, other: &Entry| if query.reversed { one.cmp(other) } else { other.cmp(one) };
    // Returns the first that did not make it.
    let cut = |entries: &mut Vec<Entry>| {
        let first_out = (entries.len() > end).then(|| *entries.select_nth_unstable_by(end, compare).1);
        entries.truncate(end);
        first_out
    };
    let (mut entries, mut total, mut bar) = (Vec::new(), 0, None);
    search.run(|part, hits| {
        total += hits.len() as u64;
        if end > offset {
            let values = part.column(query.order.column())?;
            let found =
                hits.iter().map(|hit| (query.order.worth(values[hit.row as usize]), part.id(hit.row)));
            entries.extend(found.filter(|entry| bar.is_none_or(|bar| compare(entry, &bar).is_lt())));
            if !query.order.is_by_name() && entries.len() / 2 > end {
                bar = cut(&mut entries);
            }
        }
        Ok(())
    })?;
    if query.order.is_by_name() {
        weigh_names(connection, &mut entries)?;
    }
    cut(&mut entries);
    entries.sort_unstable_by(compare);
    Ok((entries.into_iter().skip(offset).map(|(_, id)| id).collect(), total))
}

/// Puts the place of each name in the alphabet, counted from the end, for its number.
fn weigh_names(connection: &Connection, entries: &mut [Entry]) -> Fallible<()> {
    let letters = Letters::read(connection)?;
    let (mut is_met, mut worths) = (vec![false; letters.bound()], vec![0; letters.bound()]);
    for &(id, _) in &*entries {
        *is_met.get_mut(id as usize).ok_or_else(facts::bad_index)? = true;
    }
    let mut names = letters.marked(&is_met);
    names.sort_unstable_by_key(|&(_, letters)| (!letters.is_empty(), Reverse(letters)));
    for (alike, worth) in names.chunk_by(|one, next| one.1 == next.1).zip(0..) {
        alike.iter().for_each(|&(id, _)| worths[id as usize] = worth);
    }
    entries.iter_mut().for_each(|(id, _)| *id = worths[*id as usize]);
    Ok(())
}
