//! Going through the index for the games that match a query.

mod explore;
mod find;
mod names;
mod order;
mod query;

use ferz_chess::Position;
use ferz_query::{Date, Fewest, Filter};
use rusqlite::Connection;

pub use self::explore::{Continuation, Exploration, Explored, Year};
pub(crate) use self::find::ids;
pub use self::find::{Page, Summary};
use self::names::Names;
pub use self::order::Order;
pub use self::query::{Progress, Query, Scope};
use crate::collections::Shelves;
use crate::error::Fallible;
use crate::index::facts::{self, Column, State};
use crate::index::part::{Hit, Part};

/// A query, with its names looked up.
struct Search<'a> {
    query: &'a Query,
    position: Option<Position>,
    shelves: Shelves,
    names: Names,
    parts: Vec<Part<'a>>,
}

impl<'a> Search<'a> {
    fn new(connection: &'a Connection, query: &'a Query) -> Fallible<Self> {
        let (shelves, parts) = (Shelves::of(connection, &query.scope)?, Part::all(connection)?);
        let names = Names::look_up(connection, query, &shelves, &parts)?;
        Ok(Self { query, position: Self::position(connection, query)?, shelves, names, parts })
    }

    /// The position as Chess960 reads it is looked for only if no game has the other.
    fn position(connection: &Connection, query: &Query) -> Fallible<Option<Position>> {
        let (Some(usual), Some(other)) = (query.position, query.position_in_chess960) else {
            return Ok(query.position);
        };
        let mut is_known = usual.repeats(&other);
        if !is_known {
            let mut any_game = Query { scope: query.scope.clone(), ..Query::default() };
            any_game.position = Some(usual);
            Search::new(connection, &any_game)?.run(|_, _| {
                is_known = true;
                Ok(())
            })?;
        }
        Ok(Some(if is_known { usual } else { other }))
    }

    /// Calls `take` for each part that has any games that match. They come in no order.
    fn run(&mut self, mut take: impl FnMut(&Part, &[Hit]) -> Fallible<()>) -> Fallible<()> {
        let parts = if self.names.not_found.is_some() { Vec::new() } else { std::mem::take(&mut self.parts) };
        let count = parts.len();
        for (done, part) in parts.into_iter().enumerate() {
            self.query.progress.iter().try_for_each(|progress| progress.reach(done, count))?;
            let mut hits = part.hits(self.position.as_ref())?;
            self.sift_by_facts(&part, &mut hits)?;
            self.sift_by_moves(&part, &mut hits)?;
            if !hits.is_empty() {
                take(&part, &hits)?;
            }
        }
        Ok(())
    }

    fn sift_by_facts(&self, part: &Part, hits: &mut Vec<Hit>) -> Fallible<()> {
        let (query, filter): (_, &Filter) = (self.query, self.query);
        sift(part, hits, Column::Shelf, |shelf| self.shelves.has(shelf))?;
        self.names.sift(part, hits)?;
        if query.source.is_some() || query.unfinished {
            sift(part, hits, Column::State, |state| {
                let state = State(state);
                query.source.is_none_or(|it| it == state.source())
                    && (state.is_unfinished() || !query.unfinished)
            })?;
        }
        if filter.min_elo.or(filter.max_elo).is_some() {
            sift(part, hits, Column::Ratings, |both| filter.admits_ratings(facts::ratings(both)))?;
        }
        if let Some(dates) = filter.dates {
            sift(part, hits, Column::Date, |date| dates.contains(Date(date)))?;
        }
        if let Some(material) = filter.material {
            sift(part, hits, Column::Fewest, |fewest| material.may_occur(Fewest(fewest)))?;
        }
        Ok(())
    }

    fn sift_by_moves(&self, part: &Part, hits: &mut Vec<Hit>) -> Fallible<()> {
        let filter: &Filter = self.query;
        let needs_all = filter.material.is_some() || filter.pawns.is_some();
        if !needs_all && self.position.is_none() {
            return Ok(());
        }
        part.sift_by_line(
            hits,
            |hit| needs_all || !hit.is_sure,
            |hit, line| {
                if let Some(position) = self.position.as_ref().filter(|_| !hit.is_sure) {
                    let Some((_, next)) = line.first_visit(position) else { return false };
                    hit.next = next;
                }
                filter.admits_course(&line.start, || line.moves())
            },
        )
    }
}

/// Keeps the hits whose value in a column is wanted. With none left, the column is not read.
fn sift(part: &Part, hits: &mut Vec<Hit>, column: Column, is_wanted: impl Fn(u32) -> bool) -> Fallible<()> {
    if !hits.is_empty() {
        let values = part.column(column)?;
        hits.retain(|hit| is_wanted(values[hit.row as usize]));
    }
    Ok(())
}
