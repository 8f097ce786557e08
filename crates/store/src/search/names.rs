//! The players, the event and the opening of a query, as rows of `names`.
//!
//! Each is tried once against the few stored names that might answer it, and the games are then sifted by number.

use std::cmp::Reverse;

use ferz_formats::names::OpeningName;
use ferz_query::words::Clues;
use ferz_query::{EventName, Filter, Players, Roles};
use rusqlite::Connection;

use super::sift;
use crate::collections::Shelves;
use crate::error::Fallible;
use crate::index::facts::{Column, State};
use crate::index::names::{self, Letters};
use crate::index::part::{Hit, Part};

/// So many of the likeliest names are tried as near misses.
const MOST_NEAR: usize = 1000;

/// A value for each row of `names`, which is the default for nearly all.
#[derive(Default)]
struct ByName<T>(Vec<T>);

impl<T: Copy + Default> ByName<T> {
    fn new(values: impl Iterator<Item = (u32, T)>) -> Self {
        let mut table = Vec::new();
        for (id, value) in values {
            table.resize(table.len().max(id as usize + 1), T::default());
            table[id as usize] = value;
        }
        Self(table)
    }

    #[inline]
    fn get(&self, id: u32) -> T {
        self.0.get(id as usize).copied().unwrap_or_default()
    }
}

pub(super) struct Names {
    /// With what each name may be, if any is asked for.
    players: (Players, Option<ByName<Roles>>),
    has_result: bool,
    others: Vec<(Column, ByName<bool>)>,
    pub not_found: Option<String>,
    pub similar_players: Vec<String>,
    pub similar_openings: Vec<String>,
    pub similar_events: Vec<String>,
}

/// The names that the searched games have in some columns.
struct Field<'a> {
    connection: &'a Connection,
    letters: Vec<(u32, &'a str)>,
}

impl Field<'_> {
    /// Those whose letters pass, in order.
    fn names(&self, passes: impl Fn(&str) -> bool) -> Fallible<Vec<(u32, String)>> {
        self.read(self.letters.iter().filter(|(_, letters)| passes(letters)).map(|&(id, _)| id))
    }

    fn near(&self, clues: &Clues) -> Fallible<Vec<(u32, String)>> {
        let rank =
            |&(id, letters): &(u32, &str)| (Reverse(clues.likeness(letters)), letters.len() as u32, id);
        let mut ranked: Vec<_> = self.letters.iter().map(rank).collect();
        if ranked.len() > MOST_NEAR {
            ranked.select_nth_unstable(MOST_NEAR);
            ranked.truncate(MOST_NEAR);
        }
        self.read(ranked.into_iter().map(|(.., id)| id))
    }

    fn read(&self, ids: impl Iterator<Item = u32>) -> Fallible<Vec<(u32, String)>> {
        let mut names =
            ids.map(|id| Ok((id, names::name(self.connection, id)?))).collect::<Fallible<Vec<_>>>()?;
        names.sort_unstable_by(|one, other| one.1.cmp(&other.1));
        Ok(names)
    }
}

/// Which names below `bound` the games of some shelves have in `columns`.
fn met(parts: &[Part], shelves: &Shelves, columns: &[Column], bound: usize) -> Fallible<Vec<bool>> {
    let mut is_met = vec![false; bound];
    for part in parts {
        let own = part.column(Column::Shelf)?;
        for &column in columns.iter().filter(|_| own.iter().any(|&shelf| shelves.has(shelf))) {
            for (&id, _) in part.column(column)?.iter().zip(own).filter(|&(_, &shelf)| shelves.has(shelf)) {
                is_met.get_mut(id as usize).into_iter().for_each(|is_met| *is_met = true);
            }
        }
    }
    Ok(is_met)
}

impl Names {
    pub fn look_up(
        connection: &Connection,
        filter: &Filter,
        shelves: &Shelves,
        parts: &[Part],
    ) -> Fallible<Self> {
        let mut names = Self {
            players: (Players::new(filter), None),
            has_result: filter.result.is_some(),
            others: Vec::new(),
            not_found: None,
            similar_players: Vec::new(),
            similar_openings: Vec::new(),
            similar_events: Vec::new(),
        };
        let players: Vec<_> = Players::texts(filter).into_iter().flatten().map(Clues::new).collect();
        if players.is_empty() && filter.opening.is_none() && filter.event.is_none() {
            return Ok(names);
        }
        let all = Letters::read(connection)?;
        let field = |columns: &[Column]| {
            met(parts, shelves, columns, all.bound())
                .map(|is_met| Field { connection, letters: all.marked(&is_met) })
        };
        if !players.is_empty() {
            names.look_up_players(&field(&[Column::White, Column::Black])?, &players)?;
        }
        filter
            .opening
            .iter()
            .try_for_each(|text| names.look_up_opening(&field(&[Column::Opening])?, text))?;
        filter.event.iter().try_for_each(|text| names.look_up_event(&field(&[Column::Event])?, text))?;
        Ok(names)
    }

    /// Each wider round is needed only if the one before has left a name open.
    fn look_up_players(&mut self, field: &Field, wanted: &[Clues]) -> Fallible<()> {
        let (players, roles) = &mut self.players;
        let mut names = field.names(|letters| wanted.iter().any(|clues| clues.may_have_words(letters)))?;
        names.iter().for_each(|(_, name)| players.meet(name));
        if !players.is_settled() {
            let more = field.names(|it| {
                wanted.iter().any(|clues| clues.may_have_parts(it) && !clues.may_have_words(it))
            })?;
            more.iter().for_each(|(_, name)| players.meet(name));
            names.extend(more);
        }
        for clues in if players.are_found() { &[] } else { wanted } {
            field.near(clues)?.iter().for_each(|(_, name)| players.meet(name));
        }
        *roles = Some(ByName::new(names.iter().map(|(id, name)| (*id, players.roles(name)))));
        if let Some(missing) = players.missing() {
            self.similar_players = missing.near_misses().map(String::from).collect();
            self.not_found = Some(missing.not_found());
        }
        Ok(())
    }

    fn look_up_opening(&mut self, field: &Field, text: &str) -> Fallible<()> {
        let (opening, names) = (OpeningName::new(text), field.names(|_| true)?);
        let matches =
            |both: &str| both.split_once('\n').is_some_and(|(eco, name)| opening.matches(eco, name));
        if !self.require(Column::Opening, &names, matches) {
            self.similar_openings = opening.near_misses();
            self.not_found.get_or_insert_with(|| opening.not_found());
        }
        Ok(())
    }

    fn look_up_event(&mut self, field: &Field, text: &str) -> Fallible<()> {
        let (event, clues) = (EventName::new(text), Clues::new(text));
        if !self
            .require(Column::Event, &field.names(|it| clues.may_have_parts(it))?, |name| event.matches(name))
        {
            let near = field.near(&clues)?;
            self.similar_events = event.near_misses(near.iter().map(|(_, name)| name.as_str()));
            self.not_found.get_or_insert_with(|| event.not_found(&self.similar_events));
        }
        Ok(())
    }

    pub fn lacks_opponent(&self) -> bool {
        self.players.0.lacks_opponent()
    }

    /// Says whether any name matches.
    fn require(&mut self, column: Column, names: &[(u32, String)], matches: impl Fn(&str) -> bool) -> bool {
        let wanted = ByName::new(names.iter().filter(|(_, name)| matches(name)).map(|&(id, _)| (id, true)));
        let is_found = !wanted.0.is_empty();
        self.others.push((column, wanted));
        is_found
    }

    /// By the result too, which may depend on the player's side.
    pub fn sift(&self, part: &Part, hits: &mut Vec<Hit>) -> Fallible<()> {
        match &self.players {
            (players, Some(roles)) if !hits.is_empty() => {
                let (white, black) = (part.column(Column::White)?, part.column(Column::Black)?);
                let states = if self.has_result { part.column(Column::State)? } else { &[] };
                hits.retain(|hit| {
                    let row = hit.row as usize;
                    let roles = [roles.get(white[row]), roles.get(black[row])];
                    roles != [Roles::default(); 2]
                        && players.admits(roles, State(states.get(row).copied().unwrap_or(0)).result())
                });
            }
            (players, _) if self.has_result => {
                sift(part, hits, Column::State, |state| {
                    players.admits(Default::default(), State(state).result())
                })?;
            }
            _ => {}
        }
        self.others.iter().try_for_each(|(column, wanted)| sift(part, hits, *column, |id| wanted.get(id)))
    }
}
