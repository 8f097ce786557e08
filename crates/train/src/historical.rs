//! Samples from games that people have played.

use ferz_chess::{Color, Position};
use ferz_formats::pgn::{Game, GameResult};

use crate::Sample;

/// The main line's quiet positions after the first `skip_plies`, and the winner, if the game has a result.
pub(crate) fn quiet_positions(
    game: &Game,
    skip_plies: usize,
) -> Option<(impl Iterator<Item = Position>, Option<Color>)> {
    let result = game.result();
    let quiet = game.positions().zip(game.moves()).skip(skip_plies).filter(|(position, mv)| {
        !position.is_check() && mv.is_some_and(|mv| !position.is_capture(mv) && mv.promotion().is_none())
    });
    (result == GameResult::Draw || result.winner().is_some())
        .then(|| (quiet.map(|(position, _)| position), result.winner()))
}

/// The main line's quiet positions after the first `skip_plies`, labelled with the result, if there is one.
pub fn samples_of_game(game: &Game, skip_plies: usize) -> Option<Vec<Sample>> {
    let (positions, winner) = quiet_positions(game, skip_plies)?;
    let mut samples: Vec<_> = positions.map(|position| Sample::new(&position, None)).collect();
    samples.iter_mut().for_each(|sample| sample.set_winner(winner));
    Some(samples)
}
