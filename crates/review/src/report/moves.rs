//! Moves and scores as the page shows them.

use ferz_chess::{CastlingMode, Color, Move, Position, San};
use ferz_formats::pgn::Eval;
use serde::Serialize;
use ts_rs::TS;

use crate::line::resolve;
use crate::words::pawns;

/// A move, and the position after it. A null move has no squares and no UCI.
#[derive(Clone, Serialize, TS)]
pub struct ShownMove {
    from: String,
    to: String,
    /// The king castles onto its rook.
    uci: String,
    san: String,
    fen: String,
}

impl ShownMove {
    pub fn new(before: &Position, mv: Option<Move>) -> Self {
        let text = |write: fn(Move) -> String| mv.map(write).unwrap_or_default();
        Self {
            from: text(|mv| mv.from().to_string()),
            to: text(|mv| mv.destination().to_string()),
            uci: text(|mv| mv.to_uci(CastlingMode::Chess960).to_string()),
            san: mv.map_or("--".into(), |mv| before.san(mv).to_string()),
            fen: mv.map_or(before.after_null(), |mv| Some(before.after(mv))).unwrap_or(*before).to_string(),
        }
    }

    pub(super) fn line(start: &Position, line: &[San]) -> Vec<Self> {
        let play = |position: &mut Position, mv| {
            let before = std::mem::replace(position, position.after(mv));
            Some(Self::new(&before, Some(mv)))
        };
        resolve(start, line).into_iter().scan(*start, play).collect()
    }
}

/// A score for White.
#[derive(Serialize, TS)]
pub struct ShownScore {
    text: String,
    /// White's part of the evaluation bar.
    share: f64,
}

impl ShownScore {
    /// The score after a move of `mover`'s.
    pub(super) fn new(score: Eval, mover: Color) -> Self {
        let (text, share) = match score {
            Eval::Centipawns(centipawns) => {
                (pawns(centipawns), crate::winning_chance(score.into()).round() / 100.0)
            }
            Eval::Mate(0) => ("#".into(), mover.pick(1.0, 0.0)),
            Eval::Mate(moves) => (format!("#{moves}"), f64::from(moves > 0)),
        };
        Self { text, share }
    }
}
