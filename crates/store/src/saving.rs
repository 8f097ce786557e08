//! Writing a [`Record`] to the file, and reading it back.

use std::time::UNIX_EPOCH;

use ferz_chess::Color;
use ferz_variants::{Position, Variant};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::error::{Failure, Fallible, damaged};
use crate::index::{self, Heading, Trace};
use crate::move_row::MoveRow;
use crate::names::{from_millis, millis};
use crate::{
    Ending, Error, ErrorKind, Event, EventKind, GameId, MoveRecord, Reason, Record, Source, Store, pending,
};

impl Store {
    /// Brings the stored game up to date with `record`, or adds it. When this returns, it is on the disk. After a
    /// failure, a later save catches up.
    ///
    /// # Errors
    /// [`ErrorKind::Conflict`] if somebody else has saved or deleted the game since this record was last loaded
    /// or saved. Their game stands; to keep this one too, [detach](Record::detach) it and save again.
    pub fn save(&mut self, record: &mut Record) -> Result<GameId, Error> {
        let stored = self.write(|connection| save(connection, record))?;
        record.stored = Some(stored);
        Ok(stored.0)
    }

    /// A game that was played here, to look at or to go on with.
    ///
    /// # Errors
    /// [`ErrorKind::NotPlayed`] for an imported game, which only [`pgn`](Self::pgn) reads.
    pub fn load(&self, id: GameId) -> Result<Record, Error> {
        self.read(|connection| load(connection, id))
    }

    /// The unfinished game of [`Source::Play`] that was saved last.
    pub fn latest_unfinished(&self) -> Result<Option<GameId>, Error> {
        let sql = "SELECT id FROM games WHERE source = 'play' AND ending IS NULL
                   ORDER BY updated DESC, id DESC LIMIT 1";
        self.read(|connection| Ok(connection.query_row(sql, [], |row| row.get(0).map(GameId)).optional()?))
    }

    /// The game of [`Source::Play`] that was begun last.
    pub fn latest_played(&self) -> Result<Option<GameId>, Error> {
        let sql = "SELECT game FROM played CROSS JOIN games ON game = id WHERE source = 'play'
                   ORDER BY game DESC LIMIT 1";
        self.read(|connection| Ok(connection.query_row(sql, [], |row| row.get(0).map(GameId)).optional()?))
    }

    /// Removes a game for good.
    pub fn delete(&mut self, id: GameId) -> Result<(), Error> {
        self.write(|connection| delete(connection, id))
    }
}

pub(crate) fn delete(connection: &Connection, id: GameId) -> Fallible<()> {
    if remove(connection, id)? { Ok(()) } else { Err(ErrorKind::NoSuchGame(id).into()) }
}

/// Says whether there was such a game.
pub(crate) fn remove(connection: &Connection, id: GameId) -> Fallible<bool> {
    index::loosen(connection, id)?;
    Ok(connection.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id.0])? > 0)
}

fn save(connection: &Connection, record: &Record) -> Fallible<(GameId, i64)> {
    let legal = record.replay().ply();
    if legal < record.moves.len() {
        return Err(ErrorKind::IllegalMove(legal + 1).into());
    }
    let old = match record.id().map(|id| (id, load(connection, id))) {
        None => None,
        Some((_, Ok(old))) if old.stored == record.stored => Some(old),
        Some((id, Ok(_) | Err(Failure(ErrorKind::NoSuchGame(_))))) => {
            return Err(ErrorKind::Conflict(id).into());
        }
        Some((_, Err(failure))) => return Err(failure),
    };
    let game = record.bare_pgn();
    let reason = record.ending.map(|ending| ending.reason);
    let id = Heading::new(&game, record.source, reason).write(connection, record.id())?;
    let revision = record.stored.map_or(1, |(_, revision)| revision + 1);
    let clock = |side: Color| record.clocks.map(|clocks| millis(clocks[side.index()]));
    connection.prepare_cached("INSERT OR REPLACE INTO played VALUES (?, ?, ?, ?, ?, ?)")?.execute(
        params![
            id.0,
            revision,
            record.start.to_string(),
            serde_json::Value::from_iter(record.settings.clone()).to_string(),
            clock(Color::White),
            clock(Color::Black),
        ],
    )?;
    write_moves(connection, id, old.as_ref().map_or(&[], |old| &old.moves), &record.moves)?;
    write_events(connection, id, old.as_ref().map_or(0, |old| old.events.len()), &record.events)?;
    pending::write(connection, id, &record.pending)?;
    crate::boards::keep_notes_that_no_longer_fit(connection, id, &game)?;
    index::update(connection, id, &Trace::of(&game))?;
    Ok((id, revision))
}

fn write_moves(connection: &Connection, id: GameId, old: &[MoveRecord], new: &[MoveRecord]) -> Fallible<()> {
    let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    connection
        .prepare_cached("DELETE FROM moves WHERE game = ? AND ply > ?")?
        .execute([id.0, kept as i64])?;
    let mut insert = connection.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (played, ply) in new.iter().zip(1..).skip(kept) {
        let MoveRow { r#move, clock, elapsed, score, depth, second_move, second_score } = MoveRow::of(played);
        insert.execute(params![
            id.0,
            ply,
            r#move,
            clock,
            elapsed,
            score,
            depth,
            second_move,
            second_score
        ])?;
    }
    Ok(())
}

fn write_events(connection: &Connection, id: GameId, kept: usize, events: &[Event]) -> Fallible<()> {
    let mut insert = connection.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    for (event, number) in events.iter().zip(1..).skip(kept) {
        insert.execute(params![
            id.0,
            number,
            event.moment.duration_since(UNIX_EPOCH).map_or(0, millis),
            event.ply as i64,
            event.side.pick("white", "black"),
            event.kind.name(),
            event.detail,
        ])?;
    }
    Ok(())
}

/// It is an error if the game is missing, or of a variant of a later release.
pub(crate) fn variant(connection: &Connection, id: GameId) -> Fallible<Variant> {
    let mut select = connection.prepare_cached("SELECT variant FROM games WHERE id = ?")?;
    let variant: Option<String> = select.query_row([id.0], |row| row.get(0)).optional()?;
    let name = variant.ok_or(ErrorKind::NoSuchGame(id))?;
    name.parse().map_err(|_| ErrorKind::Variant(id, name).into())
}

pub(crate) fn load(connection: &Connection, id: GameId) -> Fallible<Record> {
    let variant = variant(connection, id)?;
    let sql = "SELECT * FROM games JOIN played ON game = id WHERE id = ?";
    let mut select = connection.prepare_cached(sql)?;
    let mut rows = select.query([id.0])?;
    let row = rows.next()?.ok_or(ErrorKind::NotPlayed(id))?;
    let text = |column| row.get::<_, String>(column);
    let time = |column| row.get::<_, Option<i64>>(column).map(|time| time.map(from_millis));
    let start = Position::from_fen(variant, &text("start")?).map_err(|_| damaged(id, "start position"))?;
    let winner = match text("result")?.as_str() {
        "1-0" => Some(Color::White),
        "0-1" => Some(Color::Black),
        _ => None,
    };
    let reason = row.get::<_, Option<String>>("ending")?.map(|name| Reason::from_name(&name));
    let moves = load_moves(connection, id, start)?;
    if moves.len() != row.get::<_, u32>("plies")? as usize {
        return Err(damaged(id, "number of moves"));
    }
    let end = moves.iter().fold(start, |position, played| position.after(played.mv));
    Ok(Record {
        source: Source::from_name(&text("source")?),
        start,
        chess960: variant == Variant::Chess960,
        white: text("white")?,
        black: text("black")?,
        settings: serde_json::from_str(&text("settings")?).map_err(|_| damaged(id, "setting"))?,
        moves,
        clocks: time("white_clock")?.zip(time("black_clock")?).map(Into::into),
        ending: reason.map(|reason| Ending { winner, reason }),
        pending: pending::load(connection, id, end)?,
        events: load_events(connection, id)?,
        stored: Some((id, row.get("revision")?)),
    })
}

pub(crate) fn load_moves(
    connection: &Connection,
    id: GameId,
    mut position: Position,
) -> Fallible<Vec<MoveRecord>> {
    let read = |row: &Row| MoveRow::read(row)?.play(&mut position).ok_or_else(|| damaged(id, "move"));
    let mut select = connection.prepare_cached("SELECT * FROM moves WHERE game = ? ORDER BY ply")?;
    select.query_and_then([id.0], read)?.collect()
}

fn load_events(connection: &Connection, id: GameId) -> Fallible<Vec<Event>> {
    let read = |row: &Row| {
        Ok(Event {
            kind: EventKind::from_name(&row.get::<_, String>("kind")?),
            side: if row.get::<_, String>("side")? == "black" { Color::Black } else { Color::White },
            ply: row.get::<_, u32>("ply")? as usize,
            moment: UNIX_EPOCH.checked_add(from_millis(row.get("moment")?)).unwrap_or(UNIX_EPOCH),
            detail: row.get("detail")?,
        })
    };
    let mut select = connection.prepare_cached("SELECT * FROM events WHERE game = ? ORDER BY number")?;
    select.query_and_then([id.0], read)?.collect()
}
