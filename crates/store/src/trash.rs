//! Games, boards and collections that were deleted, and can be brought back for a while.
//!
//! All rows that the deletion takes along are kept, whichever table they are of, so a new table needs no code here.
//! A collection is only hidden, and its games are deleted when it leaves the trash.

use std::collections::BTreeMap;

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, ErrorCode, OptionalExtension, params, params_from_iter};
use serde::{Deserialize, Serialize};

use crate::error::{Failure, Fallible};
use crate::names::now;
use crate::{
    BoardId, CollectionId, Error, ErrorKind, GameId, Store, Title, boards, collections, index, saving,
    upgrade,
};

const KEPT_MILLISECONDS: i64 = 30 * 24 * 3600 * 1000;

/// Something that can be put in the trash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "id", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Discardable {
    /// A game, with its board.
    Game(GameId),
    /// A board that edits no stored game.
    Board(BoardId),
    /// A collection, with its games.
    Collection(CollectionId),
}

impl Discardable {
    /// Its table, and its number there.
    fn key(self) -> (&'static str, i64) {
        match self {
            Self::Game(id) => ("games", id.0),
            Self::Board(id) => ("boards", id.0),
            Self::Collection(id) => ("collections", id.0),
        }
    }

    fn missing(self) -> Failure {
        match self {
            Self::Game(id) => ErrorKind::NoSuchGame(id).into(),
            Self::Board(id) => ErrorKind::NoSuchBoard(id).into(),
            Self::Collection(id) => ErrorKind::NoSuchCollection(id.0.to_string(), None).into(),
        }
    }
}

/// Something that is in the trash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Discarded {
    /// What.
    pub item: Discardable,
    /// What it was called.
    pub title: Title,
}

/// A row of some table, by the names of its columns.
#[derive(Serialize, Deserialize)]
struct KeptRow {
    table: String,
    values: BTreeMap<String, KeptValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum KeptValue {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
}

impl Store {
    /// Moves something to the trash, where it stays for 30 days. Doing so twice does no harm.
    pub fn discard(&mut self, item: Discardable) -> Result<(), Error> {
        self.write(|connection| {
            connection.execute("DELETE FROM trash WHERE moment < ?", [now() - KEPT_MILLISECONDS])?;
            discard(connection, item)
        })
    }

    /// Brings something back from the trash, under its old number. Doing so twice does no harm.
    pub fn restore(&mut self, item: Discardable) -> Result<(), Error> {
        let (table, number) = item.key();
        self.write(|connection| {
            let sql = "DELETE FROM trash WHERE kind = ? AND number = ? RETURNING contents";
            let contents = connection.query_row(sql, params![table, number], |row| row.get::<_, String>(0));
            let Some(contents) = contents.optional()? else {
                return title(connection, item)?.map(drop).ok_or_else(|| item.missing());
            };
            let rows: Vec<KeptRow> =
                serde_json::from_str(&contents).map_err(|error| ErrorKind::Damaged(error.to_string()))?;
            for (row, place) in rows.into_iter().zip(0..) {
                put_back(connection, row, place > 0)?;
            }
            let collection = match item {
                Discardable::Game(id) => {
                    upgrade::reindex(connection, id)?;
                    index::Heading::read(connection, id)?.collection
                }
                Discardable::Board(_) => None,
                Discardable::Collection(id) => Some(id),
            };
            collection.map_or(Ok(()), |id| collections::revive(connection, id))
        })
    }

    /// What is in the trash, the last put there first.
    pub fn trash(&self) -> Result<Vec<Discarded>, Error> {
        let read = |row: &rusqlite::Row| {
            let (kind, number, title): (String, i64, String) = row.try_into()?;
            let item = match kind.as_str() {
                "games" => Discardable::Game(GameId(number)),
                "collections" => Discardable::Collection(CollectionId(number)),
                _ => Discardable::Board(BoardId(number)),
            };
            Ok(Discarded { item, title: serde_json::from_str(&title).unwrap_or_default() })
        };
        let sql = "SELECT kind, number, title FROM trash WHERE moment >= ? ORDER BY moment DESC";
        self.read(|connection| {
            connection.prepare(sql)?.query_and_then([now() - KEPT_MILLISECONDS], read)?.collect()
        })
    }

    /// Removes these from the trash for good. For a large collection that takes about as long as its import.
    pub fn purge(&mut self, items: &[Discardable]) -> Result<(), Error> {
        self.write(|connection| {
            let mut delete = connection.prepare("DELETE FROM trash WHERE kind = ? AND number = ?")?;
            Ok(items.iter().try_for_each(|item| delete.execute(item.key()).map(drop))?)
        })?;
        self.sweep_collections()
    }
}

pub(crate) fn discard(connection: &Connection, item: Discardable) -> Fallible<()> {
    let (table, number) = item.key();
    let Some(title) = title(connection, item)? else {
        let mut select = connection.prepare("SELECT 1 FROM trash WHERE kind = ? AND number = ?")?;
        return if select.exists(params![table, number])? { Ok(()) } else { Err(item.missing()) };
    };
    let mut rows = Vec::new();
    if !matches!(item, Discardable::Collection(_)) {
        gather(connection, table, &[("id".into(), Value::Integer(number))], &mut rows)?;
    }
    let [title, contents] = [serde_json::json!(title), serde_json::json!(rows)].map(|json| json.to_string());
    connection.execute(
        "INSERT INTO trash VALUES (?, ?, ?, ?, ?)",
        params![table, number, now(), title, contents],
    )?;
    let sql = match item {
        Discardable::Game(id) => return saving::delete(connection, id),
        Discardable::Board(_) => "DELETE FROM boards WHERE id = ?",
        Discardable::Collection(_) => "UPDATE collections SET state = 'discarded' WHERE id = ?",
    };
    Ok(connection.execute(sql, [number]).map(drop)?)
}

/// Nothing, if there is no such item to discard.
fn title(connection: &Connection, item: Discardable) -> Fallible<Option<Title>> {
    let found = match item {
        Discardable::Game(id) => {
            let sql = "SELECT event, white, black, coalesce(opening, '') FROM games WHERE id = ?";
            connection.query_row(sql, [id.0], |row| {
                let (event, white, black, preview): (String, String, String, String) = row.try_into()?;
                Ok(Title { preview, ..Title::named(&event, &white, &black) })
            })
        }
        Discardable::Board(id) => {
            let sql = "SELECT * FROM boards WHERE id = ? AND game IS NULL";
            connection.query_row(sql, [id.0], boards::summary).map(|board| board.title)
        }
        Discardable::Collection(id) => {
            let sql = "SELECT name FROM collections WHERE id = ? AND state = 'listed'";
            connection.query_row(sql, [id.0], |row| Ok(Title { name: row.get(0)?, ..Title::default() }))
        }
    };
    Ok(found.optional()?)
}

/// Adds the rows that have these values in these columns, each before those that its deletion would take along.
fn gather(
    connection: &Connection,
    table: &str,
    key: &[(String, Value)],
    rows: &mut Vec<KeptRow>,
) -> Fallible<()> {
    let sql = r#"SELECT tables.name, keys.id, "from",
                     coalesce("to", (SELECT name FROM pragma_table_info(?1) WHERE pk = seq + 1))
                 FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
                 WHERE type = 'table' AND "table" = ?1 AND on_delete = 'CASCADE' ORDER BY tables.rowid, keys.id"#;
    let wanted: Vec<_> = key.iter().map(|(column, _)| format!("{} = ?", quoted(column))).collect();
    let mut select =
        connection.prepare(&format!("SELECT * FROM {} WHERE {}", quoted(table), wanted.join(" AND ")))?;
    let names: Vec<String> = select.column_names().map(String::from).collect();
    let mut found = select.query(params_from_iter(key.iter().map(|(_, value)| value)))?;
    let mut links: Option<Vec<(String, i64, String, String)>> = None;
    while let Some(row) = found.next()? {
        let value = |name: &String| Ok((name.clone(), row.get_ref(name.as_str())?.into()));
        rows.push(KeptRow { table: table.into(), values: names.iter().map(value).collect::<Fallible<_>>()? });
        if links.is_none() {
            let mut select = connection.prepare_cached(sql)?;
            links = Some(select.query_map([table], |row| row.try_into())?.collect::<Result<_, _>>()?);
        }
        for link in
            links.iter().flat_map(|links| links.chunk_by(|one, next| (&one.0, one.1) == (&next.0, next.1)))
        {
            let key = link.iter().map(|(.., from, to)| Ok((from.clone(), row.get(to.as_str())?)));
            if !index::TABLES.contains(&link[0].0.as_str()) {
                gather(connection, &link[0].0, &key.collect::<Fallible<Vec<_>>>()?, rows)?;
            }
        }
    }
    Ok(())
}

/// A row that only hangs on the item gives way to any that has taken its place since.
fn put_back(connection: &Connection, KeptRow { table, values }: KeptRow, may_give_way: bool) -> Fallible<()> {
    let names: Vec<_> = values.keys().map(|name| quoted(name)).collect();
    let marks = vec!["?"; names.len()].join(",");
    let sql = format!("INSERT INTO {} ({}) VALUES ({marks})", quoted(&table), names.join(","));
    match connection.prepare_cached(&sql)?.execute(params_from_iter(values.into_values().map(Value::from))) {
        Err(error) if may_give_way && error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
            Ok(())
        }
        other => Ok(other.map(drop)?),
    }
}

pub(crate) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

impl From<ValueRef<'_>> for KeptValue {
    fn from(value: ValueRef) -> Self {
        match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(bytes) => Self::Text(String::from_utf8_lossy(bytes).into()),
            ValueRef::Blob(bytes) => Self::Blob(bytes.into()),
        }
    }
}

impl From<KeptValue> for Value {
    fn from(value: KeptValue) -> Self {
        match value {
            KeptValue::Null => Self::Null,
            KeptValue::Integer(number) => Self::Integer(number),
            KeptValue::Real(number) => Self::Real(number),
            KeptValue::Text(text) => Self::Text(text),
            KeptValue::Blob(bytes) => Self::Blob(bytes),
        }
    }
}
