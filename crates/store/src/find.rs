//! Lists of games, and the opening explorer.

use std::cmp::Reverse;
use std::collections::HashSet;

use ferz_chess::{Move, Position};
use ferz_formats::names::{OpeningName, PlayerName};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Row, params_from_iter};

use crate::error::Fallible;
use crate::{Error, ErrorKind, GameId, Reason, Source, Store, index};

/// A date that is not known, or not in PGN's order, is the oldest. The index `dates` has this very expression.
const BY_DATE: &str =
    "iif(date GLOB '[0-9][0-9][0-9?][0-9?]*', replace(replace(date, '?', '0'), '-', '.'), '') DESC, id DESC";

/// Which games come first in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// The last added.
    #[default]
    Added,
    /// The last played, by their dates.
    Date,
}

/// Which games to find. Every condition that is set must hold; the default finds all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Either player's name, as a [`PlayerName`] among all the names in the store.
    pub player: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// Black's name.
    pub black: Option<String>,
    /// ECO codes or words, as an [`OpeningName`].
    pub opening: Option<String>,
    /// A position of the main line of a game of chess or Chess960. Its move counters do not matter.
    pub position: Option<Position>,
    /// The same text read as Chess960, in case `position` lacks castling rights that only Chess960 has. It is
    /// looked for if no game has `position`.
    pub position_in_chess960: Option<Position>,
    /// Where the game came from.
    pub source: Option<Source>,
    /// Only games that can be resumed.
    pub unfinished: bool,
    /// Which come first.
    pub order: Order,
    /// How many of the matching games to pass over.
    pub offset: u64,
    /// How many to return at most.
    pub limit: Option<u64>,
}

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
    /// After how many of them the position that was asked for first stood.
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
    /// What to say, with any near misses, if no game at all has a player or the opening that was asked for.
    #[serde(skip)]
    pub not_found: Option<String>,
    /// Those near misses, if they are players.
    pub similar_players: Vec<String>,
    /// Those near misses, if they are openings.
    pub similar_openings: Vec<String>,
}

/// A move that was played from some position, and how its games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move.
    pub mv: Move,
    /// Its games, unfinished ones included.
    pub games: u64,
    /// Those that White won.
    pub white_wins: u64,
    /// Those drawn.
    pub draws: u64,
    /// Those that Black won.
    pub black_wins: u64,
}

impl Store {
    /// The games that match.
    pub fn find(&self, query: &Query) -> Result<Page, Error> {
        self.read(|connection| find(connection, query))
    }

    /// One game's line.
    pub fn summary(&self, id: GameId) -> Result<Summary, Error> {
        self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT *, NULL AS found_at FROM games WHERE id = ?")?;
            Ok(select.query_row([id.0], summary).optional()?.ok_or(ErrorKind::NoSuchGame(id))?)
        })
    }

    /// The moves played from a position, the commonest first. A game counts once, by its first visit.
    pub fn explore(&self, position: &Position) -> Result<Vec<Continuation>, Error> {
        self.read(|connection| {
            let mut found: Vec<Continuation> = Vec::new();
            let sql =
                format!("SELECT move, result FROM positions WHERE {} AND move IS NOT NULL", index::HAS_KEY);
            let mut select = connection.prepare_cached(&sql)?;
            let mut rows = select.query([index::key(position)])?;
            // Counting here is quicker than SQL's grouping, which sorts.
            while let Some(row) = rows.next()? {
                let text = row.get_ref(0)?.as_str().unwrap_or_default();
                let Ok(mv) = position.parse_uci(text) else { continue };
                let place = found.iter().position(|known| known.mv == mv).unwrap_or_else(|| {
                    found.push(Continuation { mv, games: 0, white_wins: 0, draws: 0, black_wins: 0 });
                    found.len() - 1
                });
                let (tally, result) = (&mut found[place], row.get::<_, Option<i8>>(1)?);
                tally.games += 1;
                tally.white_wins += u64::from(result == Some(1));
                tally.draws += u64::from(result == Some(0));
                tally.black_wins += u64::from(result == Some(-1));
            }
            found.sort_by_key(|tally| Reverse(tally.games));
            Ok(found)
        })
    }
}

fn find(connection: &Connection, query: &Query) -> Fallible<Page> {
    let mut filter = Filter::default();
    filter.require_players(connection, query)?;
    query.opening.iter().try_for_each(|opening| filter.require_opening(connection, opening))?;
    query.source.iter().for_each(|source| filter.require("source = ?", source.name().to_owned()));
    filter.conditions.extend(query.unfinished.then_some("source = 'play' AND ending IS NULL"));
    let mut counted = "games";
    let mut listed = "games";
    let mut order = "id DESC";
    let mut found_at = "NULL";
    if let Some(position) = &query.position {
        // `CROSS` keeps the index as the outer loop, and so in order.
        listed = "positions CROSS JOIN games ON id = game";
        order = "block DESC, game DESC";
        found_at = "ply";
        counted = if filter.conditions.is_empty() { "positions" } else { listed };
        let mut any_visit =
            connection.prepare_cached(&format!("SELECT 1 FROM positions WHERE {}", index::HAS_KEY))?;
        let is_known = any_visit.exists([index::key(position)])?;
        let position = query.position_in_chess960.as_ref().filter(|_| !is_known).unwrap_or(position);
        filter.require(index::HAS_KEY, index::key(position));
    }
    if query.order == Order::Date {
        order = BY_DATE;
    }
    let Filter { conditions, values, not_found, similar_players, similar_openings } = filter;
    let filter =
        if conditions.is_empty() { String::new() } else { format!("WHERE {}", conditions.join(" AND ")) };
    let clamp = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
    let (limit, offset) = (query.limit.map_or(-1, clamp), clamp(query.offset));
    let count = format!("SELECT count(*) FROM {counted} {filter}");
    let list = format!(
        "SELECT games.*, {found_at} AS found_at FROM {listed} {filter}
         ORDER BY {order} LIMIT {limit} OFFSET {offset}"
    );
    let total: i64 = connection.query_row(&count, params_from_iter(&values), |row| row.get(0))?;
    let mut select = connection.prepare(&list)?;
    let games = select.query_map(params_from_iter(&values), summary)?.collect::<Result<_, _>>()?;
    Ok(Page { games, total: total.unsigned_abs(), not_found, similar_players, similar_openings })
}

/// The conditions of a search, and the values for their question marks.
///
/// A name is tried once against each different one in the store, and SQL is given the list of those that match.
#[derive(Default)]
struct Filter {
    conditions: Vec<&'static str>,
    values: Vec<Value>,
    not_found: Option<String>,
    similar_players: Vec<String>,
    similar_openings: Vec<String>,
}

impl Filter {
    fn require(&mut self, condition: &'static str, value: impl Into<Value>) {
        self.conditions.push(condition);
        self.values.extend(std::iter::repeat_n(value.into(), condition.matches('?').count()));
    }

    fn require_among(
        &mut self,
        condition: &'static str,
        matching: Vec<&String>,
        why_none: impl Fn() -> String,
    ) {
        if matching.is_empty() {
            self.not_found.get_or_insert_with(why_none);
        }
        self.require(condition, serde_json::json!(matching).to_string());
    }

    fn require_players(&mut self, connection: &Connection, query: &Query) -> Fallible<()> {
        let wanted = [
            (
                &query.player,
                "(white IN (SELECT value FROM json_each(?)) OR black IN (SELECT value FROM json_each(?)))",
            ),
            (&query.white, "white IN (SELECT value FROM json_each(?))"),
            (&query.black, "black IN (SELECT value FROM json_each(?))"),
        ];
        if wanted.iter().all(|(text, _)| text.is_none()) {
            return Ok(());
        }
        let names = distinct(connection, "SELECT white FROM games UNION ALL SELECT black FROM games")?;
        for (text, condition) in wanted {
            let Some(player) = text.as_ref().map(|text| PlayerName::new(text).among(&names)) else {
                continue;
            };
            let matching = names.iter().filter(|name| player.matches(name)).collect();
            self.similar_players.extend(player.near_misses().map(String::from));
            self.require_among(condition, matching, || player.not_found());
        }
        Ok(())
    }

    fn require_opening(&mut self, connection: &Connection, text: &str) -> Fallible<()> {
        // No tag has a line break.
        let stored = distinct(connection, "SELECT concat(eco, char(10), opening) FROM games")?;
        let condition = "concat(eco, char(10), opening) IN (SELECT value FROM json_each(?))";
        let opening = OpeningName::new(text);
        let matches =
            |both: &&String| both.split_once('\n').is_some_and(|(eco, name)| opening.matches(eco, name));
        let matching: Vec<_> = stored.iter().filter(matches).collect();
        if matching.is_empty() {
            self.similar_openings = opening.near_misses();
        }
        self.require_among(condition, matching, || opening.not_found());
        Ok(())
    }
}

/// In order, so that near misses are the same in every run. It is quicker than SQL's `DISTINCT`.
fn distinct(connection: &Connection, sql: &str) -> Fallible<Vec<String>> {
    let mut select = connection.prepare_cached(sql)?;
    let texts: HashSet<String> = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut texts = Vec::from_iter(texts);
    texts.sort_unstable();
    Ok(texts)
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    Ok(Summary {
        id: GameId(row.get("id")?),
        source: Source::from_name(&row.get::<_, String>("source")?),
        variant: row.get("variant")?,
        date: row.get("date")?,
        event: row.get("event")?,
        white: row.get("white")?,
        black: row.get("black")?,
        result: row.get("result")?,
        ending: row.get::<_, Option<String>>("ending")?.map(|name| Reason::from_name(&name)),
        eco: row.get("eco")?,
        opening: row.get("opening")?,
        plies: row.get("plies")?,
        found_at: row.get("found_at")?,
    })
}
