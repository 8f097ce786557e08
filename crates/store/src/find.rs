//! Lists of games, and the opening explorer.

use std::cmp::Reverse;

use ferz_chess::{Move, Position};
use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Row, params_from_iter};

use crate::{Error, ErrorKind, GameId, Reason, Source, Store, index};

/// Which games to find. Every condition that is set must hold; the default finds all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Part of either player's name, in any case.
    pub player: Option<String>,
    /// Part of White's name.
    pub white: Option<String>,
    /// Part of Black's name.
    pub black: Option<String>,
    /// An ECO code or its start, such as `B90` or `B9`, or else words that the opening's name has.
    pub opening: Option<String>,
    /// A position of the main line of a game of chess or Chess960. Its move counters do not matter.
    pub position: Option<Position>,
    /// Where the game came from.
    pub source: Option<Source>,
    /// Only games that can be resumed.
    pub unfinished: bool,
    /// How many of the matching games to pass over.
    pub offset: u64,
    /// How many to return at most.
    pub limit: Option<u64>,
}

/// A game's line in a list.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Its number.
    pub id: GameId,
    /// Where it came from.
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
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: String,
    /// Why it ended, if it was played here.
    pub ending: Option<Reason>,
    /// The opening's code.
    pub eco: Option<String>,
    /// The opening's name.
    pub opening: Option<String>,
    /// The number of moves by both sides.
    pub plies: u32,
    /// After how many of them the position that was asked for first stood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found_at: Option<u32>,
}

/// Some of the games that match a [`Query`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Page {
    /// Those within the offset and limit, the last added first.
    pub games: Vec<Summary>,
    /// How many match in all.
    pub total: u64,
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
        let (mut conditions, mut values) = conditions(query);
        let (mut counted, mut listed, mut order, mut found_at) = ("games", "games", "id", "NULL");
        if let Some(position) = &query.position {
            // `CROSS` keeps the index as the outer loop, and so in order.
            (listed, order, found_at) = ("positions CROSS JOIN games ON id = game", "game", "ply");
            counted = if conditions.is_empty() { "positions" } else { listed };
            conditions.push("key = ?");
            values.push(index::key(position).into());
        }
        let filter =
            if conditions.is_empty() { String::new() } else { format!("WHERE {}", conditions.join(" AND ")) };
        let clamp = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
        let (limit, offset) = (query.limit.map_or(-1, clamp), clamp(query.offset));
        let count = format!("SELECT count(*) FROM {counted} {filter}");
        let list = format!(
            "SELECT games.*, {found_at} AS found_at FROM {listed} {filter}
             ORDER BY {order} DESC LIMIT {limit} OFFSET {offset}"
        );
        self.read(|connection| {
            let total: i64 = connection.query_row(&count, params_from_iter(&values), |row| row.get(0))?;
            let mut select = connection.prepare(&list)?;
            let games = select.query_map(params_from_iter(&values), summary)?.collect::<Result<_, _>>()?;
            Ok(Page { games, total: total.unsigned_abs() })
        })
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
            let sql = "SELECT move, result FROM positions WHERE key = ? AND move IS NOT NULL";
            let mut select = connection.prepare_cached(sql)?;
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

/// The conditions on `games`, and the values for their question marks.
fn conditions(query: &Query) -> (Vec<&'static str>, Vec<Value>) {
    let (mut conditions, mut values) = (Vec::new(), Vec::new());
    let mut require = |condition: &'static str, text: &str| {
        conditions.push(condition);
        values.extend(condition.matches('?').map(|_| Value::from(text.trim().to_lowercase())));
    };
    for (name, condition) in [
        (&query.player, "(instr(white_folded, ?) OR instr(black_folded, ?))"),
        (&query.white, "instr(white_folded, ?)"),
        (&query.black, "instr(black_folded, ?)"),
    ] {
        name.iter().for_each(|name| require(condition, name));
    }
    match query.opening.as_deref().map(str::trim) {
        Some(code) if is_eco(code) => require("instr(lower(eco), ?) = 1", code),
        Some(name) => (name.replace("efence", "efense").replace('’', "'").split_whitespace())
            .take(MOST_WORDS)
            .for_each(|word| require("instr(lower(opening), ?)", word)),
        None => {}
    }
    query.source.iter().for_each(|source| require("source = ?", source.name()));
    if query.unfinished {
        require("source = 'play' AND ending IS NULL", "");
    }
    (conditions, values)
}

/// More than any opening's name has, and fewer than SQLite's limit on an expression.
const MOST_WORDS: usize = 32;

fn is_eco(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'E' | b'a'..=b'e', digits @ ..]
        if digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit))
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
