//! Putting the rows of a damaged file's pages into the tables of a new one.
//!
//! A page does not say whose it is. It is the table's whose tree leads to it, or else the one's whose columns it fits.

use std::collections::{HashMap, HashSet};

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::pages::{Pages, Row};
use crate::error::Fallible;
use crate::index;
use crate::trash::quoted;

/// If a row fits several tables, only one of these is taken to be meant.
const GAME_TABLES: [&str; 7] = ["games", "imported", "played", "moves", "events", "boards", "board_steps"];
const SEQUENCES: &str = "sqlite_sequence";

struct Column {
    name: String,
    kind: String,
    is_required: bool,
    /// Its place in the primary key, from 1.
    key: u32,
}

struct Table {
    name: String,
    has_rowid: bool,
    /// As a record has them.
    columns: Vec<Column>,
    /// The column that is the row's number, and so is NULL in its record.
    rowid: Option<usize>,
}

impl Table {
    fn all(connection: &Connection) -> Fallible<Vec<Self>> {
        let sql =
            "SELECT name, NOT wr FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
        let names: Vec<(String, bool)> =
            connection.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let mut select =
            connection.prepare(r#"SELECT name, type, "notnull", pk FROM pragma_table_info(?)"#)?;
        let table = |(name, has_rowid): (String, bool)| {
            let column = |(name, kind, is_required, key)| Column { name, kind, is_required, key };
            let columns = select.query_map([&name], |row| row.try_into().map(column))?;
            let mut columns: Vec<_> = columns.collect::<Result<_, _>>()?;
            if !has_rowid {
                columns.sort_by_key(|column| (column.key == 0, column.key));
            }
            let is_numbered = has_rowid && columns.iter().all(|column| column.key <= 1);
            let rowid = columns.iter().position(|it| is_numbered && it.key == 1 && it.kind == "INTEGER");
            Ok(Self { name, has_rowid, columns, rowid })
        };
        names.into_iter().map(table).collect()
    }

    /// The row's values, if it can be one of this table's.
    fn values(&self, row: &Row) -> Option<Vec<Value>> {
        let mut values = row.values.clone();
        if self.name == "games" && matches!(values.len(), 13 | 15) {
            // Version 1 had the names again, in lower case, and no ratings or collections.
            values.drain(8..values.len() - 5);
            values.resize(self.columns.len(), Value::Null);
        }
        if row.rowid.is_some() != self.has_rowid || values.len() != self.columns.len() {
            return None;
        }
        if let Some((at, rowid)) = self.rowid.zip(row.rowid) {
            (std::mem::replace(&mut values[at], Value::Integer(rowid)) == Value::Null).then_some(())?;
        }
        let fits = |(value, column): (&Value, &Column)| match (value, column.kind.as_str()) {
            (Value::Null, _) => !column.is_required,
            (_, "ANY") | (Value::Integer(_), "INTEGER" | "REAL") | (Value::Real(_), "REAL") => true,
            (Value::Text(_), "TEXT") | (Value::Blob(_), "BLOB") => true,
            _ => false,
        };
        values.iter().zip(&self.columns).all(fits).then_some(values)
    }

    fn add(&self, connection: &Connection, values: Vec<Value>) -> Fallible<()> {
        if !index::TABLES.contains(&self.name.as_str()) {
            let names: Vec<_> = self.columns.iter().map(|column| quoted(&column.name)).collect();
            let (table, marks) = (quoted(&self.name), vec!["?"; names.len()].join(","));
            let sql = format!("INSERT OR IGNORE INTO {table} ({}) VALUES ({marks})", names.join(","));
            connection.prepare_cached(&sql)?.execute(params_from_iter(values))?;
        }
        Ok(())
    }
}

/// The tables and indexes that the file says it has, with their first pages.
fn roots(pages: &Pages) -> impl Iterator<Item = (String, u32)> {
    pages.rows().filter_map(|(_, row)| match row?.values.as_slice() {
        [Value::Text(kind), Value::Text(name), Value::Text(_), Value::Integer(root), _]
            if kind == "table" || kind == "index" =>
        {
            Some((name.clone(), u32::try_from(*root).ok()?))
        }
        _ => None,
    })
}

/// Fills the empty tables of `connection`, and names those that may have lost rows.
pub(super) fn fill(connection: &Connection, pages: &Pages) -> Fallible<Vec<String>> {
    let (tables, roots) = (Table::all(connection)?, roots(pages).collect::<Vec<_>>());
    let (mut owners, mut whole) = (HashMap::new(), HashSet::new());
    for (name, root) in &roots {
        let (tree, is_whole) = pages.tree(*root);
        owners.extend(tree.into_iter().map(|page| (page, name.as_str())));
        whole.extend(is_whole.then_some(name.as_str()));
    }
    let orphanage: Vec<_> = tables.iter().filter(|table| !whole.contains(table.name.as_str())).collect();
    let mut sequences = Vec::new();
    for (page, row) in pages.rows() {
        let owner = owners.get(&page).copied();
        let Some(row) = row else {
            whole.remove(owner.unwrap_or_default());
            continue;
        };
        let mut fitting: Vec<_> = match owner {
            Some(SEQUENCES) => {
                sequences.push(row.values);
                continue;
            }
            Some(owner) => {
                tables.iter().filter(|table| table.name == owner).map(|it| (it, it.values(&row))).collect()
            }
            None => orphanage.iter().map(|&table| (table, table.values(&row))).collect(),
        };
        fitting.retain(|(_, values)| values.is_some());
        if fitting.len() > 1 {
            fitting.retain(|(table, _)| GAME_TABLES.contains(&table.name.as_str()));
        }
        match fitting.pop() {
            Some((table, Some(values))) => table.add(connection, values)?,
            _ => drop(whole.remove(owner.unwrap_or_default())),
        }
    }
    // So that no number is used twice.
    for values in sequences.into_iter().filter(|values| values.len() == 2) {
        connection
            .execute("DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", params_from_iter(&values))?;
        let sql =
            "INSERT INTO sqlite_sequence SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)";
        connection.execute(sql, params_from_iter(&values))?;
    }
    let is_doubtful =
        |name: &String| !whole.contains(name.as_str()) && !index::TABLES.contains(&name.as_str());
    let mut doubtful: Vec<_> = tables.into_iter().map(|table| table.name).filter(is_doubtful).collect();
    doubtful.sort();
    Ok(doubtful)
}
