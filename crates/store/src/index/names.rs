//! Every name of a player, an event or an opening once, under a number.
//!
//! A search looks at the [letters](words::letters) of all names, which is ten times as quick from pages of lines as from
//! rows. Names are only ever added, so a page is written when it is full.

use ferz_query::words;
use rusqlite::{Connection, OptionalExtension, params};

use super::facts::bad_index;
use crate::error::Fallible;

/// Changing this changes the schema.
const NAMES_IN_PAGE: u32 = 1024;

pub(super) fn intern(connection: &Connection, name: &str) -> Fallible<u32> {
    let mut select = connection.prepare_cached("SELECT id FROM names WHERE name = ?")?;
    if let Some(id) = select.query_row([name], |row| row.get(0)).optional()? {
        return Ok(id);
    }
    let id = connection.prepare_cached("INSERT OR FAIL INTO names VALUES (NULL, ?)")?.insert([name])? as u32;
    if id.is_multiple_of(NAMES_IN_PAGE) {
        connection.execute(
            "INSERT INTO name_pages VALUES (?, ?)",
            params![id, page(connection, id - NAMES_IN_PAGE)?],
        )?;
    }
    Ok(id)
}

pub(crate) fn name(connection: &Connection, id: u32) -> Fallible<String> {
    Ok(connection.prepare_cached("SELECT name FROM names WHERE id = ?")?.query_row([id], |row| row.get(0))?)
}

/// A line for each name with a number above `after`.
fn page(connection: &Connection, after: u32) -> Fallible<String> {
    let mut select = connection.prepare_cached("SELECT name FROM names WHERE id > ? ORDER BY id")?;
    let lines = select.query_map([after], |row| Ok(words::letters(&row.get::<_, String>(0)?) + "\n"))?;
    Ok(lines.collect::<Result<_, _>>()?)
}

/// The letters of all names.
pub(crate) struct Letters(Vec<String>);

impl Letters {
    pub fn read(connection: &Connection) -> Fallible<Self> {
        let mut select = connection.prepare_cached("SELECT letters FROM name_pages ORDER BY last")?;
        let mut pages: Vec<String> = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        if !pages.iter().all(|page| page.ends_with('\n')) {
            return Err(bad_index().into());
        }
        pages.push(page(connection, pages.len() as u32 * NAMES_IN_PAGE)?);
        Ok(Self(pages))
    }

    /// More than the highest number.
    pub fn bound(&self) -> usize {
        self.0.len() * NAMES_IN_PAGE as usize
    }

    /// Those whose numbers are marked, with their numbers.
    pub fn marked<'a>(&'a self, is_marked: &[bool]) -> Vec<(u32, &'a str)> {
        let pages = self
            .0
            .iter()
            .zip(is_marked[1..].chunks(NAMES_IN_PAGE as usize))
            .zip((1..).step_by(NAMES_IN_PAGE as usize));
        let mut found = Vec::with_capacity(is_marked.iter().filter(|&&it| it).count());
        for ((page, marks), first) in pages.filter(|((_, marks), _)| marks.contains(&true)) {
            let lines = (first..).zip(page.split_terminator('\n')).zip(marks);
            found.extend(lines.filter_map(|(line, &is_marked)| is_marked.then_some(line)));
        }
        found
    }
}
