//! A labelled position. docs/reference/training.md describes its bytes.

use bytemuck::{Pod, Zeroable};
use ferz_chess::{Board, Color, Position};

const NO_SCORE: i16 = i16::MIN;
const NO_RESULT: u8 = 3;

/// A position with a score, a game result, or both, each for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    board: [u8; 24],
    score: [u8; 2],
    black_to_move: u8,
    half_points: u8,
}

impl Sample {
    /// A sample with no result yet. The score is in the network's units.
    pub fn new(position: &Position, score: Option<i32>) -> Self {
        let score = score.map_or(NO_SCORE, |score| score.clamp(-32_000, 32_000) as i16);
        Self {
            board: position.board().pack().unwrap_or_default(),
            score: score.to_le_bytes(),
            black_to_move: position.turn().index() as u8,
            half_points: NO_RESULT,
        }
    }

    /// Records who won the game; nobody, in a draw.
    pub fn set_winner(&mut self, winner: Option<Color>) {
        self.half_points = winner.map_or(1, |winner| if winner == self.turn() { 2 } else { 0 });
    }

    /// The board; empty if the sample is damaged.
    #[inline(always)]
    pub fn board(&self) -> Board {
        Board::unpack(&self.board).unwrap_or(Board::EMPTY)
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        if self.black_to_move == 0 { Color::White } else { Color::Black }
    }

    /// The score.
    #[inline(always)]
    pub fn score(&self) -> Option<i32> {
        Some(i16::from_le_bytes(self.score)).filter(|&score| score != NO_SCORE).map(i32::from)
    }

    /// The result: 0, 0.5 or 1.
    #[inline(always)]
    pub fn result(&self) -> Option<f32> {
        (self.half_points < NO_RESULT).then(|| f32::from(self.half_points) / 2.0)
    }
}
