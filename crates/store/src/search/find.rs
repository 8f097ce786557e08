//! Lists of games.

use std::ops::ControlFlow;

use ferz_chess::{Move, Position};
use rusqlite::{Connection, OptionalExtension};

use super::{Search, order};
use crate::error::Fallible;
use crate::index::line::Line;
use crate::{Error, ErrorKind, GameId, Query, Reason, Source, Store};

/// A game's line in a list.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Its number.
    pub id: GameId,
    /// Where it came from.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub source: Source,
    /// The name of the variant, which may be one of a later release.
    pub variant: String,
    /// As in PGN: `2026.12.25`, with `?` for what is unknown.
    pub date: String,
    /// The event's name.
    pub event: String,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// `1-0`, `0-1`, `1/2-1/2`, `*`, or an arbiter's other score, such as `0-0`.
    pub result: String,
    /// Why it ended, if it was played here.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub ending: Option<Reason>,
    /// The opening's code.
    pub eco: Option<String>,
    /// The opening's name.
    pub opening: Option<String>,
    /// The number of moves by both sides.
    pub plies: u32,
    /// White's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub white_elo: Option<u16>,
    /// Black's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub black_elo: Option<u16>,
    /// The name of its collection, unless it is the user's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub collection: Option<String>,
    /// After how many plies the position that was asked for first stood.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub found_at: Option<u32>,
}

/// Some of the games that match a [`Query`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GameList"))]
#[non_exhaustive]
pub struct Page {
    /// Those within the offset and limit, in the order that was asked for.
    pub games: Vec<Summary>,
    /// How many match in all.
    pub total: u64,
    /// What to say, with any near misses, if no game at all has a player, the opening or the event that was asked for.
    #[serde(skip)]
    pub not_found: Option<String>,
    /// Those near misses, if they are players.
    pub similar_players: Vec<String>,
    /// Whether those are for the query's opponent.
    pub lacks_opponent: bool,
    /// Those near misses, if they are openings.
    pub similar_openings: Vec<String>,
    /// Those near misses, if they are events.
    pub similar_events: Vec<String>,
}

impl Store {
    /// The games that match.
    ///
    /// # Errors
    /// [`ErrorKind::NoSuchCollection`], and [`ErrorKind::Stopped`] if the query's progress was stopped.
    pub fn find(&self, query: &Query) -> Result<Page, Error> {
        let mut games = Vec::new();
        let page = self.find_each(query, |game| {
            games.push(game);
            ControlFlow::Continue(())
        })?;
        Ok(Page { games, ..page })
    }

    /// As [`find`](Self::find), for more games than are best held at once: they go to `take`, and not into the page.
    pub fn find_each(
        &self,
        query: &Query,
        mut take: impl FnMut(Summary) -> ControlFlow<()>,
    ) -> Result<Page, Error> {
        self.read(|connection| {
            let (ids, page, position) = search(connection, query)?;
            for id in ids {
                if take(summary_at(connection, id, position.as_ref())?).is_break() {
                    break;
                }
            }
            Ok(page)
        })
    }

    /// As [`find_each`](Self::find_each), with each game's start and its moves up to any null move. It is far
    /// quicker than reading the games. Those that are not of chess or Chess960 are passed over.
    pub fn each_main_line(
        &self,
        query: &Query,
        mut take: impl FnMut(&Summary, &Position, &[Move]),
    ) -> Result<Page, Error> {
        self.read(|connection| {
            let ((ids, page, position), mut moves) = (search(connection, query)?, Vec::new());
            for (done, &id) in ids.iter().enumerate() {
                query.progress.iter().try_for_each(|progress| progress.reach(done, ids.len()))?;
                let summary = summary_at(connection, id, position.as_ref())?;
                with_line(connection, id, |line| {
                    moves.clear();
                    moves.extend(
                        line.steps().map_while(|(position, mv)| mv.filter(|&mv| position.is_legal(mv))),
                    );
                    take(&summary, &line.start, &moves);
                })?;
            }
            Ok(page)
        })
    }

    /// One game's line.
    pub fn summary(&self, id: GameId) -> Result<Summary, Error> {
        self.read(|connection| summary(connection, id))
    }
}

/// The numbers of the games that match, and their page without them.
pub(crate) fn ids(connection: &Connection, query: &Query) -> Fallible<(Vec<GameId>, Page)> {
    search(connection, query).map(|(ids, page, _)| (ids, page))
}

/// As [`ids`], with the position that was looked for.
fn search(connection: &Connection, query: &Query) -> Fallible<(Vec<GameId>, Page, Option<Position>)> {
    let mut search = Search::new(connection, query)?;
    let (ids, total) = order::ranked(connection, &mut search)?;
    let Search { names, position, .. } = search;
    let page = Page {
        games: Vec::new(),
        total,
        lacks_opponent: names.lacks_opponent(),
        not_found: names.not_found,
        similar_players: names.similar_players,
        similar_openings: names.similar_openings,
        similar_events: names.similar_events,
    };
    Ok((ids, page, position))
}

fn with_line<T>(connection: &Connection, id: GameId, read: impl FnOnce(Line) -> T) -> Fallible<Option<T>> {
    let mut select = connection.prepare_cached("SELECT line FROM main_lines WHERE game = ?")?;
    Ok(select.query_row([id.0], |row| Ok(row.get_ref(0)?.as_blob().ok().and_then(Line::unpack).map(read)))?)
}

pub(super) fn summary_at(
    connection: &Connection,
    id: GameId,
    position: Option<&Position>,
) -> Fallible<Summary> {
    let visit =
        position.map(|position| with_line(connection, id, |line| line.first_visit(position))).transpose()?;
    Ok(Summary { found_at: visit.flatten().flatten().map(|(ply, _)| ply as u32), ..summary(connection, id)? })
}

fn summary(connection: &Connection, id: GameId) -> Fallible<Summary> {
    let sql = "SELECT source, variant, date, event, white, black, result, ending, eco, opening, plies,
                   white_elo, black_elo, (SELECT name FROM collections WHERE id = collection)
               FROM games WHERE id = ?";
    let found = connection.prepare_cached(sql)?.query_row([id.0], |row| {
        Ok(Summary {
            id,
            source: Source::from_name(&row.get::<_, String>(0)?),
            variant: row.get(1)?,
            date: row.get(2)?,
            event: row.get(3)?,
            white: row.get(4)?,
            black: row.get(5)?,
            result: row.get(6)?,
            ending: row.get::<_, Option<String>>(7)?.map(|name| Reason::from_name(&name)),
            eco: row.get(8)?,
            opening: row.get(9)?,
            plies: row.get(10)?,
            white_elo: row.get(11)?,
            black_elo: row.get(12)?,
            collection: row.get(13)?,
            found_at: None,
        })
    });
    Ok(found.optional()?.ok_or(ErrorKind::NoSuchGame(id))?)
}
