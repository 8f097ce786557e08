use ferz_chess::Position;
use ferz_formats::openings::{all, classify, lookup};
use ferz_formats::pgn::Game;

#[test]
fn every_opening_is_found_by_its_own_moves() {
    for opening in all() {
        assert_eq!(lookup(&opening.moves.parse::<Game>().unwrap().end().position()), Some(opening));
    }
    assert_eq!(all().count(), 3810);
}

#[test]
fn the_last_named_position_names_the_game_in_any_move_order() {
    let game: Game = "1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 a6 5. Nc3 Nf6 6. Ke2 *".parse().unwrap();
    assert_eq!(classify(game.positions()).unwrap().to_string(), "B90 Sicilian Defense: Najdorf Variation");
    assert_eq!(classify([Position::START]), None);
}
