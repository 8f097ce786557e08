//! The players, the event and the opening of a query, as rows of `names`.
//!
//! Each is tried once against the few stored names that might answer it, and the games are then sifted by number.

use ferz_formats::names::OpeningName;
use ferz_query::{EventName, Filter, Players, Roles, words};
use rusqlite::{Connection, params_from_iter};

use super::sift;
use crate::collections::Shelves;
use crate::error::Fallible;
use crate::index::facts::{Column, NameKind, State};
use crate::index::part::{Hit, Part};

/// Up to so many names, all are tried.
const FEW_NAMES: u32 = 2000;
/// SQLite bounds the depth of an expression.
const MOST_CLUES: usize = 64;
const SIDES: [Column; 2] = [Column::White, Column::Black];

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

/// The games that are searched.
struct Field<'a> {
    connection: &'a Connection,
    shelves: &'a Shelves,
    parts: &'a [Part<'a>],
}

impl Field<'_> {
    /// The names in `columns` whose letters have one of the clues, in order. With no clues, all.
    fn names(
        &self,
        kind: NameKind,
        columns: &[Column],
        mut clues: Vec<String>,
    ) -> Fallible<Vec<(u32, String)>> {
        let count: Option<u32> =
            self.connection.query_row("SELECT max(id) FROM names", [], |row| row.get(0))?;
        let count = count.unwrap_or(0);
        clues.sort();
        clues.dedup();
        if count <= FEW_NAMES || clues.len() > MOST_CLUES {
            clues.clear();
        }
        // Most names are players', and for those the index on `kind` is slower than the table.
        let (table, kind) = (if columns == SIDES { "names NOT INDEXED" } else { "names" }, kind as u8);
        let has_clue =
            if clues.is_empty() { "1".into() } else { vec!["instr(letters, ?)"; clues.len()].join(" OR ") };
        let mut select = self
            .connection
            .prepare(&format!("SELECT id, name FROM {table} WHERE ({has_clue}) AND kind = {kind}"))?;
        let mut names: Vec<(u32, String)> =
            select.query_map(params_from_iter(clues), |row| row.try_into())?.collect::<Result<_, _>>()?;
        if names.is_empty() {
            return Ok(names);
        }
        let mut is_met = vec![false; count as usize + 1];
        for part in self.parts {
            let shelves = part.column(Column::Shelf)?;
            for &column in columns.iter().filter(|_| shelves.iter().any(|&shelf| self.shelves.has(shelf))) {
                for (&id, _) in
                    part.column(column)?.iter().zip(shelves).filter(|&(_, &it)| self.shelves.has(it))
                {
                    is_met.get_mut(id as usize).into_iter().for_each(|is_met| *is_met = true);
                }
            }
        }
        names.retain(|&(id, _)| is_met[id as usize]);
        names.sort_unstable_by(|one, other| one.1.cmp(&other.1));
        Ok(names)
    }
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
        let field = Field { connection, shelves, parts };
        names.look_up_players(&field, filter)?;
        filter.opening.iter().try_for_each(|text| names.look_up_opening(&field, text))?;
        filter.event.iter().try_for_each(|text| names.look_up_event(&field, text))?;
        Ok(names)
    }

    fn look_up_players(&mut self, field: &Field, filter: &Filter) -> Fallible<()> {
        let texts: Vec<&str> = Players::texts(filter).into_iter().flatten().collect();
        if texts.is_empty() {
            return Ok(());
        }
        let (players, roles) = &mut self.players;
        let mut meet = |clues: fn(&str) -> Vec<String>| -> Fallible<_> {
            let clues: Vec<_> = texts.iter().map(|text| clues(text)).collect();
            let clues = if clues.iter().any(Vec::is_empty) { Vec::new() } else { clues.concat() };
            let names = field.names(NameKind::Player, &SIDES, clues)?;
            names.iter().for_each(|(_, name)| players.meet(name));
            Ok((names, players.missing().is_none()))
        };
        let (names, are_found) = meet(words::clues)?;
        if !are_found {
            meet(words::clues_to_near_misses)?;
        }
        *roles = Some(ByName::new(names.iter().map(|(id, name)| (*id, players.roles(name)))));
        if let Some(missing) = players.missing() {
            self.similar_players = missing.near_misses().map(String::from).collect();
            self.not_found = Some(missing.not_found());
        }
        Ok(())
    }

    fn look_up_opening(&mut self, field: &Field, text: &str) -> Fallible<()> {
        let (opening, names) =
            (OpeningName::new(text), field.names(NameKind::Opening, &[Column::Opening], Vec::new())?);
        let matches =
            |both: &str| both.split_once('\n').is_some_and(|(eco, name)| opening.matches(eco, name));
        if !self.require(Column::Opening, &names, matches) {
            self.similar_openings = opening.near_misses();
            self.not_found.get_or_insert_with(|| opening.not_found());
        }
        Ok(())
    }

    fn look_up_event(&mut self, field: &Field, text: &str) -> Fallible<()> {
        let (event, names) =
            (EventName::new(text), |clues| field.names(NameKind::Event, &[Column::Event], clues));
        if !self.require(Column::Event, &names(words::clues(text))?, |name| event.matches(name)) {
            let near = names(words::clues_to_near_misses(text))?;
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
