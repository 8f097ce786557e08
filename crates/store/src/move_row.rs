//! A [`MoveRecord`] as the file holds it.

use ferz_variants::Position;
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::MoveRecord;
use crate::names::{from_millis, millis, move_text, parse_score, score_text};

#[derive(Serialize, Deserialize)]
pub(crate) struct MoveRow {
    pub r#move: String,
    pub clock: Option<i64>,
    pub elapsed: Option<i64>,
    pub score: Option<String>,
    pub depth: Option<u32>,
    pub second_move: Option<String>,
    pub second_score: Option<String>,
}

impl MoveRow {
    pub fn of(played: &MoveRecord) -> Self {
        Self {
            r#move: move_text(played.mv),
            clock: played.clock.map(millis),
            elapsed: played.elapsed.map(millis),
            score: played.score.map(score_text),
            depth: played.depth,
            second_move: played.second_choice.map(|(mv, _)| move_text(mv)),
            second_score: played.second_choice.map(|(_, score)| score_text(score)),
        }
    }

    pub fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            r#move: row.get("move")?,
            clock: row.get("clock")?,
            elapsed: row.get("elapsed")?,
            score: row.get("score")?,
            depth: row.get("depth")?,
            second_move: row.get("second_move")?,
            second_score: row.get("second_score")?,
        })
    }

    /// Makes the move in `position`, if it is legal there.
    pub fn play(&self, position: &mut Position) -> Option<MoveRecord> {
        let parse = |text: &str| position.parse_uci(text).ok();
        let score = |text: &Option<String>| parse_score(text.as_ref()?);
        let played = MoveRecord {
            mv: parse(&self.r#move)?,
            clock: self.clock.map(from_millis),
            elapsed: self.elapsed.map(from_millis),
            score: score(&self.score),
            depth: self.depth,
            second_choice: self.second_move.as_deref().and_then(parse).zip(score(&self.second_score)),
        };
        *position = position.after(played.mv);
        Some(played)
    }
}
