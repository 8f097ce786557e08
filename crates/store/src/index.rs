//! What makes a game findable: its row in `games` and its rows in `positions`.

use ferz_chess::Position;
use ferz_formats::openings;
use ferz_formats::pgn::{Game, GameResult, Playable};
use ferz_variants::{Move, Variant};
use rusqlite::{Connection, params};

use crate::error::Fallible;
use crate::names::{move_text, now};
use crate::{GameId, Reason, Source};

/// Larger blocks slow an import down, and smaller ones a search. Changing this changes the schema.
const GAMES_IN_BLOCK: i64 = 8192;

/// The condition on `positions` for the visits to one key.
pub(crate) const HAS_KEY: &str = "block IN blocks AND key = ?";

/// The part of the index that has a game's visits.
pub(crate) fn block(id: GameId) -> i64 {
    id.0 / GAMES_IN_BLOCK
}

/// The key of a position in the file. The fixture's test holds the hash to its first values.
pub(crate) fn key(position: &Position) -> i64 {
    position.zobrist().cast_signed()
}

/// Of a game as this release writes it.
pub(crate) fn fingerprint(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// A game's first visit to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Visit {
    pub key: i64,
    ply: u32,
    next: Option<Move>,
    /// 1 if White won, 0 for a draw, -1 if Black won.
    result: Option<i8>,
}

/// Those of the main line, in the order of their keys. Only chess and Chess960 are indexed.
pub(crate) fn visits<P: Playable>(game: &Game<P>) -> Vec<Visit> {
    let result = game.result();
    let result = (result != GameResult::Unknown).then(|| result.winner().map_or(0, |side| side.pick(1, -1)));
    let steps = game.chess_positions().zip(game.moves().map(|mv| mv.map(Into::into)).chain([None])).zip(0..);
    let mut visits: Vec<_> =
        steps.map(|((position, next), ply)| Visit { key: key(&position), ply, next, result }).collect();
    visits.sort_unstable_by_key(|visit| (visit.key, visit.ply));
    visits.dedup_by_key(|visit| visit.key);
    visits.shrink_to_fit();
    visits
}

pub(crate) fn add_visits<'a>(
    connection: &Connection,
    visits: impl IntoIterator<Item = (GameId, &'a Visit)>,
) -> Fallible<()> {
    // In the index's own order, each of its pages is read and written once.
    let mut visits: Vec<_> = visits.into_iter().collect();
    visits.sort_by_cached_key(|&(id, visit)| (block(id), visit.key));
    // `OR REPLACE` also spares SQLite a statement journal for each row.
    let mut insert =
        connection.prepare_cached("INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?, ?, ?)")?;
    for (id, visit) in visits {
        insert.execute(params![
            block(id),
            visit.key,
            id.0,
            visit.ply,
            visit.next.map(move_text),
            visit.result
        ])?;
    }
    Ok(())
}

pub(crate) fn remove_visits<'a>(
    connection: &Connection,
    id: GameId,
    visits: impl IntoIterator<Item = &'a Visit>,
) -> Fallible<()> {
    let mut delete =
        connection.prepare_cached("DELETE FROM positions WHERE block = ? AND key = ? AND game = ?")?;
    for visit in visits {
        delete.execute([block(id), visit.key, id.0])?;
    }
    Ok(())
}

/// A row of `games`.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    source: Source,
    variant: String,
    date: Option<String>,
    event: String,
    players: [String; 2],
    result: String,
    ending: Option<Reason>,
    eco: Option<String>,
    opening: Option<String>,
    plies: u32,
}

impl Heading {
    pub fn new<P: Playable>(game: &Game<P>, source: Source, ending: Option<Reason>) -> Self {
        let tag = |name| game.tag(name).filter(|value| !matches!(*value, "" | "?")).map(str::to_owned);
        let or_unknown = |name| tag(name).unwrap_or_else(|| "?".into());
        let opening = openings::classify(game.chess_positions());
        let date = || tag("Date").or_else(|| tag("UTCDate")).unwrap_or_else(|| "????.??.??".into());
        Self {
            source,
            variant: variant_name(game),
            date: (source == Source::Import).then(date),
            event: or_unknown("Event"),
            players: ["White", "Black"].map(or_unknown),
            result: game.result_text().into(),
            ending,
            eco: opening.map(|opening| opening.eco.into()).or_else(|| tag("ECO")),
            opening: opening.map(|opening| opening.name.into()).or_else(|| tag("Opening")),
            plies: game.moves().count() as u32,
        }
    }

    /// Adds the row or, given its number, brings it up to date. A game played here is dated the day it began,
    /// and keeps any name that it has been given.
    pub fn write(&self, connection: &Connection, id: Option<GameId>) -> Fallible<GameId> {
        let sql = "INSERT INTO games
            VALUES (?1, ?2, ?3, ?4, coalesce(?5, strftime('%Y.%m.%d', 'now', 'localtime')),
                    ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT (id) DO UPDATE SET date = coalesce(?5, date), event = iif(?5 IS NULL, event, ?6),
                (source, variant, updated, white, black,
                 result, ending, eco, opening, plies) = (?2, ?3, ?4, ?7, ?8, ?9, ?10, ?11, ?12, ?13)";
        let [white, black] = &self.players;
        connection.prepare_cached(sql)?.execute(params![
            id.map(|id| id.0),
            self.source.name(),
            self.variant,
            now(),
            self.date,
            self.event,
            white,
            black,
            self.result,
            self.ending.map(Reason::name),
            self.eco,
            self.opening,
            self.plies,
        ])?;
        Ok(id.unwrap_or_else(|| GameId(connection.last_insert_rowid())))
    }
}

/// Rules that Ferz does not know go by the name in their tag.
fn variant_name<P: Playable>(game: &Game<P>) -> String {
    match game.tag("Variant").filter(|_| !game.is_playable()) {
        Some(name) => name.parse().map_or_else(|_| name.to_lowercase(), |known: Variant| known.name().into()),
        None => game.variant().name().into(),
    }
}
