//! Plays the SAN moves given as arguments, and shows where the game stands.
//!
//! `cargo run -p ferz-chess --example replay -- e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7`

use ferz_chess::Game;

fn main() -> Result<(), String> {
    let mut game = Game::default();
    for text in std::env::args().skip(1) {
        game.play_san(&text).map_err(|error| format!("{text}: {error}"))?;
    }
    let position = game.position();
    println!("{}\n{position}", position.board());
    match game.outcome() {
        Some(outcome) => println!("{outcome}"),
        None => {
            let moves: Vec<String> =
                position.legal_moves().iter().map(|&mv| position.san(mv).to_string()).collect();
            println!("{} may play {}", position.turn(), moves.join(" "));
        }
    }
    Ok(())
}
