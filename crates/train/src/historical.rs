//! Samples from games that people have played.

use ferz_chess::Color;
use ferz_formats::pgn::{Game, GameResult};

use crate::Sample;

/// The main line's quiet positions after the first `skip_plies`, labelled with the result, if there is one.
pub fn samples_of_game(game: &Game, skip_plies: usize) -> Option<Vec<Sample>> {
    let winner = match game.result() {
        GameResult::WhiteWins => Some(Color::White),
        GameResult::BlackWins => Some(Color::Black),
        GameResult::Draw => None,
        _ => return None,
    };
    let quiet = game.positions().zip(game.moves()).skip(skip_plies).filter(|(position, mv)| {
        !position.is_check() && mv.is_some_and(|mv| !position.is_capture(mv) && mv.promotion().is_none())
    });
    let mut samples: Vec<_> = quiet.map(|(position, _)| Sample::new(&position, None)).collect();
    samples.iter_mut().for_each(|sample| sample.set_winner(winner));
    Some(samples)
}
