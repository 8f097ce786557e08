//! Sealing the games of neighbouring numbers into segments.
//!
//! Keys of positions are random, so in one order of all keys every batch of an import would rewrite every page. A
//! block is written once and whole, and a search looks once in each.

use rusqlite::{Connection, OptionalExtension, params};

use super::facts::{self, COLUMNS, Facts, bad_index};
use super::line::Line;
use super::positions::Visits;
use crate::error::Fallible;
use crate::{Error, Store};

/// Larger blocks take longer to seal, and smaller ones to search. Changing this changes the schema.
pub(super) const ROW_BITS: u32 = 13;
pub(crate) const GAMES_IN_BLOCK: i64 = 1 << ROW_BITS;
/// A longer game is replayed by every search for a position, so that the memory for a block is bounded.
const MOST_PLIES: usize = 1000;
/// Each search reads so many rows in about two milliseconds.
const FEW_LOOSE: i64 = 1000;

/// A block's segments are its columns, from 0, and these.
pub(super) const LONG_GAMES: usize = 255;
pub(super) const FIRST_SHARD: usize = 256;
const SEGMENTS_IN_BLOCK: i64 = 512;

impl Store {
    /// Brings the index into its quickest form after many changes, and frees what was purged from the trash.
    /// Imports do so themselves. Other writers wait only for moments.
    pub fn tidy(&mut self) -> Result<(), Error> {
        self.sweep_collections()?;
        self.seal_loose()
    }

    pub(crate) fn seal_loose(&mut self) -> Result<(), Error> {
        self.seal_down_to(FEW_LOOSE)
    }

    /// Seals the fullest blocks until at most so many games are loose. They are put together without the lock.
    pub(crate) fn seal_down_to(&mut self, most: i64) -> Result<(), Error> {
        while let Some(block) = self.read(|connection| Sealed::fullest(connection, most))? {
            self.write_turn(|connection, _| block.write(connection))?;
        }
        Ok(())
    }
}

/// As [`Store::tidy`], within a transaction.
pub(crate) fn seal(connection: &Connection) -> Fallible<()> {
    while let Some(block) = Sealed::fullest(connection, FEW_LOOSE)? {
        block.write(connection)?;
    }
    Ok(())
}

/// Calls `read` with a segment, which is empty if there is none. SQLite cannot tell if a page of it has been wiped,
/// so it ends in a checksum.
pub(super) fn segment<T>(
    connection: &Connection,
    block: i64,
    number: usize,
    read: impl FnOnce(&[u8]) -> T,
) -> Fallible<T> {
    let mut select = connection.prepare_cached("SELECT bytes FROM segments WHERE id = ?")?;
    let mut rows = select.query([block * SEGMENTS_IN_BLOCK + number as i64])?;
    let Some(row) = rows.next()? else { return Ok(read(&[])) };
    let parts = row.get_ref(0)?.as_blob().ok().and_then(<[u8]>::split_last_chunk);
    let (bytes, _) =
        parts.filter(|(bytes, sum)| crc32fast::hash(bytes).to_le_bytes() == **sum).ok_or_else(bad_index)?;
    Ok(read(bytes))
}

/// A block that is ready to be written.
struct Sealed {
    number: i64,
    /// How often it had been sealed, and which of its games had changed how often, when it was read.
    seals: i64,
    loose: Vec<(i64, i64)>,
    segments: Vec<(usize, Vec<u8>)>,
}

fn seals(connection: &Connection, block: i64) -> Fallible<i64> {
    let mut select = connection.prepare_cached("SELECT seals FROM blocks WHERE number = ?")?;
    Ok(select.query_row([block], |row| row.get(0)).optional()?.unwrap_or(0))
}

impl Sealed {
    /// The block with the most loose games, if there are more than `most` in all.
    fn fullest(connection: &Connection, most: i64) -> Fallible<Option<Self>> {
        if connection.query_row("SELECT count(*) FROM loose", [], |row| row.get::<_, i64>(0))? <= most {
            return Ok(None);
        }
        let sql = "SELECT game >> ? AS block FROM loose GROUP BY block ORDER BY count(*) DESC, block LIMIT 1";
        Self::new(connection, connection.query_row(sql, [ROW_BITS], |row| row.get(0))?).map(Some)
    }

    fn new(connection: &Connection, number: i64) -> Fallible<Self> {
        let range = [number * GAMES_IN_BLOCK, (number + 1) * GAMES_IN_BLOCK - 1];
        let (mut columns, mut visits, mut long_games) =
            (vec![Vec::new(); COLUMNS], Visits::new(), Vec::new());
        let mut select = connection.prepare_cached("SELECT * FROM main_lines WHERE game BETWEEN ? AND ?")?;
        let mut rows = select.query(range)?;
        while let Some(found) = rows.next()? {
            let row = (found.get::<_, i64>(0)? - range[0]) as u16;
            let blob =
                |column| found.get_ref(column).ok().and_then(|it| it.as_blob().ok()).ok_or_else(bad_index);
            for (column, fact) in columns.iter_mut().zip(Facts::from_bytes(blob(1)?)?.0) {
                column.resize(row.into(), 0);
                column.push(fact);
            }
            match Line::unpack(blob(2)?) {
                Some(line) if line.plies() > MOST_PLIES => long_games.push(row.into()),
                Some(line) => visits.add(row, line),
                None => {}
            }
        }
        let lists = columns.iter().enumerate().chain([(LONG_GAMES, &long_games)]);
        let lists =
            lists.filter(|(_, list)| !list.is_empty()).map(|(number, list)| (number, facts::to_bytes(list)));
        let shards = visits.into_shards().map(|(shard, bytes)| (FIRST_SHARD + shard, bytes));
        let mut segments: Vec<_> = lists.chain(shards).collect();
        for (_, bytes) in &mut segments {
            bytes.extend(crc32fast::hash(bytes).to_le_bytes());
        }
        let mut select = connection.prepare_cached("SELECT * FROM loose WHERE game BETWEEN ? AND ?")?;
        let loose = select.query_map(range, |row| row.try_into())?.collect::<Result<_, _>>()?;
        Ok(Self { number, seals: seals(connection, number)?, loose, segments })
    }

    /// A game that has changed in the meantime stays loose. If the block has been sealed since, that stands.
    fn write(&self, connection: &Connection) -> Fallible<()> {
        if seals(connection, self.number)? != self.seals {
            return Ok(());
        }
        connection.execute("INSERT OR REPLACE INTO blocks VALUES (?, ?)", [self.number, self.seals + 1])?;
        let first = self.number * SEGMENTS_IN_BLOCK;
        connection
            .execute("DELETE FROM segments WHERE id >= ? AND id < ?", [first, first + SEGMENTS_IN_BLOCK])?;
        let mut insert = connection.prepare_cached("INSERT INTO segments VALUES (?, ?)")?;
        for (number, bytes) in &self.segments {
            insert.execute(params![first + *number as i64, bytes])?;
        }
        let mut delete = connection.prepare_cached("DELETE FROM loose WHERE game = ? AND changes = ?")?;
        Ok(self.loose.iter().try_for_each(|&seen| delete.execute(seen).map(drop))?)
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::Position;

    use super::*;
    use crate::{MoveRecord, Record, Source};

    #[test]
    fn a_move_made_while_its_block_is_put_together_is_not_lost() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path().join("games.sqlite")).unwrap();
        let mut record = Record::new(Source::Play, Position::START);
        store.save(&mut record).unwrap();
        let [early, stale] = [(); 2].map(|()| store.read(|connection| Sealed::new(connection, 0)).unwrap());
        record.moves.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
        store.save(&mut record).unwrap();

        store.write(|connection| early.write(connection)).unwrap();
        assert_eq!(store.explore(&Position::START).unwrap().len(), 1);
        store.seal_down_to(0).unwrap();
        store.write(|connection| stale.write(connection)).unwrap();
        assert_eq!(store.explore(&Position::START).unwrap().len(), 1);
    }
}
