//! Positions as the scripts draw them. The scripts know no rules.

use ferz_chess::{Color, Move, Position, San, Square};
use serde::Serialize;

use crate::line::{numbered, resolve};

#[derive(Serialize)]
pub(super) struct Frame {
    /// The first field of the FEN.
    board: String,
    /// The squares of the move that led here.
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<[Square; 2]>,
    /// The king, if it is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<Square>,
    /// The move as it is written in a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

pub(super) fn squares(mv: Move) -> [Square; 2] {
    [mv.from(), mv.destination()]
}

impl Frame {
    pub fn new(position: &Position, last: Option<Move>) -> Self {
        Self {
            board: position.to_string().split(' ').next().unwrap_or_default().into(),
            last: last.map(squares),
            check: position.is_check().then(|| position.king(position.turn())),
            label: None,
        }
    }

    /// The position after each move of a line.
    pub fn line(start: &Position, line: &[San]) -> Vec<Self> {
        let play = |position: &mut Position, (index, (mv, san)): (usize, (Move, &San))| {
            let has_number = index == 0 || position.turn() == Color::White;
            let label = if has_number { numbered(position, san) } else { san.to_string() };
            *position = position.after(mv);
            Some(Self { label: Some(label), ..Self::new(position, Some(mv)) })
        };
        resolve(start, line).into_iter().zip(line).enumerate().scan(*start, play).collect()
    }
}
