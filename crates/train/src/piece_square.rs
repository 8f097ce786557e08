//! Fits the piece-square tables of the engine in digital logic.

use std::fmt::Write;

use ferz_chess::{Role, Square};

use crate::loss::sigmoid;
use crate::tapered::{self, Example, SCALE};
use crate::{Sample, TrainError};

/// The men, a table for each role, and the turn.
const TABLES: usize = 5;
const TURN: usize = TABLES + 6 * 64;
const TERMS: usize = TURN + 1;
/// As in the core's evaluation.sv.
const HEFTS: [u32; 6] = [0, 1, 1, 3, 6, 0];
const OPENING: u32 = 32;
const LARGEST_WEIGHT: f32 = 2047.0;
const CENTIPAWNS_PER_UNIT: f32 = 100.0 / 243.0;
/// The last part in so many is kept out of training.
const HELD_OUT: usize = 20;

impl Example for Sample {
    const ALIKE: f32 = 5.0;

    fn points(&self) -> f32 {
        let expected = self.score().map(|score| sigmoid(score as f32 * CENTIPAWNS_PER_UNIT / SCALE));
        expected.or(self.result()).unwrap_or(0.5)
    }

    fn opening(&self) -> f32 {
        let board = self.board();
        let material: u32 =
            Role::ALL.iter().map(|&role| board.by_role(role).count() * HEFTS[role.index()]).sum();
        material.min(OPENING) as f32 / OPENING as f32
    }

    fn visit(&self, mut each: impl FnMut(usize, i32)) {
        for (square, piece) in self.board().iter() {
            let count = if piece.color == self.turn() { 1 } else { -1 };
            if piece.role != Role::King {
                each(piece.role.index(), count);
            }
            each(term(piece.role, square.relative_to(piece.color)), count);
        }
        each(TURN, 1);
    }
}

fn term(role: Role, square: Square) -> usize {
    TABLES + 64 * role.index() + square.index()
}

/// Tapered piece-square tables, in centipawns.
#[derive(Debug)]
#[non_exhaustive]
pub struct PieceSquareFit {
    /// The text of the core's `weights.hex`.
    pub hex: String,
    /// The mean squared error in points on the last twentieth of the samples, if that is any: with the
    /// usual piece values alone, and with the tables.
    pub losses: Option<[f32; 2]>,
}

impl PieceSquareFit {
    /// Fits each sample's score, or its result if it has none, and tells `progress` the steps done and the
    /// steps in all.
    ///
    /// # Errors
    /// If there is no sample.
    pub fn new(
        samples: &[Sample],
        seed: u64,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, TrainError> {
        Self::fit(samples, seed, &mut progress)
    }

    /// Not generic, so that it is compiled here, with optimisation.
    fn fit(
        samples: &[Sample],
        seed: u64,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, TrainError> {
        let (training, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT);
        if training.is_empty() {
            return Err(TrainError::Unworkable("the shard has no positions".into()));
        }
        let weights = tapered::fit::<_, TERMS>(training, seed, progress);
        let mut hex = String::from(
            "// ferz-piece-square 1: by role and square, 12 bits for the opening, 12 for the endgame\n",
        );
        for role in [None].into_iter().chain(Role::ALL.map(Some)).chain([None]) {
            let _ = writeln!(hex, "// {}", role.map_or('-', Role::char));
            for square in (0..64).filter_map(Square::from_index) {
                let [opening, endgame] = [0, 1].map(|stage| {
                    let value =
                        |role: Role| if role == Role::King { 0.0 } else { weights[role.index()][stage] };
                    let weight = role.map_or(0.0, |role| value(role) + weights[term(role, square)][stage]);
                    weight.round().clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) as i32 & 0xfff
                });
                let _ =
                    write!(hex, "{opening:03x}{endgame:03x}{}", if square.file() == 7 { '\n' } else { ' ' });
            }
        }
        Ok(Self { hex, losses: tapered::losses(&weights, held_out) })
    }
}
