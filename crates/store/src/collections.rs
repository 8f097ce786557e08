//! Named collections: reference bases, which are kept apart from the user's own games.

use rusqlite::{Connection, OptionalExtension, params};

use crate::error::Fallible;
use crate::index::blocks::GAMES_IN_BLOCK;
use crate::index::facts::{self, Column, Facts};
use crate::index::part::Part;
use crate::{Error, ErrorKind, GameId, Query, Scope, Source, Store, index, saving, search};

/// In characters.
const LONGEST_NAME: usize = 100;

/// A collection's number in its store. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CollectionId(pub i64);

/// A collection's line in a list.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Collection {
    /// Its number.
    pub id: CollectionId,
    /// Its name, which no other has in any letter case.
    pub name: String,
    /// How many games it has.
    pub games: u64,
}

impl Store {
    /// The collections, in the order of their names.
    pub fn collections(&self) -> Result<Vec<Collection>, Error> {
        self.read(|connection| {
            let listed = listed(connection)?;
            let mut counts =
                vec![0; listed.iter().map(|&(id, _)| facts::shelf(Some(id)) + 1).max().unwrap_or(0) as usize];
            for part in if listed.is_empty() { Vec::new() } else { Part::all(connection)? } {
                for &shelf in part.column(Column::Shelf)? {
                    counts.get_mut(shelf as usize).into_iter().for_each(|count| *count += 1);
                }
            }
            let line = |(id, name)| Collection { id, name, games: counts[facts::shelf(Some(id)) as usize] };
            Ok(listed.into_iter().map(line).collect())
        })
    }

    /// The collection of this name.
    ///
    /// # Errors
    /// [`ErrorKind::NoSuchCollection`], with the nearest name.
    pub fn collection(&self, name: &str) -> Result<CollectionId, Error> {
        self.read(|connection| existing(connection, name))
    }

    /// Gives a collection another name.
    ///
    /// # Errors
    /// [`ErrorKind::CollectionName`] for a name that none can have, and [`ErrorKind::CollectionExists`].
    pub fn rename_collection(&mut self, id: CollectionId, name: &str) -> Result<(), Error> {
        self.write(|connection| {
            let name = checked(name)?;
            if named(connection, name)?.is_some_and(|other| other != id) {
                return Err(ErrorKind::CollectionExists(name.into()).into());
            }
            connection.execute("UPDATE collections SET name = ? WHERE id = ?", params![name, id.0])?;
            Ok(())
        })
    }

    /// Moves the imported games that match into a collection, which is made if need be, or to the user's own. Returns
    /// their numbers. It is done a few at a time, so after a failure some may have moved.
    pub fn move_games(&mut self, query: &Query, collection: Option<&str>) -> Result<Vec<GameId>, Error> {
        if query.source.is_some_and(|source| source != Source::Import) {
            return Ok(Vec::new());
        }
        let query = Query { source: Some(Source::Import), reversed: true, ..query.clone() };
        let (ids, _) = self.read(|connection| search::ids(connection, &query))?;
        self.move_numbered(&ids, collection).map(|()| ids)
    }

    /// As [`move_games`](Self::move_games), for those of these that are imported games.
    pub fn move_numbered(&mut self, ids: &[GameId], collection: Option<&str>) -> Result<(), Error> {
        let collection = collection.filter(|_| !ids.is_empty());
        let to = collection.map(|name| self.write(|connection| make(connection, name))).transpose()?;
        self.change_many(ids, |connection, id| shelve(connection, id, to))
    }

    fn change_many(
        &mut self,
        ids: &[GameId],
        change: impl Fn(&Connection, GameId) -> Fallible<()>,
    ) -> Result<(), Error> {
        for some in ids.chunks(GAMES_IN_BLOCK as usize) {
            self.write_each(some, |connection, &id| change(connection, id))?;
            self.seal_down_to(GAMES_IN_BLOCK)?;
        }
        self.seal_loose()
    }

    /// Deletes the games of the collections that have left the trash for good.
    pub(crate) fn sweep_collections(&mut self) -> Result<(), Error> {
        let sql = "SELECT id FROM collections WHERE state = 'discarded'
                   AND id NOT IN (SELECT number FROM trash WHERE kind = 'collections')";
        let next = |connection: &Connection| -> Fallible<_> {
            let Some(id) = connection.query_row(sql, [], |row| row.get(0)).optional()? else {
                return Ok(None);
            };
            let mut ids = Vec::new();
            for part in Part::all(connection)? {
                let rows = part.column(Column::Shelf)?.iter().zip(0..);
                let rows = rows.filter(|&(&shelf, _)| shelf == facts::shelf(Some(CollectionId(id))));
                ids.extend(rows.map(|(_, row)| part.id(row)));
            }
            Ok(Some((id, ids)))
        };
        while let Some((collection, ids)) = self.read(next)? {
            // Another process may be sweeping too.
            self.change_many(&ids, |connection, id| saving::remove(connection, id).map(drop))?;
            let sql = "UPDATE collections SET state = 'gone' WHERE id = ? AND state = 'discarded'";
            self.write(|connection| Ok(connection.execute(sql, [collection])?))?;
        }
        Ok(())
    }
}

/// The shelves of a [`Scope`].
pub(crate) struct Shelves(Vec<bool>);

impl Shelves {
    pub fn of(connection: &Connection, scope: &Scope) -> Fallible<Self> {
        let mut shelves = Vec::new();
        for shelf in in_scope(connection, scope)?.into_iter().map(|it| facts::shelf(it) as usize) {
            shelves.resize(shelves.len().max(shelf + 1), false);
            shelves[shelf] = true;
        }
        Ok(Self(shelves))
    }

    #[inline]
    pub fn has(&self, shelf: u32) -> bool {
        self.0.get(shelf as usize) == Some(&true)
    }
}

/// `None` stands for the user's own games.
pub(crate) fn in_scope(connection: &Connection, scope: &Scope) -> Fallible<Vec<Option<CollectionId>>> {
    Ok(match scope {
        Scope::All => listed(connection)?.into_iter().map(|(id, _)| Some(id)).chain([None]).collect(),
        Scope::Own => vec![None],
        Scope::Collection(name) => vec![Some(existing(connection, name)?)],
    })
}

fn listed(connection: &Connection) -> Fallible<Vec<(CollectionId, String)>> {
    let sql = "SELECT id, name FROM collections WHERE state = 'listed' ORDER BY name COLLATE NOCASE";
    let mut select = connection.prepare_cached(sql)?;
    Ok(select.query_map([], |row| Ok((CollectionId(row.get(0)?), row.get(1)?)))?.collect::<Result<_, _>>()?)
}

fn named(connection: &Connection, name: &str) -> Fallible<Option<CollectionId>> {
    let name = name.trim().to_lowercase();
    Ok(listed(connection)?.into_iter().find(|(_, known)| known.to_lowercase() == name).map(|(id, _)| id))
}

fn existing(connection: &Connection, name: &str) -> Fallible<CollectionId> {
    if let Some(id) = named(connection, name)? {
        return Ok(id);
    }
    let listed = listed(connection)?;
    let nearest = ferz_query::nearest(name, listed.iter().map(|(_, name)| name.as_str())).map(String::from);
    Err(ErrorKind::NoSuchCollection(name.into(), nearest).into())
}

pub(crate) fn checked(name: &str) -> Result<&str, ErrorKind> {
    let name = name.trim();
    let is_sound = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    if is_sound { Ok(name) } else { Err(ErrorKind::CollectionName(LONGEST_NAME)) }
}

/// The collection of this name, which is new if there is none.
pub(crate) fn make(connection: &Connection, name: &str) -> Fallible<CollectionId> {
    if let Some(id) = named(connection, name)? {
        return Ok(id);
    }
    connection.execute("INSERT INTO collections VALUES (NULL, ?, 'listed')", [checked(name)?])?;
    Ok(CollectionId(connection.last_insert_rowid()))
}

/// Lists a collection again. If another has taken its name in the meantime, it gets a number.
pub(crate) fn revive(connection: &Connection, id: CollectionId) -> Fallible<()> {
    let sql = "SELECT name FROM collections WHERE id = ? AND state != 'listed'";
    let Some(old) = connection.query_row(sql, [id.0], |row| row.get::<_, String>(0)).optional()? else {
        return Ok(());
    };
    let (mut name, mut number) = (old.clone(), 1);
    while named(connection, &name)?.is_some() {
        number += 1;
        name = format!("{old} {number}");
    }
    connection
        .execute("UPDATE collections SET (name, state) = (?, 'listed') WHERE id = ?", params![name, id.0])?;
    connection.execute("DELETE FROM trash WHERE kind = 'collections' AND number = ?", [id.0])?;
    Ok(())
}

/// A long job must notice that its collection has been deleted in the meantime.
pub(crate) fn require_listed(connection: &Connection, id: Option<CollectionId>) -> Fallible<()> {
    let mut select =
        connection.prepare_cached("SELECT name FROM collections WHERE id = ? AND state != 'listed'")?;
    let deleted = select.query_row([id.map(|id| id.0)], |row| row.get(0)).optional()?;
    deleted.map_or(Ok(()), |name| Err(ErrorKind::NoSuchCollection(name, None).into()))
}

fn shelve(connection: &Connection, id: GameId, to: Option<CollectionId>) -> Fallible<()> {
    require_listed(connection, to)?;
    let mut select = connection
        .prepare_cached("SELECT facts FROM main_lines JOIN imported USING (game) WHERE game = ?")?;
    let Some(facts) = select.query_row([id.0], |row| row.get::<_, Vec<u8>>(0)).optional()? else {
        return Ok(());
    };
    let mut facts = Facts::from_bytes(&facts)?;
    facts.0[Column::Shelf as usize] = facts::shelf(to);
    let mut update = connection.prepare_cached("UPDATE main_lines SET facts = ? WHERE game = ?")?;
    update.execute(params![facts.to_bytes(), id.0])?;
    let mut update = connection.prepare_cached("UPDATE games SET collection = ? WHERE id = ?")?;
    update.execute(params![to.map(|to| to.0), id.0])?;
    index::loosen(connection, id)
}
