//! Antichess, Chaturanga, Raumschach and odds.

mod commands;
mod naive;
mod rules;
mod search;

use ferz_variants::{Game, Position, Variant};

const OTHERS: [Variant; 3] = [Variant::Antichess, Variant::Chaturanga, Variant::Raumschach];

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(variant, fen));
    moves.split_whitespace().for_each(|text| _ = game.play_san(text).unwrap());
    game
}
