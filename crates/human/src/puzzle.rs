//! How hard a puzzle is: how unlikely people are to hit on its moves.

use std::ops::RangeInclusive;

use ferz_chess::{Game, Move};

use crate::{Predictor, Rating};

const RATINGS: RangeInclusive<f32> = 400.0..=3000.0;
const SOLVERS: [u32; 2] = [1000, 2200];
/// Whoever knows that there is something to find will try even the least likely move in the end.
const LEAST_CHANCE: f32 = 0.002;
const SIGNS: usize = 9;
/// Fitted by the example `rate_puzzles`.
const WEIGHTS: [f32; SIGNS] = [1130.0, 392.3, 356.1, -95.8, -197.3, -100.2, 15.8, 131.0, -104.1];
/// None of those puzzles is rated below 1000, so the fit crowds the easiest together. Below this it is stretched.
const EASY: f32 = 1400.0;
const STRETCH: f32 = 4.0;

/// A puzzle's rating, on the scale of lichess's puzzles, from 400 to 3000.
///
/// The solver is to move in `game`, which should end with the opponent's last move if that is known. `solution` is
/// the solver's moves with the replies between them; it is followed as far as it is legal.
pub fn rate_puzzle(game: &Game, solution: &[Move]) -> u32 {
    let rating: f32 =
        puzzle_signs(game, solution).iter().zip(WEIGHTS).map(|(sign, weight)| sign * weight).sum();
    let rating = rating.min(EASY + STRETCH * (rating - EASY));
    rating.clamp(*RATINGS.start(), *RATINGS.end()).round() as u32
}

/// What [`rate_puzzle`] weighs. It is for fitting the weights, and no part of the stable interface.
pub fn puzzle_signs(game: &Game, solution: &[Move]) -> [f32; SIGNS] {
    let (mut game, solver) = (game.clone(), game.position().turn());
    // For each of the solver's moves, how much it surprises each of the solvers.
    let (mut surprises, mut quiet_moves) = (Vec::<[f32; 2]>::new(), 0.0f32);
    Predictor::shared(|predictor| {
        for &mv in solution {
            let position = *game.position();
            if position.turn() == solver && position.is_legal(mv) {
                let (study, mates) = (predictor.glance(&game), |mv| position.after(mv).is_checkmate());
                surprises.push(SOLVERS.map(|rating| {
                    let choices = predictor.choices(&study, Rating::nearest(rating));
                    let right = choices.iter().filter(|choice| choice.mv == mv || mates(choice.mv));
                    -right.map(|choice| choice.probability).sum::<f32>().clamp(LEAST_CHANCE, 1.0).ln()
                }));
                quiet_moves += f32::from(!position.is_capture(mv) && !position.gives_check(mv));
            }
            if game.play(mv).is_err() {
                break;
            }
        }
    });
    let total = |solver: usize| surprises.iter().map(|surprise| surprise[solver]).sum::<f32>().sqrt();
    let first = surprises.first().map_or(0.0, |surprise| surprise[1].sqrt());
    let greatest = surprises.iter().fold(0.0, |most: f32, surprise| most.max(surprise[1])).sqrt();
    let (length, ends_in_mate) =
        ((surprises.len().max(1) as f32).ln(), f32::from(game.position().is_checkmate()));
    [
        1.0,
        total(0),
        total(1),
        first,
        greatest,
        length,
        ends_in_mate,
        quiet_moves.min(2.0),
        ends_in_mate * total(1),
    ]
}
