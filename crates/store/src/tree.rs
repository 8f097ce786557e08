//! The analysis trees that grow under positions. They are one graph, so work under one position serves any other
//! that leads to it.

use std::collections::{HashSet, VecDeque};

use ferz_chess::{Move, Position};
use ferz_score::Score;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::cards::moves_text;
use crate::names::{move_text, parse_score, score_text};
use crate::{Error, Store};

/// From this many plies without a capture or a pawn's move, the fifty-move rule matters more than a repetition.
const NEAR_FIFTY_MOVES: u32 = 80;

/// Stands for a position of a tree. Positions that are near the fifty-move rule have one for each count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TreeKey(i64);

impl TreeKey {
    /// The key of this position.
    pub fn of(position: &Position) -> Self {
        let count = Some(position.halfmove_clock()).filter(|&plies| plies >= NEAR_FIFTY_MOVES);
        Self(position.zobrist().wrapping_add(count.map_or(0, u64::from)).cast_signed())
    }
}

/// What the user thinks of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TreeMark"))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// Nothing.
    #[default]
    Plain,
    /// It is to be worked on, whatever its score.
    Preferred,
    /// It is not to be worked on, and its score is not to count.
    Ignored,
}

impl Mark {
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Preferred => Some("preferred"),
            Self::Ignored => Some("ignored"),
        }
    }
}

/// What the search that chose a move said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searched {
    /// The score for the mover.
    pub score: Score,
    /// The depth that found it.
    pub depth: u32,
    /// The line, which begins with the move.
    pub line: Vec<Move>,
}

/// A move of a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeMove {
    /// The position before it.
    pub from: TreeKey,
    /// The move.
    pub mv: Move,
    /// The position after it.
    pub to: TreeKey,
    /// The user's mark.
    pub mark: Mark,
    /// None if the user added it, and no search has chosen it.
    pub searched: Option<Searched>,
}

/// Reads what [`moves_text`] wrote, if it is legal from `start`.
pub(crate) fn parse_line(start: &Position, text: &str) -> Option<Vec<Move>> {
    let mut position = *start;
    let play = |uci| position.parse_uci(uci).ok().inspect(|&mv| position = position.after(mv));
    text.split_whitespace().map(play).collect()
}

/// A row that cannot be read, or is another position's, is as good as none.
fn tree_move(row: &Row, from: TreeKey, position: &Position) -> Option<TreeMove> {
    let text = |column: usize| row.get_ref(column).ok()?.as_str().ok();
    let searched = || {
        let (score, line) = (parse_score(text(3)?)?, parse_line(position, text(5)?)?);
        Some(Searched { score, depth: row.get(4).ok()?, line })
    };
    Some(TreeMove {
        from,
        mv: position.parse_uci(text(0)?).ok()?,
        to: TreeKey(row.get(1).ok()?),
        mark: [Mark::Preferred, Mark::Ignored]
            .into_iter()
            .find(|it| it.name() == text(2))
            .unwrap_or_default(),
        searched: searched(),
    })
}

impl Store {
    /// The moves under a position, each after a move that leads to it. Nothing is read from or beyond a position
    /// that `is_known`.
    pub fn tree_under(
        &self,
        root: &Position,
        is_known: impl Fn(TreeKey) -> bool,
    ) -> Result<Vec<TreeMove>, Error> {
        self.read(|connection| {
            let sql = "SELECT move, next, mark, score, depth, line FROM tree_moves WHERE key = ?";
            let (mut select, mut found) = (connection.prepare_cached(sql)?, Vec::new());
            let mut waiting = VecDeque::from([(TreeKey::of(root), *root)]);
            let mut seen = HashSet::new();
            while let Some((key, position)) = waiting.pop_front() {
                if is_known(key) || !seen.insert(key) {
                    continue;
                }
                let mut rows = select.query([key.0])?;
                while let Some(row) = rows.next()? {
                    let Some(read) = tree_move(row, key, &position) else { continue };
                    waiting.push_back((read.to, position.after(read.mv)));
                    found.push(read);
                }
            }
            Ok(found)
        })
    }

    /// Keeps what searches said of all these moves, or of none. Marks stay as they are.
    pub fn keep_tree_moves(&mut self, moves: &[TreeMove]) -> Result<(), Error> {
        self.write(|connection| {
            let sql = "INSERT INTO tree_moves VALUES (?1, ?2, ?3, NULL, ?4, ?5, ?6)
                       ON CONFLICT DO UPDATE SET (score, depth, line) = (?4, ?5, ?6)";
            let mut insert = connection.prepare_cached(sql)?;
            for TreeMove { from, mv, to, searched, .. } in moves {
                let Some(Searched { score, depth, line }) = searched else { continue };
                insert.execute(params![
                    from.0,
                    move_text(*mv),
                    to.0,
                    score_text(*score),
                    depth,
                    moves_text(line)
                ])?;
            }
            Ok(())
        })
    }

    /// Adds the moves of a line to the tree under its start, and gives the last one the mark, if there is one.
    pub fn add_tree_line(&mut self, line: &ferz_chess::Game, mark: Option<Mark>) -> Result<(), Error> {
        self.write(|connection| {
            let sql = "INSERT INTO tree_moves (key, move, next, mark) VALUES (?1, ?2, ?3, ?4)
                       ON CONFLICT DO UPDATE SET mark = iif(?5, ?4, mark) RETURNING next";
            let (mut insert, mut from) = (connection.prepare_cached(sql)?, TreeKey::of(line.start()).0);
            for (ply, (&mv, after)) in line.moves().iter().zip(&line.positions()[1..]).enumerate() {
                let (to, mark) = (TreeKey::of(after).0, mark.filter(|_| ply + 1 == line.ply()));
                // A move that is there already may have been stored with another count, and the tree follows that.
                let row = params![from, move_text(mv), to, mark.and_then(Mark::name), mark.is_some()];
                from = insert.query_row(row, |row| row.get(0))?;
            }
            connection.execute(
                "INSERT INTO tree_edits VALUES (1, 1) ON CONFLICT DO UPDATE SET count = count + 1",
                [],
            )?;
            Ok(())
        })
    }

    /// A number that changes with each call of [`add_tree_line`](Self::add_tree_line), by any process.
    pub fn tree_edits(&self) -> Result<i64, Error> {
        let sql = "SELECT coalesce(max(count), 0) FROM tree_edits";
        self.read(|connection| Ok(connection.prepare_cached(sql)?.query_row([], |row| row.get(0))?))
    }
}
