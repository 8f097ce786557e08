//! What a played game is in the middle of, so that it goes on exactly where it was left.

use std::time::Duration;

use ferz_chess::Color;
use ferz_variants::Position;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::error::Fallible;
use crate::move_row::MoveRow;
use crate::names::{from_millis, millis};
use crate::{Error, GameId, MoveRecord, Record, Store, open};

/// The part of a [`Record`] that is no part of the game's score sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pending {
    /// The moves that were taken back and can be played again, the next first.
    pub undone: Vec<MoveRecord>,
    /// The ply to which a finished game has been taken back. Its moves and its result stand.
    pub reopened_at: Option<usize>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Color>,
    /// What the coach has to say of the last move, if that is not settled, in a form of the coach's own.
    pub coach: Option<String>,
    /// Whether the board has been turned round.
    pub is_flipped: bool,
    /// The time that the present move has taken.
    pub spent: Duration,
}

impl Store {
    /// Notes the running clocks of a game that has been saved, and the time [spent](Pending::spent) on its move. It
    /// is cheap enough to call several times a second, since it waits neither for another writer nor for the drive:
    /// what it writes outlasts a kill, but perhaps not a power cut. A game that has been changed elsewhere is left alone.
    pub fn save_clocks(&mut self, record: &Record) -> Result<(), Error> {
        let (Some((id, revision)), Some([white, black])) = (record.stored, record.clocks) else {
            return Ok(());
        };
        self.without_waiting(|connection| {
            let sql = "UPDATE played SET (white_clock, black_clock) = (?, ?) WHERE game = ? AND revision = ?";
            if connection.prepare_cached(sql)?.execute([millis(white), millis(black), id.0, revision])? > 0 {
                write(connection, id, &record.pending)?;
            }
            Ok(())
        })
    }

    fn without_waiting(&mut self, work: impl FnOnce(&Connection) -> Fallible<()>) -> Result<(), Error> {
        let done = self.set_patient(false).and_then(|()| self.write(work));
        self.set_patient(true).and(done)
    }

    fn set_patient(&mut self, is_patient: bool) -> Result<(), Error> {
        let mut set = || -> Fallible<()> {
            self.connection.busy_handler(is_patient.then_some(open::wait_for_lock as fn(i32) -> bool))?;
            let level = if is_patient { "FULL" } else { "NORMAL" };
            Ok(self.connection.pragma_update(None, "synchronous", level)?)
        };
        set().map_err(|failure| failure.0.at(self.path()))
    }
}

pub(crate) fn write(connection: &Connection, id: GameId, pending: &Pending) -> Fallible<()> {
    if *pending == Pending::default() {
        connection.prepare_cached("DELETE FROM pending WHERE game = ?")?.execute([id.0])?;
        return Ok(());
    }
    let undone: Vec<_> = pending.undone.iter().map(MoveRow::of).collect();
    connection.prepare_cached("INSERT OR REPLACE INTO pending VALUES (?, ?, ?, ?, ?, ?, ?)")?.execute(
        params![
            id.0,
            serde_json::json!(undone).to_string(),
            pending.reopened_at.map(|ply| ply as i64),
            pending.draw_offer.map(|side| side.pick("white", "black")),
            pending.coach,
            pending.is_flipped,
            millis(pending.spent),
        ],
    )?;
    Ok(())
}

/// `position` is the game's last. Whatever does not fit it is dropped, since the game is whole without it.
pub(crate) fn load(connection: &Connection, id: GameId, mut position: Position) -> Fallible<Pending> {
    let read = |row: &Row| {
        let undone: Vec<MoveRow> = serde_json::from_str(&row.get::<_, String>("undone")?).unwrap_or_default();
        let side = |name: String| if name == "black" { Color::Black } else { Color::White };
        Ok(Pending {
            undone: undone.iter().map_while(|undone| undone.play(&mut position)).collect(),
            reopened_at: row.get::<_, Option<i64>>("reopened_at")?.and_then(|ply| ply.try_into().ok()),
            draw_offer: row.get::<_, Option<String>>("draw_offer")?.map(side),
            coach: row.get("coach")?,
            is_flipped: row.get("is_flipped")?,
            spent: from_millis(row.get("spent")?),
        })
    };
    let mut select = connection.prepare_cached("SELECT * FROM pending WHERE game = ?")?;
    Ok(select.query_row([id.0], read).optional()?.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorKind, Source};

    #[test]
    fn clocks_are_noted_without_waiting_and_never_over_a_later_save() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(folder.path().join("games.sqlite")).unwrap();
        let (mut store, mut record) = (open(), Record::new(Source::Play, Position::START));
        let id = store.save(&mut record).unwrap();
        record.clocks = Some([Duration::from_secs(50), Duration::from_secs(60)]);
        record.pending.spent = Duration::from_secs(10);
        record.pending.undone.push(MoveRecord::new(Position::START.parse_san("e4").unwrap()));
        store.save_clocks(&record).unwrap();
        assert_eq!(store.load(id).unwrap(), record);

        let mut other = open();
        other.connection.execute_batch("BEGIN IMMEDIATE").unwrap();
        assert_eq!(store.save_clocks(&record).unwrap_err().kind(), &ErrorKind::Busy);
        other.connection.execute_batch("ROLLBACK").unwrap();
        let level = store.connection.pragma_query_value(None, "synchronous", |row| row.get::<_, i64>(0));
        assert_eq!(level.unwrap(), 2);

        let mut later = Record { clocks: None, ..record.clone() };
        other.save(&mut later).unwrap();
        store.save_clocks(&record).unwrap();
        assert_eq!(store.load(id).unwrap(), later);
    }
}
