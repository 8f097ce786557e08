//! A game's row in `games`.

use ferz_chess::Color;
use ferz_formats::pgn::{Game, Playable};
use ferz_query::tags;
use ferz_variants::Variant;
use rusqlite::{Connection, params};

use crate::error::Fallible;
use crate::names::now;
use crate::{CollectionId, GameId, Reason, Source};

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(super) source: Source,
    variant: String,
    pub(super) date: Option<String>,
    pub(super) event: String,
    pub(super) players: [String; 2],
    pub(super) result: String,
    pub(super) ending: Option<Reason>,
    pub(super) eco: Option<String>,
    pub(super) opening: Option<String>,
    pub(super) plies: u32,
    pub(super) ratings: [Option<u16>; 2],
    pub collection: Option<CollectionId>,
}

impl Heading {
    pub fn new<P: Playable>(game: &Game<P>, source: Source, ending: Option<Reason>) -> Self {
        let (eco, opening) = tags::opening(game);
        Self {
            source,
            variant: variant_name(game),
            date: (source == Source::Import).then(|| tags::date(game).into()),
            event: tags::event(game).into(),
            players: Color::ALL.map(|side| tags::player(game, side).into()),
            result: game.result_text().into(),
            ending,
            eco: eco.map(String::from),
            opening: opening.map(String::from),
            plies: game.moves().count() as u32,
            ratings: tags::ratings(game),
            collection: None,
        }
    }

    pub fn read(connection: &Connection, id: GameId) -> Fallible<Self> {
        let mut select = connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        Ok(select.query_row([id.0], |row| {
            Ok(Self {
                source: Source::from_name(&row.get::<_, String>("source")?),
                variant: row.get("variant")?,
                date: row.get("date")?,
                event: row.get("event")?,
                players: [row.get("white")?, row.get("black")?],
                result: row.get("result")?,
                ending: row.get::<_, Option<String>>("ending")?.map(|name| Reason::from_name(&name)),
                eco: row.get("eco")?,
                opening: row.get("opening")?,
                plies: row.get("plies")?,
                ratings: [row.get("white_elo")?, row.get("black_elo")?],
                collection: row.get::<_, Option<i64>>("collection")?.map(CollectionId),
            })
        })?)
    }

    /// Adds the row or, given its number, brings it up to date. A game played here is dated the day it began,
    /// and keeps any name that it has been given. Every game keeps its collection.
    pub fn write(&self, connection: &Connection, id: Option<GameId>) -> Fallible<GameId> {
        let sql = "INSERT INTO games
            VALUES (?1, ?2, ?3, ?4, coalesce(?5, strftime('%Y.%m.%d', 'now', 'localtime')),
                    ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
            ON CONFLICT (id) DO UPDATE SET date = coalesce(?5, date), event = iif(?5 IS NULL, event, ?6),
                (source, variant, updated, white, black, result, ending, eco, opening, plies, white_elo, black_elo)
                    = (?2, ?3, ?4, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)";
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
            self.ratings[0],
            self.ratings[1],
            self.collection.map(|collection| collection.0),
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
