//! The versions of the file, and the steps between them.
//!
//! To change the schema, add a step and leave the others as they are. Every upgrade ends by working out again all
//! that follows from the games, so a change to the positions' hash or to the PGN that is written needs a step too,
//! if only an empty one.

use rusqlite::Connection;

use crate::error::{ErrorKind, Fallible};

/// `Ferz` in ASCII.
pub(crate) const APPLICATION_ID: i64 = 0x4665_727A;
pub(crate) const STEPS: [&str; 2] = [
    include_str!("1.sql"),
    concat!(
        include_str!("2.sql"),
        include_str!("2-boards.sql"),
        include_str!("2-cards.sql"),
        include_str!("2-insights.sql"),
        include_str!("2-lessons.sql"),
        include_str!("2-play.sql"),
        include_str!("2-puzzles.sql"),
        include_str!("2-rating.sql"),
        include_str!("2-repertoire.sql"),
        include_str!("2-tree.sql")
    ),
];
pub(crate) const LATEST: i64 = STEPS.len() as i64;

/// 0 for an empty file, and an error for one that must not be touched.
pub(crate) fn version(connection: &Connection) -> Fallible<i64> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header: (i64, i64, i64) = connection.prepare_cached(sql)?.query_row([], |row| row.try_into())?;
    match header {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=LATEST, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > LATEST => Err(ErrorKind::Newer(version).into()),
        _ => Err(ErrorKind::Foreign.into()),
    }
}
