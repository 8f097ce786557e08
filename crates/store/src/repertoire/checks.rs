//! What the engine says of single moves.

use ferz_chess::{Move, Position};
use ferz_score::Score;
use rusqlite::{Row, params};

use crate::cards::moves_text;
use crate::names::{move_text, parse_score, score_text};
use crate::tree::parse_line;
use crate::{Error, Store};

/// A move beside the best one. Scores are the mover's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveCheck {
    /// The nodes that each search was given.
    pub nodes: u32,
    /// The move's score.
    pub score: Score,
    /// The best move.
    pub best: Move,
    /// Its score.
    pub best_score: Score,
    /// Best play after the move, if the move is at fault.
    pub refutation: Vec<Move>,
}

/// A row that cannot be read is as good as none.
fn move_check(row: &Row, position: &Position, mv: Move) -> Option<MoveCheck> {
    let text = |column: usize| row.get_ref(column).ok()?.as_str().ok();
    Some(MoveCheck {
        nodes: row.get(0).ok()?,
        score: parse_score(text(1)?)?,
        best: position.parse_uci(text(2)?).ok()?,
        best_score: parse_score(text(3)?)?,
        refutation: parse_line(&position.after(mv), text(4)?)?,
    })
}

impl Store {
    /// For each of these legal moves, its check if one is kept.
    pub fn move_checks(&self, moves: &[(Position, Move)]) -> Result<Vec<Option<MoveCheck>>, Error> {
        self.read(|connection| {
            let sql = "SELECT nodes, score, best, best_score, refutation FROM checked_moves WHERE key = ? AND move = ?";
            let (mut select, mut checks) = (connection.prepare_cached(sql)?, Vec::new());
            for &(position, mv) in moves {
                let mut rows = select.query(params![position.zobrist().cast_signed(), move_text(mv)])?;
                checks.push(rows.next()?.and_then(|row| move_check(row, &position, mv)));
            }
            Ok(checks)
        })
    }

    /// Keeps the check of a move, in place of any other.
    pub fn keep_move_check(&mut self, position: &Position, mv: Move, check: &MoveCheck) -> Result<(), Error> {
        self.write(|connection| {
            let sql = "INSERT OR REPLACE INTO checked_moves VALUES (?, ?, ?, ?, ?, ?, ?)";
            connection.prepare_cached(sql)?.execute(params![
                position.zobrist().cast_signed(),
                move_text(mv),
                check.nodes,
                score_text(check.score),
                move_text(check.best),
                score_text(check.best_score),
                moves_text(&check.refutation),
            ])?;
            Ok(())
        })
    }
}
