//! Analysis that outlives the process.

use ferz_chess::{Move, Position};
use ferz_score::{Analysis, Score};
use rusqlite::{OptionalExtension, params};

use crate::names::{CHESS, move_text, now, parse_score, score_text};
use crate::{Error, ErrorKind, Store, index};

/// From this many plies without a capture or a pawn move, the fifty-move rule is near enough to change a score,
/// and analysis is kept apart for each count.
const FIFTY_MOVE_HORIZON: u32 = 40;

/// One remembered line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownLine {
    /// The moves, all legal. There is at least one.
    pub moves: Vec<Move>,
    /// The score for the side to move.
    pub score: Score,
    /// The depth that found it.
    pub depth: u32,
}

/// The best lines of a position, and what found them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownAnalysis {
    /// The lines, the best first.
    pub lines: Vec<KnownLine>,
    /// The nodes that were searched.
    pub nodes: u64,
    /// The engine's name and version.
    pub engine: String,
    /// The checksum of its network.
    pub network: u32,
}

impl KnownAnalysis {
    /// The result of a search of all legal moves. A score that is only a bound counts as one ply shallower.
    pub fn new(analysis: &Analysis, engine: &str, network: u32) -> Self {
        let searched = analysis.lines.iter().take_while(|line| line.depth > 0 && !line.moves.is_empty());
        let lines = searched.map(|line| KnownLine {
            moves: line.moves.clone(),
            score: line.score,
            depth: line.finished_depth(),
        });
        Self { lines: lines.collect(), nodes: analysis.nodes, engine: engine.into(), network }
    }

    /// The depth that every line has reached.
    pub fn depth(&self) -> u32 {
        self.lines.iter().map(|line| line.depth).min().unwrap_or(0)
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct StoredLine {
    moves: String,
    score: String,
    depth: u32,
}

impl StoredLine {
    fn new(line: &KnownLine) -> Self {
        let moves = line.moves.iter().map(|&mv| move_text(mv)).collect::<Vec<_>>().join(" ");
        Self { moves, score: score_text(line.score), depth: line.depth }
    }

    fn resolve(&self, mut position: Position) -> Option<KnownLine> {
        let play = |text| position.parse_uci(text).ok().inspect(|&mv| position = position.after(mv));
        let moves = self.moves.split(' ').map(play).collect::<Option<_>>()?;
        Some(KnownLine { moves, score: parse_score(&self.score)?, depth: self.depth })
    }
}

fn halfmove_clock(position: &Position) -> u32 {
    Some(position.halfmove_clock()).filter(|&plies| plies >= FIFTY_MOVE_HORIZON).unwrap_or(0)
}

impl Store {
    /// Keeps `analysis`, unless as many lines are already known as deeply, and says whether it did. One deep line
    /// and several shallower ones are both kept.
    pub fn remember(&mut self, position: &Position, analysis: &KnownAnalysis) -> Result<bool, Error> {
        let lines: Vec<_> = analysis.lines.iter().map(StoredLine::new).collect();
        let key = index::key(position);
        let clock = halfmove_clock(position);
        let count = lines.len() as i64;
        let (depth, nodes) = (analysis.depth(), i64::try_from(analysis.nodes).unwrap_or(i64::MAX));
        let this = params![key, clock, count, depth, nodes];
        self.write(|connection| {
            if lines.iter().any(|line| line.resolve(*position).is_none()) {
                return Err(ErrorKind::Io("the analysis is not of this position".into()).into());
            }
            let better = "SELECT 1 FROM analysis
                WHERE key = ? AND halfmove_clock = ? AND line_count >= ? AND (depth, nodes) >= (?, ?)";
            if lines.is_empty() || connection.prepare_cached(better)?.exists(this)? {
                return Ok(false);
            }
            let worse = "DELETE FROM analysis
                WHERE key = ? AND halfmove_clock = ? AND line_count <= ? AND (depth, nodes) <= (?, ?)";
            connection.prepare_cached(worse)?.execute(this)?;
            let mut insert =
                connection.prepare_cached("INSERT INTO analysis VALUES (?,?,?,?,?,?,?,?,?,?,?)")?;
            insert.execute(params![
                key,
                clock,
                count,
                CHESS,
                position.to_string(),
                depth,
                nodes,
                analysis.engine,
                analysis.network,
                now(),
                serde_json::json!(lines).to_string(),
            ])?;
            Ok(true)
        })
    }

    /// The deepest analysis with at least this many lines, or with one for each legal move. It may have more.
    pub fn recall(&self, position: &Position, lines: usize) -> Result<Option<KnownAnalysis>, Error> {
        let wanted =
            params![index::key(position), halfmove_clock(position), lines.min(position.count_moves()) as i64];
        self.read(|connection| {
            let sql = "SELECT lines, nodes, engine, network FROM analysis
                WHERE key = ? AND halfmove_clock = ? AND line_count >= ? ORDER BY depth DESC, nodes DESC";
            let row: Option<(String, i64, String, u32)> =
                connection.prepare_cached(sql)?.query_row(wanted, |row| row.try_into()).optional()?;
            // Lines that cannot be read, or are another position's, are as good as none.
            Ok(row.and_then(|(lines, nodes, engine, network)| {
                let lines: Vec<StoredLine> = serde_json::from_str(&lines).ok()?;
                let lines = lines.iter().map(|line| line.resolve(*position)).collect::<Option<_>>()?;
                Some(KnownAnalysis { lines, nodes: nodes.unsigned_abs(), engine, network })
            }))
        })
    }
}
